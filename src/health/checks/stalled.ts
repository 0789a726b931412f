import type { SettingsOf } from '../../config/check-schema.js';
import { History } from '../../effects/history.js';
import type { Row } from '../../effects/queue/plan.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { count, listed, shellWord } from '../../messages/phrases.js';
import { formatDuration, HOUR } from '../../records/duration.js';
import { readEvents } from '../../state/events.js';
import { workflowOf } from '../jobs.js';
import type { Scene } from '../scene.js';
import type { Checker } from './check.js';
import { usualSilence } from './output.js';
import { withNeglectedRow } from './probe.js';
import { queueItems, queueRows } from './queue.js';

type Settings = SettingsOf<'queue-stalled'>;

/** A row without a time is never late, so `queue-lag` cannot see it wait. */
export const queueStalled: Checker<Settings> = {
  async judge(settings, scene) {
    const { queue: name } = settings;
    const queue = findQueue(scene.config, name);
    const rows = (await scene.read(queue.file)) ? await queueRows(scene, queue) : [];
    const due = rows.filter(({ standing, notBefore }) => standing.status === 'pending' && notBefore === undefined);
    const ok = { level: 'ok', summary: `${name} is sending, or has nothing to send.` } as const;
    if (due.length === 0) return ok;

    const allowed = await allowedWait(settings, scene);
    const since = scene.now - allowed;
    const events = await readEvents(await scene.store(), name);
    const lastSend = new History(events).sendTimes().reduce((latest, time) => Math.max(latest, time), 0);
    if (lastSend > since) return ok;
    const failing = due.find(({ standing }) => standing.attempts > 0);
    const hasLongFailed = events.some(
      ({ event, timestamp }) => event === 'failed' && Date.parse(timestamp) > lastSend && Date.parse(timestamp) < since,
    );
    if (!(failing && hasLongFailed) && !(await wereQueuedAt(since, due, queue, scene))) return ok;
    return {
      level: 'alert',
      summary: `${name} has ${count(due.length, 'due row')}, and has sent none for over ${formatDuration(allowed)}.`,
      evidence: [
        `Waiting: ${listed(due.map(({ id }) => id))}.`,
        ...(failing ? [`${failing.id}: ${failing.standing.event?.reason}`] : []),
      ],
      remedy: `See that the drain runs, and why it sends nothing: \`holdfast queue status ${shellWord(name)}\`.`,
    };
  },

  async sabotage(settings, scene) {
    const { file, layout } = findQueue(scene.config, settings.queue);
    const wait = (await allowedWait(settings, scene)) + HOUR;
    const past = await withNeglectedRow(scene, file, layout);
    return {
      scene: past.with({ past, now: scene.now + wait }),
      how: `${file} gained a row and sent none for ${formatDuration(wait)}`,
    };
  },
};

async function allowedWait({ queue, alert }: Settings, scene: Scene): Promise<number> {
  const { workflows } = scene.setting;
  const job = (await readEvents(await scene.store(), queue)).findLast(({ event }) => event === 'claimed')?.job;
  const drainer = workflows.find(({ text }) => text.includes(`drain ${queue}`)) ?? workflowOf(workflows, job ?? '');
  return alert ?? usualSilence(drainer, scene.now);
}

/** False also where a shallow clone cannot tell. A watchdog fetches the history. */
async function wereQueuedAt(time: number, rows: Row[], queue: Queue, scene: Scene): Promise<boolean> {
  const earlier = await scene.earlier(time).catch(() => undefined);
  const file = await (earlier && queueItems(earlier, queue).catch(() => undefined));
  const ids = new Set(file?.items.map(({ id }) => id));
  return rows.some(({ id }) => ids.has(id));
}
