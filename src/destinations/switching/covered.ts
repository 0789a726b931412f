import { findMoves, withGuesses } from '../../changes/commits/moved-files.js';
import type { Change } from '../../git/trees.js';
import { matchPaths, pathsOf, withinPaths } from '../../git/trees.js';
import type { Target } from '../destination.js';

/**
 * The changes of `job` that these pathspecs cover, under their own names or those that the files have been moved to. A
 * guessed move counts only for this run's own job, since two jobs often have files that look alike.
 */
export async function changesWithin(
  target: Target,
  job: string,
  changes: Change[],
  pathspecs: string[],
): Promise<Change[]> {
  const covered = await withinPaths(target.repo, pathsOf(changes), pathspecs);
  const others = changes.filter(({ path }) => !covered.has(path));
  if (others.length === 0) return changes;
  const moves = await findMoves(target, target.destination.branch, others);
  const { to } = job === target.identity.job ? withGuesses(moves) : moves;
  const coveredNow = await matchPaths(target.repo, [...to.values()], pathspecs);
  return changes.filter(({ path }) => covered.has(path) || coveredNow.has(to.get(path) ?? path));
}
