import type { Context } from '../config/context.js';
import { ONCE } from '../records/events.js';
import { mask, shortened, UsageError } from '../system/messages/index.js';
import { MINUTE } from '../system/time/duration.js';
import { idKey } from '../tables/ids.js';
import { claimKey, type Handlers, send, verifyDoubt, verifySend } from './claim.js';
import { EventLog, type EventSource } from './event-log.js';
import { openGuardedTarget } from './guard.js';
import { currentBackoff, History, type KeyStatus } from './history.js';
import { reportWrittenFiles } from './written-files.js';

export interface OnceRequest extends Handlers {
  key: string;
  /** By default, what is left of the job's time. */
  timeoutMs?: number;
}

export interface OnceResult {
  status: Exclude<KeyStatus, 'exhausted'> | 'skipped';
  ran: boolean;
  output?: string;
  reason?: string;
  /** For a pending key, the time given to `holdfast later`. */
  until?: string;
}

/** Makes a side effect at most once for a key, even if runs race or are killed. */
export async function once(context: Context, request: OnceRequest): Promise<OnceResult> {
  const { key, timeoutMs = timeLeft(context) } = request;
  assertKey(key);
  const target = await openGuardedTarget(context, 'once');
  if (context.dryRun) return { status: 'skipped', ran: false };

  const eventLog = await EventLog.open(target, ONCE, { key, scheduledAt: timeInKey(context, key) });
  const input = { key, timeoutMs };
  const stateIn = async (source: EventSource) => {
    const history = new History(await source(ONCE));
    const backoffs = history.backoffs().filter((backoff) => idKey(backoff.key) === idKey(key));
    return { ...history.stateOf(key, Date.now()), backoff: currentBackoff(backoffs, Date.now()) };
  };

  return eventLog.recording(async () => {
    const before = await stateIn(await eventLog.source());
    if (before.status === 'in-doubt' && !before.backoff)
      eventLog.save(await verifyDoubt(eventLog, input, before, request));
    const startedAt = Date.now();
    const claimed = await claimKey(eventLog, input, request, async (source) => {
      const state = await stateIn(source);
      return state.status === 'pending' && !state.backoff ? undefined : state;
    });
    const outcome = 'claim' in claimed ? await verifySend(claimed, await send(claimed)) : undefined;
    if (outcome) eventLog.save([outcome]);
    const { status, event, backoff } =
      'objection' in claimed ? claimed.objection : await stateIn(await eventLog.source());
    const ran = outcome !== undefined && (outcome.event !== 'withdrawn' || outcome.until !== undefined);
    if (ran && status !== 'pending') await reportWrittenFiles(target, startedAt);
    const busy = status === 'pending' ? (outcome?.until ? outcome : backoff) : undefined;
    const result = { status: status as OnceResult['status'], ran, output: event?.output, reason: event?.reason };
    return busy ? { ...result, reason: busy.reason, until: busy.until } : result;
  });
}

/** The time that the run is for, if the key has that time or its date. A run for another time builds another key. */
export function timeInKey({ options: { time } }: Context, key: string): string | undefined {
  return time && [time.at, time.date ?? time.at].some((text) => key.includes(text)) ? time.at : undefined;
}

/** A claim needs a deadline. Inside a run that is the job's own, and outside a run it is five minutes away. */
function timeLeft({ options: { deadline = 0 } }: Context): number {
  return Math.max(deadline - Date.now(), 5 * MINUTE);
}

export function assertKey(key: string): void {
  if (mask(key) !== key)
    throw new UsageError('The key holds a secret, and keys are committed.', 'Build the key from public values.');
  if (/^[^\p{Cc}]{1,500}$/u.test(key) && key.trim()) return;
  throw new UsageError(
    `The key is ${JSON.stringify(shortened(key, 60))}.`,
    'Expected one line of 1 to 500 characters.',
  );
}
