import { expect, test } from '@jest/globals';
import { choose, issueStates } from '../alerts/listeners.js';
import { drain, renamed } from './renamed-queue.js';
import { freshQueue, queue } from './scenarios.js';

test.each([{}, { 'state-branch': true }])(
  'a queue that is renamed is held until one line carries its history over, under %j',
  async (settings) => {
    const { world, platform } = await renamed(settings);

    expect(await choose(world, /under a new name/)).toMatchObject({ code: 0 });
    expect(issueStates(world)).toEqual(['closed']);
    await drain(world, 'toots');

    expect(platform.posts).toEqual(['a', 'b', 'c']);
  },
);

test('a queue that is renamed sends every row, and is not asked again, once a person says that it is another', async () => {
  const { world, platform } = await renamed();

  await choose(world, /another queue/);
  await drain(world, 'toots');

  expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({
    posts: ['a', 'b', 'a', 'b', 'c'],
    issues: ['closed'],
  });
});

test('a row that was recorded as sent and never arrived goes again, once, on `--resend`', async () => {
  const { world, platform, job } = await freshQueue(['@mona']);
  platform.treat = () => 'pretend';
  await drain(world);
  platform.treat = () => 'accept';

  expect(await queue(job, 'resolve', '@mona', '--as', 'pending')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--resend'),
  });
  await queue(job, 'resolve', '@mona', '--as', 'pending', '--resend');
  await drain(world);
  await drain(world);

  expect(platform.attempts).toEqual(['@mona', '@mona']);
});
