import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  DateTime
} from "./chunk-KWFAKX2Q.js";
import {
  regexes_exports
} from "./chunk-YWDLKNTF.js";

// src/records/time.ts
var YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ] ?(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$/i;
var INSTANT = regexes_exports.datetime({ offset: true });
var DAY_OR_MONTH_FIRST = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/;
function parseTime(text, zone) {
  if (INSTANT.test(text)) return { time: Date.parse(text) };
  if (/^\d{10}(\.\d+)?$/.test(text)) return { time: Math.round(Number(text) * 1e3) };
  if (/^\d{13}$/.test(text)) return { time: Number(text) };
  if (DAY_OR_MONTH_FIRST.test(text))
    return { flaw: `"${text}" is ambiguous, as the day or the month may come first; write YYYY-MM-DD` };
  const iso = asIso(text);
  const parsed = iso ? DateTime.fromISO(iso, { zone, setZone: true }) : DateTime.fromRFC2822(text);
  return parsed.isValid ? { time: parsed.toMillis() } : { flaw: `"${text}" is not a time; write it as 2026-07-01T08:00:00Z` };
}
function asIso(text) {
  const [, year, month = "", day = "", hour = "0", rest = ":00", offset = ""] = YEAR_FIRST.exec(text) ?? [];
  const two = (digits) => digits.padStart(2, "0");
  return year && `${year}-${two(month)}-${two(day)}T${two(hour)}${rest}${offset.replace(/^[a-z]+$/i, "Z")}`;
}
function formatLike(sample, time, zone) {
  if (/^[\d.]{10,}$/.test(sample) && !YEAR_FIRST.test(sample))
    return String(/^\d{13}$/.test(sample) ? time : time / 1e3);
  return formatTime(time, /z$/i.test(sample) ? "UTC" : zone);
}
function formatTime(time, zone = "UTC") {
  return DateTime.fromMillis(time, { zone }).startOf("second").toISO({ suppressMilliseconds: true });
}
function dayOf(time, zone) {
  const start = DateTime.fromMillis(time, { zone }).startOf("day");
  return { start: start.toMillis(), end: start.plus({ days: 1 }).startOf("day").toMillis() };
}
function timeOnDay({ start }, clock, zone) {
  const [hour, minute] = clock.split(":").map(Number);
  return DateTime.fromMillis(start, { zone }).set({ hour, minute }).toMillis();
}

export {
  parseTime,
  formatLike,
  formatTime,
  dayOf,
  timeOnDay
};
