import type { Destination } from './destination.js';

/** For `land: false`. The job is given what `real` would give it, and its run uploads the result for another job. */
export function readOnly(real: Destination): Destination {
  return {
    ...real,
    does: { ...real.does, pushes: false, rescues: false, checks: false, alerts: false },
    ladder: [],
    noteUse: undefined,
    conclude: undefined,
    keepsWorkspace: () => true,
  };
}
