import { expect, test } from '@jest/globals';
import { check, effects, hoursAgo } from '../health/seeds.js';
import {
  ACCOUNT,
  drain,
  duringNextPush,
  freshQueue,
  once,
  passHours,
  reconfigure,
  statuses,
  story,
} from './scenarios.js';

test('a queue on the same budget rests too, even if it was about to claim; one without a budget does not', async () => {
  const others = { replies: ['x'] };
  const [shared, apart] = [await freshQueue(['a'], { others, ...ACCOUNT }), await freshQueue(['a'], { others })];
  const lines = [];
  for (const { world, platform, job } of [shared, apart]) {
    platform.treat = (key) => (key === 'x' ? 'limit' : 'accept');
    const rival = await world.job();
    const race = duringNextPush(world, () => rival.cli(['queue', 'drain', 'replies']));
    lines.push((await drain(job)).stdout);
    await race;
  }

  expect([shared.platform.attempts, apart.platform.attempts]).toEqual([['x'], ['x', 'a']]);
  expect(lines[0]).toMatch(/resting until \S+, for replies/);
});

test.each([
  ['gate', { gate: 'holdfast later 1h; exit 75' }, 'pending', []],
  ['verify', { verify: 'holdfast later 1h; exit 75' }, 'in-doubt', ['a']],
  ['send that says yes', { send: 'holdfast later 1h' }, 'sent', []],
  ['send that then crashes', { send: 'holdfast later 1h; exit 1' }, 'in-doubt', []],
])('a rest that a %s asks for holds', async (_who, commands, status, attempts) => {
  const { world, platform, job } = await freshQueue(['a', 'b'], { queue: commands });
  await drain(job);
  const recorded = story(world);

  expect((await drain(await world.job())).stdout).toContain('resting until');

  expect([await statuses(job), platform.attempts]).toEqual([{ a: status, b: 'pending' }, attempts]);
  expect(story(world)).toEqual(recorded);
});

test('a doubt whose verify meets the limit stays, even under `on-doubt: retry`, and ends the drain', async () => {
  const settings = { 'on-doubt': 'retry', 'per-run': 1, verify: 'holdfast later 1h; exit 75' };
  const { world, platform, job } = await freshQueue(['a', 'b'], { queue: settings });
  platform.treat = () => 'drop';
  await drain(job);
  passHours(world, 1);

  await drain(await world.job());

  expect([await statuses(job), platform.attempts]).toEqual([{ a: 'in-doubt', b: 'pending' }, ['a']]);
});

test('a rest of over a day alerts, and the command in the alert ends it', async () => {
  const send = 'test -e lifted || { holdfast later 3d; exit 75; }';
  const { job } = await freshQueue(['a'], { queue: { send } });
  await drain(job);

  const { levels, said } = await check(job);
  expect(levels['queue-stalled:posts']).toBe('alert');
  await job.sh(`touch lifted; ${/^(holdfast .+)/m.exec(said['queue-stalled:posts'])?.[1]}`);

  expect((await check(job)).levels['queue-stalled:posts']).toBe('ok');
  expect((await drain(job)).stdout).toContain('1 sent');
});

test('one rest is shown and alerts nobody; one after another for a day does, until a row is sent', async () => {
  const { world, platform, job } = await freshQueue(['a', 'b'], { queue: { 'per-run': 1 } });
  const drainAndCheck = async () => {
    const runner = await world.job();
    await drain(runner);
    return (await check(runner)).levels['queue-stalled:posts'];
  };
  platform.treat = () => 'limit';

  expect(await drainAndCheck()).toBe('ok');
  expect((await job.cli(['status'])).stdout).toContain('posts is resting until');
  passHours(world, 24);
  expect(await drainAndCheck()).toBe('alert');
  passHours(world, 2);
  platform.treat = () => 'accept';
  expect(await drainAndCheck()).toBe('ok');
});

test.each([
  [['later', '1h'], 'nothing can be put off'],
  [['later', 'soon'], 'The time to wait is "soon". Expected a duration'],
  [['later', '400d'], 'within a year'],
])('%j is refused', async (words, says) => {
  const { job } = await freshQueue([]);

  expect(await job.cli(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
});

test('a key of `once` rests by itself', async () => {
  const { world, platform, job } = await freshQueue([]);
  platform.treat = () => 'limit';

  const codes = [(await once(job, platform)).code, (await once(job, platform, '--exit-code')).code];

  expect([codes, platform.attempts]).toEqual([[1, 75], ['digest']]);
  platform.treat = () => 'accept';
  passHours(world, 2);
  expect([(await once(job, platform)).code, platform.posts]).toEqual([0, ['digest']]);
});

test('a rest of no length is still given as the reason', async () => {
  const { job } = await freshQueue(['a', 'b'], { queue: { send: 'holdfast later 0; exit 75' } });

  expect((await drain(job)).stdout).toContain('resting until');
});

test('a drain whose gate refuses row after row hears of a rest without a claim', async () => {
  const gate = 'echo "$HOLDFAST_KEY" >> gated; holdfast queue drain replies; sleep 5; exit 65';
  const { world, platform } = await freshQueue(['a', 'b'], { others: { replies: ['x'] }, ...ACCOUNT });
  reconfigure(world, { gate });
  platform.treat = () => 'limit';
  const job = await world.job();

  await drain(job);

  expect(job.read('gated')).toBe('a\n');
});

test.each([
  ['a long one that is long over', [[240, 'gone', 210]], 'ok'],
  [
    'two that are far apart',
    [
      [240, 'gone', 239],
      [1, 'a', -1],
    ],
    'ok',
  ],
  [
    'two that one row met, a week apart',
    [
      [168, 'a', 167],
      [1, 'a', -1],
    ],
    'alert',
  ],
  [
    'two that different rows met, a day apart',
    [
      [25, 'gone', 24],
      [1, 'a', -1],
    ],
    'alert',
  ],
])('a check of rests: %s', async (_what, rests, level) => {
  const files = rests.map(([asked, key, ended]) =>
    effects('posts', asked, { key, event: 'withdrawn', until: hoursAgo(ended) }),
  );
  const { job } = await freshQueue(['a'], { files: Object.assign({}, ...files) });

  expect((await check(job)).levels['queue-stalled:posts']).toBe(level);
});
