// What differs when the work that a run captures is an untrusted job's result.

import { type ChangeSet, isEmpty, netChanges, withoutPaths } from '../../changes/commits/change-set.js';
import type { Selection } from '../../changes/select.js';
import { refusedFile } from '../../destinations/results/admit.js';
import { resultId } from '../../destinations/results/waiting.js';
import { guardOfTrustedFiles } from '../../effects/trusted-files.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import { pathsOf, sameEntry } from '../../git/trees.js';
import { checkOutTree, removeIndexLock } from '../../git/workspace.js';
import type { Applied, JobEnd, Ran } from '../phases.js';
import type { Run } from '../request.js';

/** The workspace changes only after the phase is saved, so that a post step can finish a checkout that was cut off. */
export async function showResult(repo: Repository, { tree }: Pick<Applied, 'tree'>): Promise<void> {
  removeIndexLock(repo);
  await checkOutTree(repo, tree);
}

/**
 * Of a failed job, or of an error page, only the added rows land. That makes versions which the result did not have,
 * and the guards have to see those too.
 */
export async function guardAgain({ target: { repo }, inputs }: Run, { start, job }: Ran, selection: Selection) {
  const changes = netChanges(selection.commits);
  if (!job.applied || changes.length === 0) return selection;
  const [current, judged] = await Promise.all(
    [start.base, job.applied.tree].map((tree) => listFiles(repo, tree, pathsOf(changes))),
  );
  const made = changes.filter(({ path, after }) => !sameEntry(after, judged?.get(path)));
  const { refusals } = await guardOfTrustedFiles(
    repo,
    inputs,
  )(made.map((one) => ({ ...one, before: current?.get(one.path) })));
  const refused = refusals.map(({ change }) => change.path);
  return {
    ...selection,
    commits: withoutPaths(selection.commits, refused),
    withheld: [...selection.withheld, ...refusals.map((one) => ({ ...refusedFile(one), change: one.change }))],
  };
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
