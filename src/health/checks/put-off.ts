import { putOffRows } from '../../records/ledger.js';
import { count, minuteIn } from '../../system/messages/index.js';
import { DAY, formatDuration } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import type { CheckResult } from './check.js';

/** A job that has met a quota is green, and so has to be noticed if that goes on. */
export async function putOffJob(job: string, context: CheckContext): Promise<CheckResult> {
  const { now, config, inputs } = context;
  const rows = putOffRows(await context.ledger(job));
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last?.until) return { level: 'ok', summary: `${job} is not waiting for a quota.` };

  const workflow = workflowOf(inputs.workflows, job);
  const crons = workflow?.on.schedule ?? [];
  const gap = crons.length > 0 ? (await import('../../system/time/cron.js')).longestGap(crons, now) : 0;
  const waited = now - Date.parse(first.timestamp);
  const until = minuteIn(config.timezone, last.until);
  if (waited <= Math.max(DAY, 2 * gap)) {
    const summary = `${job} has met a quota, and is put off until ${until}.`;
    return { level: 'ok', summary, note: Date.parse(last.until) > now ? summary : undefined };
  }
  return {
    level: 'alert',
    summary: `${job} has been put off by a quota for ${formatDuration(waited)}.`,
    evidence: [
      `It has called \`holdfast later\` in ${count(rows.length, 'run')}, and last asked to wait until ${until}.`,
    ],
    remedy: 'Raise the quota, or have the job use less. To try before that time, start it with `scheduled-at: now`.',
    job,
    workflow: workflow?.file,
  };
}
