import { once } from 'node:events';
import { isSafeNumber, parse, stringify } from 'lossless-json';
import type { Handler, HandlerResult } from '../effects/handler.js';
import { parseBackoff } from '../effects/later.js';
import { log, maskReason, messageOf, shortened } from '../system/messages/index.js';
import { formatDuration } from '../system/time/duration.js';

/** Wraps a function as a `Handler`. `read` turns its return value into an answer. */
export function functionHandler<R>(
  work: (row: R, call: { key: string; signal: AbortSignal; since?: string }) => unknown,
  read: (returned: unknown) => HandlerResult,
): Handler {
  return async ({ key, row, timeoutMs, since }) => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => controller.abort(new Error(`no answer in ${formatDuration(timeoutMs)}`)), timeoutMs);
    const timedOut = once(signal, 'abort').then(() => Promise.reject(signal.reason));
    try {
      return read(await Promise.race([timedOut, (async () => work(parseOutput(row) as R, { key, signal, since }))()]));
    } catch (error) {
      const { says, after } = (error ?? {}) as { says?: unknown; after?: unknown };
      const reason = shortened(maskReason(messageOf(error)), 300);
      if (says === 'later') return { says, output: '', reason, until: backoffUntil(after) };
      return { says: says === 'no' ? says : 'nothing', output: '', reason };
    } finally {
      clearTimeout(timer);
    }
  };
}

/** `TryLater` still means that nothing was sent if `after` cannot be parsed, so a bad value is only a warning. */
function backoffUntil(after: unknown): string | undefined {
  if (after === undefined || after === null) return undefined;
  try {
    return parseBackoff(after instanceof Date ? after.toISOString() : String(after));
  } catch (error) {
    log.warn(`\`after\` is ignored, and the attempt counts. ${messageOf(error)}`);
    return undefined;
  }
}

/** A function that returns has succeeded, even if its value cannot be written as JSON. */
export function asValue(returned: unknown): HandlerResult {
  try {
    return { says: 'yes', output: stringify(returned) ?? '', reason: 'returned' };
  } catch {
    return { says: 'yes', output: '', reason: 'returned' };
  }
}

/** Only a boolean is an answer. A forgotten `return` must not reject every row, or allow a second send. */
export function asVerdict(returned: unknown): HandlerResult {
  if (typeof returned !== 'boolean')
    return { says: 'nothing', output: '', reason: 'it returned neither true nor false' };
  return { says: returned ? 'yes' : 'no', output: '', reason: `it returned ${returned}` };
}

export function parseOutput(json = ''): unknown {
  try {
    return parse(json, null, (digits) => (isSafeNumber(digits, { approx: true }) ? Number(digits) : digits));
  } catch {
    return undefined;
  }
}
