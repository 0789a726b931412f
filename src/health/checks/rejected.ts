import { findQueue } from '../../effects/queue/queue.js';
import { resolveCommand } from '../../effects/resolve.js';
import { isSameRepository } from '../../github/context.js';
import { count } from '../../messages/phrases.js';
import { BY_HAND, type EffectEvent, IMPORTED, readEvents } from '../../state/events.js';
import type { Scene } from '../scene.js';
import type { Judgement } from './check.js';
import { queueItems } from './queue.js';

const SUSPICIOUS = 5;
const MOST_NAMED = 10;

/** One rejected row is the gate doing its job. Many, with none sent, is a gate that has broken. */
export async function rejectedRows(name: string, scene: Scene): Promise<Judgement> {
  const events = await readEvents(await scene.store(), name);
  const rejections = unexplainedRejections(
    events.filter(({ repository }) => isSameRepository(repository, scene.setting.repository)),
  );
  const file = rejections.length > 0 ? await queueItems(scene, findQueue(scene.config, name)) : undefined;
  const queued = new Set([
    ...(file?.items.map(({ id }) => id) ?? []),
    ...(file?.malformed.map(({ key }) => key) ?? []),
  ]);
  const left = rejections.filter(({ key }) => queued.has(key));
  const [first] = left;
  if (!first) return { level: 'ok', summary: `${name} is not rejecting all of its rows.` };
  return {
    level: 'alert',
    summary: `${name} has rejected ${count(left.length, 'row')} since it last sent one.`,
    evidence: left.slice(0, MOST_NAMED).map(({ key, reason }) => `${key}: ${reason}`),
    remedy: `If that is a mistake, correct its cause and put each row back, as with \`${resolveCommand(name, first.key, 'pending')}\`. If not, confirm each with \`--as rejected\`, or take them out of the file.`,
  };
}

/** The rejections since the last drain that sent a row, less those that a person has settled, if there were enough. */
export function unexplainedRejections(events: EffectEvent[]): EffectEvent[] {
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
