// Work that a job has left on a data branch or in a pull request, which it no longer writes.

import type { Moves } from '../../changes/commits/moved-files.js';
import { findMoves } from '../../changes/commits/moved-files.js';
import type { Branch } from '../../git/branch.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { filesMatching, matchPaths } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { BranchUse } from '../../records/branch-uses.js';
import type { RecordLines } from '../../records/files.js';
import { isRecordPath, joinRecords } from '../../records/files.js';
import { Receipts } from '../../records/receipts.js';
import type { Target } from '../destination.js';
import { changesWithin } from './covered.js';
import type { PendingHandover } from './handovers.js';
import { nameOfFiles, rescueOfWork } from './handovers.js';
import type { SharedVersions } from './shared-versions.js';
import { changeSince, passedOn, sharedVersions, withFirstVersions } from './shared-versions.js';
import { baseOf } from './uses.js';
import type { Writer } from './writers.js';
import { coveredBy, mayWrite, readWriters } from './writers.js';

/**
 * The work on branches that no workflow writes any more. With `within`, only work that those pathspecs cover in part
 * is found. Each piece is read only when it is asked for, since settling one may settle the next.
 */
export async function* leftWork(
  target: Target,
  isWanted: (use: BranchUse, writers: Writer[]) => boolean,
  within: string[] = [],
): AsyncGenerator<PendingHandover> {
  const { records, destination, source } = target;
  const base = await baseOf(target, records);
  const others = (await records.uses.list()).filter(
    (use) => use.base === base && use.branch !== destination.branch.name && !use.hasEnded,
  );
  if (others.length === 0) return;
  const writers = await readWriters(target, records);
  const wanted = others.filter((use) => isWanted(use, writers));
  const checkout = { ...target, source: base === source.name ? source : await records.fetchBranch(base) };
  for (const use of new Map(wanted.toReversed().map((one) => [nameOfWork(one), one])).values()) {
    const { branch, fork } = use;
    const current = writers.filter((writer) => mayWrite(writer, branch, fork ? 'pull-request' : 'data-branch'));
    if (current.some(({ paths }) => fork || !paths?.length || String(paths) === String(use.paths))) continue;
    const left = fork
      ? await leftInPullRequest(target, checkout, use, within)
      : await leftOnDataBranch(target, use, current, within);
    if (left) yield left;
  }
}

export function nameOfWork({ branch, paths, fork }: BranchUse): string {
  return nameOfFiles(branch, fork ? undefined : paths);
}

async function leftOnDataBranch(
  target: Target,
  use: BranchUse,
  writers: Writer[],
  within: string[],
): Promise<PendingHandover | undefined> {
  const {
    records,
    destination: { branch },
  } = target;
  const from = await records.fetchBranch(use.branch);
  const left = await offered(target, use, from.exists ? await changesLeftOn(target, from, use, writers) : [], within);
  if (left.length === 0) return undefined;
  const versions = Object.fromEntries(left.map(({ path, after }) => [path, after?.oid ?? null]));
  const changes = left.filter(({ before, after }) => before?.oid !== after?.oid);
  const work = {
    name: nameOfWork(use),
    from,
    changes,
    generated: use.generated,
    handover: { from: from.name, versions },
  };
  return {
    ...(await rescueOfWork(target, { ...work, records: await receiptsOfArtifacts(target, from) })),
    describe: (files) => ({
      what: `The job now writes ${branch.name}, but ${from.name} has newer versions of ${files}.`,
      remedy: `Bring those files over or leave them behind, or set \`data-branch: ${from.name}\` again.`,
    }),
  };
}

/** One entry for each file that has not been handed over as it is now, even if the file has not changed. */
async function changesLeftOn(
  target: Target,
  from: Branch,
  { job, paths }: BranchUse,
  writers: Writer[],
): Promise<Change[]> {
  const {
    repo,
    records,
    destination: { branch },
  } = target;
  const recorded = (await sharedVersions(target, records, from, branch)).shared;
  const files = await filesMatching(repo, from.tip, paths);
  const known = new Set([...files.keys(), ...(await matchPaths(repo, [...recorded.keys()], paths))]);
  const isNews = (path: string) => !recorded.get(path)?.hasLeft || recorded.get(path)?.oid !== files.get(path)?.oid;
  const unsettled = [...known].filter((path) => !isRecordPath(path) && isNews(path));
  const written = await coveredBy(repo, writers, unsettled);
  // A file that went on to another data branch is offered from there, with whatever has been done to it since.
  const gone = await passedOn(target, from, unsettled.length > 0 ? await otherDataBranches(target, from) : [], files);
  const left = unsettled.filter((path) => !written.has(path) && !gone.has(path));
  if (left.length === 0) return [];
  const shared = await withFirstVersions(target, from, recorded);
  const current = await listFiles(repo, branch.tip, left);
  const changes = left.map((path) => changeSince(path, shared.get(path), files.get(path), current.get(path)));
  const moves = await findMoves(target, branch, changes);
  const moved = await movedAmong(target, job, moves, shared);
  const formerNames = new Map([...moves.renamed].map(([former, path]) => [path, former]));
  return changes.map((change) => {
    const { path, after } = change;
    // A file that both branches have moved was last shared under its old name.
    const former = formerNames.get(path);
    if (former) return changeSince(path, shared.get(former), after, current.get(path));
    // A copy that was deleted, and not moved, was only tidied away.
    const isTidied = !current.has(path) && !shared.get(path)?.hasLeft && !moved.has(path);
    return isTidied ? { ...change, before: undefined } : change;
  });
}

/**
 * The files that have been moved on the destination, or that seem to have been. A guess does not count if it names
 * another job's file, or a file that was there all along.
 */
async function movedAmong(
  target: Target,
  job: string,
  { to, guessed }: Moves,
  shared: SharedVersions,
): Promise<Set<string>> {
  const { repo, records } = target;
  const others = (await readWriters(target, records)).filter((writer) => writer.job !== job && writer.paths?.length);
  // A job that covers both names may be this one under a new name.
  const taken = await coveredBy(repo, others, [...guessed].flat());
  const arrivalOf = (path: string) => Number(shared.get(path)?.arrival);
  const isAnotherFile = (from: string, path: string) =>
    (taken.has(path) && !taken.has(from)) || arrivalOf(path) <= arrivalOf(from);
  const likely = [...guessed].flatMap(([from, path]) => (isAnotherFile(from, path) ? [] : from));
  return new Set([...to.keys(), ...likely]);
}

async function otherDataBranches({ records, destination }: Target, from: Branch): Promise<Branch[]> {
  const names = new Set((await records.uses.list()).flatMap(({ branch, fork }) => (fork ? [] : branch)));
  const branches: Branch[] = [];
  for (const name of names)
    if (name !== from.name && name !== destination.branch.name) branches.push(await records.fetchBranch(name));
  return branches.filter(({ exists }) => exists);
}

/** A line lands all of the work, and its alert must name all of it. Only what `within` covers may land unasked. */
async function offered(target: Target, { job }: BranchUse, changes: Change[], within: string[]): Promise<Change[]> {
  const covered = await changesWithin(target, job, changes, within);
  return covered.length === 0 || target.destination.does.takesLeftWork ? covered : changes;
}

async function leftInPullRequest(
  target: Target,
  checkout: Checkout,
  use: BranchUse,
  within: string[],
): Promise<PendingHandover | undefined> {
  const name = use.branch;
  const former = await (await import('../pull-request/former.js')).readFormerHead(checkout, target.records, name, use);
  if (!former) return undefined;
  const { head, id, finish } = former;
  const all = await former.changesFor(target.destination.branch);
  const changes = await offered(target, use, all, within);
  if (changes.length === 0 && all.length > 0) return undefined;
  const work = {
    id,
    name: nameOfWork(use),
    from: head.branch,
    changes,
    generated: use.generated,
    handover: { from: name, versions: {} },
  };
  const place = head.open ? `pull request ${head.open.number}, from ${name},` : name;
  return {
    ...(await rescueOfWork(target, work)),
    describe: (files) => ({
      what: `The job now writes ${target.destination.branch.name}, but ${place} still has its changes to ${files}.`,
      remedy: `Bring those changes over or leave them behind${head.open ? `, or merge or close ${head.open.url}` : ''}.`,
    }),
    finish: changes.length === all.length ? finish : undefined,
  };
}

/** Artifacts outlive the branch that their results landed on, and must not land again once that branch is deleted. */
async function receiptsOfArtifacts({ repo, records, destination }: Target, from: Branch): Promise<RecordLines> {
  const [there, here] = [await Receipts.read(repo, [from.tip]), await records.receiptsWith([destination.branch.tip])];
  const artifacts = there.settled.filter((rescue) => rescue.startsWith('artifact-') && !here.isSettled(rescue));
  return joinRecords(...artifacts.map((rescue) => here.issue({ rescue, paths: [], settled: 'replaced' })));
}
