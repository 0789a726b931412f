import { BY_HAND, type EffectEvent, IMPORTED } from '../../records/events.js';
import { count, idsOf } from '../../system/messages/index.js';
import type { CheckContext } from '../check-context.js';
import { queueState } from '../queue-state.js';
import type { CheckResult } from './check.js';
import { MOST_NAMED } from './check.js';

const SUSPICIOUS = 5;

/** A gate that rejects more rows than this for each that it lets through has probably broken. */
const REJECTIONS_PER_SEND = 3;

/** One rejected row is the gate doing its job. Many, with few or none sent, is a gate that has broken. */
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
    remedy: `If that is a mistake, correct its cause and put them back. If not, confirm it, or take them out of the file. If the gate is meant to reject most rows, add \`rejected:${name}\` to \`skip-checks\`.`,
    choices: [
      { label: 'To put them back', command: resolveAll('pending') },
      { label: 'To confirm it', command: resolveAll('rejected') },
    ],
    needsPerson: true,
    run: first.run,
  };
}

/** The rejections since sends last made up for them, less those that a person has settled, if there were enough. */
function unexplainedRejections(events: EffectEvent[]): EffectEvent[] {
  const open = new Map<string, EffectEvent>();
  let wereEnough = false;
  let sends = 0;
  const drainOf = (event?: EffectEvent) => event?.batch ?? event?.run;
  // A row that may be an old one under a new id has an alert of its own.
  const verdicts = events.filter(({ event, like }) => ['sent', 'rejected', 'reset'].includes(event) && !like);
  for (const [index, event] of verdicts.entries()) {
    if (event.reason === BY_HAND || event.reason === IMPORTED) open.delete(event.key);
    else if (event.event === 'rejected') open.set(event.key, event);
    else sends++;
    // Within one drain, the order of sends and rejections means nothing.
    if (drainOf(verdicts[index + 1]) === drainOf(event)) continue;
    const excess = open.size - REJECTIONS_PER_SEND * sends;
    wereEnough = excess >= (wereEnough ? 1 : SUSPICIOUS);
    if (excess > 0) continue;
    open.clear();
    sends = 0;
  }
  return wereEnough ? [...open.values()] : [];
}
