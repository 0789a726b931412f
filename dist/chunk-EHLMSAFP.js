import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  number,
  string
} from "./chunk-L2XE3JFB.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/records/duration.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DAY = 24 * HOUR;
var UNITS = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
var DURATION_PATTERN = /^(\d+(?:\.\d+)?) ?([smhd])$/;
function parseDuration(text) {
  const [, amount, unit = ""] = DURATION_PATTERN.exec(text) ?? [];
  return Math.round(Number(amount) * Number(UNITS[unit]));
}
function formatDuration(ms) {
  const unit = ms >= 4 * DAY ? "d" : ms >= HOUR ? "h" : ms >= 2 * MINUTE || ms === MINUTE ? "m" : "s";
  return `${Number((ms / Number(UNITS[unit])).toFixed(1))}${unit}`;
}

// src/config/values.ts
var A_DURATION = "a duration such as 90s, 30m, 20h or 3d";
var duration = string(A_DURATION).regex(DURATION_PATTERN, A_DURATION).transform(parseDuration);
var timeLimit = duration.refine((ms) => ms > 0 && ms <= 24 * DAY, "a duration above 0s and up to 24d");
var A_NAME = 'a name of up to 80 letters, digits, ".", "_" and "-"';
var name = string(A_NAME).regex(/^(?!.*\.\.)[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]{0,79}$/u, A_NAME);
function wholeNumber(least, most) {
  const expected = `a whole number from ${least} to ${most}`;
  return string().regex(/^\d+$/, expected).transform(Number).pipe(number().min(least, expected).max(most, expected));
}
function parseValue(label, schema, text) {
  const result = schema.safeParse(text);
  if (result.success) return result.data;
  throw new Misuse(`${label} is ${JSON.stringify(text)}.`, `Expected ${result.error.issues[0]?.message}.`);
}
function networkTimeoutMs() {
  const text = process.env.HOLDFAST_NETWORK_TIMEOUT;
  return text ? parseValue("HOLDFAST_NETWORK_TIMEOUT", timeLimit, text) : 45 * SECOND;
}
var A_SHARD = "I/N, such as 2/4, with I from 1 to N";
var shard = string().regex(/^\d+\/\d+$/, A_SHARD).transform((text) => text.split("/").map(Number)).refine(([index, of]) => index >= 1 && index <= of, A_SHARD);

export {
  SECOND,
  MINUTE,
  formatDuration,
  duration,
  timeLimit,
  name,
  wholeNumber,
  parseValue,
  networkTimeoutMs,
  shard
};
