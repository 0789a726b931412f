import { isAdminForm } from '../config/workflow-sources.js';
import { type LedgerRow, ledgerJobs } from '../records/ledger.js';
import { defaultJobName } from '../system/environment.js';
import { count, type Finding, type Level, minuteIn, worstFirst } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';
import type { CheckContext } from './check-context.js';
import { ago } from './checks/check.js';
import { describeOutput, producedIn } from './checks/output.js';
import { type Endings, howItFailed, readEndings } from './endings.js';
import { jobsOf, recordedElsewhere, workflowOf } from './jobs.js';

export interface Signal {
  /** Absent where no check has judged it. */
  level?: Level;
  text: string;
}

/** A text value that a job reports, such as a tool's version. */
export interface Version {
  name: string;
  value: string;
  /** When it took this value, and the one that it had before. */
  since: string;
  previous?: string;
}

/** Any one of these can be green while the job is dead, so they are shown together. */
export interface JobSignals {
  job: string;
  /** The worst that any check says of it. */
  level: Level;
  scheduled: Signal;
  ended: Signal;
  produced: Signal;
  versions: Version[];
  /** Its workflow's file name. */
  workflow?: string;
  /** The run in which it failed, if its last did. */
  run?: string;
  /** Absent if nothing tells. */
  hasRun?: boolean;
}

export async function readSignals(context: CheckContext, findings: Finding[], ownJob?: string): Promise<JobSignals[]> {
  const { workflows } = context.inputs;
  const forms = workflows.filter(isAdminForm).map(({ file }) => defaultJobName(file));
  const named = [{ job: ownJob }, ...findings].flatMap(({ job }) => (job && !forms.includes(job) ? job : []));
  const jobs = new Set([...named, ...workflows.flatMap(jobsOf), ...ledgerJobs(await context.records())]);
  const signals: JobSignals[] = [];
  for (const job of [...jobs].sort()) signals.push(await signalsOf(job, context, findings, job === ownJob));
  return signals;
}

async function signalsOf(job: string, context: CheckContext, findings: Finding[], isOwn: boolean): Promise<JobSignals> {
  const { workflows, branches, now } = context.inputs;
  const workflow = workflowOf(workflows, job);
  // A schedule check speaks for every job of its workflow.
  const about = worstFirst(
    findings.filter((one) => (one.signal === 'scheduled' ? one.workflow === workflow?.file : one.job === job)),
  );
  const judged = (signal: Finding['signal']): Signal | undefined => {
    const said = about.filter((finding) => finding.signal === signal);
    return said[0] && { level: said[0].level, text: said.map(({ brief, summary }) => brief ?? summary).join('; ') };
  };
  const rows = await context.ledger(job).catch(() => undefined);
  const endings = rows && (await readEndings(context, job));
  const crons = workflow?.on.schedule.map(({ cron }) => `\`${cron}\``) ?? [];
  const elsewhere = branches && !isOwn && recordedElsewhere(workflows, job, branches);
  const unread = elsewhere ? { text: `not read: recorded ${elsewhere}` } : undefined;
  const ended = endings ? endedSignal(endings, judged('ended')?.level, now) : UNREADABLE;
  return {
    job,
    level: (rows ? about[0]?.level : 'error') ?? 'ok',
    scheduled: judged('scheduled') ?? { text: crons.length > 0 ? crons.join(', ') : 'no schedule found' },
    ended: unread && !endings?.failing.length ? unread : ended,
    produced: judged('produced') ?? unread ?? (rows ? products(rows, now) : UNREADABLE),
    versions: versionsIn(rows ?? []),
    workflow: workflow?.file,
    run: endings?.failing.at(-1)?.run,
    hasRun: endings?.hasRun,
  };
}

const UNREADABLE: Signal = { level: 'error', text: 'cannot tell: the ledger cannot be read' };

/** `level` is what the job's `failures` check says, if it has one. */
function endedSignal({ failed, failing, isComplete, hasRun }: Endings, level: Level | undefined, now: number): Signal {
  const lately = `${count(failed.filter(({ time }) => time > now - 7 * DAY).length, 'failure')} in 7d`;
  const last = failing.at(-1);
  if (last) return { level, text: `${howItFailed(last)} ${ago(last.time, now)}; ${lately}` };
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
