import { isAdminForm } from '../config/workflow-sources.js';
import { type LedgerRow, ledgerJobs } from '../records/ledger.js';
import { jobsWithTimes } from '../records/times.js';
import { defaultJobName } from '../system/environment.js';
import { count, type Finding, type Level, minuteIn, worstFirst } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';
import type { CheckContext } from './check-context.js';
import { ago } from './checks/check.js';
import { describeOutput, producedIn } from './checks/output.js';
import { howItFailed, type RunHistory, readFailedRuns } from './failed-runs.js';
import { jobsOf, recordedElsewhere, workflowOf } from './jobs.js';

export interface Signal {
  /** Absent if no check covers this signal. */
  level?: Level;
  text: string;
}

/** A text value that a job reports, such as a tool's version. */
export interface Version {
  name: string;
  value: string;
  /** When the job first reported this value. */
  since: string;
  previous?: string;
}

/** A dead job can look healthy on any one of these signals, so they are shown together. */
export interface JobSignals {
  job: string;
  /** The worst level of any finding about the job. */
  level: Level;
  scheduled: Signal;
  ended: Signal;
  produced: Signal;
  versions: Version[];
  /** The file name of the job's workflow. */
  workflow?: string;
  /** The job's latest run, if that run failed. */
  run?: string;
  /** Absent if neither the ledger nor GitHub can tell. */
  hasRun?: boolean;
}

export async function readSignals(context: CheckContext, findings: Finding[], ownJob?: string): Promise<JobSignals[]> {
  const { workflows } = context.inputs;
  const forms = workflows.filter(isAdminForm).map(({ file }) => defaultJobName(file));
  const named = [{ job: ownJob }, ...findings].flatMap(({ job }) => (job && !forms.includes(job) ? job : []));
  const records = await context.records();
  const jobs = new Set([...named, ...workflows.flatMap(jobsOf), ...ledgerJobs(records), ...jobsWithTimes(records)]);
  const signals: JobSignals[] = [];
  for (const job of [...jobs].sort()) signals.push(await signalsOf(job, context, findings, job === ownJob));
  return signals;
}

async function signalsOf(job: string, context: CheckContext, findings: Finding[], isOwn: boolean): Promise<JobSignals> {
  const { workflows, branches, now } = context.inputs;
  const workflow = workflowOf(workflows, job);
  // A schedule check applies to every job of its workflow.
  const about = worstFirst(
    findings.filter((one) => (one.signal === 'scheduled' ? one.workflow === workflow?.file : one.job === job)),
  );
  const judged = (signal: Finding['signal']): Signal | undefined => {
    const said = about.filter((finding) => finding.signal === signal);
    return said[0] && { level: said[0].level, text: said.map(({ brief, summary }) => brief ?? summary).join('; ') };
  };
  const rows = await context.ledger(job).catch(() => undefined);
  const history = rows && (await readFailedRuns(context, job));
  const crons = workflow?.on.schedule.map(({ cron }) => `\`${cron}\``) ?? [];
  const elsewhere = branches && !isOwn && recordedElsewhere(workflows, job, branches);
  const unread = elsewhere ? { text: `not read: recorded ${elsewhere}` } : undefined;
  const ended = history ? endedSignal(history, judged('ended')?.level, now) : UNREADABLE;
  return {
    job,
    level: (rows ? about[0]?.level : 'error') ?? 'ok',
    scheduled: judged('scheduled') ?? {
      text: crons.join(', ') || (workflow ? 'no schedule found' : 'no workflow found'),
    },
    ended: unread && !history?.failing.length ? unread : ended,
    produced: judged('produced') ?? unread ?? (rows ? products(rows, now) : UNREADABLE),
    versions: versionsIn(rows ?? []),
    workflow: workflow?.file,
    run: (history?.failing.at(-1) ?? history?.red.findLast(({ time }) => time > (history.lastSuccess ?? 0)))?.run,
    hasRun: history?.hasRun,
  };
}

const UNREADABLE: Signal = { level: 'error', text: 'cannot tell: the ledger cannot be read' };

/** `level` comes from the job's `failures` check, if the job has one. */
function endedSignal(
  { failed, failing, red, lastSuccess = 0, isComplete, hasRun }: RunHistory,
  level: Level | undefined,
  now: number,
): Signal {
  const lately = `${count([...failed, ...red].filter(({ time }) => time > now - 7 * DAY).length, 'failure')} in 7d`;
  const last = failing.at(-1);
  if (last) return { level, text: `${howItFailed(last)} ${ago(last.time, now)}; ${lately}` };
  const lastRed = red.at(-1)?.time ?? 0;
  if (lastRed > lastSuccess)
    return { level: 'warn', text: `red ${ago(lastRed, now)}, as when a check alerts; ${lately}` };
  if (hasRun === false) return { text: 'no run yet' };
  if (isComplete || (level && level !== 'ok')) return { level: level ?? 'ok', text: lately };
  return { text: `${lately}, by the ledger alone` };
}

function products(rows: LedgerRow[], now: number): Signal {
  const last = rows.findLast((row) => producedIn(row).length > 0);
  return { text: last ? describeOutput(last, now) : 'nothing reported' };
}

function versionsIn(rows: LedgerRow[]): Version[] {
  const versions = new Map<string, Version>();
  for (const { report = {}, timestamp: since } of rows) {
    for (const [name, value] of Object.entries(report)) {
      const previous = versions.get(name)?.value;
      if (typeof value === 'string' && value !== previous) versions.set(name, { name, value, since, previous });
    }
  }
  return [...versions.values()];
}

export function describeVersion({ name, value, since, previous }: Version, timezone: string): string {
  return `${name} ${value}, since ${minuteIn(timezone, since)}${previous === undefined ? '' : ` (was ${previous})`}`;
}
