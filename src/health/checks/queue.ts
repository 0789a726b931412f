import type { SettingsOf } from '../../config/check-schema.js';
import { History } from '../../effects/history.js';
import { isDue, type Row, withStandings } from '../../effects/queue/plan.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { count, shellWord } from '../../messages/phrases.js';
import { Misuse } from '../../messages/problem.js';
import { formatDuration, HOUR } from '../../records/duration.js';
import { type Items, readItems } from '../../records/items.js';
import { readEvents } from '../../state/events.js';
import type { Scene } from '../scene.js';
import type { Checker } from './check.js';
import { withNeglectedRow } from './probe.js';

const GROWTH_SAMPLES = 6;

/** Several checks read each queue. */
const readings = new WeakMap<Scene, Map<string, Promise<Items>>>();

export function queueItems(scene: Scene, { name, file, id, layout }: Queue): Promise<Items> {
  const read = readings.get(scene) ?? new Map<string, Promise<Items>>();
  const items = read.get(name) ?? scene.table(file, id).then((table) => readItems(table, layout));
  readings.set(scene, read.set(name, items));
  return items;
}

export async function queueRows(scene: Scene, queue: Queue): Promise<Row[]> {
  const { items } = await queueItems(scene, queue);
  const history = new History(await readEvents(await scene.store(), queue.name), queue['max-attempts']);
  return withStandings(items, history, scene.now);
}

function backlogOf(rows: Row[], now: number): Row[] {
  return rows.filter((row) => row.standing.status === 'pending' && isDue(row, now));
}

export const queueLag: Checker<SettingsOf<'queue-lag'>> = {
  async judge({ queue: name, warn, alert }, scene) {
    const queue = findQueue(scene.config, name);
    if (!queue['not-before'])
      throw new Misuse(
        `Queue ${name} has no \`not-before\` to measure lag from.`,
        'Name that field, or use queue-growth.',
      );
    const rows = await queueRows(scene, queue);
    const due = backlogOf(rows, scene.now).sort(
      (one, other) => (one.notBefore ?? scene.now) - (other.notBefore ?? scene.now),
    );
    const [oldest] = due;
    if (!oldest) return { level: 'ok', summary: `No row of ${name} is waiting past its time.` };
    const lag = scene.now - (oldest.notBefore ?? scene.now);
    const waiting = rows.filter(({ standing }) => standing.status === 'pending').length;
    return {
      level: lag > alert ? 'alert' : lag > warn ? 'warn' : 'ok',
      summary: `The oldest due row of ${name} is ${formatDuration(lag)} late.`,
      evidence: [`That row is ${oldest.id}.`, `${due.length} of ${count(waiting, 'waiting row')} are due.`],
      remedy: `See that the drain runs and that its limits keep up. \`holdfast queue realign ${shellWord(name)}\` moves rows to slots that they can make.`,
    };
  },

  async sabotage({ queue, alert }, scene) {
    const { file, layout } = findQueue(scene.config, queue);
    const how = `a row ${formatDuration(alert + HOUR)} late was added to ${file}`;
    return { scene: await withNeglectedRow(scene, file, layout, scene.now - alert - HOUR), how };
  },
};

export const queueGrowth: Checker<SettingsOf<'queue-growth'>> = {
  async judge({ queue: name, window }, scene) {
    const queue = findQueue(scene.config, name);
    const sizeIn = async (moment: Scene) => backlogOf(await queueRows(moment, queue), moment.now).length;
    const present = await sizeIn(scene);
    const sizes: number[] = [];
    for (let step = GROWTH_SAMPLES; step > 0; step--) {
      const moment = await scene.earlier(scene.now - (window * step) / GROWTH_SAMPLES);
      if (!moment || !(await moment.read(queue.file)))
        return { level: 'ok', summary: `Queue ${name} is younger than ${formatDuration(window)}.` };
      sizes.push(await sizeIn(moment));
    }
    sizes.push(present);
    const isGrowing = hasOnlyGrown(sizes);
    return {
      level: isGrowing ? 'alert' : 'ok',
      summary: `The backlog of ${name} ${isGrowing ? 'has only grown,' : 'went'} from ${sizes[0]} to ${present} in ${formatDuration(window)}.`,
      evidence: [`Due rows, oldest first: ${sizes.join(', ')}.`],
      remedy: `See \`holdfast queue status ${shellWord(name)}\`. Raise the queue's limits, or add fewer rows.`,
    };
  },

  async sabotage({ queue, window }, scene) {
    const { file, layout } = findQueue(scene.config, queue);
    const past = await withNeglectedRow(scene, file, layout, scene.now - window);
    const grown = await withNeglectedRow(past, file, layout, scene.now);
    return { scene: grown.with({ past }), how: `${file} gained rows and sent none for ${formatDuration(window)}` };
  },
};

/** One row that has just fallen due in an empty queue is not growth. */
export function hasOnlyGrown(sizes: number[]): boolean {
  const steps = sizes.slice(1).map((size, index) => size - (sizes[index] as number));
  return steps.every((step) => step >= 0) && steps.filter((step) => step > 0).length >= (sizes[0] ? 1 : 2);
}
