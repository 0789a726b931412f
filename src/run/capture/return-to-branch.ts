import { netChanges, type PlannedCommit } from '../../changes/commits/change-set.js';
import type { Snapshot } from '../../changes/snapshot.js';
import { forceCheckout, stoppedOperation } from '../../git/job-history.js';
import { listFiles } from '../../git/tree-objects.js';
import { leftBranch, leftUnmerged } from '../failures.js';
import type { Ran } from '../phases.js';
import type { Run } from '../request.js';

/**
 * If the job ended on another branch or in the middle of a conflict, this fails the run, keeps the job's files to be
 * set aside, and checks out the branch that the job started on. It returns nothing if there was no need.
 */
export async function returnToBranch(
  run: Run,
  ran: Ran,
  { commits, unmerged, untracked, uncommittedOutside }: Snapshot,
  branch: string | undefined,
): Promise<Ran | undefined> {
  const { repo } = run.target;
  const { checkedOut, base } = ran.start;
  const { failure, hasUnknownBase } = ran.job;
  const operation = await stoppedOperation(repo);
  const hasLeft = branch !== checkedOut;
  if (!hasLeft && unmerged.length === 0 && operation !== 'rebase' && operation !== 'am') {
    // A merge or a cherry-pick with `--no-commit` leaves ordinary staged changes, which can land.
    if (operation) await repo.bytes([operation, '--quit']);
    return undefined;
  }

  const isConflict = operation !== undefined || !hasLeft;
  // Commits on the starting branch are left out here, since they are read again after that branch is checked out.
  const changes = hasLeft || !branch ? netChanges(commits) : (commits.at(-1) as PlannedCommit).changes;
  const from = isConflict ? 'the unfinished merge' : (branch ?? 'a detached HEAD');
  const offBranch = { from, changes, isFailure: true };
  const cause = isConflict ? leftUnmerged(unmerged, operation) : leftBranch(checkedOut, branch);
  const job = { ...ran.job, offBranch, failure: failure ?? cause, hasUnknownBase: hasUnknownBase || !isConflict };
  run.save({ ...ran, job });
  await forceCheckout(repo, checkedOut, base, { untracked, edited: uncommittedOutside });

  // Untracked files stay on disk and are read again too, under this branch's own rules for what is ignored.
  const [tracked, stayed] = [await listFiles(repo, 'HEAD'), new Set(untracked)];
  const gone = changes.filter(({ path }) => tracked.has(path) || !stayed.has(path));
  return run.save({ ...ran, job: { ...job, offBranch: { ...offBranch, changes: gone } } });
}
