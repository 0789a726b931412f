import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { checksOf } from './scenarios.js';
import { hoursAgo, ledger, succeeded } from './seeds.js';

test('a green job raises the alert, which its next real change ends, and records are no change', async () => {
  const world = await freshWorld();
  world.remote.commit(checksOf({ data: { file: '*.json*' } }), { date: hoursAgo(200) });
  world.remote.commit({ 'a.json': '1\n' }, { date: hoursAgo(200) });
  world.remote.commit(ledger(succeeded('other', 1)));

  const { code } = await world.run({ run: 'echo 1 > a.json; date > run.txt' });
  expect({ code, issues: world.api.issues }).toMatchObject({
    code: 0,
    issues: [{ state: 'open', title: expect.stringContaining('has not changed') }],
  });

  await world.run({ run: 'echo 2 > a.json' });
  expect(world.api.issues).toMatchObject([{ state: 'closed' }]);
});
