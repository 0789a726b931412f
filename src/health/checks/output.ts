import type { SettingsOf } from '../../config/check-schema.js';
import type { Workflow } from '../../config/workflow.js';
import { type LedgerRow, readLedger } from '../../records/ledger.js';
import { UsageError } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { ago, type Checker } from './check.js';

const USUAL_SILENCE = 3 * DAY;

/** A row's counts above zero: the one named, or all. */
export function producedIn({ report = {} }: LedgerRow, name?: string): [string, number][] {
  const isProduct = (entry: [string, unknown]): entry is [string, number] =>
    typeof entry[1] === 'number' && entry[1] > 0;
  return Object.entries(report)
    .filter(isProduct)
    .filter(([key]) => name === undefined || key === name);
}

export function describeOutput(row: LedgerRow, now: number, name?: string): string {
  const counts = producedIn(row, name).map((pair) => pair.join('='));
  return `${counts.join(', ')}, ${ago(Date.parse(row.timestamp), now)}`;
}

export const output: Checker<SettingsOf<'output'>> = {
  async judge(settings, context) {
    const { job, count: name, warn = Infinity } = settings;
    const rows = await context.ledger(job);
    const what = name ? `\`${name}\`` : 'any count';
    const hasField = ({ report = {} }: LedgerRow) =>
      Object.entries(report).some(([key, value]) => typeof value === 'number' && key === (name ?? key));
    const last = rows.findLast((row) => producedIn(row, name).length > 0);
    if (!last && !rows.some(hasField)) {
      // A copy of a repository has yet to run, and its parent's rows show that the name is right.
      const isInherited = (await readLedger(await context.records(), undefined, job, context.inputs.months)).some(
        hasField,
      );
      if (!isInherited)
        throw new UsageError(
          `No ledger row of ${job} reports ${what}.`,
          'Check both names, and that the job calls `holdfast report`.',
        );
    }
    const about = { job, signal: 'produced' } as const;
    const since = last ?? rows.find(hasField) ?? rows[0];
    if (!since) return { level: 'warn', summary: `${job} has not reported ${what} in this repository yet.`, ...about };

    const silence = context.now - Date.parse(since.timestamp);
    const isLate = silence > (settings.alert ?? USUAL_SILENCE) && silence > (await allowedSilence(settings, context));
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
      remedy: 'Its runs may be green all the same. Check what it reads, and that it still runs.',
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
  return alert ?? usualSilence(workflowOf(context.inputs.workflows, job), context.now);
}

/** How long a workflow may produce nothing, where nobody has said. */
export async function usualSilence(workflow: Workflow | undefined, now: number): Promise<number> {
  if (!workflow?.on.schedule.length) return USUAL_SILENCE;
  const { longestGap } = await import('../../system/time/cron.js');
  return Math.max(USUAL_SILENCE, 2 * longestGap(workflow.on.schedule, now));
}
