import type { Withheld } from '../../changes/withhold.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import { isPushFailure, type LedgerRow, runEndings, STAGES_OF_EVERY_RUN } from '../../records/ledger.js';
import { currentRow, entryAfter, newTimeRow, timeRecords } from '../../records/times.js';
import { findRows } from '../../schedule/find-rows.js';
import { isoTime } from '../../system/time/iso.js';
import type { Ran, Start } from '../phases.js';
import { hasJob, type Run } from '../request.js';

/** The record of what became of the run's scheduled time. It goes wherever the run's result goes. */
export async function recordsOfTime(run: Run, { start, job }: Ran, withheld: Withheld[]): Promise<RecordLines> {
  // A result that has not been judged still waits, and its time has not failed.
  if (start.result && !job.applied) return {};
  if (!start.turn) return job.failure ? {} : recordsOfStop(run, start).catch(() => ({}));
  const failure = job.failure ?? withheld[0];
  return recordsOfEnding(run, start, failure) ?? {};
}

/** Without `failure`, the time is done. Undefined if the run records no time. A quota uses up no try. */
export function recordsOfEnding(
  { target, checkpoint }: Run,
  { turn }: Start,
  failure?: { reason?: string; until?: string },
): RecordLines | undefined {
  if (!turn?.record || failure?.until) return undefined;
  const { identity } = target;
  const { done, failed, moved } = turn.record;
  const entry = failure ? { ...failed, reason: failure.reason } : done;
  return joinRecords(moved, timeRecords(identity.job, [newTimeRow(identity, checkpoint.id, entry)]));
}

/** A run whose job is skipped or put off shows that Holdfast's own stages work, and says nothing about the job. */
export function keepsAlertOpen({ request }: Run, { start: { turn }, job }: Ran, ledger: LedgerRow[]): boolean {
  if (job.failure?.until || request.follows?.keepsAlert) return true;
  if (!turn?.whySkipped) return turn?.keepsAlert ?? false;
  const last = runEndings(ledger).at(-1);
  return turn.keepsAlert || (last?.ok === false && !isPushFailure(last) && !STAGES_OF_EVERY_RUN.includes(last.stage));
}

/** Once `catch-up` is off, times are done without a record. They must not seem owed if it is turned on again. */
async function recordsOfStop(run: Run, start: Start): Promise<RecordLines> {
  const { context, inputs, request, target, damage } = run;
  const { identity, destination } = target;
  // A workflow without a cron has lost it, while a command without --cron was only typed by hand.
  const mayHaveCron = start.time?.previousAt || !context.workflowFile;
  const isOn = inputs['catch-up'] && hasJob(request) && !inputs.wrap && mayHaveCron;
  // A re-run may be from before `catch-up` was turned on, and a run for a given time is a person's.
  const isUsual = context.attempt === '1' && !inputs['scheduled-at'] && destination.does.keepsLedger && !damage;
  const { rows } = isOn || !isUsual ? { rows: [] } : await findRows(target, identity.job);
  const last = currentRow(rows);
  if (!last) return {};

  const [{ isAlwaysCatchingUp, currentWorkflows }, { warnOfDroppedTimes }] = await Promise.all([
    import('../../schedule/declared.js'),
    import('../../schedule/dropped-times.js'),
  ]);
  // Another step may have the name of a job that still catches up.
  if (isAlwaysCatchingUp(await currentWorkflows(target), identity.job, context.workflowFile)) return {};
  // This run has done its own time, so only the earlier ones are dropped.
  warnOfDroppedTimes('This run has no `catch-up`', rows, start.time ? Date.parse(start.time.at) - 1 : Date.now());
  const now = isoTime(Date.now());
  return timeRecords(identity.job, [newTimeRow(identity, run.checkpoint.id, entryAfter(last, 'stopped', now, now))]);
}
