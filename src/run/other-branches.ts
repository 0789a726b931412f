// What a run does about the branches that its job no longer writes.

import { pushRecords } from '../destinations/delivery/push.js';
import { keepsLedger } from '../destinations/destination.js';
import { takeUpEditedCopies, takeUpLeftWork } from '../destinations/switching/settle.js';
import { tipsWrittenBy } from '../destinations/switching/uses.js';
import { RecordFiles } from '../records/files.js';
import { isFailing, ledgerRecord, RECENT_MONTHS, readLedger } from '../records/ledger.js';
import { CHOICE, detailsOf, log } from '../system/messages/index.js';
import { hasNotRead } from './capture/unread-files.js';
import { currentStage } from './job.js';
import type { Aftermath, Captured, Ran } from './phases.js';
import type { Run } from './request.js';

/**
 * For a run with no job, whose destination takes left work unasked. That work is older than the run's result, and so
 * has to land first. If it cannot, `takeUpOtherBranches` tries again and reports why.
 */
export async function takeUpBeforeCapture(run: Run, ran: Ran): Promise<Ran> {
  const { target, inputs, checkpoint } = run;
  const { destination, remote } = target;
  const isDue =
    destination.does.takesLeftWork && destination.does.rescues && hasNotRead(run, ran.start) && !checkpoint.crash;
  if (!isDue) return ran;
  const takeUp = async () => {
    await remote.withRetry(() => destination.refresh());
    return takeUpLeftWork(target, inputs);
  };
  return { ...ran, start: { ...ran.start, takenUp: await takeUp().catch(() => undefined) } };
}

/** A run with a job has looked for left work already. An edited copy never keeps a job from running. */
export async function takeUpOtherBranches(
  { target, inputs, checkpoint, damage }: Run,
  { start, job, found }: Captured,
): Promise<Pick<Aftermath, 'unsettled' | 'isAllSettled'> & { takenUp?: string[] }> {
  const { destination, records, remote } = target;
  // A question about an edited copy must not replace one about left work, which this run could not look for.
  const hasMissedLeftWork = !start.takenUp && job.failure?.stage === 'recover';
  if (!destination.does.rescues || checkpoint.crash || damage || job.failure?.kind === CHOICE || hasMissedLeftWork)
    return {};
  try {
    if (!start.takenUp) await records.uses.assertFetched();
    // A post step that takes the run over after the push has not fetched the branch.
    if (destination.branch.state.isUnknown) await remote.withRetry(() => destination.refresh());
    const takenUp = start.takenUp ?? (await takeUpLeftWork(target, inputs, found.written));
    await takeUpEditedCopies(target);
    return { takenUp, isAllSettled: true };
  } catch (error) {
    return { unsettled: detailsOf(error) };
  }
}

/** The checks may read a branch that the job has left, and the failures there end only with a recorded success. */
export async function endFailuresElsewhere(run: Run): Promise<void> {
  const { target, checkpoint } = run;
  const { repo, records, identity, own, source, destination } = target;
  try {
    const former = await tipsWrittenBy(identity.job, await records.uses.list(), records, destination.branch.name);
    if (former.length === 0 || !(await keepsLedger(target))) return;
    const tips = [source.tip, ...(await records.tipsElsewhere()), ...former];
    if (isFailing(await readLedger(await RecordFiles.atAll(repo, tips), own, identity.job, RECENT_MONTHS)))
      await pushRecords(target, [ledgerRecord(identity, checkpoint.id, { stage: currentStage(run) })]);
  } catch (error) {
    log.warn(`This success is not in the ledger. ${detailsOf(error).what}`);
  }
}
