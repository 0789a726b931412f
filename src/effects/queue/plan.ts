import type { Item } from '../../tables/items.js';
import type { Usage } from './progress.js';
import type { Queue } from './queue.js';
import { isLookAlike, type QueueRow } from './rows.js';

type Order = (one: QueueRow, other: QueueRow) => number;

const byTime: Order = (one, other) => (one.notBefore ?? 0) - (other.notBefore ?? 0);
const byAttempts: Order = (one, other) => one.state.attempts - other.state.attempts || byTime(one, other);
const byDeadline: Order = (one, other) =>
  (one.freshFrom ?? Number.MAX_SAFE_INTEGER) - (other.freshFrom ?? Number.MAX_SAFE_INTEGER) || byAttempts(one, other);

/** The default, `attempts`, keeps failing rows from blocking the others. Rows that tie keep the file's order. */
const ORDERS: Record<Queue['order'], Order> = { attempts: byAttempts, strict: byTime, deadline: byDeadline };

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

/** The due rows of a strict queue that may still be sent, in order. A row that is not `ready` holds up no other. */
export function strictLine(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  const keepsPlace = (row: QueueRow) => {
    const { status } = row.state.elsewhere ?? row.state;
    if (isLookAlike(row.state)) return true;
    return status === 'pending' ? !isStale(row, queue, now) : !['sent', 'rejected', 'waiting'].includes(status);
  };
  return rows.filter((row) => isDue(row, now) && keepsPlace(row)).sort(byTime);
}

/** The rows that a drain tries, in order. A strict queue stops at the first row that is not pending. */
export function planDrain(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  if (queue.order !== 'strict') return sendable(rows, queue, now);
  const line = strictLine(rows, queue, now);
  const held = line.findIndex(({ state }) => state.status !== 'pending');
  return held < 0 ? line : line.slice(0, held);
}

export function dailyAllowance(queue: Queue, usage: Usage): number {
  const left = (queue['per-day'] ?? Number.POSITIVE_INFINITY) - usage.queue;
  return Math.max(0, Math.min(left, (queue.shared?.perDay ?? Number.POSITIVE_INFINITY) - usage.shared));
}
