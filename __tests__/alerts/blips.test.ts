import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import { issueStates } from './listeners.js';
import { blipping } from './scenarios.js';

test('`alert-after` waits for that many in a row, and so do the checks of every other run', async () => {
  const { world, hook, inputs, play } = await blipping({ 'alert-after': '4' });

  await play('xx.xx.xx');
  const third = await world.run({ ...inputs, run: 'exit 1' });
  await world.run({ run: 'true' }, { workflow: 'other.yml' });
  expect(third).toMatchObject({ code: 1, summary: expect.stringContaining('failure 3 of the 4') });
  expect((await check(await world.laptop())).code).toBe(0);
  expect({ issues: world.api.issues, told: hook.events() }).toEqual({ issues: [], told: [] });

  await play('x');
  expect({ issues: issueStates(world), told: hook.events() }).toEqual({ issues: ['open'], told: ['opened'] });
});
