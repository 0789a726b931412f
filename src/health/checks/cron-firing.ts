import type { WorkflowRun } from '../../github/workflows.js';
import { count } from '../../system/messages/index.js';
import { type CronEntry, lastTick, ticksBetween } from '../../system/time/cron.js';
import { DAY, HOUR, MINUTE } from '../../system/time/duration.js';

/** Fewer ticks than this are too few to say how a cron usually fires. */
const ENOUGH_TICKS = 6;
/** Daily crons have started twelve hours late, so a run may still come for this long. */
export const LONGEST_DELAY_MS = 14 * HOUR;

const PERIODS = { day: DAY, week: 7 * DAY, '30 days': 30 * DAY, '90 days': 90 * DAY };

export interface Period {
  name: string;
  since: number;
}

/** How often a cron fired, against how often it should have. */
export interface Firing {
  /** The scheduled times that were asked for. */
  ticks: number[];
  fired: number;
  /** Such as "fired 7 of 24 times in the last day, usually 41 minutes late". */
  words: string;
}

/** The shortest period in which the cron ticks often enough. */
export function periodFor(crons: CronEntry[], now: number): Period {
  const periods = Object.entries(PERIODS).map(([name, length]) => ({ name, since: now - length }));
  return (
    periods.find(({ since }) => ticksBetween(crons, since, now).length >= ENOUGH_TICKS) ?? (periods.at(-1) as Period)
  );
}

/** `changedAt` is when the workflow was last edited or enabled, before which its cron may have been another. */
export function firingOf(
  crons: CronEntry[],
  runs: Pick<WorkflowRun, 'event' | 'createdAt'>[],
  { name, since }: Period,
  changedAt: number,
  now: number,
): Firing | undefined {
  const ticks = ticksBetween(crons, Math.max(since, changedAt), now);
  const created = runs.flatMap(({ event, createdAt }) => (event === 'schedule' ? createdAt : []));
  // A late run for a tick from before the period makes up for the late run that is still to come.
  const starts = created.filter((time) => time > Math.max(since, changedAt));
  const newest = ticks.at(-1) ?? 0;
  // Among a day's many ticks, one whose run may still come makes no difference.
  const isAwaited = name !== 'day' && now - newest < LONGEST_DELAY_MS && !starts.some((time) => time >= newest);
  if (isAwaited) ticks.pop();
  if (ticks.length === 0) return undefined;

  const fired = Math.min(starts.length, ticks.length);
  const delays = starts.map((time) => time - (lastTick(crons, time) ?? time)).sort((one, other) => one - other);
  const usually = delays.length > 0 ? `, usually ${lateness(delays[delays.length >> 1] as number)}` : '';
  const when = changedAt > since ? 'since it was changed' : `in the last ${name}`;
  return { ticks, fired, words: `fired ${fired} of ${count(ticks.length, 'time')} ${when}${usually}` };
}

export function isUnderHalf(amount: number, { ticks }: Firing): boolean {
  return ticks.length >= ENOUGH_TICKS && 2 * amount < ticks.length;
}

export function lateness(ms: number): string {
  if (ms < MINUTE) return 'on time';
  return `${ms < 2 * HOUR ? count(Math.floor(ms / MINUTE), 'minute') : count(Math.round(ms / HOUR), 'hour')} late`;
}
