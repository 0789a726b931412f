import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { hoursLater, webhookIn } from './listeners.js';

export const quoting = (lines: number) => config({ alerts: { 'log-lines': lines } });

export async function blipping(more: Record<string, string> = {}, files = {}) {
  const world = await freshWorld(files);
  const hook = await webhookIn(world);
  const inputs = { ...hook.inputs, ...more };
  /** An x is a run that fails. */
  const play = async (runs: string, hours = 0) => {
    for (const end of runs) await world.run({ ...inputs, run: end === 'x' ? 'exit 1' : 'true' }, hoursLater(hours));
  };
  return { world, hook, inputs, play };
}
