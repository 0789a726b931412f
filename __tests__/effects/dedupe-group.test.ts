import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import { drain, drainSurvey, freshQueue, GROUP, numbered, queue, reconfigure, story } from './scenarios.js';

test('what another queue sent before the key was added is left to it, with no event and no alert', async () => {
  const { world, platform, job } = await freshQueue([...numbered(6), 'new'], { others: { survey: numbered(6) } });
  await drainSurvey(job);
  for (const name of ['posts', 'survey']) reconfigure(world, GROUP, name);
  const runner = await world.job();

  const { stdout } = await drain(runner);

  expect(stdout).toContain('1 sent, 0 rejected, 0 failed; 0 held; 6 left to another queue');
  expect({ attempts: platform.attempts, events: story(world) }).toEqual({
    attempts: [...numbered(6), 'new'],
    events: ['claimed new', 'sent new'],
  });
  expect((await queue(runner, 'status')).stdout).toMatch(/r1 +duplicate +0 +it is sent in survey/);
  expect((await check(runner)).code).toBe(0);
});
