import { FAILED, type WorkflowRun } from '../github/workflows.js';
import { ledgerJobs, runEndings } from '../records/ledger.js';
import type { CheckContext } from './check-context.js';
import { isWatchdog, workflowOf } from './jobs.js';
import { withoutStoppedRuns } from './stopped-runs.js';

/** `stage` and `exitCode` are absent for a run that GitHub lists as failed but that never reached the ledger. */
export interface FailedRun {
  time: number;
  run?: string;
  stage?: string;
  exitCode?: number;
}

/** Every count of a job's failures comes from here, so that all counts agree. */
export interface RunHistory {
  /** Oldest first. */
  failed: FailedRun[];
  /** The failed runs since the job's last success. */
  failing: FailedRun[];
  /** A watchdog's runs that failed outside its ledger, as they do whenever a check alerts. Oldest first. */
  red: FailedRun[];
  /** When the job last succeeded, as far as is known. */
  lastSuccess?: number;
  /** False if GitHub could not be asked for the runs that never reached the ledger. */
  isComplete: boolean;
  /** A successful run may leave no ledger row, so this is undefined if the ledger is empty and GitHub was not asked. */
  hasRun?: boolean;
}

/** Throws if the ledger cannot be read. */
export async function readFailedRuns(context: CheckContext, job: string): Promise<RunHistory> {
  const rows = runEndings(await context.ledger(job));
  const { workflows, scheduler, until } = context.inputs;
  const workflow = workflowOf(workflows, job);
  // An API error is ignored here, because the `schedule` checks report it.
  const facts = workflow && until === undefined ? await scheduler?.(workflow).catch(() => undefined) : undefined;
  const runs = facts?.runs.filter(({ state }) => state !== 'skipped') ?? [];
  const outside = (await unrecordedAmong(runs, context)).reverse();
  // A watchdog fails whenever it finds a problem. If that counted as its own failure, it would never be well again.
  const [red, unrecorded] = workflow && isWatchdog(workflow) ? [outside, []] : [[], outside];

  const lastSuccess = Math.max(
    (await withoutStoppedRuns(context, job, runs)).find(({ state }) => state === 'success')?.createdAt ?? 0,
    Date.parse(rows.findLast(({ ok }) => ok)?.timestamp ?? '') || 0,
  );
  const recorded = rows.flatMap(({ ok, timestamp, run, stage, exitCode }) =>
    ok ? [] : { time: Date.parse(timestamp), run, stage, exitCode },
  );
  const failed: FailedRun[] = [...recorded, ...unrecorded].sort((one, other) => one.time - other.time);
  return {
    failed,
    failing: failed.filter(({ time }) => time > lastSuccess),
    red,
    lastSuccess: lastSuccess || undefined,
    isComplete: facts !== undefined || !workflow,
    hasRun: rows.length + runs.length > 0 ? true : facts ? false : undefined,
  };
}

/** Every job's ledger is searched, because another job of the same workflow may have recorded the failure. */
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
