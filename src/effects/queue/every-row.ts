import { ONCE } from '../../records/events.js';
import { idKey } from '../../tables/ids.js';
import type { EventSource } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { History } from '../history.js';
import { openQueue } from './open-queue.js';
import { readProgress } from './progress.js';
import { findQueue } from './queue.js';
import { type QueueRow, withStates } from './rows.js';

export type KnownRow = Pick<QueueRow, 'id' | 'state' | 'waiting'>;

/** A queue's rows, and then the keys that it has recorded and no longer holds. `once`, and a queue that has gone, have only keys. */
export async function everyRow(target: ConfiguredTarget, scope: string, source: EventSource): Promise<KnownRow[]> {
  const now = Date.now();
  const recordedIn = (history: History) => history.keys().map((id) => ({ id, state: history.stateOf(id, now) }));
  if (!Object.hasOwn(target.config.queues, scope)) {
    const events = await source(scope);
    if (scope === ONCE || events.length > 0) return recordedIn(new History(events));
  }
  const { queue, file } = await openQueue(target, findQueue(target.config, scope));
  const progress = await readProgress(source, queue, now);
  const queued = new Set(file.items.map(({ id }) => idKey(id)));
  return [
    ...withStates(file.items, progress, now),
    ...recordedIn(progress.history).filter(({ id }) => !queued.has(idKey(id))),
  ];
}

/** When a row got its status. For an imported send that is when it went out, if the import said. */
export function timeOf({ state: { event } }: KnownRow): string | undefined {
  return event?.at ?? event?.timestamp;
}
