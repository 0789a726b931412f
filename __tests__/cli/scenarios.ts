import type { World } from '../rig/world.js';

/** As the form's job runs it. */
export async function submit(world: World, line: string, inputs = {}) {
  const job = await world.job({ workflow: 'admin.yml', event: 'workflow_dispatch' });
  return job.step({ ...inputs, run: 'holdfast admin -- "$LINE"', recover: 'false' }, { env: { LINE: line } });
}
