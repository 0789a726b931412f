import { type Choice, count, idsOf, listed, log, Problem, shellWord, UsageError } from '../messages/index.js';
import { BY_HAND, type EffectEvent, ONCE } from '../state/events.js';
import type { EventLog, EventSource } from './event-log.js';
import type { ConfiguredTarget } from './guard.js';
import { History } from './history.js';
import { openScope } from './open-scope.js';
import { everyRow, type KnownRow, timeOf } from './queue/every-row.js';
import { findQueue } from './queue/queue.js';
import { type RowStatus, reasonOf } from './queue/rows.js';

export type Resolution = 'sent' | 'rejected' | 'pending';

/** Some keys, or all that have a status and got it no earlier than `since`. */
export type Selection = string[] | { status: RowStatus; since?: number };

/** `flag` names the branch that has the records, if that needs saying. */
export function resolveCommand(scope: string, key: string, as: Resolution, flag = ''): string {
  const [row, options] = [`${shellWord(scope)} ${shellWord(key)}`, `--as ${as}${flag}`];
  return `holdfast queue resolve ${key.startsWith('-') ? `${options} -- ${row}` : `${row} ${options}`}`;
}

/** What a person may say of a row that has this status. */
export function rowChoices(scope: string, key: string, status: RowStatus, flag = ''): Choice[] {
  const choice = (label: string, as: Resolution) => ({ label, command: resolveCommand(scope, key, as, flag) });
  const [again, giveUp] = [choice(`To try ${key} again`, 'pending'), choice(`To give ${key} up`, 'rejected')];
  if (status === 'in-doubt') return [choice(`If ${key} went out`, 'sent'), again, giveUp];
  return status === 'rejected' ? [again] : status === 'exhausted' ? [again, giveUp] : [giveUp];
}

/** Records a person's word on rows, or on keys of `once`: on all of them or on none. Returns the keys. */
export async function resolve(
  opened: ConfiguredTarget,
  scope: string,
  selection: Selection,
  as: Resolution,
): Promise<string[]> {
  const queue = scope === ONCE ? undefined : findQueue(opened.config, scope);
  const { target, eventLog } = await openScope(opened, scope);
  // Chosen once: after an unanswered push the rows may already have their new status.
  const keys = await select(target, scope, await eventLog.source(), selection, as);

  await eventLog.decide(async (source) => {
    const history = new History(await source(scope));
    const events = keys.flatMap((key) => resolution(eventLog, history, key, as));
    const message = `Resolve ${keys.length === 1 ? 'a row' : count(keys.length, 'row')} of ${scope} as ${as}`;
    return events.length > 0 ? { result: undefined, events, message } : { result: undefined };
  });
  if (as === 'pending' && (queue?.ready || queue?.group.length))
    warnOfHeldBack(keys, await everyRow(target, scope, await eventLog.source()));
  return keys;
}

function warnOfHeldBack(keys: string[], rows: KnownRow[]): void {
  const chosen = new Set(keys);
  const held = rows.filter(({ id, state }) => chosen.has(id) && ['waiting', 'duplicate'].includes(state.status));
  const reasons = held.map((row) => `${row.id}, as ${reasonOf(row)}`);
  if (held.length > 0) log.warn(`Still held back: ${listed(reasons, 5)}.`);
}

async function select(
  target: ConfiguredTarget,
  scope: string,
  source: EventSource,
  selection: Selection,
  as: Resolution,
): Promise<string[]> {
  if (!Array.isArray(selection)) {
    const { status, since } = selection;
    const rows = (await everyRow(target, scope, source)).filter(({ state }) => state.status === status);
    return idsOf(rows.filter((row) => since === undefined || Date.parse(timeOf(row) ?? '') >= since));
  }
  const history = new History(await source(scope));
  const keys = [...new Set(selection)];
  const unrecorded = keys.filter((key) => !history.has(key));
  if (unrecorded.length === 0) return keys;
  if (scope === ONCE) {
    if (as !== 'pending') return keys;
    const latest = listed(history.keys().reverse(), 5) || 'none';
    throw new UsageError(`\`once\` has no key ${listed(unrecorded)}.`, `Its latest are: ${latest}.`);
  }
  const known = new Set(idsOf(await everyRow(target, scope, source)));
  const unknown = unrecorded.filter((key) => !known.has(key));
  if (unknown.length === 0) return keys;
  throw new UsageError(`${scope} has no row ${listed(unknown)}.`, `See \`holdfast queue status ${scope}\`.`);
}

function resolution(eventLog: EventLog, history: History, key: string, as: Resolution): EffectEvent[] {
  const { status, open, attempts, event } = history.stateOf(key, Date.now());
  // Agreeing with a drain's rejection is news too: it ends the alert about it.
  const isNews = { sent: false, rejected: event?.reason !== BY_HAND, pending: attempts > 0 }[as];
  if (status === as && !isNews) return [];
  if (status === 'sent')
    throw new UsageError(`${key} is recorded as sent, which nothing undoes.`, 'To send it again, give it a new id.');
  if (status === 'claimed' && as !== 'sent')
    throw new Problem(
      `Run ${event?.run} may be sending ${key} now.`,
      'Wait until it has ended, or the row is in doubt.',
    );
  const detail = { reason: BY_HAND, output: event?.output };
  const claims = open.length > 0 ? idsOf(open) : [undefined];
  return claims.map((claim) => eventLog.event(key, as === 'pending' ? 'reset' : as, { ...detail, claim }));
}
