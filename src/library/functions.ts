import { once } from 'node:events';
import { isSafeNumber, parse, stringify } from 'lossless-json';
import type { Handler, HandlerResult } from '../effects/handler.js';
import { mask, messageOf, shortened } from '../messages/index.js';
import { formatDuration } from '../time/duration.js';

/** Lets a function answer as a command would. `read` says what its return value means. */
export function functionHandler<R>(
  work: (row: R, call: { key: string; signal: AbortSignal }) => unknown,
  read: (returned: unknown) => HandlerResult,
): Handler {
  return async ({ key, row, timeoutMs }) => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => controller.abort(new Error(`no answer in ${formatDuration(timeoutMs)}`)), timeoutMs);
    const timedOut = once(signal, 'abort').then(() => Promise.reject(signal.reason));
    try {
      return read(await Promise.race([timedOut, (async () => work(parseOutput(row) as R, { key, signal }))()]));
    } catch (error) {
      const says = (error as { says?: unknown } | undefined)?.says;
      const reason = shortened(mask(messageOf(error)), 300);
      return { says: says === 'no' || says === 'later' ? says : 'nothing', output: '', reason };
    } finally {
      clearTimeout(timer);
    }
  };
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
