import type { Withheld } from '../../changes/withhold.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import { isPushFailure, type LedgerRow, runEndings } from '../../records/ledger.js';
import { currentRow, entryAfter, newTimeRow, timeRecords } from '../../records/times.js';
import { findRows } from '../../schedule/find-rows.js';
import { isoTime } from '../../system/time/iso.js';
import type { Ran } from '../phases.js';
import type { Run } from '../request.js';

/** The stages that a run goes through even if its job is skipped. */
const STAGES_OF_EVERY_RUN = ['setup', 'sync', 'recover', 'push'];

/** The record of what became of the run's scheduled time. It goes wherever the run's result goes. */
export async function recordsOfTime(run: Run, { start, job }: Ran, withheld: Withheld[]): Promise<RecordLines> {
  const { identity } = run.target;
  const { record } = start.turn ?? {};
  if (!record) return start.turn || job.failure ? {} : recordsOfStop(run, { start }).catch(() => ({}));
  const reason = job.failure?.reason ?? withheld[0]?.reason;
  const entry = job.failure || withheld.length > 0 ? { ...record.failed, reason } : record.done;
  return joinRecords(record.moved, timeRecords(identity.job, [newTimeRow(identity, run.checkpoint.id, entry)]));
}

/** A run whose job is skipped shows that Holdfast's own stages work again, and says nothing about the job. */
export function keepsAlertOpen({ start: { turn } }: Ran, ledger: LedgerRow[]): boolean {
  if (!turn?.whySkipped) return turn?.keepsAlert ?? false;
  const last = runEndings(ledger).at(-1);
  return turn.keepsAlert || (last?.ok === false && !isPushFailure(last) && !STAGES_OF_EVERY_RUN.includes(last.stage));
}

/** Once `catch-up` is off, times are done without a record. They must not seem owed if it is turned on again. */
async function recordsOfStop(run: Run, { start }: Pick<Ran, 'start'>): Promise<RecordLines> {
  const { context, inputs, request, target, damage } = run;
  const { identity, destination } = target;
  const isOn = inputs['catch-up'] && request.command && !inputs.wrap && start.time?.previousAt;
  // A re-run may be from before `catch-up` was turned on.
  if (isOn || context.attempt !== '1' || !destination.does.keepsLedger || damage) return {};
  const last = currentRow((await findRows(target, identity.job)).rows);
  if (!last) return {};

  // A step or a person may use the name of a job that still catches up.
  const { isAlwaysCatchingUp, currentWorkflows } = await import('../../schedule/declared.js');
  if (isAlwaysCatchingUp(await currentWorkflows(target), identity.job)) return {};
  const now = isoTime(Date.now());
  return timeRecords(identity.job, [newTimeRow(identity, run.checkpoint.id, entryAfter(last, 'stopped', now, now))]);
}
