// A queue's events are kept under its name. One that is renamed has none, and would send every row again.

import type { Choice } from '../../messages/index.js';
import { count, didYouMean, idsOf, shellWord, UsageError } from '../../messages/index.js';
import type { EffectEvent } from '../../state/events.js';
import { eventRecords, ONCE, RENAMED, SEPARATED } from '../../state/events.js';
import type { EventLog, EventSource } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { History } from '../history.js';
import { openScope } from '../open-scope.js';
import type { Queue } from './queue.js';
import { findQueue } from './queue.js';
import type { QueueRow } from './rows.js';
import type { Standstill } from './standstill.js';

export interface FormerName {
  /** Of a queue that has events, and is no longer configured. */
  name: string;
  /** The rows that this queue would send, and that the other has dealt with. */
  ids: string[];
}

/** The scopes that were queues once. */
export function goneQueues(scopes: string[], configured: string[]): string[] {
  return scopes.filter((scope) => scope !== ONCE && !configured.includes(scope));
}

/** Whether another queue has all of these events now. */
export function wasRenamed(events: EffectEvent[]): boolean {
  return events.at(-1)?.reason === RENAMED;
}

/** Undefined unless the queue may be one that has gone, and nobody has said whether it is. */
export async function findFormerName(
  queue: Queue,
  rows: QueueRow[],
  scopes: string[],
  source: EventSource,
  now: number,
): Promise<FormerName | undefined> {
  for (const name of goneQueues(scopes, queue.configured)) {
    const events = await source(name);
    const isSeparate = events.some((event) => event.reason === SEPARATED && event.queue === queue.name);
    if (isSeparate || wasRenamed(events)) continue;
    const history = new History(events);
    const unsent = rows.filter(({ state }) => ['pending', 'waiting'].includes(state.status));
    const ids = idsOf(unsent).filter((id) => history.stateOf(id, now).status !== 'pending');
    if (ids.length > 0 && !haveRunSideBySide(events, await source(queue.name))) return { name, ids };
  }
  return undefined;
}

/** As of the last fetch. */
export async function formerNameOf(
  eventLog: EventLog,
  queue: Queue,
  rows: QueueRow[],
): Promise<FormerName | undefined> {
  return findFormerName(queue, rows, await eventLog.scopes(), await eventLog.source(), Date.now());
}

export function formerNameChoices(former: string, queue: string, flag = ''): Choice[] {
  const command = (verb: string) => `holdfast queue ${verb} ${shellWord(former)} ${shellWord(queue)}${flag}`;
  return [
    { label: `If ${queue} is ${former} under a new name`, command: command('rename') },
    { label: `If ${queue} is another queue, and should send those rows too`, command: command('separate') },
  ];
}

export function askingAbout({ name, ids }: FormerName): Standstill {
  return {
    cause: 'renamed',
    reason: `held, since ${name} is gone and had dealt with ${count(ids.length, 'row')} of it`,
  };
}

/** Gives a queue the events of one that has gone, or records that the two are separate. Returns how many were copied. */
export async function settleName(
  opened: ConfiguredTarget,
  former: string,
  name: string,
  isSame: boolean,
): Promise<number> {
  const queue = findQueue(opened.config, name);
  if (queue.configured.includes(former) || former === ONCE)
    throw new UsageError(
      `${former} is still in use.`,
      `Give the old name first, once it has left .github/holdfast.yml.`,
    );
  const { eventLog } = await openScope(opened, former);
  return eventLog.decide(async (source) => {
    const events = await source(former);
    const last = events.at(-1);
    if (!last) {
      const gone = goneQueues(await eventLog.scopes(), queue.configured);
      throw new UsageError(`No queue named ${former} has left a record.`, didYouMean(former, gone));
    }
    const reason = isSame ? RENAMED : SEPARATED;
    const known = new Set(idsOf(await source(name)));
    const copies = isSame ? events.filter((event) => !known.has(event.id) && !event.queue) : [];
    if (last.reason === reason && last.queue === name) return { result: 0 };
    return {
      result: copies.length,
      events: [eventLog.event(last.key, 'withdrawn', { reason, queue: name })],
      records: [eventRecords(name, copies)],
      message: isSame ? `Rename the queue ${former} to ${name}` : `Keep the queues ${former} and ${name} separate`,
    };
  });
}

/** Two queues that post one file to two platforms have each made a claim of its own on the same row. */
function haveRunSideBySide(one: EffectEvent[], other: EffectEvent[]): boolean {
  const claims = one.filter(({ event }) => event === 'claimed');
  const [ids, keys] = [new Set(idsOf(claims)), new Set(claims.map(({ key }) => key))];
  return other.some(({ event, id, key }) => event === 'claimed' && keys.has(key) && !ids.has(id));
}
