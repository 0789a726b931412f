import type { AlertSettings } from '../../alerts/alert.js';
import { alert } from '../../alerts/alert.js';
import type { Context } from '../../config/context.js';
import { withBranch } from '../../config/context.js';
import type { BranchOptions, Settled } from '../../config/session.js';
import { otherDestinations } from '../../destinations/open-target.js';
import { checkCurrentState, readCurrentState } from '../../health/current-state.js';
import { filesBranchesIn } from '../../health/jobs.js';
import type { Viewer } from '../../health/look.js';
import { lookOf } from '../../health/look.js';
import { detailsOf, log } from '../../system/messages/index.js';

/** Checks again where a person has applied, discarded or resolved something, so that the alert about it ends now. */
export async function updateAlerts(
  context: Context,
  settings: AlertSettings,
  { answered, ...named }: Settled,
): Promise<void> {
  const lookAt = async (options: BranchOptions): Promise<Viewer> => {
    const current = await readCurrentState(withBranch(context, options));
    // Only files are checked, since a check's command may need a secret that this job does not have.
    const look = await lookOf(current.viewer, await checkCurrentState(current, 'files'));
    await alert(context, settings, { target: current.target, looks: [look], isSettling: true, answered });
    return current.viewer;
  };
  try {
    const { target, workflows = [] } = await lookAt({ branch: named.branch });
    // Each branch that jobs write has rescues of its own.
    for (const other of target ? await otherDestinations(target, named, filesBranchesIn(workflows)) : [])
      await lookAt(other);
  } catch (error) {
    log.warn(`The alerts could not be brought up to date, and the next run will do it. ${detailsOf(error).what}`);
  }
}
