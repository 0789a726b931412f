import { type ChangeSet, distinct } from '../commits/change-set.js';
import { type Conflict, describeConflicts } from '../commits/merge-changes.js';
import { hasSignature } from '../git/commits.js';
import { asRejection } from '../git/update-ref.js';
import { readRules } from '../github/rules.js';
import { detailsOf, log, messageOf } from '../system/messages/index.js';
import type { Target } from '../target/target.js';
import { archive } from './archive.js';
import { type Delivery, type DeliveryFailure, type Destination, leavingTheBranch } from './delivery.js';
import { newManifest } from './manifest.js';
import { pushToBranch } from './push.js';
import { artifactsOf, changeSetsIn, emptied, removeRescues } from './rescue.js';
import { pushRescueBranch } from './rescue-branch.js';

const toBranch: Destination = async (target, start, save) => {
  const { own, carried } = start;
  const { built, paths, rejection, unanswered, tagged } = await pushToBranch(
    target,
    { rescues: carried, own },
    (pushes) => save(withUnanswered(start, pushes)),
  );
  const delivery = { ...withUnanswered(start, unanswered), paths, tagged };
  if (rejection) return { ...delivery, failures: [rejection] };

  const landed = emptied(carried, built.receipts);
  await removeRescues(target, landed);
  const conflicts = built.obstacles.get(own.id);
  return {
    ...delivery,
    carried: carried.filter((rescue) => !landed.includes(rescue)),
    settled: [...start.settled, ...changeSetsIn(landed).map(({ id }) => id)],
    ...(conflicts
      ? { failures: [conflictOf(conflicts)] }
      : { outcome: paths.length > 0 ? 'pushed' : 'unchanged', described: built.described }),
  };
};

const toRescueBranch: Destination = async (target, start, save) => {
  log.info(`${start.failures[0]?.what} Saving the result elsewhere.`);
  const delivery = leavingTheBranch(target, start);
  save(delivery);
  const { rescues, manifest, saved } = contentsOf(target, delivery);
  const location = await pushRescueBranch(target, { rescues, own: delivery.own }, manifest).catch(asRejection);
  if (location.kind !== 'branch') return { ...delivery, failures: [...delivery.failures, location] };
  await removeRescues(target, rescues);
  return { ...delivery, outcome: 'rescued', location, saved };
};

/** It merges nothing, and needs no remote. */
export const toArchive: Destination = async (target, start) => {
  const delivery = leavingTheBranch(target, start);
  const { rescues, manifest, saved } = contentsOf(target, delivery);
  const failures = delivery.failures.filter(({ kind }, index, all) => kind !== all[index - 1]?.kind);
  // The remote saw a secret and did not say where. Anyone who can read the repository can download an artifact.
  const mayHoldSecret = failures.some(({ kind }) => kind === 'secret');
  try {
    const { location, uploadError } = await archive(target, manifest, mayHoldSecret);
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

/** Where a result goes: the first of these that takes it. */
export const DESTINATIONS = [toBranch, toRescueBranch, toArchive];

/** All or nothing, and with no fallback: the next push by the pull request's author starts the job again. */
export const toPullRequestBranch: Destination = async (target, start, save) => {
  const request = { rescues: [], own: start.own, isAllOrNothing: true };
  await signForBase(target);
  const { built, paths, rejection, tagged } = await pushToBranch(target, request, (pushes) =>
    save(withUnanswered(start, pushes)),
  );
  if (rejection && rejection.kind !== 'gone') return { ...start, outcome: 'lost', failures: [rejection] };
  if (rejection || built.obstacles.size > 0) {
    const why = rejection ? 'gone' : 'changed in the same places meanwhile';
    log.notice(`Nothing is pushed, since ${target.branch.name} has ${why}.`);
  }
  return { ...start, outcome: paths.length > 0 ? 'pushed' : 'unchanged', paths, tagged };
};

/**
 * The base refuses no push to a pull request, but it would refuse the merge. If the author does not sign, it asks for no
 * signatures or the pull request is stuck already.
 */
async function signForBase({ repo, branch, publisher, writtenApi, context }: Target): Promise<void> {
  const base = context.pullRequest?.base;
  if (!base || !writtenApi || !(await hasSignature(repo, branch.tip))) return;
  const rules = await readRules(writtenApi, base).catch((error) =>
    log.warn(
      `Whether ${base} requires signatures could not be read: ${messageOf(error)}. If it does, set \`sign: true\`.`,
    ),
  );
  if (rules?.requiresSignatures) publisher.startSigning?.(branch.ref);
}

function withUnanswered(delivery: Delivery, unanswered: ChangeSet['unanswered']): Delivery {
  return { ...delivery, own: { ...delivery.own, unanswered } };
}

/** A new rescue holds this run's result, and replaces the rescues that it carries. */
function contentsOf(target: Target, { own, carried }: Delivery) {
  const rescues = carried.filter(({ changeSets }) => !changeSets.some(({ recovered }) => recovered?.refused));
  const changeSets = distinct([...changeSetsIn(rescues), own]);
  const saved = changeSets.map(({ id, job, createdAt }) => ({ id, job, createdAt }));
  return { rescues, saved, manifest: newManifest(target, changeSets, artifactsOf(rescues)) };
}

function conflictOf(conflicts: Conflict[]): DeliveryFailure {
  return {
    kind: 'conflict',
    what: `The result conflicts with the branch: ${describeConflicts(conflicts)}.`,
    remedy: 'If the job always rewrites such a file whole, list it in `generated`.',
  };
}
