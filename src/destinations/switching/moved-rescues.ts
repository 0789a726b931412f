// A rescue belongs to its job. If the job has been given another destination since, the rescue goes there.
import { everyChange } from '../../changes/commits/change-set.js';
import { mirroredRefs } from '../../git/remote.js';
import { pathsOf } from '../../git/trees.js';
import { isTriedOut } from '../../github/checkout.js';
import type { Target } from '../destination.js';
import { backupRefOf } from '../pull-request/head-backup.js';
import type { Manifest } from '../rescues/manifest.js';
import type { Rescue } from '../rescues/rescue.js';
import { changesWithin } from './covered.js';
import { baseOf } from './uses.js';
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

/** Whether the workflows show that the rescue's jobs no longer write the branch that it was meant for. */
export async function hasMovedOn(target: Target, { branch, changeSets }: Rescue): Promise<boolean> {
  const writers = await readWriters(target, target.records);
  return changeSets.every(({ job }) => {
    const own = writers.filter((writer) => writer.job === job);
    return own.length > 0 && !own.some((writer) => mayWrite(writer, branch));
  });
}

/** Whether this run should land a rescue that was meant for another branch. */
export async function isInherited(target: Target, rescue: Rescue): Promise<boolean> {
  const { repo, records, destination, context, source } = target;
  const { branch, changeSets } = rescue;
  const [writers, uses] = [await readWriters(target, records), await records.uses.list()];
  const changes = everyChange(changeSets);
  const there = writers.filter((writer) => mayWrite(writer, branch));
  const goesHere = async (job: string) => {
    const own = writers.filter((writer) => writer.job === job);
    if (own.length > 0)
      return !there.some((writer) => writer.job === job) && own.some((one) => one.branch === destination.branch.name);
    // Without a workflow to say so, runs on two checked-out branches may well be one job that serves both.
    if ((rescue.source ?? source.name) !== source.name || there.some((writer) => writer.job === undefined))
      return false;
    const named = there.filter(({ paths }) => paths?.length);
    const former = uses.find((use) => use.job === job && use.branch === branch) ?? { job };
    return isSuccessor(target, former, writers) && (await coveredBy(repo, named, pathsOf(changes))).size === 0;
  };
  for (const job of new Set(changeSets.map((changeSet) => changeSet.job))) if (!(await goesHere(job))) return false;
  return (await changesWithin(target, changes, context.options.paths ?? [])).length === changes.length;
}

/**
 * The branches that no workflow writes any more, and for which `others` has no rescue. No run looks there, so this one
 * has to say if a result that an alert awaits from such a branch has vanished.
 */
export async function branchesGivenUp(target: Target, others: Rescue[]): Promise<string[]> {
  const { records, destination, source } = target;
  const uses = (await records.uses.list()).filter(({ base, workflow }) => base === source.name && workflow);
  const writers = uses.length > 0 ? await readWriters(target, records) : [];
  const names = new Set(uses.flatMap(({ branch, base }) => [branch, base]));
  const isInUse = (name: string) =>
    writers.some((writer) => mayWrite(writer, name)) || others.some(({ branch }) => branch === name);
  return [...names].filter((name) => name !== destination.branch.name && !isInUse(name));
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
