import { expect, test } from '@jest/globals';
import type { Clone } from '../rig/world.js';
import { drain, events, freshQueue, jsonl, passHours, queue, statuses } from './scenarios.js';

async function exported(clone: Clone, name = 'posts') {
  const { stdout } = await clone.cli(['queue', 'export', name]);
  return stdout.match(/.+/g)?.map((line) => JSON.parse(line));
}

test('export has every row with what the platform said, and the rows that have left the file', async () => {
  const { world, platform, job } = await freshQueue(['gone', 'refused']);
  platform.treat = (key) => (key === 'refused' ? 'refuse' : 'accept');
  await drain(job);
  world.remote.commit({ 'posts.jsonl': jsonl(['refused', 'new']) });
  const [sent, rejected] = [1, 3].map((index) => events(world)[index]);

  expect(await exported(await world.laptop())).toEqual([
    { id: 'refused', status: 'rejected', timestamp: rejected.timestamp, output: null, reason: rejected.reason },
    { id: 'new', status: 'pending', timestamp: null, output: null, reason: null },
    { id: 'gone', status: 'sent', timestamp: sent.timestamp, output: '200 for gone\n', reason: null },
  ]);
});

test('several ids are resolved in one push, or none is', async () => {
  const { world, job } = await freshQueue(['a', 'b', 'c'], { queue: { 'per-run': 1 } });
  await drain(job);
  const pushes = world.git.pushes.length;

  for (const wrong of ['a', 'nobody'])
    expect((await queue(job, 'resolve', 'b', wrong, '--as', 'rejected')).code).toBe(2);
  const { stdout } = await queue(job, 'resolve', 'b', 'c', 'b', '--as', 'rejected');

  expect([stdout, world.git.pushes.length]).toEqual(['b is rejected.\nc is rejected.\n', pushes + 1]);
});

test('`--all` takes one status, and `--since` only what got it lately', async () => {
  const { world, platform, job } = await freshQueue(['old']);
  platform.treat = (key) => (key === 'unsure' ? 'drop' : 'refuse');
  await drain(job);
  passHours(world, 72);
  world.remote.commit({ 'posts.jsonl': jsonl(['old', 'a', 'b', 'unsure']) });
  await drain(job);
  const all = async (...words: string[]) => (await queue(job, 'resolve', '--all', ...words)).stdout;

  expect(await all('rejected', '--since', '2d', '--as', 'pending')).toBe('a is pending.\nb is pending.\n');
  expect(await all('in-doubt', '--since', '2099-01-01', '--as', 'sent')).toBe(
    'No row of posts is in doubt since then.\n',
  );
  expect(JSON.parse(await all('in-doubt', '--as', 'sent', '--json'))).toEqual([{ id: 'unsure', status: 'sent' }]);
  expect(await statuses(job)).toEqual({ old: 'rejected', a: 'pending', b: 'pending', unsure: 'sent' });
});

test.each([
  [[], 'No id was given'],
  [['a', '--all', 'pending'], 'Both ids and --all'],
  [['a', '--since', '2d'], '--since works only with --all'],
  [['--all', 'pending', '--since', '01/02/2026'], 'is ambiguous'],
])('resolve %j is refused', async (words, says) => {
  const { job } = await freshQueue(['a']);

  expect(await queue(job, 'resolve', ...words, '--as', 'sent')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(says),
  });
});

test('import tells rejections by a word, and takes the try that went out from a log that has an id twice', async () => {
  const { job } = await freshQueue(['a', 'b', 'c']);
  job.write({ 'log.csv': 'id,at,reason\na,,timed out\na,2026-01-01,\nb,2026-01-02,User BLOCKED us\nc,,timed out\n' });

  await queue(job, 'import', 'log.csv', '--where', 'reason~blocked', '--as', 'rejected');
  await queue(job, 'import', 'log.csv', '--where', 'reason!~blocked', '--time', 'at');

  expect(await statuses(job)).toEqual({ a: 'sent', b: 'rejected', c: 'pending' });
});

test('keys of `once` are imported with a prefix and an output, after a dry run that records nothing', async () => {
  const { world, job } = await freshQueue([]);
  job.write({ 'done.jsonl': '{"date":"2026-07-01","post":1860000000000000001}\n' });
  const words = ['queue', 'import', 'once', 'done.jsonl', '--id', 'date', '--prefix', 'digest-', '--output'];

  expect((await job.cli([...words, 'post', '--dry-run'])).stdout).toMatch(
    /^Would import 1 row.*\ndigest-2026-07-01\n$/,
  );
  expect((await job.cli([...words, 'psot'])).stderr).toContain('Did you mean `post`?');
  expect(world.git.pushes).toEqual([]);
  await job.cli([...words, 'post']);

  expect((await job.cli(['once', 'digest-2026-07-01', '--', 'echo', 'again'])).stdout).toBe('1860000000000000001');
  expect(await exported(job, 'once')).toMatchObject([{ id: 'digest-2026-07-01', status: 'sent' }]);
});
