import { DateTime } from 'luxon';
import { UNIX_TIME } from './parse-time.js';

export { parseTime } from './parse-time.js';

/** Formats a time as much like `sample` as is possible without ambiguity. */
export function formatLike(sample: string, time: number, zone: string): string {
  const [, seconds, fraction = ''] = UNIX_TIME.exec(sample) ?? [];
  if (seconds) return fraction ? String(time).padEnd(10 + fraction.length, '0') : String(time / 1000);
  return formatTime(time, /z$/i.test(sample) ? 'UTC' : zone);
}

export function formatTime(time: number, zone = 'UTC'): string {
  return DateTime.fromMillis(time, { zone }).startOf('second').toISO({ suppressMilliseconds: true }) as string;
}

export interface Day {
  start: number;
  end: number;
}

export function dayOf(time: number, zone: string): Day {
  const start = DateTime.fromMillis(time, { zone }).startOf('day');
  return { start: start.toMillis(), end: start.plus({ days: 1 }).startOf('day').toMillis() };
}

export function timeOnDay({ start }: Day, clock: string, zone: string): number {
  const [hour, minute] = clock.split(':').map(Number);
  return DateTime.fromMillis(start, { zone }).set({ hour, minute }).toMillis();
}
