// A result goes to the branch. If the branch refuses it, it goes to a rescue branch, and failing that to an archive.

import { changedPaths, distinct, isEmpty, isResult, squash } from '../../changes/commits/change-set.js';
import type { Conflict } from '../../changes/commits/merge-changes.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { newId } from '../../config/run-identity.js';
import { asRejection } from '../../git/update-ref.js';
import type { ProblemDetails } from '../../system/messages/index.js';
import { detailsOf, log } from '../../system/messages/index.js';
import type { DeliveryStep, Target } from '../destination.js';
import { archive } from '../rescues/archive.js';
import { newManifest } from '../rescues/manifest.js';
import { artifactsOf, changeSetsIn, emptied, removeRescues } from '../rescues/rescue.js';
import type { Delivery } from './delivery.js';
import { withPushFailure, withUnanswered } from './delivery.js';
import { pushRecordsAfterWork, pushToBranch } from './push.js';
import { withoutRefusedFiles } from './refused-files.js';
import { pushRescueBranch } from './rescue-branch.js';

/** Tries each step that has not been tried, until one takes the result. */
export async function deliver(
  target: Target,
  start: Delivery,
  steps = target.destination.ladder,
  save: (delivery: Delivery) => void = () => {},
): Promise<Delivery> {
  const step = steps[start.tried];
  if (start.outcome || !step) return start;
  const delivery = await step(target, start, save);
  // Once the files that the remote objects to are withheld, the first step is worth another try.
  const lighter = delivery.outcome ? undefined : withoutRefusedFiles(target.identity, delivery);
  const next = lighter ? { ...lighter, tried: 0, failures: [] } : { ...delivery, tried: start.tried + 1 };
  return deliver(target, next, steps, save);
}

export const toBranch: DeliveryStep = async (target, start, save) => {
  const { own, earlierRescues } = start;
  // With nothing to push, no rejection would show that the branch has moved.
  if (isEmpty(own)) await target.destination.branch.followFetch();
  const pushed = await pushToBranch(target, { rescues: earlierRescues, own }, (pushes) =>
    save(withUnanswered(start, pushes)),
  );
  const { built, paths, rejection, tagged } = pushed;
  const delivery = { ...withUnanswered(start, pushed.unanswered), paths, tagged };
  if (rejection) return { ...delivery, failures: [rejection] };

  const landed = emptied(earlierRescues, built.receipts);
  await removeRescues(target, landed);
  const conflicts = built.obstacles.get(own.id);
  const reached = {
    ...delivery,
    earlierRescues: earlierRescues.filter((rescue) => !landed.includes(rescue)),
    settled: [...start.settled, ...changeSetsIn(landed).map(({ id }) => id)],
  };
  if (conflicts) return { ...reached, failures: [conflictOf(conflicts)] };
  const refusal = await pushRecordsAfterWork(target, own);
  if (refusal) {
    // The files have landed, so only the records are left to rescue. A receipt for the files must not settle those.
    const id = built.receipts.isSettled(own.id) ? newId(target.identity) : own.id;
    return { ...reached, own: { ...own, id, commits: squash(own.commits, changedPaths(own)) }, failures: [refusal] };
  }
  return { ...reached, outcome: paths.length > 0 ? 'pushed' : 'unchanged', described: built.described };
};

export const toRescueBranch: DeliveryStep = async (target, start, save) => {
  log.info(`${start.failures[0]?.what} Saving the result elsewhere.`);
  const { delivery, rescues, manifest, saved } = asRescue(target, start);
  save(delivery);
  const location = await pushRescueBranch(target, { rescues, own: delivery.own }, manifest).catch(asRejection);
  if (location.kind !== 'branch') return { ...delivery, failures: [...delivery.failures, location] };
  await removeRescues(target, rescues);
  return { ...delivery, outcome: 'rescued', location, saved };
};

/** This step merges nothing and needs no remote, so it also serves a run whose clone is damaged. */
export const toArchive: DeliveryStep = async (target, start) => {
  const { delivery, rescues, manifest, saved } = asRescue(target, start);
  const failures = delivery.failures.filter(({ kind }, index, all) => kind !== all[index - 1]?.kind);
  // No later run would trust a new archive, and the result is still in the one that it came in.
  if (isResult(start.own)) {
    const location = { kind: 'artifact', id: Number(start.own.id.replace('artifact-', '')) } as const;
    return { ...delivery, outcome: 'archived', location, saved: saved.slice(-1), failures };
  }
  // The remote saw a secret and did not say where, and anyone who can read the repository can download an artifact.
  const mayHoldSecret = failures.some(({ kind }) => kind === 'secret');
  try {
    const { location, uploadError } = await archive(target, target.destination.branch, manifest, mayHoldSecret);
    const localCopies = rescues.filter((rescue) => rescue.location.kind === 'local');
    await removeRescues(target, localCopies);
    const remedy = 'Free some artifact storage if it is full.';
    if (uploadError) failures.push({ kind: 'artifact', what: `The artifact was refused (${uploadError}).`, remedy });
    const isLost = uploadError || (mayHoldSecret && target.context.inActions);
    return { ...delivery, outcome: isLost ? 'lost' : 'archived', location, saved, failures };
  } catch (error) {
    failures.push({ kind: 'archive', ...detailsOf(error) });
    return { ...delivery, outcome: 'lost', saved: saved.slice(-1), failures };
  }
};

/** A new rescue holds this run's result with its ledger row, and replaces the earlier rescues that it includes. */
function asRescue(target: Target, start: Delivery) {
  const own = { ...withPushFailure(target.identity, start.own, start.failures[0]?.kind), copied: true };
  // A rescue that was meant for another branch stays as it is, since the runs on that branch expect to find it.
  // One that is only in this clone would be lost with a runner.
  const rescues = start.earlierRescues.filter(
    ({ branch, location, changeSets, isPart }) =>
      (branch === target.destination.branch.name || (location.kind === 'local' && !isPart)) &&
      !changeSets.some(({ recovered }) => recovered?.refused),
  );
  const changeSets = distinct([...changeSetsIn(rescues), own]);
  const saved = changeSets.map(({ id, job, createdAt }) => ({ id, job, createdAt }));
  const manifest = newManifest(target, target.destination.branch.name, changeSets, artifactsOf(rescues));
  return { delivery: { ...start, own }, rescues, saved, manifest };
}

function conflictOf(conflicts: Conflict[]): ProblemDetails {
  return {
    kind: 'conflict',
    what: `The result conflicts with the branch: ${describeConflicts(conflicts)}.`,
    remedy: 'If the job always rewrites such a file whole, list it in `generated`.',
  };
}
