import type { Item } from '../../tables/items.js';
import { dayOf } from '../../time/time.js';
import type { EventSource } from '../event-log.js';
import { History, type KeyState } from '../history.js';
import type { Queue } from './queue.js';

export interface QueueRow extends Item {
  state: KeyState;
}

/** How much of today's limits is taken. */
export interface Usage {
  queue: number;
  shared: number;
}

export interface QueueProgress {
  history: History;
  usage: Usage;
}

/** A drain reads its progress again before every claim, and usually only its own few events are new. */
const histories = new WeakMap<Queue, History>();

export async function readProgress(source: EventSource, queue: Queue, now: number): Promise<QueueProgress> {
  const { start, end } = dayOf(now, queue.layout.timezone);
  const today = (history: History) => history.sendTimes(true).filter((time) => time >= start && time < end).length;
  const events = await source(queue.name);
  const known = histories.get(queue);
  const history = known?.advanceTo(events) ? known : new History(events, queue['max-attempts']);
  histories.set(queue, history);
  const own = today(history);
  const usage = { queue: own, shared: own };
  for (const other of queue.shared?.queues ?? []) {
    if (other !== queue.name) usage.shared += today(new History(await source(other)));
  }
  return { history, usage };
}

/** The fields are spelled out, since spreading 100,000 items is several times slower. */
export function withStates(items: Item[], history: History, now: number): QueueRow[] {
  return items.map(({ id, row, fields, notBefore, freshFrom }) => {
    return { id, row, fields, notBefore, freshFrom, state: history.stateOf(id, now) };
  });
}

/** Pending rows: fewest attempts first, so that failing rows cannot starve the rest; then by time; then as in the file. */
export function drainOrder(rows: QueueRow[]): QueueRow[] {
  return rows
    .filter(({ state }) => state.status === 'pending')
    .sort((one, other) => one.state.attempts - other.state.attempts || (one.notBefore ?? 0) - (other.notBefore ?? 0));
}

export function isDue({ notBefore = 0 }: Item, now: number): boolean {
  return notBefore <= now;
}

export function isStale({ freshFrom }: Item, { fresh }: Queue, at: number): boolean {
  return fresh !== undefined && freshFrom !== undefined && at - freshFrom > fresh.within;
}

export function sendable(rows: QueueRow[], queue: Queue, now: number): QueueRow[] {
  return drainOrder(rows).filter((row) => isDue(row, now) && !isStale(row, queue, now));
}

/** How many more rows may go out on a day with this usage. */
export function dailyAllowance(queue: Queue, usage: Usage): number {
  const own = (queue['per-day'] ?? Number.POSITIVE_INFINITY) - usage.queue;
  return Math.max(0, Math.min(own, (queue.shared?.perDay ?? Number.POSITIVE_INFINITY) - usage.shared));
}
