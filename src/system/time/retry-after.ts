import * as z from 'zod';
import { DURATION_PATTERN, parseDuration, SECOND } from './duration.js';

const SECONDS = /^\d{1,9}(\.\d+)?$/;
const UNIX_SECONDS = /^\d{10}(\.\d+)?$/;
const HTTP_DATE = /^[a-z]+, \d\d?[ -][a-z]{3}[ -]\d+ [\d:]{8} GMT$/i;
const INSTANT = z.regexes.datetime({ offset: true });

/** When a wait ends, given a duration, either form of `Retry-After`, Unix seconds, or ISO 8601 with an offset. */
export function parseRetryAfter(value: string, now: number): number | undefined {
  const text = value.trim();
  if (DURATION_PATTERN.test(text)) return now + parseDuration(text);
  if (SECONDS.test(text)) return now + Math.ceil(Number(text) * SECOND);
  if (UNIX_SECONDS.test(text)) return Math.ceil(Number(text) * SECOND);
  return ((HTTP_DATE.test(text) || INSTANT.test(text)) && Date.parse(text)) || undefined;
}
