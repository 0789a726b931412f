import { messageOf } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import { checkerFor, listChecks } from './list-checks.js';
import { runCheck } from './run-checks.js';
import { withQueuesOn } from './turned-off.js';

export interface Proof {
  check: string;
  proved: boolean;
  /** What was broken and what the check said, or why it could not be tried. */
  account: string;
}

/** Breaks a copy of the user's own data for each check, and sees whether the check notices. */
export async function prove(given: CheckContext): Promise<Proof[]> {
  const context = withQueuesOn(given);
  const proofs: Proof[] = [];
  for (const [check, settings] of await listChecks(context)) {
    try {
      // Damage is written under the configured field names, so it could be found by a check that finds nothing real.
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
