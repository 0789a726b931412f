import { once } from 'node:events';
import { isSafeNumber, parse, stringify } from 'lossless-json';
import type { Handler, HandlerResult } from '../effects/handler.js';
import { endOfRest } from '../effects/later.js';
import { log, maskReason, messageOf, shortened } from '../system/messages/index.js';
import { formatDuration } from '../system/time/duration.js';

/** Lets a function answer as a command would. `read` says what its return value means. */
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
      if (says === 'later') return { says, output: '', reason, until: restAfter(after) };
      return { says: says === 'no' ? says : 'nothing', output: '', reason };
    } finally {
      clearTimeout(timer);
    }
  };
}

/** Nothing happened, whether or not the platform's header can be read. */
function restAfter(after: unknown): string | undefined {
  if (after === undefined || after === null) return undefined;
  try {
    return endOfRest(after instanceof Date ? after.toISOString() : String(after));
  } catch (error) {
    log.warn(`\`after\` is passed over, and the attempt counts. ${messageOf(error)}`);
    return undefined;
  }
}

/** Returning at all is a yes, even if what came back cannot be written down. */
export function asValue(returned: unknown): HandlerResult {
  try {
    return { says: 'yes', output: stringify(returned) ?? '', reason: 'returned' };
  } catch {
    return { says: 'yes', output: '', reason: 'returned' };
  }
}

/** A function that forgets to return must not reject every row, nor permit a second send. */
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
