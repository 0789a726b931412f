import { hasSignature } from '../git/commits.js';
import type { Checkout } from '../github/checkout.js';
import { readRules } from '../github/rules.js';
import { log, messageOf } from '../system/messages/index.js';
import { withUnanswered } from './delivery/delivery.js';
import { pushToBranch } from './delivery/push.js';
import type { DeliveryStep, Destination, Target } from './destination.js';

/** True if the checked-out branch is the head of the pull request that started the run. */
export function isTriggeringPullRequest({ context: { pullRequest }, source: { name } }: Checkout): boolean {
  return pullRequest !== undefined && name === (pullRequest.head ?? name) && name !== pullRequest.base;
}

/**
 * A run on the branch of the pull request that started it. The branch belongs to the pull request's author, who sees a
 * red step, and whose next push starts the job again. So the run records nothing, saves nothing and alerts nobody.
 */
export function triggeringPullRequest({ source }: Checkout, written: Destination): Destination {
  // If the branch has been deleted, the pull request was merged or given up, even if `branch` names it.
  source.neverRecreate();
  const notDone = {
    recovers: false,
    rescues: false,
    keepsFailedWork: false,
    keepsLedger: false,
    checks: false,
    alerts: false,
  };
  return {
    ...written,
    does: { ...written.does, ...notDone, endsWithItsBranch: true },
    ladder: [pushAllOrNothing],
    keepsWorkspace: ({ outcome }) => written.isCheckedOut && outcome !== 'pushed',
  };
}

const pushAllOrNothing: DeliveryStep = async (target, start, save) => {
  await signIfBaseRequires(target);
  const request = { rescues: [], own: start.own, isAllOrNothing: true };
  const { built, paths, rejection, tagged } = await pushToBranch(target, request, (pushes) =>
    save(withUnanswered(start, pushes)),
  );
  if (rejection && rejection.kind !== 'gone') return { ...start, outcome: 'lost', failures: [rejection] };
  if (rejection || built.obstacles.size > 0) {
    const why = rejection ? 'gone' : 'changed in the same places meanwhile';
    log.notice(`Nothing is pushed, since ${target.destination.branch.name} has ${why}.`);
  }
  return { ...start, outcome: paths.length > 0 ? 'pushed' : 'unchanged', paths, tagged };
};

/**
 * The base's rules refuse no push to a pull request, but they would refuse its merge. If the author's own commit is
 * unsigned, either the base needs no signatures or the pull request cannot be merged anyway.
 */
async function signIfBaseRequires({ repo, destination, publisher, writtenApi, context }: Target): Promise<void> {
  const base = context.pullRequest?.base;
  if (!base || !writtenApi || !(await hasSignature(repo, destination.branch.tip))) return;
  const rules = await readRules(writtenApi, base).catch((error) =>
    log.warn(
      `Whether ${base} requires signatures could not be read: ${messageOf(error)}. If it does, set \`sign: true\`.`,
    ),
  );
  if (rules?.requiresSignatures) publisher.startSigning?.(destination.branch.ref);
}
