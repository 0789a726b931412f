import { messageOf } from '../messages/problem.js';
import { checkerFor, listChecks } from './catalogue.js';
import { runCheck } from './examine.js';
import type { Scene } from './scene.js';

export interface Proof {
  check: string;
  proved: boolean;
  /** What was broken and what the check said, or why it could not be tried. */
  account: string;
}

/** Breaks a copy of the user's own data for each check, and sees whether the check notices. */
export async function prove(scene: Scene): Promise<Proof[]> {
  const proofs: Proof[] = [];
  for (const [check, settings] of await listChecks(scene)) {
    try {
      // Damage is written under the configured field names, so it could be found by a check that finds nothing real.
      const intact = await runCheck(check, settings, scene);
      if (intact.level === 'error') throw new Error(`${intact.summary} ${intact.remedy}`);
      const { scene: broken, how } = await (await checkerFor(settings)).sabotage(settings, scene);
      const { level, summary } = await runCheck(check, settings, broken);
      proofs.push({ check, proved: level === 'alert', account: `When ${how}, it said ${level}: ${summary}` });
    } catch (error) {
      proofs.push({ check, proved: false, account: messageOf(error) });
    }
  }
  return proofs;
}
