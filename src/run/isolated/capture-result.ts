// What differs when the work that a run captures is an untrusted job's result.
import { type ChangeSet, isEmpty } from '../../changes/commits/change-set.js';
import { resultId } from '../../destinations/results/waiting.js';
import type { Repository } from '../../git/repository.js';
import { checkOutTree, removeIndexLock } from '../../git/workspace.js';
import type { Applied, JobEnd, Ran } from '../phases.js';
import type { Run } from '../request.js';

/** The workspace changes only after the phase is saved, so that a post step can finish a checkout that was cut off. */
export async function showResult(repo: Repository, { tree }: Pick<Applied, 'tree'>): Promise<void> {
  removeIndexLock(repo);
  await checkOutTree(repo, tree);
}

export function wasValidateStopped({ failure, validation }: JobEnd): boolean {
  return (
    validation?.isValid === false && ['cancelled', 'killed'].includes((validation.refusal ?? failure)?.reason ?? '')
  );
}

/** Nobody has judged the result, so it gets no receipt, and the job's next run lands it. */
export async function leaveResultWaiting(run: Run, { start, job }: Ran): Promise<Ran> {
  await showResult(run.target.repo, { tree: start.base });
  const failure = job.validation?.refusal ?? job.failure;
  return run.save({ name: 'ran', start: { ...start, staleBases: [] }, job: { failure } });
}

/** Two runs may try to land one result. They give it the same id, and the receipt for that id stops the second. */
export function withResultsId(
  { target }: Run,
  { start: { result }, job: { applied } }: Ran,
  own: ChangeSet,
): ChangeSet {
  if (!result || !applied) return own;
  const named = { ...own, id: resultId(result.artifact), unread: applied.unread };
  // A job with nothing new makes no commit. Its artifact is deleted, which only the same run can do.
  const needsReceipt = !isEmpty(own) || Boolean(own.tags?.length) || result.runCreatedAt !== undefined;
  return { ...named, copied: needsReceipt && target.destination.does.rescues };
}
