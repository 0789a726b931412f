import { changedPaths, everyChange } from '../../changes/commits/change-set.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { inertText } from '../../changes/commits/messages.js';
import { addingConflictMarkers } from '../../changes/scan.js';
import { tellRun } from '../../config/session.js';
import { Undecided } from '../../records/decision.js';
import { idsOf, Problem, shellWord, UsageError } from '../../system/messages/index.js';
import type { Side } from '../../tables/merge/sides.js';
import { hasRecordsApart, pushRecords, pushToBranch } from '../delivery/push.js';
import type { Target } from '../destination.js';
import { findRescues, nameOf } from '../rescues/locations.js';
import { type LoadedRescues, listOutstanding, type Outstanding } from '../rescues/outstanding.js';
import {
  changeSetsIn,
  emptied,
  emptiedArtifacts,
  mapChangeSets,
  type Rescue,
  removeRescues,
} from '../rescues/rescue.js';
import { type ByHand, loadWaitingResults } from '../results/by-hand.js';
import { editedCopies, firstOfName } from '../switching/handovers.js';
import { leftWork, nameOfWork } from '../switching/left-work.js';
import { inheritedPart } from '../switching/moved-rescues.js';
import { readWriters } from '../switching/writers.js';
import { loadRescues } from './load-rescues.js';
import { isOurs } from './permitted.js';

const MARKED = 'it holds conflict markers';

export interface ListedRescue extends Outstanding {
  paths: string[];
}

/**
 * Loads whatever a person may apply: also files set aside, rescues that no run would recover, and work that is on a
 * branch which its job no longer writes. Without `id`, only what is known to belong on this branch is loaded.
 */
export async function loadAllRescues(
  target: Target,
  byHand: ByHand,
  { id, from: forBranch = target.destination.branch.name }: { id?: string; from?: string },
): Promise<LoadedRescues> {
  await target.remote.withRetry(() => target.records.refresh());
  const places = await findRescues(target, target.records, forBranch, ['rescue', 'aside']);
  const found = await loadRescues(target, places, { byHand: true });
  const results = await loadWaitingResults(target, places, idsOf(changeSetsIn(found.rescues)), byHand);
  const writers = await readWriters(target, target.records);
  const rescues: Rescue[] = [];
  for (const rescue of found.rescues) {
    const isStillTheirs = writers.some(
      (writer) => writer.branch === rescue.branch && rescue.changeSets.some(({ job }) => job === writer.job),
    );
    if (rescue.branch === forBranch || (id ? !isStillTheirs : await inheritedPart(target, rescue)))
      rescues.push(rescue);
  }
  const left: Rescue[] = [];
  for await (const work of leftWork(target, (use) => (id ? id === nameOfWork(use) : use.workflow !== undefined)))
    left.push(work);
  const edited = (await editedCopies(target)).filter((piece, _index, all) => piece === firstOfName(all, piece));
  const unreadable = [...found.unreadable, ...results.unreadable];
  return { unreadable, rescues: [...left, ...edited, ...rescues, ...results.rescues] };
}

export async function listRescues(target: Target, all: LoadedRescues): Promise<ListedRescue[]> {
  const obstacles = new Map<string, string>();
  for (const rescue of all.rescues) {
    const foreign = isOurs(target, rescue) ? undefined : "it comes from another repository's or a pull request's run";
    const obstacle = rescue.setAside ? `set aside: ${rescue.setAside}` : foreign;
    if (obstacle) for (const { id } of rescue.changeSets) obstacles.set(id, obstacle);
  }
  const paths = new Map(changeSetsIn(all.rescues).map((changeSet) => [changeSet.id, changedPaths(changeSet)]));
  const outstanding = listOutstanding(all, await target.records.receipts(), obstacles);
  return outstanding.map((result) => ({
    ...result,
    // The change set of such work is made afresh each time, with another id.
    id: result.location?.kind === 'files' ? nameOf(result.location) : result.id,
    paths: paths.get(result.id) ?? [],
  }));
}

/** Lands a rescue for `recover --apply`, holding back only files with conflict markers. Returns the changed paths. */
export async function applyRescue(target: Target, all: LoadedRescues, id: string, prefer?: Side): Promise<string[]> {
  const chosen = select(all.rescues, id);
  if (chosen.length === 0)
    throw new UsageError(
      `No readable rescue is called ${id}.`,
      'List them with `holdfast recover`; artifacts need GH_TOKEN.',
    );
  const setAside = changeSetsIn(chosen.filter((rescue) => rescue.setAside));
  const marked = new Set(await addingConflictMarkers(target.repo, everyChange(setAside)));
  const rescues = mapChangeSets(chosen, (changeSet) => {
    const held = everyChange([changeSet]).flatMap((change) => (marked.has(change) ? [[change.path, MARKED]] : []));
    return { ...changeSet, recovered: { held: Object.fromEntries(held) } };
  });

  const { built, paths, rejection, tagged } = await pushToBranch(target, { rescues, prefer });
  if (rejection) throw new Problem(rejection.what, rejection.remedy);
  tellRun(target.context, {
    push: { branch: target.destination.branch.name, commit: target.destination.branch.tip },
    changed: paths,
  });
  await reopenUse(target);
  await removeRescues(target, emptied(all.rescues, built.receipts));
  const conflicts = [...built.obstacles.values()].flat();
  const [tagError] = tagged.errors;
  if (tagError) throw new Problem(tagError.what, tagError.remedy);
  if (conflicts.length === 0) return paths;
  throw new Problem(
    `${id} conflicts with the branch: ${describeConflicts(conflicts)}.`,
    conflicts.every(({ reason }) => reason === MARKED)
      ? `The rest has landed. Copy what you need from those files by hand, then run \`holdfast recover --discard ${shellWord(id)}${target.destination.flag}\`.`
      : 'Add `--prefer rescue` or `--prefer branch`.',
  );
}

/** Writes a receipt that discards a rescue. Returns false if the rescue was not found, as when it has expired. */
export async function discardRescue(target: Target, all: LoadedRescues, id: string): Promise<boolean> {
  const changeSets = changeSetsIn(select(all.rescues, id));
  const unreadable = all.unreadable.filter(({ location }) => nameOf(location) === id);
  const isFound = changeSets.length + unreadable.length > 0;
  if (!isFound && !/^(\w+-\d+-[0-9a-f]{10}(-aside(-\d+)?)?|artifact-\d+)$/.test(id))
    throw new UsageError(`No rescue is called ${id}.`, 'List them with `holdfast recover`.');
  // Discarding the files does not undo the run's failures and side effects, so its records still land.
  const kept = changeSets.map(({ records, mayBeForged }) => (mayBeForged ? {} : records));
  const isApart = await hasRecordsApart(target, changeSets);
  if (isApart) await pushRecords(target, kept);
  const decide = async () => {
    const known = await target.records.receipts();
    const ids = changeSets.length > 0 ? changeSets.map((changeSet) => changeSet.id) : [id];
    const handoverOf = (rescue: string) => changeSets.find((changeSet) => changeSet.id === rescue)?.handover;
    const discard = (rescue: string) =>
      known.issue({ rescue, paths: [], settled: 'discarded', handover: handoverOf(rescue) });
    const records = [
      ...(isApart ? [] : kept),
      ...ids.filter((rescue) => !known.isSettled(rescue)).map(discard),
      ...emptiedArtifacts(all.rescues, known).map(discard),
    ];
    return { result: known, records, message: `Discard rescue ${inertText(id)}` };
  };
  const receipts = await target.records.decideOn(target.destination.branch, decide).catch(async (error) => {
    // If the branch refuses every push, the receipt goes with the other records, or the rescue could never be ended.
    const isProtected = error instanceof Undecided && error.rejection.kind === 'protected';
    if (!isProtected || !(await target.records.haveOwnBranch())) throw error;
    return target.records.decide(decide);
  });
  await reopenUse(target);
  await removeRescues(target, [...emptied(all.rescues, receipts), ...unreadable]);
  return isFound;
}

/** The alert of a job that has been renamed since may name a head that was given up, and its line writes that head. */
async function reopenUse({ records, destination: { branch } }: Target): Promise<void> {
  if (!(await records.uses.reopen(branch.name)))
    throw new Problem(
      `${branch.name} has been written, but no job uses that branch, and ${records.uses.ref} could not be pushed.`,
      `Open a pull request from ${branch.name} by hand.`,
    );
}

/** `id` is either the id of one change set, or the name of a location, which selects every change set there. */
function select(rescues: Rescue[], id: string): Rescue[] {
  return rescues.flatMap((rescue) => {
    const changeSets = rescue.changeSets.filter((changeSet) => changeSet.id === id || nameOf(rescue.location) === id);
    if (changeSets.length === rescue.changeSets.length) return rescue;
    return changeSets.length > 0 ? { ...rescue, changeSets, isPart: true } : [];
  });
}
