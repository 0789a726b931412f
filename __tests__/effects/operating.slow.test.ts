import { expect, test } from '@jest/globals';
import {
  drain,
  duringNextPush,
  duringNextSend,
  freshQueue,
  hoursFromNow,
  jsonl,
  once,
  queue,
  statuses,
} from './scenarios.js';

test('add pushes from a laptop at once, beside a row that another writer added meanwhile', async () => {
  const { world } = await freshQueue(['a']);
  const laptop = await world.laptop();

  const [, { code, stdout }] = await Promise.all([
    duringNextPush(world, async () => world.remote.commit({ 'posts.jsonl': jsonl(['a', 'theirs']) })),
    queue(laptop, 'add', '{ "id": "a" }, {\n"id": 1860000000000000001\n}'),
  ]);

  expect(code).toBe(0);
  expect(stdout).toMatch(/^1860000000000000001: added, to go out at \S+\na: already there\n$/);
  expect(world.remote.read('posts.jsonl')).toBe(`${jsonl(['a', 'theirs'])}{"id":1860000000000000001}\n`);
  expect(await laptop.git('status', '--porcelain')).toBe('');
});

test('add warns when a new row goes first and a queued one will then be stale', async () => {
  const { job } = await freshQueue([{ id: 'news', at: hoursFromNow(-1), seen: hoursFromNow(-1) }], {
    queue: { 'not-before': 'at', 'per-day': 1, fresh: { field: 'seen', within: '3h' } },
  });

  const { code, stderr } = await queue(job, 'add', '{"id":"urgent"}');

  expect([code, stderr]).toEqual([
    0,
    '::warning::The new rows go first, so these will be stale by their turn: news.\n',
  ]);
});

test('add refuses a row whose time is under a respelled name, which would go out at once', async () => {
  const { world, job } = await freshQueue([{ id: 'a', plannedFor: null }], { queue: { 'not-before': 'plannedFor' } });

  const { code, stderr } = await queue(job, 'add', '{"id":"embargoed","planned_for":"2090-01-01"}');

  expect([code, world.git.pushes]).toEqual([2, []]);
  expect(stderr).toContain('`planned_for`');
});

test('an operator whose push is refused is told so, and nothing is rescued', async () => {
  const { world, job } = await freshQueue([]);
  world.git.rules.protect = ['main'];

  expect(await queue(job, 'add', '{"id":"a"}')).toMatchObject({ code: 1, stdout: '' });
  expect(world.remote.branches()).toEqual(['main']);
});

test('a row that is being sent can be resolved neither as pending nor as rejected', async () => {
  const { world, platform, job } = await freshQueue(['a']);
  const laptop = await world.laptop();
  const resolve = (as: string) => queue(laptop, 'resolve', 'a', '--as', as);

  const [refusals] = await Promise.all([
    duringNextSend(platform, async () => [await resolve('pending'), await resolve('rejected')]),
    drain(job),
  ]);

  const refusal = { code: 1, stderr: expect.stringContaining(`Run ${job.runId} may be sending a now.`) };
  expect(refusals).toMatchObject([refusal, refusal]);
});

test("import takes the chosen rows, counts today's towards the limit, and is harmless twice", async () => {
  const log = `slug,state,at\na,ok,${hoursFromNow(-48)}\nb,ok,${hoursFromNow(-1)}\nc,error,\n`;
  const { platform, job } = await freshQueue(['a', 'b', 'c', 'd'], {
    queue: { 'per-day': 2 },
    files: { 'log.csv': log },
  });
  const adopt = () => queue(job, 'import', 'log.csv', '--id', 'slug', '--time', 'at', '--where', 'state=ok');

  const said = [(await adopt()).stdout, (await adopt()).stdout];
  await drain(job);

  expect(said).toEqual([
    'Imported 2 rows as sent; 0 already known, 1 filtered out.\n',
    'Imported 0 rows as sent; 2 already known, 1 filtered out.\n',
  ]);
  expect(platform.attempts).toEqual(['c']);
});

test('import takes nothing from a file with an unreadable row, which would otherwise go out again', async () => {
  const { world, job } = await freshQueue(['a', 'b'], { files: { 'log.jsonl': '{"id":"a"}\n{"id":"b"\n' } });

  const { code, stderr } = await queue(job, 'import', 'log.jsonl');

  expect([code, world.git.pushes]).toEqual([2, []]);
  expect(stderr).toContain('Nothing was imported. log.jsonl, line 2');
});

test('importing a row in doubt as rejected ends the doubt', async () => {
  const { platform, job } = await freshQueue(['a']);
  platform.treat = () => 'drop';
  await drain(job);

  await queue(job, 'import', 'posts.jsonl', '--as', 'rejected');

  expect(await statuses(job)).toEqual({ a: 'rejected' });
});

test("a bot's array of posted ids is imported as keys of once", async () => {
  const { platform, job } = await freshQueue([], { files: { 'posted.json': '["digest", 1860000000000000001]\n' } });

  const { stdout } = await job.cli(['queue', 'import', 'once', 'posted.json']);
  await once(job, platform);

  expect(stdout).toContain('Imported 2 rows as sent');
  expect(platform.attempts).toEqual([]);
});
