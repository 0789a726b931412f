import { changedPaths } from '../changes/commits/change-set.js';
import type { Destination } from './destination.js';

/** Gives the job what `real` would give it, and reports what would land. Nothing is pushed, and nobody is alerted. */
export function dryRun(real: Destination): Destination {
  return {
    ...real,
    does: { ...real.does, pushes: false, rescues: false, alerts: false },
    ladder: [async (_target, delivery) => ({ ...delivery, outcome: 'previewed', paths: changedPaths(delivery.own) })],
    noteUse: undefined,
    conclude: undefined,
    // Files that came from another branch or from a rescue must not stay for a later step to commit.
    keepsWorkspace: ({ earlierRescues }) => real.isCheckedOut && earlierRescues.length === 0,
  };
}
