import type { Branch } from '../../git/branch.js';
import { matchPaths } from '../../git/trees.js';
import type { Records } from '../../records/records.js';
import { dataBranch } from '../data-branch.js';
import type { FilesPlace, Target } from '../destination.js';
import { editedCopies, firstOfName } from './handovers.js';
import { leftWork } from './left-work.js';
import { assertNotWaiting } from './settle.js';
import { sharedVersions } from './shared-versions.js';
import type { DataBranchUse } from './uses.js';
import { dataBranchUses } from './uses.js';
import { readWriters } from './writers.js';

/** The files of a queue. `samples` are paths like theirs, which is all that is known of a queue with no file yet. */
export interface WantedFiles {
  samples: string[];
  includes(path: string): boolean;
  areOn(commit: string): Promise<boolean>;
}

/** By the samples. A drain asks before every row, and another job's branch must be followed only once. */
const found = new WeakMap<Records, Map<string, Promise<FilesPlace | undefined>>>();

/** Finds the branch that has the live files, which may be the data branch of another job. */
export async function findFiles(target: Target, files: WantedFiles): Promise<FilesPlace> {
  const own = await target.destination.placeOfFiles(files.samples, files.areOn);
  const known = found.get(target.records) ?? new Map<string, Promise<FilesPlace | undefined>>();
  const elsewhere = known.get(String(files.samples)) ?? onAnotherBranch(target, files, own);
  found.set(target.records, known.set(String(files.samples), elsewhere));
  return (await elsewhere) ?? own;
}

/** Throws if a person has yet to decide on changes to these files, and `matters` is true of the commit with them. */
export async function assertFilesAreSettled(
  target: Target,
  files: WantedFiles,
  matters: (commit: string) => Promise<boolean>,
): Promise<void> {
  const { owner: destination = target.destination } = await findFiles(target, files);
  const owner = { ...target, destination };
  const pieces = await editedCopies(owner);
  for (const edited of pieces)
    await assertNotWaiting(owner, edited, files.includes, matters, firstOfName(pieces, edited));
  for await (const left of leftWork(owner, ({ workflow, fork }) => workflow !== undefined && !fork))
    await assertNotWaiting(owner, left, files.includes, matters);
}

async function onAnotherBranch(target: Target, files: WantedFiles, own: FilesPlace): Promise<FilesPlace | undefined> {
  const { repo, records, destination, context } = target;
  const uses: DataBranchUse[] = [];
  for (const use of await dataBranchUses(target, records))
    if ((await matchPaths(repo, files.samples, use.paths)).size > 0) uses.push(use);
  // A job's own branch has the files, unless this is a re-run on a branch that its workflow has given up.
  const ownUses = own.owner ? uses.filter(({ branch }) => branch === destination.branch.name) : [];
  const isGivenUp =
    context.session && ownUses.some(({ workflow }) => workflow) && !ownUses.some(({ isCurrent }) => isCurrent);
  if (own.owner && !isGivenUp) return undefined;
  for (const use of uses.filter((one) => !ownUses.includes(one))) {
    const branch = await records.fetchBranch(use.branch);
    // A job that has yet to join this branch may be switched again, and then no run would look here for its files.
    const isNoted = uses.some((one) => one.branch === use.branch && !one.isCurrent);
    if (!branch.exists || !(isNoted || (await files.areOn(branch.tip)))) continue;
    // Where no workflow shows any job, only the receipts can say whether a branch is still in use.
    const isOthers =
      (await readWriters(target, records)).length === 0 &&
      !use.workflow &&
      !(context.session && use.job === context.options.job);
    if (!use.isCurrent && !(isOthers && (await areStillOn(target, branch, files)))) continue;
    const owner = dataBranch(
      { ...target, context: { ...context, options: { ...context.options, paths: use.paths } } },
      records,
      use.branch,
    );
    await records.follow(owner);
    return { ...own, branch: owner.branch, owner };
  }
  return undefined;
}

async function areStillOn(target: Target, branch: Branch, files: WantedFiles): Promise<boolean> {
  const { shared } = await sharedVersions(target, target.records, branch);
  return ![...shared].some(([path, { hasLeft }]) => hasLeft && files.includes(path)) && files.areOn(branch.tip);
}
