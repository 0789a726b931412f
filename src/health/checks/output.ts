import type { SettingsOf } from '../../config/check-schema.js';
import type { Workflow } from '../../config/workflow.js';
import { type LedgerRow, readLedger } from '../../records/ledger.js';
import { decimal, UsageError } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { ago, type Checker } from './check.js';

const DEFAULT_SILENCE = 3 * DAY;

/** The numbers that a ledger row reports, as opposed to text values such as a version. */
export function countsIn({ report = {} }: LedgerRow, name?: string): [string, number][] {
  return Object.entries(report).flatMap(([key, value]) =>
    typeof value === 'number' && key === (name ?? key) ? [[key, value]] : [],
  );
}

export function producedIn(row: LedgerRow, name?: string): [string, number][] {
  return countsIn(row, name).filter(([, amount]) => amount > 0);
}

export function describeOutput(row: LedgerRow, now: number, name?: string): string {
  const counts = producedIn(row, name).map(([key, amount]) => `${key}=${decimal(amount)}`);
  return `${counts.join(', ')}, ${ago(Date.parse(row.timestamp), now)}`;
}

export const output: Checker<SettingsOf<'output'>> = {
  async judge(settings, context) {
    const { job, count: name, warn = Infinity } = settings;
    const rows = await context.ledger(job);
    const what = name ? `\`${name}\`` : 'any count';
    const hasField = (row: LedgerRow) => countsIn(row, name).length > 0;
    const last = rows.findLast((row) => producedIn(row, name).length > 0);
    if (!last && !rows.some(hasField)) {
      // In a fork or a copy that has not run yet, the parent's rows show that the names are right.
      const inherited = await readLedger(await context.records(), undefined, job, context.inputs.months);
      if (!inherited.some(hasField))
        throw new UsageError(
          `No ledger row of ${job} reports ${what}.`,
          'Check the names of the job and the count, and that the job calls `holdfast report`.',
        );
    }
    const about = { job, signal: 'produced' } as const;
    const since = last ?? rows.find(hasField) ?? rows[0];
    if (!since) return { level: 'warn', summary: `${job} has not reported ${what} in this repository yet.`, ...about };

    const silence = context.now - Date.parse(since.timestamp);
    const isLate = silence > (settings.alert ?? DEFAULT_SILENCE) && silence > (await allowedSilence(settings, context));
    const level = isLate ? 'alert' : silence > warn ? 'warn' : 'ok';
    const latest = last ? describeOutput(last, context.now, name) : 'none';
    return {
      level,
      summary:
        level === 'ok'
          ? `${job} last produced ${latest}.`
          : `${job} has produced nothing for ${formatDuration(silence)}.`,
      brief: level === 'ok' ? latest : `nothing for ${formatDuration(silence)}`,
      evidence: level === 'ok' ? [] : [`Its last output: ${latest}.`],
      remedy: 'A job can succeed and still produce nothing. Check its source, and that the job still runs.',
      ...about,
    };
  },

  async sabotage(settings, context) {
    const silence = (await allowedSilence(settings, context)) + HOUR;
    const how = `the ledger of ${settings.job} gained no row for ${formatDuration(silence)}`;
    return { context: context.with({ now: context.now + silence }), how };
  },
};

async function allowedSilence({ job, alert }: SettingsOf<'output'>, context: CheckContext): Promise<number> {
  return alert ?? defaultSilence(workflowOf(context.inputs.workflows, job), context.now);
}

/** How long a workflow may produce nothing if the check sets no `alert`. */
export async function defaultSilence(workflow: Workflow | undefined, now: number): Promise<number> {
  if (!workflow?.on.schedule.length) return DEFAULT_SILENCE;
  const { longestGap } = await import('../../system/time/cron.js');
  return Math.max(DEFAULT_SILENCE, 2 * longestGap(workflow.on.schedule, now));
}
