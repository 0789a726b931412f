// A queue's events are kept under its name. One that is renamed has none, and would send every row again.

import type { EffectEvent } from '../../records/events.js';
import { eventRecords, goneQueues, ONCE, RENAMED, SEPARATED } from '../../records/events.js';
import type { Choice } from '../../system/messages/index.js';
import { count, didYouMean, idsOf, shellWord, UsageError } from '../../system/messages/index.js';
import type { EventLog, EventSource } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { openScope } from '../guard.js';
import { History } from '../history.js';
import { respellings } from './look-alikes.js';
import type { Queue } from './queue.js';
import { findQueue } from './queue.js';
import type { QueueRow } from './rows.js';
import type { Standstill } from './standstill.js';

export interface FormerName {
  /** Of a queue that has events, and is no longer configured. */
  name: string;
  /** The rows that this queue would send, and that the other has dealt with. */
  ids: string[];
  /** Other queues that have no events yet. In a `dedupe-group`, the new name may be one of theirs. */
  newcomers: string[];
}

/** Whether another queue has all of these events now. */
export function wasRenamed(events: EffectEvent[]): boolean {
  return newNamesOf(events).length > 0;
}

/** A queue that is split has several. They hold only until the old name records something again. */
function newNamesOf(events: EffectEvent[]): string[] {
  const answers = events.slice(events.findLastIndex(({ queue }) => !queue) + 1);
  return answers.flatMap(({ reason, queue = '' }) => (reason === RENAMED ? queue : []));
}

/** Undefined unless the queue may be one that has gone, and nobody has said whether it is. */
export async function findFormerName(
  queue: Queue,
  rows: QueueRow[],
  scopes: string[],
  source: EventSource,
  now: number,
): Promise<FormerName | undefined> {
  const unsent = rows.filter(({ state }) => ['pending', 'waiting'].includes(state.status));
  const gone = new Map<string, EffectEvent[]>();
  for (const name of goneQueues(scopes, queue.configured)) gone.set(name, await source(name));
  // The last of a queue's names has the events of all the others.
  for (const [name, events] of [...gone].sort(
    ([, one], [, other]) => Number(wasRenamed(one)) - Number(wasRenamed(other)),
  )) {
    const isSeparate = events.some((event) => event.reason === SEPARATED && event.queue === queue.name);
    if (isSeparate || newNamesOf(events).includes(queue.name)) continue;
    const ids = idsOf(dealtWith(unsent, new History(events), queue, now));
    const newcomers = queue.group.filter((other) => !scopes.includes(other));
    if (ids.length > 0 && !haveRunSideBySide(events, await source(queue.name))) return { name, ids, newcomers };
  }
  return undefined;
}

/** A queue is often renamed while its file is open in a spreadsheet, so its ids may have been respelled too. */
function dealtWith(rows: QueueRow[], history: History, queue: Queue, now: number): QueueRow[] {
  const isRespelled = respellings(rows, queue, { history, group: new Map() }, now);
  return rows.filter((row) => history.stateOf(row.id, now).status !== 'pending' || isRespelled(row));
}

/** As of the last fetch. */
export async function formerNameOf(
  eventLog: EventLog,
  queue: Queue,
  rows: QueueRow[],
): Promise<FormerName | undefined> {
  return findFormerName(queue, rows, await eventLog.scopes(), await eventLog.source(), Date.now());
}

export function formerNameChoices({ name: former, newcomers }: FormerName, queue: string, flag = ''): Choice[] {
  const command = (verb: string, name: string) =>
    `holdfast queue ${verb} ${shellWord(former)} ${shellWord(name)}${flag}`;
  return [
    ...[...newcomers, queue].map((name) => ({
      label: `If ${name} is ${former} under a new name`,
      command: command('rename', name),
    })),
    { label: `If ${queue} is another queue, and should send those rows too`, command: command('separate', queue) },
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
    if (!isSame && newNamesOf(events).includes(name))
      throw new UsageError(
        `${name} has been given the history of ${former} already.`,
        `To send one of its rows again, run \`holdfast queue resolve ${shellWord(name)} ID --as pending --resend\`.`,
      );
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
