import { branchFlag } from '../../config/context.js';
import { describeError, log, Problem } from '../../system/messages/index.js';
import { idsAddedByJob, isTurnedOff } from './current-rows.js';
import type { Drainer } from './drainer.js';
import { type FormerName, formerNameChoices, heldAsRenamed } from './former-name.js';
import { readProgress } from './progress.js';
import { resting } from './standstill.js';
import { type QueueStatus, statusLine, statusOf } from './status.js';
import type { Batch } from './tally.js';

export interface Drained extends Batch {
  /** `status.rows` lists only the rows that failed in this drain or were left in doubt. */
  status: QueueStatus;
  summary: string;
}

export async function summarize(drainer: Drainer): Promise<Drained> {
  const { eventLog, queue, file, tally, formerName } = drainer;
  const { batch } = tally;
  const failed = [...batch.failed, ...batch.inDoubt];
  const now = Date.now();
  const progress = await readProgress(await eventLog.source(), queue, now);
  const enabled = !(await isTurnedOff(eventLog.target, queue));
  const status = statusOf({ ...queue, enabled }, file, progress, now, new Set(failed));
  // A very short backoff has expired by now, but is still the reason why the drain ended.
  if (tally.backoffUntil) status.standstill ??= resting(queue, tally.backoffUntil);
  if (formerName) {
    status.standstill = heldAsRenamed(formerName);
    await askAboutName(drainer, formerName);
  }
  const sent = drainer.isDryRun ? `${batch.skipped.length} would be sent` : `${batch.sent.length} sent`;
  const outcome = `this batch ${sent}, ${batch.rejected.length} rejected, ${failed.length} failed`;
  return { ...batch, status, summary: statusLine(status, outcome) };
}

/** The checks alert on a renamed queue, but see only the branch. If only the job has the rows, the drain fails. */
async function askAboutName({ eventLog: { target }, queue, file }: Drainer, former: FormerName): Promise<void> {
  const choices = formerNameChoices(former, queue.name, branchFlag(target.context));
  const what = `${queue.name} is ${heldAsRenamed(former).reason}.`;
  const byJob = await idsAddedByJob(target.repo, queue, file);
  if (former.ids.every((id) => byJob.has(id)))
    throw new Problem(what, choices.map(({ label, command }) => `${label}, run \`${command}\`.`).join(' '));
  log.warn(describeError({ what, remedy: '', choices }));
}
