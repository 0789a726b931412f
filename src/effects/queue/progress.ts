import { dayOf } from '../../system/time/time.js';
import type { EventSource } from '../event-log.js';
import { History, type Rest } from '../history.js';
import type { Queue } from './queue.js';

/** How much of today's limits is taken. */
export interface Usage {
  queue: number;
  shared: number;
}

/** What the events say of a queue, and of those that it shares a budget or recipients with. */
export interface QueueProgress {
  history: History;
  usage: Usage;
  /** Its own history and those of the other queues on its budget, by name. */
  account: Map<string, History>;
  /** The histories of the other queues in its `dedupe-group`. */
  group: Map<string, History>;
}

/** A drain reads its progress again before every claim, and usually only its own few events are new. */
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

/** A limit is the account's, so a rest that one queue was asked for holds for all on its budget. */
export function restsOf({ account }: QueueProgress): (Rest & { queue: string })[] {
  return [...account].flatMap(([queue, history]) => history.rests().map((rest) => ({ ...rest, queue })));
}
