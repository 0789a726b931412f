import { netChanges } from '../commits/change-set.js';
import { describeChanges } from '../commits/describe-changes.js';
import { capturedBy, type Progress, type Run } from './step.js';

/** The summary says what changed even where no commit does: in a dry run, or under the job's own message. */
export async function describeResult(run: Run): Promise<Progress | undefined> {
  const { delivery } = capturedBy(run);
  if (delivery.described?.length) return;
  const landed = new Set(delivery.failures.length === 0 ? delivery.paths : []);
  const changes = netChanges(delivery.own.commits).filter(({ path }) => landed.has(path));
  return changes.length > 0
    ? { delivery: { ...delivery, described: await describeChanges(run.target.repo, changes) } }
    : undefined;
}
