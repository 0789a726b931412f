import { expect, test } from '@jest/globals';
import { issueStates } from '../../alerts/listeners.js';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { archivedRun, rescuedRun } from '../delivery/scenarios.js';

const BEFORE = { formerName: 'mona/scraper' };

test.each([
  ['a rescue branch', rescuedRun],
  ['an artifact', archivedRun],
])('%s lands, and its alert ends, after the repository is renamed', async (_name, refusedRun) => {
  const world = await freshWorld();
  await refusedRun(world, { run: append('a') }, BEFORE);

  await world.run({ run: append('b') });

  expect({ rows: world.remote.read('rows.jsonl'), issues: issueStates(world) }).toEqual({
    rows: rows('a', 'b'),
    issues: ['closed'],
  });
});

test('failures and doubts from before a rename still count, in a terminal too', async () => {
  const world = await freshWorld();
  await world.run({ run: 'holdfast once digest -- false', 'alert-after': '2' }, BEFORE);

  await world.run({ run: 'exit 1', 'alert-after': '2' });
  const { stdout } = await (await world.laptop()).cli(['ledger', '--json'], { env: { GH_TOKEN: world.token } });

  expect(issueStates(world)).toEqual(['open', 'open']);
  expect(JSON.parse(stdout).failures).toBe(2);
});
