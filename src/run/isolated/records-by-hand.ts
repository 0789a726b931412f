// A result that a person lands or discards has had no second job to record what it cost, or which time it was for.
import { parseAmount } from '../../budgets/amounts.js';
import { loadConfig } from '../../config/config.js';
import { catchUp as catchUpInput } from '../../config/values.js';
import { keepsLedger, type Target } from '../../destinations/destination.js';
import type { Sender } from '../../destinations/results/by-hand.js';
import type { Result } from '../../destinations/results/result.js';
import { resultId } from '../../destinations/results/waiting.js';
import { findRoot } from '../../git/layout.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import { ledgerRecord } from '../../records/ledger.js';
import { newTimeRow, timeRecords } from '../../records/times.js';
import { cronsOfJob, currentWorkflows, workflowThatCatchesUp } from '../../schedule/declared.js';
import { readJobTimes } from '../../schedule/job-times.js';
import { settledAfter, undoneTimes } from '../../schedule/owed.js';
import { SECOND } from '../../system/time/duration.js';
import { isoTime } from '../../system/time/iso.js';

export async function recordsByHand(target: Target, result: Result, sender: Sender): Promise<RecordLines> {
  return joinRecords(await recordOfCost(target, result, sender), await recordOfTime(target, result, sender));
}

async function recordOfCost(target: Target, { artifact, account }: Result, { job, call }: Sender) {
  if (!call.budget || !(await keepsLedger(target))) return {};
  const budget = String(call.budget);
  const { budgets } = await loadConfig(target.repo.root, findRoot('.'));
  // If the budget has been renamed since, the first entry is taken, since a first job puts its cost there.
  const [, value = ''] = account.report?.find(([name]) => name === (budgets[budget]?.count ?? name)) ?? [];
  const spent = parseAmount(value);
  const { stage = 'run', exitCode, until } = account.failure ?? {};
  const end = { stage, exitCode: until ? undefined : exitCode, until, budget, spent, artifact: artifact.id };
  const identity = { ...target.identity, job, run: String(artifact.runId) };
  return spent ? ledgerRecord(identity, resultId(artifact), { ...end, time: artifact.createdAt }) : {};
}

async function recordOfTime(target: Target, { artifact, account }: Result, { job, call, run }: Sender) {
  const { scheduledAt = '', failure, skipped, withheld = [] } = account;
  const workflows = await currentWorkflows(target);
  const workflow = workflowThatCatchesUp(workflows, job);
  const crons = workflow && cronsOfJob(workflow, job);
  const catchUp = catchUpInput.safeParse(call['catch-up']).data;
  if (!crons?.length || !catchUp || failure || skipped || withheld.length > 0) return {};

  const time = Date.parse(scheduledAt);
  const { rows, moved } = await readJobTimes(target, job, { workflows });
  const undone = undoneTimes({ crons, catchUp }, rows, run.createdAt);
  if (!undone.times.some((one) => one.time === time)) return {};
  const row = newTimeRow(target.identity, `${artifact.runId}-${resultId(artifact)}`, {
    event: 'done',
    at: isoTime(time),
    settled: isoTime(settledAfter(undone, time)),
    crons,
    catchUp,
    workflow: workflow?.file,
    delay: Math.round((run.createdAt - time) / SECOND),
  });
  return joinRecords(moved, timeRecords(job, [row]));
}
