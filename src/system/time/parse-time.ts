import { DateTime } from 'luxon';
import * as z from 'zod';
import { shortened } from '../messages/index.js';

const LONGEST_TIME = 120;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

/** An ISO 8601 time with an offset, which needs no time zone. */
const INSTANT = z.regexes.datetime({ offset: true });
/** Unix time in seconds, milliseconds, microseconds or nanoseconds. */
export const UNIX_TIME = /^(\d{10})((?:\d{3}){0,3})(?:\.(\d+))?$/;
const ISO_WITHOUT_DASHES = /^(19|20)\d{6}(T|$)/;
const DAY_OR_MONTH_FIRST = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/;
const CLOCK = /(?:(?<=\d)(?:T ?|:)|\bat )?(?<!\d)(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?)(?: ?([AP])\.?M\b\.?)?/i;
/** A zone's name after an offset is ignored: Go writes `JST`, JavaScript `(Japan…)` and Java `[Asia/Tokyo]`. */
const OFFSET =
  /^ ?(?:Z|UTC?|GMT|(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?: [A-Z]{3,5}| [+-]\d+)?)(?: \(.+\)|\[.+\]| m=\S+)?$/i;

/** `zone` applies if the text has no offset. */
export function parseTime(text: string, zone: string): { time: number } | { flaw: string } {
  if (INSTANT.test(text)) return { time: Date.parse(text) };
  const [, seconds, fraction, decimals = ''] = UNIX_TIME.exec(text) ?? [];
  if (seconds) return { time: Math.round(Number(`${seconds}.${fraction}${decimals}`) * 1000) };
  const shown = shortened(text, LONGEST_TIME);
  // Even 25/12 is refused. A file with that date may also have 01/02, and no row may be sent on a guess.
  if (DAY_OR_MONTH_FIRST.test(text))
    return { flaw: `"${shown}" is ambiguous, as the day or the month may come first; write YYYY-MM-DD` };
  const iso = ISO_WITHOUT_DASHES.test(shown) ? shown : asIso(shown.replace(/\s+/g, ' '));
  const parsed = iso ? DateTime.fromISO(iso, { zone, setZone: true }) : DateTime.fromRFC2822(shown);
  return parsed.isValid
    ? { time: parsed.toMillis() }
    : { flaw: `"${shown}" is not a time; write it as 2026-07-01T08:00:00Z` };
}

/** Undefined unless every part of the text is understood, since an ignored zone would shift the time by hours. */
function asIso(text: string): string | undefined {
  const found = CLOCK.exec(text);
  const [clock = '', hour = '0', minutes = ':00', half] = found ?? [];
  const index = found?.index ?? text.length;
  const after = text.slice(index + clock.length);
  // C, `date` and git put the year after the clock.
  const [year = ''] = /^ \d{4}\b| \d{4}$/.exec(after) ?? [];
  const date = isoDate(text.slice(0, index) + year);
  const offset = isoOffset(after.replace(year, ''));
  if (!date || offset === undefined || (half && Number(hour) > 12)) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return `${date}T${two(hours)}${minutes}${offset}`;
}

function isoDate(text: string): string | undefined {
  const words = text.toLowerCase().split(/[ ,./年月日-]/);
  const parts = words.flatMap((word) => word.replace(/(?<=\d)(st|nd|rd|th)$/, '') || []);
  const weekday = placeIn(WEEKDAYS, parts[0]);
  const [first = '', second = '', third = '', ...more] = weekday ? parts.slice(1) : parts;
  // With a month's name and a four-digit year, the order of the parts is unambiguous.
  const [year, month, day] = /^\d{4}$/.test(first)
    ? [first, placeIn(MONTHS, second) || second, third]
    : [third, placeIn(MONTHS, first) || placeIn(MONTHS, second), placeIn(MONTHS, first) ? second : first];
  const date = `${year}-${two(month)}-${two(day)}`;
  if (more.length > 0 || !/^\d{4}-\d\d-\d\d$/.test(date)) return undefined;
  return !weekday || new Date(date).getUTCDay() === weekday % 7 ? date : undefined;
}

function isoOffset(text: string): string | undefined {
  const [all, sign, hours = '', minutes = '00'] = OFFSET.exec(text) ?? [];
  if (!all) return text.trim() ? undefined : '';
  return sign ? `${sign}${two(hours)}:${minutes}` : 'Z';
}

/** The position, counted from one, of the name that begins with `word`. Zero if there is none. */
function placeIn(names: string[], word = ''): number {
  return word.length < 3 ? 0 : names.findIndex((name) => name.startsWith(word)) + 1;
}

function two(digits: string | number): string {
  return String(digits).padStart(2, '0');
}
