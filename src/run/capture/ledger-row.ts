import { parseAmount, sumOf } from '../../budgets/amounts.js';
import type { Withheld } from '../../changes/withhold.js';
import { type JobMessage, type Report, sumReports } from '../../config/session.js';
import type { RecordLines } from '../../records/files.js';
import { isWorthRecording, type LedgerRow, ledgerRecord, STAGES_OF_EVERY_RUN } from '../../records/ledger.js';
import { listed, log } from '../../system/messages/index.js';
import { currentStage } from '../job.js';
import { type Found, failureOf, type Ran } from '../phases.js';
import type { Run } from '../request.js';

type Reported = Pick<Found, 'report' | 'spent'>;

/** Adds up what the job has reported, and keeps what it has spent apart from what it has produced. */
export function sumUp({ inputs, request }: Run, { start, job }: Ran, messages: JobMessage[]): Reported {
  const reports = messages.flatMap(({ report }): Report[] => (report ? [report] : []));
  const { budget, turn } = start;
  if (inputs.budget && !budget && !turn?.whySkipped && !job.failure)
    log.warn('`budget` does nothing without `run` or `wrap`, since the work has been done before this step.');
  if (!budget || (start.result && !job.applied)) return { report: sumReports(reports) };

  const values = reports.flatMap((report) => (Object.hasOwn(report, budget.count) ? (report[budget.count] ?? []) : []));
  const amounts = values.flatMap((value) => parseAmount(value) ?? []);
  const unread = values.flatMap((value) => (parseAmount(value) ? [] : JSON.stringify(value)));
  const how = `Call \`holdfast report ${budget.count}=AMOUNT\` with a number such as 0.42, also when the job fails.`;
  const { until, stage = '' } = job.failure ?? {};
  const mayBeFree = until || turn?.whySkipped || request.follows || [...STAGES_OF_EVERY_RUN, 'result'].includes(stage);
  if (unread.length > 0)
    log.warn(
      `The budget ${budget.name} does not count ${budget.count}=${listed(unread, 3)}, which is no amount. ${how}`,
    );
  else if (values.length === 0 && !mayBeFree)
    log.warn(`The job reported no ${budget.count}, so the budget ${budget.name} cannot stop it. ${how}`);
  const { [budget.count]: _, ...report } = sumReports(reports);
  return { report, spent: amounts.length > 0 ? sumOf(amounts) : undefined };
}

export function ledgerRow(
  run: Run,
  { start, job }: Ran,
  earlier: LedgerRow[],
  { report, spent }: Reported,
  withheld: Withheld[],
): RecordLines {
  if (job.failure?.isAttended) return {};
  const failure = failureOf(job) ?? (withheld[0] && { stage: 'push', exitCode: 1, reason: withheld[0].reason });
  const costs = spent && spent !== '0' ? { budget: start.budget?.name, spent } : undefined;
  const artifact = job.applied && start.result?.artifact.id;
  const until = job.failure?.until;
  if (!failure && !costs && !until && !isWorthRecording(report, earlier)) return {};
  const end = failure ? { ...failure, alertAfter: run.inputs['alert-after'] } : { stage: currentStage(run) };
  return ledgerRecord(run.target.identity, run.checkpoint.id, { ...end, ...costs, artifact, until }, report);
}
