import { BY_HAND, type EffectEvent, ONCE, RESUMED } from '../records/events.js';
import {
  type Choice,
  count,
  didYouMean,
  idsOf,
  listed,
  log,
  Problem,
  shellWord,
  UsageError,
} from '../system/messages/index.js';
import { idKey } from '../tables/ids.js';
import type { EventLog, EventSource } from './event-log.js';
import { type ConfiguredTarget, openScope } from './guard.js';
import { currentBackoff, History } from './history.js';
import { everyRow, type KnownRow, timeOf } from './queue/every-row.js';
import { findQueue } from './queue/queue.js';
import { isLookAlike, type RowStatus, reasonOf } from './queue/rows.js';

export type Resolution = 'sent' | 'rejected' | 'pending';

/** A list of keys, or every key that has had `status` since `since` or later. `renamed` selects held look-alikes. */
export type Selection = string[] | { status: RowStatus | 'renamed'; since?: number };

/** `flag` is an option such as `--branch`, for a command that must be told where the records are. */
export function resolveCommand(scope: string, key: string, as: Resolution, flag = ''): string {
  const [row, options] = [`${shellWord(scope)} ${shellWord(key)}`, `--as ${as}${flag}`];
  return `holdfast queue resolve ${key.startsWith('-') ? `${options} -- ${row}` : `${row} ${options}`}`;
}

/** The `queue resolve` commands to offer for a row with this status. */
export function rowChoices(scope: string, key: string, status: RowStatus, flag = ''): Choice[] {
  const choice = (label: string, as: Resolution) => ({ label, command: resolveCommand(scope, key, as, flag) });
  const [again, giveUp] = [choice(`To try ${key} again`, 'pending'), choice(`To give ${key} up`, 'rejected')];
  if (status === 'in-doubt') return [choice(`If ${key} went out`, 'sent'), again, giveUp];
  return status === 'rejected' ? [again] : status === 'exhausted' ? [again, giveUp] : [giveUp];
}

/** No later run builds a dated key again, so making the key pending is not enough. */
export function howToRetryDated(key: string, scheduledAt: string): string {
  return `To try ${key} again once it is pending, run the job with \`scheduled-at: ${scheduledAt}\`.`;
}

/** Records an operator's decision on rows, or on keys of `once`, in one commit. Returns the keys. */
export async function resolve(
  opened: ConfiguredTarget,
  scope: string,
  selection: Selection,
  as: Resolution,
  resend = false,
): Promise<string[]> {
  const { target, eventLog } = await openScope(opened, scope);
  // A queue that was removed from the configuration may still have rows in doubt.
  const hasGone = !Object.hasOwn(target.config.queues, scope) && (await eventLog.scopes()).includes(scope);
  const queue = scope === ONCE || hasGone ? undefined : findQueue(target.config, scope);
  // Select before the retry loop: if a push succeeds without a reply, the rows already have their new status.
  const keys = await select(target, scope, await eventLog.source(), selection);

  await eventLog.decide(async (source) => {
    const history = new History(await source(scope));
    const events = keys.flatMap((key) => resolution(eventLog, history, key, as, resend));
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
): Promise<string[]> {
  if (!Array.isArray(selection)) {
    const { status, since } = selection;
    const rows = (await everyRow(target, scope, source)).filter(({ state }) =>
      status === 'renamed' ? isLookAlike(state) : state.status === status,
    );
    return idsOf(rows.filter((row) => since === undefined || Date.parse(timeOf(row) ?? '') >= since));
  }
  const history = new History(await source(scope));
  const keys = [...new Set(selection)];
  const unrecorded = keys.filter((key) => !history.has(key));
  if (unrecorded.length === 0) return keys;
  const known = idsOf(await everyRow(target, scope, source));
  const knownKeys = new Set(known.map(idKey));
  const unknown = unrecorded.filter((key) => !knownKeys.has(idKey(key)));
  const [first] = unknown;
  if (first === undefined) return keys;
  if (scope !== ONCE)
    throw new UsageError(
      `${scope} has no row ${listed(unknown)}.`,
      didYouMean(first, known, `See \`holdfast queue status ${scope}\`.`),
    );
  const latest = `The latest keys are: ${listed(known.reverse(), 5) || 'none'}. To record a key that never ran, use \`queue import\`.`;
  throw new UsageError(`\`once\` has no key ${listed(unknown)}.`, didYouMean(first, known, latest));
}

function resolution(eventLog: EventLog, history: History, key: string, as: Resolution, resend: boolean): EffectEvent[] {
  const { status, open, attempts, event } = history.stateOf(key, Date.now());
  // Confirming a drain's rejection is recorded too, because that ends the alert about the rejection.
  const changesState = { sent: false, rejected: event?.reason !== BY_HAND, pending: attempts > 0 }[as];
  if (status === as && !changesState) return [];
  if (status === 'sent' && resend) return [eventLog.event(key, 'reset', { reason: BY_HAND, resend })];
  if (status === 'sent')
    throw new UsageError(
      `${key} is recorded as sent.`,
      'If you are sure that the row never arrived, use `--as pending --resend`.',
    );
  if (status === 'claimed' && as !== 'sent')
    throw new Problem(
      `Run ${event?.run} may be sending ${key} now.`,
      'Wait until that run has ended, or the row is in doubt.',
    );
  const output = event?.like && as === 'sent' ? history.stateOf(event.like, Date.now()).event?.output : event?.output;
  const detail = { reason: BY_HAND, output };
  const claims = open.length > 0 ? idsOf(open) : [undefined];
  return claims.map((claim) => eventLog.event(key, as === 'pending' ? 'reset' : as, { ...detail, claim }));
}

/** Ends the backoff of a queue and of the queues that share its budget. Returns the queues that had a backoff. */
export async function resume(target: ConfiguredTarget, name: string): Promise<string[]> {
  const scopes = name === ONCE ? [ONCE] : (findQueue(target.config, name).shared?.queues ?? [name]);
  const resumed = new Set<string>();
  for (const scope of scopes) {
    const { eventLog } = await openScope(target, scope);
    await eventLog.decide(async (source) => {
      const backoff = currentBackoff(new History(await source(scope)).backoffs(), Date.now());
      if (!backoff) return { result: undefined };
      resumed.add(scope);
      const events = [eventLog.event(backoff.key, 'withdrawn', { reason: RESUMED })];
      return { result: undefined, events, message: `Resume ${scope}` };
    });
  }
  return [...resumed];
}
