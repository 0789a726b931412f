import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  isSafeRelativePath
} from "./chunk-VSMCAPQU.js";
import {
  int,
  number,
  string
} from "./chunk-YWDLKNTF.js";
import {
  DAY,
  DURATION_PATTERN,
  SECOND,
  parseDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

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
var limit = int("a whole number").min(1, "a whole number of at least 1");
var command = string("a shell command").min(1, "a shell command");
var field = string("a field's name").min(1, "a field's name");
var file = string("a path").transform((path) => path.replaceAll("\\", "/").replace(/^\.\//, "")).refine(isSafeRelativePath, "a path from the repository's root");

export {
  duration,
  timeLimit,
  name,
  wholeNumber,
  parseValue,
  networkTimeoutMs,
  shard,
  limit,
  command,
  field,
  file
};
