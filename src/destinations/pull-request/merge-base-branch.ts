import { type Conflict, mergeChanges } from '../../changes/commits/merge-changes.js';
import { inertText } from '../../changes/commits/messages.js';
import { mergeLines, readBlobs } from '../../git/blobs.js';
import type { Branch } from '../../git/branch.js';
import { authoredAt, type Commit, commitTree, listCommits } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { filesAround, writeTree } from '../../git/tree-objects.js';
import { type Change, diffTrees, type Entry, isRegular, matchPaths, pathsOf, sameEntry } from '../../git/trees.js';
import type { Scope } from '../recovery/permitted.js';

export interface MergeRequest extends Pick<Scope, 'paths' | 'generated'> {
  base: Branch;
  head: string;
  /** The merge base of `base` and `head`. */
  fork: string;
  /** True if the head must contain the base's tip, whichever files the base changed. */
  mustBeUpToDate: boolean;
}

export interface MergedBase {
  /** Equal to `head` if no merge was made, because there was no reason to merge or there was a conflict. */
  tip: string;
  /** True if, without this merge, GitHub could not merge the pull request or would get a different result. */
  isNeeded: boolean;
  conflicts: Conflict[];
}

/** Merges a base branch that has moved into a pull request's head, with Holdfast's merge rules. Nothing is pushed. */
export async function mergeBaseBranch(repo: Repository, request: MergeRequest): Promise<MergedBase> {
  const { base, head, fork, paths, mustBeUpToDate } = request;
  const unmerged = { tip: head, isNeeded: false, conflicts: [] };
  if (fork === base.tip) return unmerged;
  const [proposed, moved] = await Promise.all([diffTrees(repo, fork, head), diffTrees(repo, fork, base.tip)]);
  const movedPaths = new Set(pathsOf(moved));
  const shared = proposed.filter(({ path }) => movedPaths.has(path));
  // The job runs the base's code anyway, so a merge would only dismiss approvals and bring in workflow changes.
  if (shared.length === 0 && !mustBeUpToDate && (await matchPaths(repo, [...movedPaths], paths)).size === 0)
    return unmerged;

  const files = await filesAround(repo, base.tip, pathsOf(proposed));
  const generated = await matchPaths(repo, pathsOf(shared), request.generated);
  const outdated = await newerOnBase(repo, request, generated);
  const current = proposed.filter(({ path }) => !outdated.has(path));
  const { edits, conflicts } = await mergeChanges(repo, files, current, {
    overwrites: async (path) => generated.has(path),
  });
  if (conflicts.length > 0) return { ...unmerged, conflicts };

  let isNeeded = mustBeUpToDate;
  for (const change of shared) {
    const onBase = files.get(change.path);
    isNeeded ||= !(await gitAgrees(repo, change, onBase, edits.has(change.path) ? edits.get(change.path) : onBase));
  }
  const tree = await writeTree(repo, base.tip, edits);
  return {
    tip: await commitTree(repo, tree, [head, base.tip], { message: `Merge ${inertText(base.name)}` }),
    isNeeded,
    conflicts,
  };
}

async function newerOnBase(repo: Repository, { base, head }: MergeRequest, paths: Set<string>): Promise<Set<string>> {
  const newer = new Set<string>();
  for (const path of paths) {
    const [written] = (await listCommits(repo, ['-1', head, '--', `:(literal)${path}`])) as [Commit];
    if (await base.changedSince(path, authoredAt(written))) newer.add(path);
  }
  return newer;
}

/** True if GitHub's merge would give the same file. GitHub merges line by line, and ignores `merge=union`. */
async function gitAgrees(
  repo: Repository,
  { before, after }: Change,
  onBase?: Entry,
  merged?: Entry,
): Promise<boolean> {
  if (sameEntry(after, onBase)) return true;
  const versions = [before, onBase, after, merged];
  if (!versions.every(isRegular)) return false;
  const [base, ours, theirs, result] = (await readBlobs(
    repo,
    versions.map(({ oid }) => oid),
  )) as [Buffer, Buffer, Buffer, Buffer];
  return (await mergeLines(repo, { base, ours, theirs }))?.equals(result) ?? false;
}
