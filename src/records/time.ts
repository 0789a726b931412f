import { DateTime } from 'luxon';
import * as z from 'zod';

export type ParsedTime = { time: number } | { flaw: string };

const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ] ?(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$/i;
/** It has its own offset, so it needs no time zone. */
const INSTANT = z.regexes.datetime({ offset: true });
const DAY_OR_MONTH_FIRST = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/;

/** `zone` is what a time without one means. */
export function parseTime(text: string, zone: string): ParsedTime {
  if (INSTANT.test(text)) return { time: Date.parse(text) };
  if (/^\d{10}(\.\d+)?$/.test(text)) return { time: Math.round(Number(text) * 1000) };
  if (/^\d{13}$/.test(text)) return { time: Number(text) };
  // Even 25/12 is refused: a file that has it also has 01/02, and half of a queue must not go out on a guess.
  if (DAY_OR_MONTH_FIRST.test(text))
    return { flaw: `"${text}" is ambiguous, as the day or the month may come first; write YYYY-MM-DD` };
  const iso = asIso(text);
  const parsed = iso ? DateTime.fromISO(iso, { zone, setZone: true }) : DateTime.fromRFC2822(text);
  return parsed.isValid
    ? { time: parsed.toMillis() }
    : { flaw: `"${text}" is not a time; write it as 2026-07-01T08:00:00Z` };
}

/** Restores the zeros and the T that spreadsheets and databases leave out. */
function asIso(text: string): string | undefined {
  const [, year, month = '', day = '', hour = '0', rest = ':00', offset = ''] = YEAR_FIRST.exec(text) ?? [];
  const two = (digits: string) => digits.padStart(2, '0');
  return year && `${year}-${two(month)}-${two(day)}T${two(hour)}${rest}${offset.replace(/^[a-z]+$/i, 'Z')}`;
}

/** A time spelled as nearly like `sample` as stays unambiguous. */
export function formatLike(sample: string, time: number, zone: string): string {
  if (/^[\d.]{10,}$/.test(sample) && !YEAR_FIRST.test(sample))
    return String(/^\d{13}$/.test(sample) ? time : time / 1000);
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

/** The instant at which the clock shows `HH:MM` on that day. */
export function timeOnDay({ start }: Day, clock: string, zone: string): number {
  const [hour, minute] = clock.split(':').map(Number);
  return DateTime.fromMillis(start, { zone }).set({ hour, minute }).toMillis();
}
