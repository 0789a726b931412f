import { ONCE } from '../../records/events.js';
import { idKey } from '../../tables/ids.js';
import { EventLog, type EventSource } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { History } from '../history.js';
import { openQueue } from './current-rows.js';
import { readProgress } from './progress.js';
import { findQueue } from './queue.js';
import { type QueueRow, reasonOf, withStates } from './rows.js';

export type KnownRow = Pick<QueueRow, 'id' | 'state' | 'waiting'>;

/** A queue's rows, then the recorded keys that are no longer in its file. `once` and a removed queue have only keys. */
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

/** When a row got its status. For an imported row, this is the time that the import gave, if it gave one. */
export function timeOf({ state: { event } }: KnownRow): string | undefined {
  return event?.at ?? event?.timestamp;
}

/** Absent values are null, because some tools take their columns from the first line. */
export async function exportRows(target: ConfiguredTarget, scope: string): Promise<object[]> {
  const eventLog = await EventLog.open(target, scope);
  return (await everyRow(target, scope, await eventLog.source())).map((row) => ({
    id: row.id,
    status: row.state.status,
    timestamp: timeOf(row) ?? null,
    output: row.state.event?.output ?? null,
    reason: reasonOf(row) ?? null,
  }));
}
