import { type AlertSettings, alert } from '../alerts/alert.js';
import { type Context, withBranch } from '../context/context.js';
import type { Place } from '../context/session.js';
import { checkCurrentState, readCurrentState } from '../health/current-state.js';
import { detailsOf, log } from '../messages/index.js';

/** Looks again at the branch on which a person has settled something, so that its alert ends now. */
export async function alertOnSettled(context: Context, settings: AlertSettings, place: Place): Promise<void> {
  try {
    const current = await readCurrentState(withBranch(context, place.branch, place.dataBranch));
    // A check's command may need a secret that this job does not have.
    const findings = await checkCurrentState(current, 'files');
    await alert(context, settings, {
      findings,
      target: current.target,
      isSettling: true,
      isBranchChosen: Boolean(place.branch),
    });
  } catch (error) {
    log.warn(`The alerts could not be brought up to date, and the next run will do it. ${detailsOf(error).what}`);
  }
}
