import { expect, test } from '@jest/globals';
import { drain, duringNextSend, events, freshQueue, hoursFromNow, jsonl, story } from './scenarios.js';

test('with nothing due it prints its summary all the same, and pushes nothing', async () => {
  const { world, job } = await freshQueue([{ id: 'a', at: hoursFromNow(1) }], { queue: { 'not-before': 'at' } });

  const { code, stdout } = await drain(job);

  expect({ code, pushes: world.git.pushes }).toEqual({ code: 0, pushes: [] });
  expect(stdout).toBe('posts: 0 sendable; sent today 0; this batch 0 sent, 0 rejected, 0 failed; 0 held\n');
});

test('a malformed row is rejected once, a repeated one is passed over, and the rest go on', async () => {
  const files = { 'posts.jsonl': `${jsonl(['a'])}{"id":\n${jsonl(['a', 'b'])}` };
  const { world, platform, job } = await freshQueue([], { files });

  const { code, stderr } = await drain(job);
  await drain(job);

  expect({ code, attempts: platform.attempts }).toEqual({ code: 0, attempts: ['a', 'b'] });
  expect(stderr).toContain('posts.jsonl, line 3: a repeats line 1');
  expect(events(world).filter(({ event }) => event === 'rejected')).toMatchObject([
    { reason: expect.stringContaining('posts.jsonl, line 2: it is not valid JSON') },
  ]);
});

test('a wrong field name is a configuration error that rejects nobody', async () => {
  const { world, job } = await freshQueue([{ handle: 'a' }], { queue: { id: 'handel' } });

  expect(await drain(job)).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean `handle`?') });
  expect(world.git.pushes).toEqual([]);
});

test('a freshness field that no row has is warned of', async () => {
  const { job } = await freshQueue([{ id: 'a', at: hoursFromNow(1) }], {
    queue: { 'not-before': 'at', fresh: { field: 'published', within: '1d' } },
  });

  expect((await drain(job)).stderr).toContain('No row of posts.jsonl has a field `published`, so none goes stale.');
});

test('a row that is removed or corrected on the branch during a drain is not sent as it was', async () => {
  const { world, platform, job } = await freshQueue(['a', 'removed', { id: 'corrected', text: 'teh' }, 'z']);
  const edited = jsonl(['a', { id: 'corrected', text: 'the' }, 'z']);

  await Promise.all([duringNextSend(platform, async () => world.remote.commit({ 'posts.jsonl': edited })), drain(job)]);

  expect(platform.attempts).toEqual(['a', 'z']);
  expect(story(world)).toEqual(['claimed a', 'sent a', 'claimed z', 'sent z']);
});

test('a cancelled drain leaves the row in flight in doubt, and claims no other', async () => {
  const { world, platform, job } = await freshQueue(['a', 'b']);
  const step = job.start({ run: 'holdfast queue drain posts' });

  await duringNextSend(platform, () => step.cancel(), 'accept-and-hang');
  await step.post();

  expect(story(world)).toEqual(['claimed a', 'doubted a']);
});

test('nothing pauses before the first send or after the last', async () => {
  const { platform, job } = await freshQueue(['a', 'b'], { queue: { pause: '1h', 'per-run': 1 } });

  await drain(job);

  expect(platform.posts).toEqual(['a']);
});
