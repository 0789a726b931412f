import type { Result } from '../../rig/world.js';
import { ACTION_DIR } from '../build.js';
import type { Scene } from './scene.js';

/** Runs the template's admin.yml. */
export async function paste(scene: Scene, line: string): Promise<Result> {
  const runId = scene.nextRunId();
  const env = { ...scene.env, LINE: line };
  const job = await scene.world.job({ runId, workflow: 'admin.yml', event: 'workflow_dispatch', env });
  const result = await job.step({ run: 'holdfast admin -- "$LINE"', recover: 'false' }, { actionDir: ACTION_DIR });
  scene.logs.set(`${runId}-admin`, `${line}\n${result.log}`);
  return result;
}
