import { DEFAULT_FAILURES, type SettingsOf } from '../../config/check-schema.js';
import {
  isPushFailure,
  type LedgerRow,
  lastReported,
  ledgerJobs,
  ledgerRecord,
  runEndings,
  streakOf,
} from '../../records/ledger.js';
import { count, didYouMean, jobIncident, minuteIn, tally, UsageError } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import { type FailedRun, howItFailed, readFailedRuns } from '../failed-runs.js';
import { jobsOf, workflowOf } from '../jobs.js';
import { ago, type Checker, type CheckResult, proofIdentity } from './check.js';

type Settings = SettingsOf<'failures'>;

export const failures: Checker<Settings> = {
  async judge(settings, context) {
    const { job } = settings;
    const { workflows } = context.inputs;
    // A job that has never failed has no ledger, so the workflows are searched for its name too.
    const recorded = ledgerJobs(await context.records());
    if (!recorded.includes(job) && !workflowOf(workflows, job) && context.config.writer === 'ci') {
      throw new UsageError(
        `No ledger and no workflow has a job named ${job}.`,
        didYouMean(job, [...recorded, ...workflows.flatMap(jobsOf)]),
      );
    }
    const { now, config } = context;
    const judged = judgeFailures(runEndings(await context.ledger(job)), settings, now, config.timezone);
    const { failed, failing } = await readFailedRuns(context, job);
    const about = { signal: 'ended', run: failed.at(-1)?.run } as const;
    return { ...(judged.level === 'ok' && failing.length > 0 ? stillFailing(judged, failing, now) : judged), ...about };
  },

  async sabotage({ job, consecutive }, context) {
    const identity = proofIdentity(context, job);
    const rows = Array.from({ length: consecutive }, (_none, index) =>
      ledgerRecord(identity, `proof-${index}`, { stage: 'run', exitCode: 1 }),
    );
    const how = `${count(consecutive, 'failure')} were added to the ledger of ${job}`;
    return { context: await context.withRecords(...rows), how };
  },
};

/** The default check scales its limits by the job's `alert-after`, so that it allows as many failures as the job. */
export function failureLimits(rows: LedgerRow[]): Partial<Settings> {
  const { alertAfter = 1 } = rows.findLast((row) => !row.ok && !isPushFailure(row)) ?? {};
  return {
    consecutive: Math.max(DEFAULT_FAILURES.consecutive, alertAfter),
    count: DEFAULT_FAILURES.count * alertAfter,
  };
}

/** Only warns: a failed run raises its own alert, and a run that only GitHub lists may have failed in another job. */
function stillFailing({ job = '', summary }: CheckResult, failing: FailedRun[], now: number): CheckResult {
  const last = failing.at(-1) as FailedRun;
  const unrecorded = failing.filter(({ stage }) => !stage).length;
  return {
    job,
    level: 'warn',
    summary: `The last ${failing.length > 1 ? `${failing.length} runs` : 'run'} of ${job} failed.`,
    evidence: [
      `The latest ${howItFailed(last)} ${ago(last.time, now)}.`,
      unrecorded > 0 ? `GitHub has ${count(unrecorded, 'failed run')} that the ledger lacks.` : summary,
    ],
    remedy: remedyFor(job),
  };
}

function remedyFor(job: string): string {
  return `Open the latest run of ${job} to find the cause, and correct it.`;
}

export function judgeFailures(rows: LedgerRow[], settings: Settings, now: number, timezone = 'UTC'): CheckResult {
  const { job, consecutive, count: most, window } = settings;
  const streak = streakOf(rows);
  const recent = rows.slice(rows.findLastIndex(({ timestamp }) => Date.parse(timestamp) < now - window) + 1);
  const failed = recent.filter(({ ok }) => !ok);
  // Count separate streaks, because a single outage that has ended does not mean that the job fails often.
  const streaks = recent.filter(({ ok }, index) => !ok && recent[index - 1]?.ok !== false).length;
  const within = `${count(failed.length, 'time')} in ${formatDuration(window)}`;
  const about = { job, incident: jobIncident(job) };

  const [counted, summary] =
    streak.length >= consecutive
      ? [streak, `${job} has failed ${count(streak.length, 'time')} in a row.`]
      : [failed.length >= most && streaks > 1 ? failed : [], `${job} has failed ${within}.`];
  const [first] = counted;
  if (!first) return { ...about, level: 'ok', summary };
  return {
    ...about,
    level: 'alert',
    summary,
    isHabit: counted !== streak,
    evidence: [
      `Failures since ${minuteIn(timezone, first.timestamp)}: ${breakdown(counted)}.`,
      ...changesBefore(rows, first, timezone),
    ],
    remedy: remedyFor(job),
  };
}

function breakdown(rows: LedgerRow[]): string {
  const kinds = rows.map(
    ({ stage, exitCode, reason }) => `at ${stage} (exit ${exitCode}${reason ? `, ${reason}` : ''})`,
  );
  return tally(kinds)
    .slice(0, 8)
    .map(([kind, times]) => `${times} ${kind}`)
    .join(', ');
}

/** Describes the reported text values that changed in the first failed run, or in the recorded run before it. */
export function changesBefore(rows: LedgerRow[], first: LedgerRow, timezone: string): string[] {
  const at = rows.lastIndexOf(first);
  return [at - 1, at].flatMap((index) =>
    Object.entries(rows[index]?.report ?? {}).flatMap(([name, value]) => {
      const earlier = lastReported(rows.slice(0, index), name);
      const isChange = typeof value === 'string' && earlier !== undefined && earlier !== value;
      return isChange
        ? `${name} changed from ${earlier} to ${value} at ${minuteIn(timezone, (rows[index] as LedgerRow).timestamp)}, ${index === at ? 'as' : 'before'} the failures began.`
        : [];
    }),
  );
}
