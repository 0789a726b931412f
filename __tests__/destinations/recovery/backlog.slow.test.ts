import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { leaveBacklog, refusedRun } from './backlog.js';

test('a refused run takes no git process for each result that waits, and each lands as a commit of its own', async () => {
  const world = await freshWorld();
  const ids = leaveBacklog(world, 60);

  const { outputs, processes } = await refusedRun(world, 'last');
  await world.run({ run: 'true' });

  expect({ outcome: outputs.outcome, rows: world.remote.read('rows.jsonl') }).toEqual({
    outcome: 'rescued',
    rows: rows(...ids, 'last'),
  });
  expect(processes).toBeLessThan(140);
  expect(world.remote.git('rev-list', '--count', 'main', '--', 'rows.jsonl')).toBe('61');
  expect(world.remote.git('fsck', '--strict', '--no-dangling')).toBe('');
});
