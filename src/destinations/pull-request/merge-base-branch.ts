import { blobsOfSides, type Conflict, mergeChanges } from '../../changes/commits/merge-changes.js';
import { inertText } from '../../changes/commits/messages.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import { commitTree } from '../../git/commits.js';
import { writeTimes } from '../../git/file-history.js';
import { mergeLines } from '../../git/merge-lines.js';
import type { Repository } from '../../git/repository.js';
import { filesAround, writeTree } from '../../git/tree-objects.js';
import type { Files } from '../../git/trees.js';
import { type Change, diffTrees, isRegular, matchPaths, pathsOf, sameEntry, withEdits } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { UseScope } from '../switching/uses.js';

export interface MergeRequest extends UseScope {
  head: string;
  /** The merge base of the base and `head`. */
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
export async function mergeBaseBranch(checkout: Checkout, request: MergeRequest): Promise<MergedBase> {
  const { repo, source: base } = checkout;
  const { head, fork, paths, mustBeUpToDate } = request;
  const unmerged = { tip: head, isNeeded: false, conflicts: [] };
  if (fork === base.tip) return unmerged;
  const [proposed, moved] = await Promise.all([diffTrees(repo, fork, head), diffTrees(repo, fork, base.tip)]);
  const movedPaths = new Set(pathsOf(moved));
  const shared = proposed.filter(({ path }) => movedPaths.has(path));
  // The job runs the base's code anyway, so a merge would only dismiss approvals and bring in workflow changes.
  if (shared.length === 0 && !mustBeUpToDate && (await matchPaths(repo, [...movedPaths], paths)).size === 0)
    return unmerged;

  const moves = await findMoves(checkout, base, shared);
  const changes = followMoves(proposed, moves);
  const files = await filesAround(repo, base.tip, pathsOf(changes));
  const generated = await matchPaths(repo, pathsOf(followMoves(shared, moves)), request.generated);
  const outdated = await newerOnBase(checkout, request, generated);
  const current = changes.filter(({ path }) => !outdated.has(path));
  const { edits, conflicts } = await mergeChanges(repo, files, current, {
    overwrites: async (path) => generated.has(path),
    neverMerged: moves.gone,
  });
  if (conflicts.length > 0) return { ...unmerged, conflicts };

  const isNeeded =
    mustBeUpToDate || moves.to.size > 0 || !(await gitAgrees(repo, shared, files, withEdits(files, edits)));
  const tree = await writeTree(repo, base.tip, edits);
  return {
    tip: await commitTree(repo, tree, [head, base.tip], { message: `Merge ${inertText(base.name)}` }),
    isNeeded,
    conflicts,
  };
}

async function newerOnBase(
  { repo, source }: Checkout,
  { head, fork }: MergeRequest,
  paths: Set<string>,
): Promise<Set<string>> {
  if (paths.size === 0) return paths;
  const [onHead, onBase] = await Promise.all([writeTimes(repo, head, fork), writeTimes(repo, source.tip, fork)]);
  return new Set([...paths].filter((path) => (onBase.get(path) ?? 0) > (onHead.get(path) ?? Infinity)));
}

/** True if GitHub's merge would give the same files. GitHub merges line by line, and ignores `merge=union`. */
async function gitAgrees(repo: Repository, changes: Change[], onBase: Files, merged: Files): Promise<boolean> {
  const contested = changes.filter(({ path, after }) => !sameEntry(after, onBase.get(path)));
  const areText = ({ path, before, after }: Change) =>
    [before, after, onBase.get(path), merged.get(path)].every(isRegular);
  if (!contested.every(areText)) return false;
  // Thousands of generated files usually all conflict, and the first is enough to show that.
  for (const some of [contested.slice(0, 1), contested.slice(1)]) {
    const versions = some.map(({ path, before, after }) =>
      blobsOfSides({ base: before, ours: onBase.get(path), theirs: after }),
    );
    const oids = await mergeLines(repo, versions);
    if (some.some(({ path }, index) => oids[index] !== merged.get(path)?.oid)) return false;
  }
  return true;
}
