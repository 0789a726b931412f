import { BY_HAND, type EffectEvent, IMPORTED } from '../../records/events.js';
import { count, idsOf } from '../../system/messages/index.js';
import type { CheckContext } from '../check-context.js';
import { queueState } from '../queue-state.js';
import { type CheckResult, MOST_NAMED } from './check.js';

const MIN_EXCESS = 5;

/** A gate that rejects more than this many rows for each row sent has probably broken. */
const REJECTIONS_PER_SEND = 3;

/** A few rejected rows are normal. Many rejections with few or no sends suggest that the queue's gate has broken. */
export async function rejectedRows(name: string, context: CheckContext): Promise<CheckResult> {
  const events = await context.events(name);
  const rejections = unexplainedRejections(events.filter((event) => context.isOwn(event)));
  const file = rejections.length > 0 ? (await queueState(context, name)).file : undefined;
  const queued = new Set(file && [...idsOf(file.items), ...file.malformed.map(({ key }) => key)]);
  const left = rejections.filter(({ key }) => queued.has(key));
  const [first] = left;
  if (!first) return { level: 'ok', summary: `${name} is not rejecting most of its rows.` };
  const since = left.map(({ timestamp }) => timestamp).sort()[0];
  const resolveAll = (as: string) =>
    context.queueCommand('resolve', name, ` --all rejected --since ${since} --as ${as}`);
  return {
    level: 'alert',
    summary: `${name} has rejected ${count(left.length, 'row')}, and sent few or none meanwhile.`,
    evidence: left.slice(0, MOST_NAMED).map(({ key, reason }) => `${key}: ${reason}`),
    remedy: `If the rejections are a mistake, correct the cause and put the rows back. If not, confirm them, or remove the rows. If the gate is meant to reject most rows, add \`rejected:${name}\` to \`skip-checks\`.`,
    choices: [
      { label: 'To put the rows back', command: resolveAll('pending') },
      { label: 'To confirm the rejections', command: resolveAll('rejected') },
    ],
    needsPerson: true,
    run: first.run,
  };
}

/** The rejections since sends last outweighed them, except any that a person resolved. Empty if there are too few. */
function unexplainedRejections(events: EffectEvent[]): EffectEvent[] {
  const open = new Map<string, EffectEvent>();
  let wereEnough = false;
  let sends = 0;
  const drainOf = (event?: EffectEvent) => event?.batch ?? event?.run;
  // A row that was rejected because it may be an old row under a new id gets a separate alert.
  const outcomes = events.filter(({ event, like }) => ['sent', 'rejected', 'reset'].includes(event) && !like);
  for (const [index, event] of outcomes.entries()) {
    if (event.reason === BY_HAND || event.reason === IMPORTED) open.delete(event.key);
    else if (event.event === 'rejected') open.set(event.key, event);
    else sends++;
    // Judge only at the end of each drain, because the order of sends and rejections within a drain means nothing.
    if (drainOf(outcomes[index + 1]) === drainOf(event)) continue;
    const excess = open.size - REJECTIONS_PER_SEND * sends;
    wereEnough = excess >= (wereEnough ? 1 : MIN_EXCESS);
    if (excess > 0) continue;
    open.clear();
    sends = 0;
  }
  return wereEnough ? [...open.values()] : [];
}
