import type { Snapshot } from '../changes/snapshot.js';
import { netChanges, type PlannedCommit } from '../commits/change-set.js';
import { forceCheckout, stoppedOperation } from '../git/job-history.js';
import { listFiles } from '../git/tree-objects.js';
import { leftBranch, leftUnmerged } from './failures.js';
import type { Run, Save } from './step.js';

/**
 * If the job ended on another branch or in the middle of a conflict, fails the run, keeps what it had there to be set
 * aside, and checks out the branch that it started on. Undefined if there was no need.
 */
export async function returnToBranch(
  { target: { repo }, checkpoint }: Run,
  save: Save,
  { commits, unmerged, untracked, uncommittedOutside }: Snapshot,
  branch: string | undefined,
): Promise<Run | undefined> {
  const { checkedOut, base, failure, hasNoAddedRows } = checkpoint;
  const operation = await stoppedOperation(repo);
  const hasLeft = branch !== checkedOut;
  if (!hasLeft && unmerged.length === 0 && operation !== 'rebase' && operation !== 'am') {
    // What `--no-commit` leaves is ordinary staged work.
    if (operation) await repo.bytes([operation, '--quit']);
    return undefined;
  }

  const isConflict = operation !== undefined || !hasLeft;
  // The branch's own commits are read again once HEAD is back on it.
  const changes = hasLeft || !branch ? netChanges(commits) : (commits.at(-1) as PlannedCommit).changes;
  const from = isConflict ? 'the unfinished merge' : (branch ?? 'a detached HEAD');
  const offBranch = { from, changes, isFailure: true };
  const cause = isConflict ? leftUnmerged(unmerged, operation) : leftBranch(checkedOut, branch);
  save({ offBranch, failure: failure ?? cause, hasNoAddedRows: hasNoAddedRows || !isConflict });
  await forceCheckout(repo, checkedOut, base, { untracked, edited: uncommittedOutside });

  // So are untracked files, which stay on disk, and which only this branch may know to ignore.
  const [tracked, stayed] = [await listFiles(repo, 'HEAD'), new Set(untracked)];
  return save({
    offBranch: { ...offBranch, changes: changes.filter(({ path }) => tracked.has(path) || !stayed.has(path)) },
  });
}
