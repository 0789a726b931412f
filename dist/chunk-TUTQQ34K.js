import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  DateTime
} from "./chunk-KWFAKX2Q.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  regexes_exports
} from "./chunk-YWDLKNTF.js";

// src/records/parse-time.ts
var LONGEST_TIME = 120;
var MONTHS = "january february march april may june july august september october november december".split(" ");
var WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
var INSTANT = regexes_exports.datetime({ offset: true });
var UNIX_TIME = /^(\d{10})((?:\d{3}){0,3})(?:\.(\d+))?$/;
var ISO_WITHOUT_DASHES = /^(19|20)\d{6}(T|$)/;
var DAY_OR_MONTH_FIRST = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/;
var CLOCK = /(?:(?<=\d)(?:T ?|:)|\bat )?(?<!\d)(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?)(?: ?([AP])\.?M\b\.?)?/i;
var OFFSET = /^ ?(?:Z|UTC?|GMT|(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?: [A-Z]{3,5}| [+-]\d+)?)(?: \(.+\)|\[.+\]| m=\S+)?$/i;
function parseTime(text, zone) {
  if (INSTANT.test(text)) return { time: Date.parse(text) };
  const [, seconds, fraction, decimals = ""] = UNIX_TIME.exec(text) ?? [];
  if (seconds) return { time: Math.round(Number(`${seconds}.${fraction}${decimals}`) * 1e3) };
  const shown = shortened(text, LONGEST_TIME);
  if (DAY_OR_MONTH_FIRST.test(text))
    return { flaw: `"${shown}" is ambiguous, as the day or the month may come first; write YYYY-MM-DD` };
  const iso = ISO_WITHOUT_DASHES.test(shown) ? shown : asIso(shown.replace(/\s+/g, " "));
  const parsed = iso ? DateTime.fromISO(iso, { zone, setZone: true }) : DateTime.fromRFC2822(shown);
  return parsed.isValid ? { time: parsed.toMillis() } : { flaw: `"${shown}" is not a time; write it as 2026-07-01T08:00:00Z` };
}
function asIso(text) {
  const found = CLOCK.exec(text);
  const [clock = "", hour = "0", minutes = ":00", half] = found ?? [];
  const index = found?.index ?? text.length;
  const after = text.slice(index + clock.length);
  const [year = ""] = /^ \d{4}\b| \d{4}$/.exec(after) ?? [];
  const date = isoDate(text.slice(0, index) + year);
  const offset = isoOffset(after.replace(year, ""));
  if (!date || offset === void 0 || half && Number(hour) > 12) return void 0;
  const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : hour;
  return `${date}T${two(hours)}${minutes}${offset}`;
}
function isoDate(text) {
  const words = text.toLowerCase().split(/[ ,./年月日-]/);
  const parts = words.flatMap((word) => word.replace(/(?<=\d)(st|nd|rd|th)$/, "") || []);
  const weekday = placeIn(WEEKDAYS, parts[0]);
  const [first = "", second = "", third = "", ...more] = weekday ? parts.slice(1) : parts;
  const [year, month, day] = /^\d{4}$/.test(first) ? [first, placeIn(MONTHS, second) || second, third] : [third, placeIn(MONTHS, first) || placeIn(MONTHS, second), placeIn(MONTHS, first) ? second : first];
  const date = `${year}-${two(month)}-${two(day)}`;
  if (more.length > 0 || !/^\d{4}-\d\d-\d\d$/.test(date)) return void 0;
  return !weekday || new Date(date).getUTCDay() === weekday % 7 ? date : void 0;
}
function isoOffset(text) {
  const [all, sign, hours = "", minutes = "00"] = OFFSET.exec(text) ?? [];
  if (!all) return text.trim() ? void 0 : "";
  return sign ? `${sign}${two(hours)}:${minutes}` : "Z";
}
function placeIn(names, word = "") {
  return word.length < 3 ? 0 : names.findIndex((name) => name.startsWith(word)) + 1;
}
function two(digits) {
  return String(digits).padStart(2, "0");
}

// src/records/time.ts
function formatLike(sample, time, zone) {
  const [, seconds, fraction = ""] = UNIX_TIME.exec(sample) ?? [];
  if (seconds) return fraction ? String(time).padEnd(10 + fraction.length, "0") : String(time / 1e3);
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
