// A queue's events are stored under its name. A renamed queue has no events, and would send every row again.

import { type EffectEvent, eventRecords, goneQueues, ONCE, RENAMED, SEPARATED } from '../../records/events.js';
import { type Choice, count, didYouMean, idsOf, shellWord, UsageError } from '../../system/messages/index.js';
import type { EventLog, EventSource } from '../event-log.js';
import { type ConfiguredTarget, openScope } from '../guard.js';
import { History } from '../history.js';
import { respellings } from './look-alikes.js';
import { findQueue, type Queue } from './queue.js';
import type { QueueRow } from './rows.js';
import type { Standstill } from './standstill.js';

export interface FormerName {
  /** A queue that has events, and is no longer configured. */
  name: string;
  /** The rows that the new queue would send, and that the former queue has already dealt with. */
  ids: string[];
  /** Other queues in the `dedupe-group` that have no events yet. Any of them may be the renamed queue. */
  newcomers: string[];
}

/** True if `queue rename` has copied all of these events to another queue. */
export function wasRenamed(events: EffectEvent[]): boolean {
  return newNamesOf(events).length > 0;
}

/** A queue that was split has several new names. They lapse when the old name records an event again. */
function newNamesOf(events: EffectEvent[]): string[] {
  const answers = events.slice(events.findLastIndex(({ queue }) => !queue) + 1);
  return answers.flatMap(({ reason, queue = '' }) => (reason === RENAMED ? queue : []));
}

/** Finds a removed queue that `queue` may be a renaming of, unless an operator has already said whether it is. */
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
  // After several renames, the latest name has the events of all the earlier names, so it is tried first.
  for (const [name, events] of [...gone].sort(
    ([, one], [, other]) => Number(wasRenamed(one)) - Number(wasRenamed(other)),
  )) {
    const isSeparate = events.some((event) => event.reason === SEPARATED && event.queue === queue.name);
    if (isSeparate || newNamesOf(events).includes(queue.name)) continue;
    const ids = idsOf(dealtWith(unsent, new History(events), queue, now));
    const newcomers = queue.group.filter((other) => !scopes.includes(other));
    if (ids.length > 0 && !haveClaimedSameRow(events, await source(queue.name))) return { name, ids, newcomers };
  }
  return undefined;
}

/** Respelled ids match too, because a queue's file is often saved from a spreadsheet when the queue is renamed. */
function dealtWith(rows: QueueRow[], history: History, queue: Queue, now: number): QueueRow[] {
  const isRespelled = respellings(rows, queue, { history, group: new Map() }, now);
  return rows.filter((row) => history.stateOf(row.id, now).status !== 'pending' || isRespelled(row));
}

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

export function heldAsRenamed({ name, ids }: FormerName): Standstill {
  return {
    cause: 'renamed',
    reason: `held, since ${name} is gone and had dealt with ${count(ids.length, 'row')} of it`,
  };
}

/** Copies a removed queue's events to `name`, or records that the two are separate. Returns the number copied. */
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
      'Remove it from .github/holdfast.yml, and give the old name first.',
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

/** True if both queues have claimed the same row, as two queues do that post one file to two platforms. */
function haveClaimedSameRow(one: EffectEvent[], other: EffectEvent[]): boolean {
  const claims = one.filter(({ event }) => event === 'claimed');
  const [ids, keys] = [new Set(idsOf(claims)), new Set(claims.map(({ key }) => key))];
  return other.some(({ event, id, key }) => event === 'claimed' && keys.has(key) && !ids.has(id));
}
