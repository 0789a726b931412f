import assert from 'node:assert/strict';
import { rows } from '../destinations/delivery/rows.js';
import { leaveBacklog, refusedRun } from '../destinations/recovery/backlog.js';
import { figure, heading, timed } from './figures.js';
import { withRepository } from './repository.js';

export async function backlog(): Promise<void> {
  for (const results of [30, 300]) {
    await withRepository({}, async (world) => {
      heading(`a refused run, with ${results} results waiting`);
      const ids = leaveBacklog(world, results);

      const { ms, result } = await timed(() => refusedRun(world, 'last'));
      assert.equal(result.outputs.outcome, 'rescued', result.log);
      await world.run({ run: 'true' });
      assert.equal(world.remote.read('rows.jsonl'), rows(...ids, 'last'));

      figure('time', ms, 'ms');
      figure('git', result.processes, 'processes', 199);
    });
  }
}
