import { log } from '../system/messages/index.js';
import { isTransient, type Rejection, type RejectionKind } from './rejection.js';
import type { Remote } from './remote.js';
import type { Policy } from './update-ref.js';

/** A lost race means that another writer succeeded. The writers are making progress, so more tries are allowed. */
const MOST_LOST_RACES = 12;

/** A push that git abandons before sending anything is cheap. For each retry, this many of them are not counted. */
const UNSENT_PER_RETRY = 3;

/**
 * For a job's result, which is rebased and can fall back on a rescue branch. `isInDoubt` means that an earlier process
 * sent a push and got no reply.
 */
export function workPolicy(remote: Remote, isInDoubt: boolean): Policy {
  return (rejection, { rejections, unanswered }, attemptMs) => {
    const unsent = rejections.filter(({ isUnsent }) => isUnsent).length;
    const retry = rejections.length - Math.min(unsent, UNSENT_PER_RETRY * remote.retries);
    if (!isTransient(rejection) || retry > remote.retries + 1) return 'stop';
    if (retry > remote.retries) return isInDoubt || unanswered.length > 0 ? 'look' : 'stop';
    log.info(`${rejection.what} ${rejection.isUnsent ? 'Rebasing.' : `Retry ${retry} of ${remote.retries}.`}`);
    if (isStaleCheckout(rejections)) return 0;
    // One of the racing writers always wins, so a long wait would leave the branch idle. An outage needs a long wait.
    return remote.backOffMs(rejection.kind === 'race' ? Math.min(1.3 * rejections.length, 8) : 8 * retry, attemptMs);
  };
}

/** For a decision such as a claim, which is made afresh on each new tip and has no rescue branch to fall back on. */
export function decisionPolicy(remote: Remote): Policy {
  return (rejection, { rejections }, attemptMs) => {
    const races = countOf('race', rejections);
    if (!isTransient(rejection) || races > MOST_LOST_RACES || rejections.length - races > remote.retries) return 'stop';
    return isStaleCheckout(rejections) ? 0 : remote.backOffMs(4 * Math.min(rejections.length, 3), attemptMs);
  };
}

/** For a new branch, which is renamed once if its name is taken, and once if the name clashes with a folder. */
export function newBranchPolicy(remote: Remote): Policy {
  return (rejection, { rejections }) => {
    const renaming = (['race', 'name-clash'] as const).flatMap(
      (kind) => rejections.find((one) => one.kind === kind) ?? [],
    );
    if (renaming.includes(rejection)) return 0;
    const mayRetry = isTransient(rejection) && rejections.length - renaming.length <= Math.min(remote.retries, 1);
    return mayRetry ? remote.backOffMs(8, 0) : 'stop';
  };
}

/** Notes get few retries, because losing a note at worst repeats an alert. */
export const notePolicy: Policy = (rejection, { rejections }) =>
  isTransient(rejection) && rejections.length <= (rejection.kind === 'race' ? 3 : 1) ? 0 : 'stop';

/** A first lost race usually means that the checkout was old, not that another writer is pushing now. */
function isStaleCheckout(rejections: readonly Rejection[]): boolean {
  return rejections.length === 1 && rejections[0]?.kind === 'race';
}

export function countOf(kind: RejectionKind, rejections: readonly Rejection[]): number {
  return rejections.filter((rejection) => rejection.kind === kind).length;
}
