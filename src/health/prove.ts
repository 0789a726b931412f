import { messageOf } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import { checkerFor, listChecks } from './list-checks.js';
import { runCheck } from './run-checks.js';

export interface Proof {
  check: string;
  proved: boolean;
  /** What was broken and how the check responded, or why the proof could not be tried. */
  account: string;
}

/** For each check, breaks a copy of the user's data and tests whether the check notices. */
export async function prove(given: CheckContext): Promise<Proof[]> {
  // Disabled queues are enabled in the copy, to show what their checks will do once the queues are on.
  const queues = Object.entries(given.config.queues).map(([name, queue]) => [name, { ...queue, enabled: true }]);
  const context = given.with({ config: { ...given.config, queues: Object.fromEntries(queues) } });
  const proofs: Proof[] = [];
  for (const [check, settings] of await listChecks(context)) {
    try {
      // The damage uses the configured field names, so a check with a wrong name would notice it and miss real faults.
      const intact = await runCheck(check, settings, context);
      if (intact.level === 'error') throw new Error(`${intact.summary} ${intact.remedy}`);
      const { context: broken, how } = await (await checkerFor(settings)).sabotage(settings, context);
      const { level, summary } = await runCheck(check, settings, broken);
      proofs.push({ check, proved: level === 'alert', account: `When ${how}, it said ${level}: ${summary}` });
    } catch (error) {
      proofs.push({ check, proved: false, account: messageOf(error) });
    }
  }
  return proofs;
}
