import type { WorkflowRun } from '../github/workflows.js';
import { type LedgerRow, ledgerJobs, runEndings } from '../records/ledger.js';
import type { CheckContext } from './check-context.js';
import { isWatchdog, workflowOf } from './jobs.js';

const FAILED = ['failure', 'timed_out', 'startup_failure'];

/** A run that failed. One that never reached the ledger has neither a stage nor an exit code. */
export interface FailedRun {
  time: number;
  run?: string;
  stage?: string;
  exitCode?: number;
}

/** How a job's runs have ended. Every count of failures is taken from here. */
export interface Endings {
  /** Oldest first. */
  failed: FailedRun[];
  /** Those since its last success. */
  failing: FailedRun[];
  /** False if GitHub could not be asked for the runs that never reached the ledger. */
  isComplete: boolean;
  /** A run that succeeds may leave no row, so only GitHub can say that there has been none. */
  hasRun?: boolean;
}

/** Throws if the ledger cannot be read. */
export async function readEndings(context: CheckContext, job: string): Promise<Endings> {
  const rows = runEndings(await context.ledger(job));
  const { workflows, scheduler, until } = context.inputs;
  const workflow = workflowOf(workflows, job);
  // The schedule checks tell why GitHub did not answer.
  const facts = workflow && until === undefined ? await scheduler?.(workflow).catch(() => undefined) : undefined;
  const runs = facts?.runs.filter(({ state }) => state !== 'skipped') ?? [];
  // A watchdog is red whenever it has found something.
  const unrecorded = workflow && !isWatchdog(workflow) ? await unrecordedAmong(runs, context) : [];

  const lastSuccess = Math.max(
    runs.find(({ state }) => state === 'success')?.createdAt ?? 0,
    Date.parse(rows.findLast(({ ok }) => ok)?.timestamp ?? '') || 0,
  );
  const failed = [...rows.filter(({ ok }) => !ok).map(failedRunOf), ...unrecorded].sort(
    (one, other) => one.time - other.time,
  );
  return {
    failed,
    failing: failed.filter(({ time }) => time > lastSuccess),
    isComplete: facts !== undefined || !workflow,
    hasRun: rows.length + runs.length > 0 ? true : facts ? false : undefined,
  };
}

function failedRunOf({ timestamp, run, stage, exitCode }: LedgerRow): FailedRun {
  return { time: Date.parse(timestamp), run, stage, exitCode };
}

/** Another job of the same workflow may have the row. */
async function unrecordedAmong(runs: WorkflowRun[], context: CheckContext): Promise<FailedRun[]> {
  const failed = runs.filter(({ state }) => FAILED.includes(state));
  const jobs = failed.length > 0 ? ledgerJobs(await context.records()) : [];
  const rows = (await Promise.all(jobs.map((job) => context.ledger(job).catch(() => [])))).flat();
  const recorded = new Set(rows.flatMap(({ ok, run }) => (ok ? [] : run)));
  return failed.flatMap(({ id, createdAt }) => (recorded.has(String(id)) ? [] : { time: createdAt, run: String(id) }));
}

export function howItFailed({ stage, exitCode }: FailedRun): string {
  return stage ? `failed at ${stage} (exit ${exitCode})` : 'failed on GitHub, unrecorded,';
}
