import { count, type Finding, type Level, worstFirst } from '../messages/index.js';
import { type LedgerRow, ledgerJobs, runEndings } from '../state/ledger.js';
import { DAY } from '../time/duration.js';
import type { CheckContext } from './check-context.js';
import { ago } from './checks/check.js';
import { describeOutput, producedIn } from './checks/output.js';
import { jobsOf, recordedElsewhere, workflowOf } from './jobs.js';

export interface Signal {
  /** Absent where no check has judged it. */
  level?: Level;
  text: string;
}

/** Any one of these can be green while the job is dead, so they are shown together. */
export interface JobSignals {
  job: string;
  scheduled: Signal;
  ended: Signal;
  produced: Signal;
}

export async function readSignals(context: CheckContext, findings: Finding[], ownJob?: string): Promise<JobSignals[]> {
  const { workflows, branches } = context.inputs;
  const named = [{ job: ownJob }, ...findings].flatMap(({ job }) => job ?? []);
  const jobs = new Set([...named, ...workflows.flatMap(jobsOf), ...ledgerJobs(await context.records())]);
  const signals: JobSignals[] = [];
  for (const job of [...jobs].sort()) {
    const rows = await context.ledger(job).then(runEndings, () => undefined);
    const workflow = workflowOf(workflows, job);
    const judged = (signal: Finding['signal']): Signal | undefined => {
      const about = worstFirst(
        findings.filter((finding) => finding.signal === signal && workflowOrJob(finding) === job),
      );
      return (
        about[0] && { level: about[0].level, text: about.map(({ brief, summary }) => brief ?? summary).join('; ') }
      );
    };
    // A schedule check speaks for every job of its workflow.
    const workflowOrJob = (finding: Finding) =>
      finding.signal === 'scheduled' && workflow && workflowOf(workflows, finding.job ?? '') === workflow
        ? job
        : finding.job;
    const crons = workflow?.on.schedule.map(({ cron }) => `\`${cron}\``) ?? [];
    const elsewhere = branches && job !== ownJob && recordedElsewhere(workflows, job, branches);
    const unread = elsewhere ? { text: `not read: recorded ${elsewhere}` } : undefined;
    signals.push({
      job,
      scheduled: judged('scheduled') ?? { text: crons.length > 0 ? crons.join(', ') : 'no schedule found' },
      ended: unread ?? (rows ? endings(rows, context.now) : { level: 'error', text: 'the ledger cannot be read' }),
      produced: judged('produced') ?? unread ?? products(rows ?? [], context.now),
    });
  }
  return signals;
}

function endings(rows: LedgerRow[], now: number): Signal {
  const week = rows.filter(({ ok, timestamp }) => !ok && Date.parse(timestamp) > now - 7 * DAY).length;
  const lately = `${count(week, 'failure')} in 7d`;
  const last = rows.at(-1);
  if (!last || last.ok) return { level: 'ok', text: lately };
  const when = ago(Date.parse(last.timestamp), now);
  return { level: 'alert', text: `failed at ${last.stage} (exit ${last.exitCode}) ${when}` };
}

function products(rows: LedgerRow[], now: number): Signal {
  const last = rows.findLast((row) => producedIn(row).length > 0);
  return { text: last ? describeOutput(last, now) : 'nothing reported' };
}
