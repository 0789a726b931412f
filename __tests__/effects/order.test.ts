import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import { drain, freshQueue, numbered, queue, STALLED, STRICT } from './scenarios.js';

test('a failing head ends each drain, warns, alerts at `max-attempts`, and still goes first in the end', async () => {
  const { platform, job } = await freshQueue(numbered(3), { queue: { ...STRICT, 'max-attempts': 2 } });
  platform.treat = (key) => (key === 'r2' ? 'defer' : 'accept');

  expect(await drain(job)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('stuck at r2, as it has failed 1 time'),
  });
  expect((await check(job)).levels[STALLED]).toBe('warn');
  await drain(job);
  expect((await check(job)).levels[STALLED]).toBe('alert');
  expect((await queue(job, 'status')).stdout).toContain('stuck at r2');

  platform.treat = () => 'accept';
  await drain(job);
  expect(platform.attempts).toEqual(['r1', 'r2', 'r2', 'r2', 'r3']);
  expect((await check(job)).code).toBe(0);
});
