import { isPassing, isUnanswered, type Rejection } from '../git/rejection.js';
import { Unreachable } from '../git/remote.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { troubleOf } from '../messages/problem.js';
import { pathsOf } from './parcel.js';
import { type Cargo, type Plan, rebase } from './rebase.js';
import type { Site } from './site.js';

export type Pushed =
  /** `paths` is what reached the branch; the plan's obstacles say what did not. */
  | { plan: Plan; paths: string[]; rejection?: undefined }
  /** `plan` is the last that was refused. */
  | { plan?: Plan; paths: []; rejection: Rejection };

/**
 * The first rung: push, and when that is rejected, fetch, rebase and push again.
 * `checkpoint` is called before each push, so that whoever takes over from a killed process knows to look for it.
 */
export async function pushToBranch(site: Site, cargo: Cargo, checkpoint?: () => void): Promise<Pushed> {
  const { branch, remote } = site;
  const { own } = cargo;
  let unansweredPaths = own?.unanswered.length ? pathsOf(own) : undefined;
  let rejection: Rejection | undefined;
  let plan: Plan | undefined;

  for (let retry = 0; ; retry++) {
    const startedAt = Date.now();
    try {
      if (rejection || unansweredPaths) await branch.refresh();
      plan = await rebase(site, cargo);
      if (plan.head === branch.tip) return landed(plan, unansweredPaths ?? []);
      // One turn past the last retry only looks whether an unanswered push landed.
      if (rejection && retry > remote.retries) return { plan, paths: [], rejection };

      const leavesNoReceipt = own && !own.copied && !plan.obstacles.has(own.id);
      if (leavesNoReceipt) own.unanswered.push({ commit: plan.head, parent: branch.tip });
      checkpoint?.();
      rejection = await branch.push(plan.head);
      if (!rejection) return landed(plan, plan.paths);
      if (isUnanswered(rejection)) unansweredPaths = plan.paths;
      else if (leavesNoReceipt) own.unanswered.pop();
    } catch (error) {
      // Whatever stops a commit from being made, the lower rungs may still save the work.
      if (!(error instanceof Unreachable)) return { paths: [], rejection: asRejection(error) };
      rejection = error.rejection;
    }

    const turns = remote.retries + (unansweredPaths ? 1 : 0);
    if (!isPassing(rejection) || retry >= turns) return { plan, paths: [], rejection };
    if (retry >= remote.retries) continue;
    log.info(`${rejection.what} Retry ${retry + 1} of ${remote.retries}.`);
    // A first rejection usually means only that the checkout had aged, and nobody is there to collide with.
    if (retry > 0 || rejection.kind !== 'race') await remote.backOff(retry + 1, Date.now() - startedAt);
  }
}

function landed(plan: Plan, paths: string[]): Pushed {
  if (plan.folded.length > 0) {
    log.warn(
      `Two writers made the same change to ${listed(plan.folded)}, and it is kept once. If each should count, give rows an \`id\` or a time, or move the job into \`run\` so that it starts from the tip.`,
    );
  }
  return { plan, paths };
}

export function asRejection(error: unknown): Rejection {
  return error instanceof Unreachable ? error.rejection : { kind: 'local', ...troubleOf(error), files: [] };
}
