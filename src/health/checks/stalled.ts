import type { SettingsOf } from '../../config/check-schema.js';
import { History } from '../../effects/history.js';
import type { QueueRow } from '../../effects/queue/plan.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { count, idsOf, listed, shellWord } from '../../messages/index.js';
import { readEvents } from '../../state/events.js';
import { formatDuration, HOUR } from '../../time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import type { Checker } from './check.js';
import { withNeglectedRow } from './neglected-row.js';
import { usualSilence } from './output.js';
import { queueItems, queueRows } from './queue.js';

type Settings = SettingsOf<'queue-stalled'>;

/** A row without a time is never late, so `queue-lag` cannot see it wait. */
export const queueStalled: Checker<Settings> = {
  async judge(settings, context) {
    const { queue: name } = settings;
    const queue = findQueue(context.config, name);
    const rows = (await context.read(queue.file)) ? await queueRows(context, queue) : [];
    const due = rows.filter(({ state, notBefore }) => state.status === 'pending' && notBefore === undefined);
    const ok = { level: 'ok', summary: `${name} is sending, or has nothing to send.` } as const;
    if (due.length === 0) return ok;

    const allowed = await allowedWait(settings, context);
    const since = context.now - allowed;
    const events = await readEvents(await context.records(), name);
    const lastSend = new History(events).sendTimes().reduce((latest, time) => Math.max(latest, time), 0);
    if (lastSend > since) return ok;
    const failing = due.find(({ state }) => state.attempts > 0);
    const hasLongFailed = events.some(
      ({ event, timestamp }) => event === 'failed' && Date.parse(timestamp) > lastSend && Date.parse(timestamp) < since,
    );
    if (!(failing && hasLongFailed) && !(await wereQueuedAt(since, due, queue, context))) return ok;
    return {
      level: 'alert',
      summary: `${name} has ${count(due.length, 'due row')}, and has sent none for over ${formatDuration(allowed)}.`,
      evidence: [
        `Waiting: ${listed(idsOf(due))}.`,
        ...(failing ? [`${failing.id}: ${failing.state.event?.reason}`] : []),
      ],
      remedy: `See that the drain runs, and why it sends nothing: \`holdfast queue status ${shellWord(name)}\`.`,
    };
  },

  async sabotage(settings, context) {
    const { file, layout } = findQueue(context.config, settings.queue);
    const wait = (await allowedWait(settings, context)) + HOUR;
    const past = await withNeglectedRow(context, file, layout);
    const how = `${file} gained a row and sent none for ${formatDuration(wait)}`;
    return { context: past.with({ past, now: context.now + wait }), how };
  },
};

async function allowedWait({ queue, alert }: Settings, context: CheckContext): Promise<number> {
  const { workflows } = context.inputs;
  const job = (await readEvents(await context.records(), queue)).findLast(({ event }) => event === 'claimed')?.job;
  const drainer = workflows.find(({ text }) => text.includes(`drain ${queue}`)) ?? workflowOf(workflows, job ?? '');
  return alert ?? usualSilence(drainer, context.now);
}

/** False also where a shallow clone cannot tell. A watchdog fetches the history. */
async function wereQueuedAt(time: number, rows: QueueRow[], queue: Queue, context: CheckContext): Promise<boolean> {
  const earlier = await context.earlier(time).catch(() => undefined);
  const file = await (earlier && queueItems(earlier, queue).catch(() => undefined));
  const ids = new Set(file?.items.map(({ id }) => id));
  return rows.some(({ id }) => ids.has(id));
}
