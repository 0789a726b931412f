import type { Context } from '../config/context.js';
import { ONCE } from '../records/events.js';
import { mask, shortened, UsageError } from '../system/messages/index.js';
import { MINUTE } from '../system/time/duration.js';
import { idKey } from '../tables/ids.js';
import { claimAndSend, type Handlers, verifyDoubt } from './claim.js';
import { EventLog, type EventSource } from './event-log.js';
import { openGuardedTarget } from './guard.js';
import { currentRest, History, type KeyStatus } from './history.js';
import { reportWrittenFiles } from './written-once.js';

export interface OnceRequest extends Handlers {
  key: string;
  /** By default, what is left of the job's time. */
  timeoutMs?: number;
}

export interface OnceResult {
  status: Exclude<KeyStatus, 'exhausted'> | 'skipped';
  /** Whether this call ran the command. */
  ran: boolean;
  output?: string;
  reason?: string;
  /** For a pending key, the end of the rest that its command asked for. */
  until?: string;
}

/** Makes one side effect at most once, whoever else is trying and whatever is killed. */
export async function once(context: Context, request: OnceRequest): Promise<OnceResult> {
  const { key, timeoutMs = timeLeft(context) } = request;
  assertKey(key);
  const target = await openGuardedTarget(context, 'once');
  if (context.dryRun) return { status: 'skipped', ran: false };

  const eventLog = await EventLog.open(target, ONCE, { key });
  const input = { key, timeoutMs };
  const stateIn = async (source: EventSource) => {
    const history = new History(await source(ONCE));
    const rests = history.rests().filter((rest) => idKey(rest.key) === idKey(key));
    return { ...history.stateOf(key, Date.now()), rest: currentRest(rests, Date.now()) };
  };

  return eventLog.recording(async () => {
    const before = await stateIn(await eventLog.source());
    if (before.status === 'in-doubt' && !before.rest)
      eventLog.save(await verifyDoubt(eventLog, input, before, request));
    const startedAt = Date.now();
    const end = await claimAndSend(eventLog, input, request, async (source) => {
      const state = await stateIn(source);
      return state.status === 'pending' && !state.rest ? undefined : state;
    });
    const { status, event, rest } = 'objection' in end ? end.objection : await stateIn(await eventLog.source());
    const outcome = 'outcome' in end ? end.outcome : undefined;
    const ran = outcome !== undefined && (outcome.event !== 'withdrawn' || outcome.until !== undefined);
    if (ran && status !== 'pending') await reportWrittenFiles(target, startedAt);
    const busy = status === 'pending' ? (outcome?.until ? outcome : rest) : undefined;
    const result = { status: status as OnceResult['status'], ran, output: event?.output, reason: event?.reason };
    return busy ? { ...result, reason: busy.reason, until: busy.until } : result;
  });
}

/** The run stops its job by itself. Outside a run nothing says how long there is, and a claim needs a deadline. */
function timeLeft({ options: { deadline = 0 } }: Context): number {
  return Math.max(deadline - Date.now(), 5 * MINUTE);
}

export function assertKey(key: string): void {
  if (mask(key) !== key)
    throw new UsageError('The key holds a secret, and keys are committed.', 'Make it from something public.');
  if (/^[^\p{Cc}]{1,500}$/u.test(key) && key.trim()) return;
  throw new UsageError(
    `The key is ${JSON.stringify(shortened(key, 60))}.`,
    'Expected one line of 1 to 500 characters.',
  );
}
