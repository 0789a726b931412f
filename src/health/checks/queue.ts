import type { SettingsOf } from '../../config/check-schema.js';
import { History } from '../../effects/history.js';
import { isDue, type QueueRow, withStates } from '../../effects/queue/plan.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { count, shellWord, UsageError } from '../../messages/index.js';
import { readEvents } from '../../state/events.js';
import { type Items, readItems } from '../../tables/items.js';
import { formatDuration, HOUR } from '../../time/duration.js';
import type { CheckContext } from '../check-context.js';
import type { Checker } from './check.js';
import { withNeglectedRow } from './neglected-row.js';

const GROWTH_SAMPLES = 6;

/** Several checks read each queue. */
const readings = new WeakMap<CheckContext, Map<string, Promise<Items>>>();

export function queueItems(context: CheckContext, { name, file, id, layout }: Queue): Promise<Items> {
  const read = readings.get(context) ?? new Map<string, Promise<Items>>();
  const items = read.get(name) ?? context.table(file, id).then((table) => readItems(table, layout));
  readings.set(context, read.set(name, items));
  return items;
}

export async function queueRows(context: CheckContext, queue: Queue): Promise<QueueRow[]> {
  const { items } = await queueItems(context, queue);
  const history = new History(await readEvents(await context.records(), queue.name), queue['max-attempts']);
  return withStates(items, history, context.now);
}

function backlogOf(rows: QueueRow[], now: number): QueueRow[] {
  return rows.filter((row) => row.state.status === 'pending' && isDue(row, now));
}

export const queueLag: Checker<SettingsOf<'queue-lag'>> = {
  async judge({ queue: name, warn, alert }, context) {
    const queue = findQueue(context.config, name);
    if (!queue['not-before'])
      throw new UsageError(
        `Queue ${name} has no \`not-before\` to measure lag from.`,
        'Name that field, or use queue-growth.',
      );
    const rows = await queueRows(context, queue);
    const due = backlogOf(rows, context.now).sort(
      (one, other) => (one.notBefore ?? context.now) - (other.notBefore ?? context.now),
    );
    const [oldest] = due;
    if (!oldest) return { level: 'ok', summary: `No row of ${name} is waiting past its time.` };
    const lag = context.now - (oldest.notBefore ?? context.now);
    const waiting = rows.filter(({ state }) => state.status === 'pending').length;
    return {
      level: lag > alert ? 'alert' : lag > warn ? 'warn' : 'ok',
      summary: `The oldest due row of ${name} is ${formatDuration(lag)} late.`,
      evidence: [`That row is ${oldest.id}.`, `${due.length} of ${count(waiting, 'waiting row')} are due.`],
      remedy: `See that the drain runs and that its limits keep up. \`holdfast queue realign ${shellWord(name)}\` moves rows to slots that they can make.`,
    };
  },

  async sabotage({ queue, alert }, context) {
    const { file, layout } = findQueue(context.config, queue);
    const how = `a row ${formatDuration(alert + HOUR)} late was added to ${file}`;
    return { context: await withNeglectedRow(context, file, layout, context.now - alert - HOUR), how };
  },
};

export const queueGrowth: Checker<SettingsOf<'queue-growth'>> = {
  async judge({ queue: name, window }, context) {
    const queue = findQueue(context.config, name);
    const sizeIn = async (moment: CheckContext) => backlogOf(await queueRows(moment, queue), moment.now).length;
    const current = await sizeIn(context);
    const sizes: number[] = [];
    for (let step = GROWTH_SAMPLES; step > 0; step--) {
      const moment = await context.earlier(context.now - (window * step) / GROWTH_SAMPLES);
      if (!moment || !(await moment.read(queue.file)))
        return { level: 'ok', summary: `Queue ${name} is younger than ${formatDuration(window)}.` };
      sizes.push(await sizeIn(moment));
    }
    sizes.push(current);
    const isGrowing = hasOnlyGrown(sizes);
    return {
      level: isGrowing ? 'alert' : 'ok',
      summary: `The backlog of ${name} ${isGrowing ? 'has only grown,' : 'went'} from ${sizes[0]} to ${current} in ${formatDuration(window)}.`,
      evidence: [`Due rows, oldest first: ${sizes.join(', ')}.`],
      remedy: `See \`holdfast queue status ${shellWord(name)}\`. Raise the queue's limits, or add fewer rows.`,
    };
  },

  async sabotage({ queue, window }, context) {
    const { file, layout } = findQueue(context.config, queue);
    const past = await withNeglectedRow(context, file, layout, context.now - window);
    const grown = await withNeglectedRow(past, file, layout, context.now);
    return { context: grown.with({ past }), how: `${file} gained rows and sent none for ${formatDuration(window)}` };
  },
};

/** One row that has just fallen due in an empty queue is not growth. */
export function hasOnlyGrown(sizes: number[]): boolean {
  const steps = sizes.slice(1).map((size, index) => size - (sizes[index] as number));
  return steps.every((step) => step >= 0) && steps.filter((step) => step > 0).length >= (sizes[0] ? 1 : 2);
}
