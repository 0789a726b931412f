import { log } from '../system/messages/index.js';
import { isTransient, type Rejection, type RejectionKind } from './rejection.js';
import type { Remote } from './remote.js';
import type { Policy } from './update-ref.js';

/** Each lost race is another writer's success, so there is progress, and waiting for a turn is worth more tries. */
const MOST_LOST_RACES = 12;

/** A push that git gave up before it sent anything uses no retry, until there have been this many for each. */
const UNSENT_PER_RETRY = 3;

/** For work, which is rebased, and has a rescue branch to fall back on. `isInDoubt` is for an earlier process's push. */
export function workPolicy(remote: Remote, isInDoubt: boolean): Policy {
  return (rejection, { rejections, unanswered }, attemptMs) => {
    const unsent = rejections.filter(({ isUnsent }) => isUnsent).length;
    const retry = rejections.length - Math.min(unsent, UNSENT_PER_RETRY * remote.retries);
    if (!isTransient(rejection) || retry > remote.retries + 1) return 'stop';
    if (retry > remote.retries) return isInDoubt || unanswered.length > 0 ? 'look' : 'stop';
    log.info(`${rejection.what} ${rejection.isUnsent ? 'Rebasing.' : `Retry ${retry} of ${remote.retries}.`}`);
    if (isStaleCheckout(rejections)) return 0;
    // One of a crowd always wins, so a long wait would only leave the branch idle. An outage wants a long one.
    return remote.backOffMs(rejection.kind === 'race' ? Math.min(1.3 * rejections.length, 8) : 8 * retry, attemptMs);
  };
}

/** For a decision such as a claim, which is made again from each new tip, and has nowhere else to go. */
export function decisionPolicy(remote: Remote): Policy {
  return (rejection, { rejections }, attemptMs) => {
    const races = countOf('race', rejections);
    if (!isTransient(rejection) || races > MOST_LOST_RACES || rejections.length - races > remote.retries) return 'stop';
    return isStaleCheckout(rejections) ? 0 : remote.backOffMs(4 * Math.min(rejections.length, 3), attemptMs);
  };
}

/** For a new branch. It takes another name once when its own is taken, and once when that is impossible. */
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

/** For a note, whose loss at worst repeats an alert. */
export const notePolicy: Policy = (rejection, { rejections }) =>
  isTransient(rejection) && rejections.length <= (rejection.kind === 'race' ? 3 : 1) ? 0 : 'stop';

/** A first lost race usually means only that the checkout had aged, and nobody is there to collide with. */
function isStaleCheckout(rejections: readonly Rejection[]): boolean {
  return rejections.length === 1 && rejections[0]?.kind === 'race';
}

export function countOf(kind: RejectionKind, rejections: readonly Rejection[]): number {
  return rejections.filter((rejection) => rejection.kind === kind).length;
}
