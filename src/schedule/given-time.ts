import { MOST_AHEAD_MS } from '../records/times.js';
import { UsageError } from '../system/messages/index.js';
import { type CronEntry, lastTick, ticksBetween } from '../system/time/cron.js';
import { DAY, formatDuration } from '../system/time/duration.js';
import { dateIn, isoTime } from '../system/time/iso.js';
import { dayOf, parseTime } from '../system/time/time.js';
import { zoneOf } from './run-time.js';

/**
 * Reads a time that a person has given. A date stands for the day's first scheduled time, or for its midnight if it has
 * none. `now` stands for the newest scheduled time. `zone` applies unless a cron has its own.
 */
export function parseGivenTime(label: string, text: string, crons: CronEntry[], zone: string, now: number): number {
  if (text.toLowerCase() === 'now') return lastTick(crons, now) ?? now;
  const localZone = crons[0]?.timezone ?? zone;
  const parsed = parseTime(text, localZone);
  if ('flaw' in parsed)
    throw new UsageError(
      `${label} cannot be read: ${parsed.flaw}.`,
      'Give a date such as 2026-07-01, a time such as 2026-07-01T08:00:00Z, or `now`.',
    );

  const isDate = !/:|\dT\d|\d{10}/i.test(text) && dayOf(parsed.time, localZone).start === parsed.time;
  const date = dateIn(localZone, parsed.time);
  const nearby = isDate ? ticksBetween(crons, parsed.time - 2 * DAY, parsed.time + 2 * DAY) : [];
  const time = nearby.find((tick) => dateIn(zoneOf(crons, tick) ?? zone, tick) === date) ?? parsed.time;
  if (time > 0 && time <= now + MOST_AHEAD_MS) return time;
  throw new UsageError(
    `${label} is ${isoTime(time)}, which is ${time > 0 ? `over ${formatDuration(MOST_AHEAD_MS)} ahead` : 'before 1970'}.`,
    'Correct the date.',
  );
}
