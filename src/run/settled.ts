import { type AlertSettings, alert } from '../alerts/alert.js';
import { type Context, withBranch } from '../config/context.js';
import type { Place } from '../config/session.js';
import { checkCurrentState, readCurrentState } from '../health/current-state.js';
import { dataBranchesIn } from '../health/jobs.js';
import { detailsOf, log } from '../system/messages/index.js';

/** Looks again where a person has settled something, so that its alert ends now. */
export async function alertOnSettled(context: Context, settings: AlertSettings, place: Place): Promise<void> {
  const lookAt = async (dataBranch?: string): Promise<string[]> => {
    const current = await readCurrentState(withBranch(context, place.branch, dataBranch));
    const { target, checks } = current;
    // A check's command may need a secret that this job does not have.
    const findings = await checkCurrentState(current, 'files');
    await alert(context, settings, { findings, target, isSettling: true, isBranchChosen: Boolean(place.branch) });
    const others = (await target?.store.otherDataBranches()) ?? [];
    return [...others.map(({ name }) => name), ...dataBranchesIn(checks.inputs.workflows)];
  };
  try {
    // Jobs on a data branch read the same records, and have incidents of their own about them.
    for (const name of new Set([place.dataBranch, ...(await lookAt())])) if (name) await lookAt(name);
  } catch (error) {
    log.warn(`The alerts could not be brought up to date, and the next run will do it. ${detailsOf(error).what}`);
  }
}
