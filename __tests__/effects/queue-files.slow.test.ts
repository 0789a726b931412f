import { expect, test } from '@jest/globals';
import { drain, freshQueue, jsonl, queue, statuses, story } from './scenarios.js';

test('an id that a tool has only respelled is named and not sent, until a person says that it is new', async () => {
  const { world, platform, job } = await freshQueue([], {
    queue: { file: 'posts.csv' },
    files: { 'posts.csv': 'id,n\n12,1\n007,1\n' },
  });
  await drain(job);
  world.remote.commit({ 'posts.csv': 'id,n\n12.0,1\n7,1\n13.0,1\n13,1\n12.5,1\n' });

  const { stderr } = await drain(job);
  expect(platform.posts).toEqual(['12', '007', '13.0', '12.5']);
  expect(stderr).toMatch(/12\.0: held.*respelling of 12, which is sent/);

  await queue(job, 'resolve', '7', '--as', 'pending');
  await drain(job);
  expect(platform.posts.slice(4)).toEqual(['7']);
});

test('`import --time` leaves the rows without that time, and counts them', async () => {
  const { job } = await freshQueue([{ id: 'a', postedAt: '2026-01-01' }, { id: 'b', postedAt: '' }, 'c']);

  const { stdout } = await queue(job, 'import', 'posts.jsonl', '--time', 'postedAt');

  expect(stdout).toMatch(/Imported 1 row.*2 skipped/);
  expect(await statuses(job)).toEqual({ a: 'sent', b: 'pending', c: 'pending' });
});

test('an outcome is pushed before a long pause', async () => {
  const { world, job } = await freshQueue(['a', 'b'], { queue: { pause: '1h' } });

  const step = job.start({ run: 'holdfast queue drain posts', timeout: '100s' });
  await step.waitFor('a: sent');
  await job.sh(`for _ in {1..300}; do git -C ${world.remote.dir} grep -q '"sent"' main && break; sleep 0.05; done`);

  expect(story(world)).toEqual(['claimed a', 'sent a']);
});

test("a queue's file is read and written through git's filters", async () => {
  const { world, platform, job } = await freshQueue([], { files: { '.gitattributes': 'posts.jsonl filter=crypt\n' } });
  // Like git-crypt's, what this filter stores begins with a zero byte.
  const encrypted = (...ids: string[]) => `\0${Buffer.from(jsonl(ids)).toString('base64')}`;
  world.remote.commit({ 'posts.jsonl': encrypted('a') });
  const locked = await drain(job);
  await job.git('config', 'filter.crypt.clean', "printf '\\0'; base64 -w0");
  await job.git('config', 'filter.crypt.smudge', 'tail -c +2 | base64 -d');
  await job.sh('git pull -q origin main');

  await queue(job, 'add', '{"id":"b"}');
  await drain(job);

  expect(locked).toMatchObject({ code: 2, stderr: expect.stringContaining('filter crypt') });
  expect([platform.posts, world.remote.read('posts.jsonl')]).toEqual([['a', 'b'], encrypted('a', 'b')]);
});

test('a folder as `file` is a mistake that names the key', async () => {
  const { job } = await freshQueue([], { queue: { file: 'drafts' }, files: { 'drafts/a.md': '1' } });
  const refusal = { code: 2, stderr: expect.stringContaining('`queues.posts.file`') };

  expect([await drain(job), await queue(job, 'add', '{"id":"a"}')]).toMatchObject([refusal, refusal]);
});

test('a dry run drains the rows that it would have added', async () => {
  const { world } = await freshQueue([]);
  const run = `for id in a b; do holdfast queue add posts '{"id":"'$id'"}'; done; holdfast queue drain posts`;

  const { log } = await world.run({ run, 'dry-run': 'true' });

  expect([log, world.git.pushes]).toEqual([expect.stringContaining('2 would be sent'), []]);
});
