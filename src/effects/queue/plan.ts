import type { Item } from '../../tables/items.js';
import type { Usage } from './progress.js';
import type { Queue } from './queue.js';
import type { QueueRow } from './rows.js';
import { isLookAlike } from './rows.js';

type Order = (one: QueueRow, other: QueueRow) => number;

const byTime: Order = (one, other) => (one.notBefore ?? 0) - (other.notBefore ?? 0);
const byAttempts: Order = (one, other) => one.state.attempts - other.state.attempts || byTime(one, other);
const byDeadline: Order = (one, other) =>
  (one.freshFrom ?? Number.MAX_SAFE_INTEGER) - (other.freshFrom ?? Number.MAX_SAFE_INTEGER) || byAttempts(one, other);

/** `attempts` is the default because failing rows cannot starve the rest. Equal rows stay as they are in the file. */
const ORDERS: Record<Queue['order'], Order> = { attempts: byAttempts, strict: byTime, deadline: byDeadline };

/** The pending rows, in the order in which they go when all are due. */
export function drainOrder(rows: QueueRow[], queue: Queue): QueueRow[] {
  return rows.filter(({ state }) => state.status === 'pending').sort(ORDERS[queue.order]);
}

export function isDue({ notBefore = 0 }: Item, now: number): boolean {
  return notBefore <= now;
}

export function isStale({ freshFrom }: Item, { fresh }: Queue, at: number): boolean {
  return fresh !== undefined && freshFrom !== undefined && at - freshFrom > fresh.within;
}

export function sendable(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  return drainOrder(rows, queue).filter((row) => isDue(row, now) && !isStale(row, queue, now));
}

/** In a strict queue, the due rows that may yet go out, none of which may pass another. One that is waiting has no place. */
export function strictLine(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  const keepsPlace = (row: QueueRow) => {
    const { status } = row.state.elsewhere ?? row.state;
    if (isLookAlike(row.state)) return true;
    return status === 'pending' ? !isStale(row, queue, now) : !['sent', 'rejected', 'waiting'].includes(status);
  };
  return rows.filter((row) => isDue(row, now) && keepsPlace(row)).sort(byTime);
}

/** The rows that a drain tries, in turn. */
export function planDrain(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  if (queue.order !== 'strict') return sendable(rows, queue, now);
  const line = strictLine(rows, queue, now);
  const held = line.findIndex(({ state }) => state.status !== 'pending');
  return held < 0 ? line : line.slice(0, held);
}

/** How many more rows may go out on a day with this usage. */
export function dailyAllowance(queue: Queue, usage: Usage): number {
  const own = (queue['per-day'] ?? Number.POSITIVE_INFINITY) - usage.queue;
  return Math.max(0, Math.min(own, (queue.shared?.perDay ?? Number.POSITIVE_INFINITY) - usage.shared));
}
