import { forceCheckout, stoppedOperation } from '../git/job-history.js';
import { listFiles } from '../git/trees.js';
import { netChanges, type Step } from '../land/parcel.js';
import type { Snapshot } from '../land/snapshot.js';
import { leftBranch, leftUnmerged } from './failures.js';
import { type Run, saveJournal } from './journal.js';

/**
 * If the job ended on another branch or in the middle of a conflict, fails the run, keeps what it had there to be set
 * aside, and checks out the branch that it started on. Returns whether it did.
 */
export async function returnToBranch(run: Run, found: Snapshot, branch: string | undefined): Promise<boolean> {
  const { site, journal } = run;
  const { repo } = site;
  const { steps, unmerged, untracked, uncommittedOutside } = found;
  const operation = stoppedOperation(repo);
  const hasLeft = branch !== journal.checkedOut;
  if (!hasLeft && unmerged.length === 0 && operation !== 'rebase' && operation !== 'am') {
    // What `--no-commit` leaves is ordinary staged work.
    if (operation) await repo.bytes([operation, '--quit']);
    return false;
  }

  const isConflict = operation !== undefined || !hasLeft;
  journal.failure ??= isConflict ? leftUnmerged(unmerged, operation) : leftBranch(journal.checkedOut, branch);
  journal.hasNoAddedRows ||= !isConflict;
  // The branch's own commits are read again once HEAD is back on it.
  const changes = hasLeft || !branch ? netChanges(steps) : (steps.at(-1) as Step).changes;
  journal.astray = {
    from: isConflict ? 'the unfinished merge' : (branch ?? 'a detached HEAD'),
    changes,
    isFailure: true,
  };
  saveJournal(run);
  await forceCheckout(repo, journal.checkedOut, journal.base, { untracked, edited: uncommittedOutside });

  // So are untracked files, which stay on disk, and which only this branch may know to ignore.
  const [tracked, stayed] = [await listFiles(repo, 'HEAD'), new Set(untracked)];
  journal.astray.changes = changes.filter(({ path }) => tracked.has(path) || !stayed.has(path));
  return true;
}
