// The version that a result says it replaces may be a lie. So a result is merged with the branch first, and the guards
// judge each file as it would land.
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { fileFolderClashes } from '../../changes/commits/merge-changes.js';
import { danglingPointers } from '../../git/lfs.js';
import type { Repository } from '../../git/repository.js';
import { filesAround } from '../../git/tree-objects.js';
import { blobsOf, type Change, type Edits, matchPaths, pathsOf, SUBMODULE } from '../../git/trees.js';
import { type Admitted, admit, sift } from './admit.js';

/** Judges changes whose `before` is true. `reviewed` are files with a row that a person may be approving right now. */
export type Guard = (changes: Change[]) => Promise<Admitted & { reviewed: string[] }>;

export interface Rules {
  paths: string[];
  generated: string[];
  guard: Guard;
}

export interface Merged extends Admitted {
  /** Those of `changes` that conflict. They keep the base that the result claims, and so conflict again in the push. */
  stale: Change[];
  /** The files that must not be merged again, since that could give a version which no guard has seen. */
  unread: string[];
}

/** `unread` are the files that the job wrote without having read the destination's version. */
export async function mergeResult(
  repo: Repository,
  base: string,
  proposed: readonly Change[],
  { paths, generated, guard }: Rules,
  unread: readonly string[] = [],
): Promise<Merged> {
  const admitted = await admit(repo, proposed, paths);
  const overwritten = await matchPaths(repo, pathsOf(admitted.changes), generated);
  const merged = await new CommitBuilder(repo, base).merge(admitted.changes, {
    overwrites: async (path) => overwritten.has(path),
    neverMerged: new Map(unread.map((path) => [path, 'unread'])),
  });
  const conflicting = new Set(pathsOf(merged.conflicts));
  const current = await filesAround(repo, base, pathsOf(admitted.changes));
  const asMerged = admitted.changes.flatMap(({ path, after }): Change[] => {
    const change = { path, before: current.get(path), after: conflicting.has(path) ? after : merged.edits.get(path) };
    return conflicting.has(path) || merged.edits.has(path) ? [change] : [];
  });

  const guarded = await guard(asMerged);
  const clashes = fileFolderClashes(current, editsOf(guarded.changes));
  // A file that has only moved has its content on the server.
  const known = new Set(blobsOf([...current.values()]));
  const dangling = new Set(await danglingPointers(repo, blobsOf(guarded.changes.map(({ after }) => after))));
  const fitting = sift(guarded.changes, ({ path, before, after }) => {
    if (after && dangling.has(after.oid) && !known.has(after.oid)) return 'the result lacks its Git LFS content';
    if (before?.mode === SUBMODULE) return 'it is a submodule';
    return clashes.has(path) ? 'the branch has a folder where it has a file, or the reverse' : undefined;
  });

  const claimed = new Map(admitted.changes.flatMap((one) => (conflicting.has(one.path) ? [[one.path, one]] : [])));
  const stale = fitting.changes.flatMap(({ path }) => claimed.get(path) ?? []);
  return {
    changes: fitting.changes.map((change) => claimed.get(change.path) ?? change),
    stale,
    unread: [...guarded.reviewed, ...pathsOf(stale)],
    refusals: [...admitted.refusals, ...guarded.refusals, ...fitting.refusals],
  };
}

export function editsOf(changes: Change[]): Edits {
  return new Map(changes.map(({ path, after }) => [path, after]));
}
