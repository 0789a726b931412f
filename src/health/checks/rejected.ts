import { count, idsOf } from '../../messages/index.js';
import { BY_HAND, type EffectEvent, IMPORTED, readEvents } from '../../state/events.js';
import type { CheckContext } from '../check-context.js';
import { queueState } from '../queue-state.js';
import type { CheckResult } from './check.js';
import { MOST_NAMED } from './check.js';

const SUSPICIOUS = 5;

/** One rejected row is the gate doing its job. Many, with none sent, is a gate that has broken. */
export async function rejectedRows(name: string, context: CheckContext): Promise<CheckResult> {
  const events = await readEvents(await context.records(), name);
  const rejections = unexplainedRejections(events.filter((event) => context.isOwn(event)));
  const file = rejections.length > 0 ? (await queueState(context, name)).file : undefined;
  const queued = new Set(file && [...idsOf(file.items), ...file.malformed.map(({ key }) => key)]);
  const left = rejections.filter(({ key }) => queued.has(key));
  const [first] = left;
  if (!first) return { level: 'ok', summary: `${name} is not rejecting all of its rows.` };
  const since = left.map(({ timestamp }) => timestamp).sort()[0];
  const resolveAll = (as: string) =>
    context.queueCommand('resolve', name, ` --all rejected --since ${since} --as ${as}`);
  return {
    level: 'alert',
    summary: `${name} has rejected ${count(left.length, 'row')} since it last sent one.`,
    evidence: left.slice(0, MOST_NAMED).map(({ key, reason }) => `${key}: ${reason}`),
    remedy:
      'If that is a mistake, correct its cause and put them back. If not, confirm it, or take them out of the file.',
    choices: [
      { label: 'To put them back', command: resolveAll('pending') },
      { label: 'To confirm it', command: resolveAll('rejected') },
    ],
    needsPerson: true,
    run: first.run,
  };
}

/** The rejections since the last drain that sent a row, less those that a person has settled, if there were enough. */
function unexplainedRejections(events: EffectEvent[]): EffectEvent[] {
  const open = new Map<string, EffectEvent>();
  let wereEnough = false;
  let sender: string | undefined;
  for (const event of events) {
    const { key, reason, run, batch = run } = event;
    if (reason === BY_HAND || reason === IMPORTED) open.delete(key);
    else if (event.event === 'rejected' && batch !== sender) open.set(key, event);
    else if (event.event === 'sent') {
      open.clear();
      sender = batch;
    }
    wereEnough = open.size >= (wereEnough ? 1 : SUSPICIOUS);
  }
  return wereEnough ? [...open.values()] : [];
}
