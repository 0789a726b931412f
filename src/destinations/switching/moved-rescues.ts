// A rescue belongs to its job. If the job has been given another destination since, the rescue goes there.

import type { ChangeSet } from '../../changes/commits/change-set.js';
import { changedPaths, everyChange, squash } from '../../changes/commits/change-set.js';
import { isTriedOut } from '../../config/context.js';
import type { Branch } from '../../git/branch.js';
import { mirroredRefs } from '../../git/remote.js';
import { pathsOf } from '../../git/trees.js';
import type { Target } from '../destination.js';
import { backupRefOf } from '../pull-request/head-backup.js';
import { idOfHead } from '../pull-request/head-history.js';
import type { Manifest } from '../rescues/manifest.js';
import type { Rescue } from '../rescues/rescue.js';
import { changesWithin } from './covered.js';
import { baseOf } from './uses.js';
import type { Job, Writer } from './writers.js';
import { coveredBy, isSuccessor, mayWrite, readWriters } from './writers.js';

/** Whether the rescue was meant for another branch, by a job that checked out the same branch as this one does. */
export async function isFromSameBase(
  target: Target,
  { source: checkedOut, branch, changeSets }: Manifest,
): Promise<boolean> {
  const { records, context } = target;
  const base = await baseOf(target, records);
  if (checkedOut === base || branch === base) return true;
  if (context.options.branch && branch === (await records.defaultBranch.orCheckedOut()).name) return true;
  if (checkedOut) return false;
  // An earlier release did not say what it had checked out.
  const isHead = changeSets.some(({ job }) => branch === `holdfast/pr/${job}`) && !isTriedOut(context, base);
  return isHead || (await records.uses.list()).some((use) => use.branch === branch && use.base === base);
}

/** Whether the workflows show that the result's job, under whichever name, no longer writes the destination. */
export async function hasMovedOn(target: Target, changeSet: ChangeSet): Promise<boolean> {
  const { records, destination } = target;
  const { name } = destination.branch;
  const writers = await readWriters(target, records);
  const here = writers.filter((writer) => mayWrite(writer, name));
  const isOwn = ({ job }: Writer) => job === changeSet.job;
  if (writers.some(isOwn)) return !here.some(isOwn);
  const named = here.filter(({ paths }) => paths?.length !== 0);
  if (here.some(({ job }) => !job) || (await covering(target, changeSet, named)).length > 0) return false;
  const successors = await successorsAmong(target, spelledOut(writers, await baseOf(target, records)), changeSet, name);
  return (await covering(target, changeSet, successors)).length > 0;
}

/** The part of a rescue for another branch that belongs on this one. A rescue may hold several jobs' results. */
export async function inheritedPart(target: Target, rescue: Rescue): Promise<Rescue | undefined> {
  const inherited = new Set<ChangeSet>();
  for (const changeSet of rescue.changeSets) if (await isInherited(target, rescue, changeSet)) inherited.add(changeSet);
  if (inherited.size === 0) return undefined;
  const receipts = await target.records.receipts();
  const landed = new Set<ChangeSet>();
  const inDoubt = [...inherited].filter(({ unanswered }) => unanswered.length > 0);
  const former = inDoubt.length > 0 ? await formerDestination(target, rescue.branch) : undefined;
  for (const one of inDoubt)
    for (const { commit, parent } of one.unanswered)
      if (receipts.isSettled(idOfHead(commit)) || (await former?.contains(commit, parent))) landed.add(one);
  const changeSets = rescue.changeSets.flatMap((one): ChangeSet | [] => {
    // What has landed elsewhere is kept without its files, so that the last job to come can remove the rescue.
    if (receipts.isSettled(one.id) || landed.has(one))
      return { ...one, commits: squash(one.commits, changedPaths(one)) };
    // Records are read from every branch, so a result that has nothing else can land anywhere.
    return inherited.has(one) || changedPaths(one).length === 0 ? one : [];
  });
  return { ...rescue, changeSets, isPart: changeSets.length < rescue.changeSets.length };
}

/** What has landed on a data branch or a head comes with that branch's left work, provided that its use was noted. */
async function formerDestination(target: Target, name: string): Promise<Pick<Branch, 'contains'> | undefined> {
  const { source, records } = target;
  if (name === source.name) return source;
  const use = (await records.uses.list()).find(({ branch, base }) => branch === name && base === source.name);
  if (use?.fork)
    return (await (await import('../pull-request/former.js')).readFormerHead(target, records, name, use))?.head;
  const branch = use && (await records.fetchBranch(name));
  return branch?.exists ? branch : undefined;
}

/** The answer does not depend on who looks. Otherwise one job would report that another job's result has vanished. */
async function isInherited(target: Target, rescue: Rescue, changeSet: ChangeSet): Promise<boolean> {
  return (await covering(target, changeSet, await heirsOf(target, rescue, changeSet))).length > 0;
}

/** The jobs that write the destination, and that may land this result if their `paths` cover it. */
async function heirsOf(target: Target, rescue: Rescue, changeSet: ChangeSet): Promise<Job[]> {
  const { repo, records, destination, context, identity } = target;
  const [writers, base] = [await readWriters(target, records), await baseOf(target, records)];
  const there = writers.filter((writer) => mayWrite(writer, rescue.branch));
  const here = writers.filter(({ branch }) => branch === destination.branch.name);
  const thisJob = { job: identity.job, paths: context.options.paths };
  const others = spelledOut(here, base).filter(({ job }) => job !== identity.job);
  const isOwn = ({ job }: Writer) => job === changeSet.job;
  if (writers.some(isOwn)) return here.some(isOwn) && !there.some(isOwn) ? [thisJob, ...others.filter(isOwn)] : [];

  // Without a workflow to say so, runs on two checked-out branches may well be one job that serves both.
  if ((rescue.source ?? base) !== base || there.some((writer) => writer.job === undefined)) return [];
  const named = there.filter(({ paths }) => paths?.length);
  if ((await coveredBy(repo, named, pathsOf(everyChange([changeSet])))).size > 0) return [];
  return successorsAmong(target, [thisJob, ...others], changeSet, rescue.branch);
}

/** The writers that check out `base`, and whose name and `paths` no expression hides. */
function spelledOut(writers: Writer[], base: string): Writer[] {
  return writers.filter((writer) => writer.job && writer.paths && (writer.base ?? base) === base);
}

/** `branch` is the one that the result was meant for. */
async function successorsAmong<T extends Job>(
  target: Target,
  jobs: T[],
  { job }: ChangeSet,
  branch: string,
): Promise<T[]> {
  const writers = await readWriters(target, target.records);
  const former = (await target.records.uses.list()).find((use) => use.job === job && use.branch === branch);
  return jobs.filter((one) => isSuccessor(one, former ?? { job }, writers));
}

/** The jobs whose `paths` cover the whole result. */
async function covering<T extends Job>(target: Target, changeSet: ChangeSet, jobs: T[]): Promise<T[]> {
  const changes = everyChange([changeSet]);
  const found: T[] = [];
  for (const one of jobs)
    if ((await changesWithin(target, changeSet.job, changes, one.paths ?? [])).length === changes.length)
      found.push(one);
  return found;
}

/**
 * The branches that no workflow writes any more, and for which `others` has no rescue. No run looks there, so this one
 * has to say if a result that an alert awaits from such a branch has vanished.
 */
export async function branchesGivenUp(target: Target, own: Rescue[], others: Rescue[]): Promise<string[]> {
  const { records, destination, source } = target;
  const uses = (await records.uses.list()).filter(({ base, workflow }) => base === source.name && workflow);
  // A run that could push nothing has noted nothing, and only its rescue names its branch.
  const names = new Set([...uses.flatMap(({ branch, base }) => [branch, base]), ...own.map(({ branch }) => branch)]);
  names.delete(destination.branch.name);
  const writers = names.size > 0 ? await readWriters(target, records) : [];
  const isInUse = (name: string) =>
    writers.some((writer) => mayWrite(writer, name)) || others.some(({ branch }) => branch === name);
  return [...names].filter((name) => !isInUse(name));
}

/** A result may have landed on a branch that its job wrote before or since, so those receipts count too. */
export async function readReceiptsElsewhere({ repo, remote, records, destination }: Target): Promise<void> {
  const uses = (await records.uses.list()).filter(({ branch }) => branch !== destination.branch.name);
  const refs = [
    ...new Set(uses.flatMap(({ branch, fork }) => [`refs/heads/${branch}`, ...(fork ? [backupRefOf(branch)] : [])])),
  ];
  if (refs.length === 0) return;
  // A fetch fails if it names a ref that is missing, so these are given as patterns.
  const patterns = refs.map((ref) => `${ref}*`);
  await remote.withRetry(() => remote.fetch(patterns, repo.isShallow ? ['--depth=1'] : []));
  const mirrored = await mirroredRefs(repo, refs);
  records.addReceiptHolders(mirrored.flatMap(({ ref, sha }) => (refs.includes(ref) ? sha : [])));
}
