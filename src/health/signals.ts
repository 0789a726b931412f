import { type Finding, type Level, worstFirst } from '../messages/finding.js';
import { count } from '../messages/phrases.js';
import { DAY } from '../records/duration.js';
import { type LedgerRow, ledgerJobs, runEndings } from '../state/ledger.js';
import { ago } from './checks/check.js';
import { producedIn } from './checks/output.js';
import { jobsOf, recordedElsewhere, workflowOf } from './jobs.js';
import type { Scene } from './scene.js';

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

export async function readSignals(scene: Scene, findings: Finding[], alsoJobs: string[] = []): Promise<JobSignals[]> {
  const { workflows, branches } = scene.setting;
  const jobs = new Set([
    ...alsoJobs,
    ...workflows.flatMap(jobsOf),
    ...ledgerJobs(await scene.store()),
    ...findings.flatMap(({ job }) => job ?? []),
  ]);
  const signals: JobSignals[] = [];
  for (const job of [...jobs].sort()) {
    const rows = await scene.ledger(job).then(runEndings, () => undefined);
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
    const elsewhere = branches && !alsoJobs.includes(job) && recordedElsewhere(workflows, job, branches);
    const unread = elsewhere ? { text: `not read: recorded ${elsewhere}` } : undefined;
    signals.push({
      job,
      scheduled: judged('scheduled') ?? { text: crons.length > 0 ? crons.join(', ') : 'no schedule found' },
      ended: unread ?? (rows ? endings(rows, scene.now) : { level: 'error', text: 'the ledger cannot be read' }),
      produced: judged('produced') ?? unread ?? products(rows ?? [], scene.now),
    });
  }
  return signals;
}

function endings(rows: LedgerRow[], now: number): Signal {
  const week = rows.filter(({ ok, timestamp }) => !ok && Date.parse(timestamp) > now - 7 * DAY).length;
  const lately = `${count(week, 'failure')} in 7d`;
  const last = rows.at(-1);
  if (!last || last.ok) return { level: 'ok', text: lately };
  return {
    level: 'alert',
    text: `failed at ${last.stage} (exit ${last.exitCode}) ${ago(Date.parse(last.timestamp), now)}`,
  };
}

function products(rows: LedgerRow[], now: number): Signal {
  const last = rows.findLast((row) => producedIn(row).length > 0);
  const counts = last && producedIn(last).map((pair) => pair.join('='));
  return { text: last ? `${counts?.join(', ')}, ${ago(Date.parse(last.timestamp), now)}` : 'nothing reported' };
}
