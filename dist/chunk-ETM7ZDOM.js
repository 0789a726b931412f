import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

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

export {
  SECOND,
  MINUTE,
  HOUR,
  DAY,
  DURATION_PATTERN,
  parseDuration,
  formatDuration
};
