import { dayOf } from '../../system/time/time.js';
import type { EventSource } from '../event-log.js';
import { type Backoff, History } from '../history.js';
import type { Queue } from './queue.js';

/** Today's sends, by this queue and by all the queues that share its budget. */
export interface Usage {
  queue: number;
  shared: number;
}

/** What the events say about a queue, and about the queues that share its budget or `dedupe-group`. */
export interface QueueProgress {
  history: History;
  usage: Usage;
  /** The histories of this queue and of the queues that share its budget, by name. */
  account: Map<string, History>;
  /** The histories of the other queues in its `dedupe-group`. */
  group: Map<string, History>;
}

/** Histories are cached, because a drain reads its progress before every claim and few events are new each time. */
const lastRead = new WeakMap<Queue, Map<string, History>>();

export async function readProgress(source: EventSource, queue: Queue, now: number): Promise<QueueProgress> {
  const onBudget = queue.shared?.queues ?? [queue.name];
  const histories = lastRead.get(queue) ?? new Map<string, History>();
  lastRead.set(queue, histories);
  for (const name of new Set([...onBudget, ...queue.group])) {
    const events = await source(name);
    if (!histories.get(name)?.advanceTo(events))
      histories.set(name, new History(events, name === queue.name ? queue['max-attempts'] : undefined));
  }
  const historiesOf = (names: string[]) => new Map([...histories].filter(([name]) => names.includes(name)));

  const { start, end } = dayOf(now, queue.layout.timezone);
  const account = historiesOf(onBudget);
  const usage = { queue: 0, shared: 0 };
  for (const [name, history] of account) {
    const today = history.sendTimes(true).filter((time) => time >= start && time < end).length;
    usage.shared += today;
    if (name === queue.name) usage.queue = today;
  }
  return { history: histories.get(queue.name) as History, usage, account, group: historiesOf(queue.group) };
}

/** A rate limit applies to a whole account, so one queue's backoff holds every queue that shares its budget. */
export function backoffsOf({ account }: QueueProgress): (Backoff & { queue: string })[] {
  return [...account].flatMap(([queue, history]) => history.backoffs().map((backoff) => ({ ...backoff, queue })));
}
