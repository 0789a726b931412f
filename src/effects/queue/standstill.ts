import { count } from '../../system/messages/index.js';
import { nextOpening } from '../../system/time/hours.js';
import { formatTime } from '../../system/time/time.js';
import { currentBackoff } from '../history.js';
import { strictLine } from './plan.js';
import { backoffsOf, type QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import { inWords, isLookAlike, type QueueRow, reasonOf } from './rows.js';

/** Why a queue as a whole sends nothing. */
export interface Standstill {
  cause: 'off' | 'resting' | 'hours' | 'stuck' | 'renamed';
  /** Completes the sentence "The queue is ...". */
  reason: string;
  until?: string;
}

/** Why a drain must not call the platform at all, whatever rows the queue has. */
export function closedReason(queue: Queue, progress: QueueProgress, now: number): Standstill | undefined {
  if (!queue.enabled) return { cause: 'off', reason: 'off (enabled: false)' };
  const backoff = currentBackoff(backoffsOf(progress), now);
  return backoff ? resting(queue, backoff.until, backoff.queue) : outsideHours(queue, now);
}

export function resting({ name, layout }: Queue, until: string, asker = name): Standstill {
  const reason = `resting until ${formatTime(Date.parse(until), layout.timezone)}`;
  return { cause: 'resting', reason: asker === name ? reason : `${reason}, for ${asker}`, until };
}

export function outsideHours({ hours, layout: { timezone } }: Queue, now: number): Standstill | undefined {
  const opening = nextOpening(hours, now, timezone);
  if (opening === now) return undefined;
  const reason = `outside its hours until ${formatTime(opening, timezone)}`;
  return { cause: 'hours', reason, until: new Date(opening).toISOString() };
}

/** The first row of a strict queue, if that row has failed or is held, and so blocks the others. */
export function stuckHead(rows: QueueRow[], queue: Queue, now: number): QueueRow | undefined {
  const [head] = queue.order === 'strict' ? strictLine(rows, queue, now) : [];
  return head && (head.state.status !== 'pending' || head.state.attempts > 0) ? head : undefined;
}

export function stuckBehind(head: QueueRow): Standstill {
  const { status, attempts, elsewhere } = head.state;
  const why =
    status === 'pending'
      ? `it has failed ${count(attempts, 'time')}`
      : `it is ${isLookAlike(head.state) ? 'held' : inWords(status)}`;
  return { cause: 'stuck', reason: `stuck at ${head.id}, as ${elsewhere ? reasonOf(head) : why}` };
}

export function standstillOf(
  rows: QueueRow[],
  queue: Queue,
  progress: QueueProgress,
  now: number,
): Standstill | undefined {
  const head = stuckHead(rows, queue, now);
  return closedReason(queue, progress, now) ?? (head && stuckBehind(head));
}
