import { type SettingsOf, USUAL_FAILURES } from '../../config/check-schema.js';
import { isPushFailure, type LedgerRow, ledgerJobs, ledgerRecord, runEndings, streakOf } from '../../records/ledger.js';
import { count, didYouMean, jobIncident, minuteIn, tally, UsageError } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import { type FailedRun, howItFailed, readEndings } from '../endings.js';
import { jobsOf, workflowOf } from '../jobs.js';
import { ago, type Checker, type CheckResult, proofIdentity } from './check.js';

type Settings = SettingsOf<'failures'>;

export const failures: Checker<Settings> = {
  async judge(settings, context) {
    const { job } = settings;
    const { workflows } = context.inputs;
    // A job that has never failed has no ledger, so its name is also looked for in the workflows.
    const recorded = ledgerJobs(await context.records());
    if (!recorded.includes(job) && !workflowOf(workflows, job) && context.config.writer === 'ci') {
      throw new UsageError(
        `No ledger and no workflow has a job named ${job}.`,
        didYouMean(job, [...recorded, ...workflows.flatMap(jobsOf)]),
      );
    }
    const { now, config } = context;
    const judged = judgeFailures(runEndings(await context.ledger(job)), settings, now, config.timezone);
    const { failed, failing } = await readEndings(context, job);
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

/** A job that puts up with some failures in a row is not told of them by its default check either. */
export function failureLimits(rows: LedgerRow[]): Partial<Settings> {
  const { alertAfter = 1 } = rows.findLast((row) => !row.ok && !isPushFailure(row)) ?? {};
  return { consecutive: Math.max(USUAL_FAILURES.consecutive, alertAfter), count: USUAL_FAILURES.count * alertAfter };
}

/** Only a warning: a run that fails alerts for itself, and one that GitHub alone knows of may have failed in another job. */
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
  return `Open the latest run of ${job} for the cause, and correct that.`;
}

export function judgeFailures(rows: LedgerRow[], settings: Settings, now: number, timezone = 'UTC'): CheckResult {
  const { job, consecutive, count: most, window } = settings;
  const streak = streakOf(rows);
  const recent = rows.slice(rows.findLastIndex(({ timestamp }) => Date.parse(timestamp) < now - window) + 1);
  const failed = recent.filter(({ ok }) => !ok);
  // One outage that is over is not a habit.
  const bouts = recent.filter(({ ok }, index) => !ok && recent[index - 1]?.ok !== false).length;
  const within = `${count(failed.length, 'time')} in ${formatDuration(window)}`;
  const about = { job, incident: jobIncident(job) };

  const [culprits, summary] =
    streak.length >= consecutive
      ? [streak, `${job} has failed ${count(streak.length, 'time')} in a row.`]
      : [failed.length >= most && bouts > 1 ? failed : [], `${job} has failed ${within}.`];
  const [first] = culprits;
  if (!first) return { ...about, level: 'ok', summary };
  return {
    ...about,
    level: 'alert',
    summary,
    isHabit: culprits !== streak,
    evidence: [
      `Failures since ${minuteIn(timezone, first.timestamp)}: ${breakdown(culprits)}.`,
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

/** Reported text values that changed in the first failing run, or in the last recorded one before it. */
export function changesBefore(rows: LedgerRow[], first: LedgerRow, timezone: string): string[] {
  const at = rows.lastIndexOf(first);
  return [at - 1, at].flatMap((index) =>
    Object.entries(rows[index]?.report ?? {}).flatMap(([name, value]) => {
      const earlier = rows.findLast((row, position) => position < index && row.report?.[name] !== undefined)?.report?.[
        name
      ];
      const isChange = typeof value === 'string' && earlier !== undefined && earlier !== value;
      return isChange
        ? `${name} changed from ${earlier} to ${value} at ${minuteIn(timezone, (rows[index] as LedgerRow).timestamp)}, ${index === at ? 'as' : 'before'} the failures began.`
        : [];
    }),
  );
}
