import { expect, test } from '@jest/globals';
import { drain, freshQueue, numbered } from '../effects/scenarios.js';

const [slow, waiting] = [numbered(3, 'slow'), numbered(4, 'waiting')];

test.each([
  ['are told to try later', 'defer', slow],
  ['get no answer', 'drop', []],
] as const)(
  'when three sends %s, the second run begins with the four behind them',
  async (_how, treatment, retried) => {
    const { world, platform, job } = await freshQueue([...slow, ...waiting]);
    platform.treat = (key) => (slow.includes(key) ? treatment : 'accept');

    const first = await drain(job);
    expect(platform.attempts.splice(0)).toEqual(slow);
    expect(first.code).toBe(1);
    expect(first.stderr).toContain('stopped after consecutive failures');
    await drain(await world.job());

    expect(platform.attempts).toEqual([...waiting, ...retried]);
    expect(platform.posts).toEqual(waiting);
  },
);
