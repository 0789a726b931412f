import { listed, Problem, UsageError } from '../../system/messages/index.js';
import { SECOND } from '../../system/time/duration.js';
import { formatLike } from '../../system/time/time.js';
import { withValues } from '../../tables/edit-table.js';
import { withValueInFile } from '../../tables/row-files.js';
import { fieldText, type Table, type TableRow } from '../../tables/table.js';
import type { ConfiguredTarget } from '../guard.js';
import { editQueue, type Texts } from './edit.js';
import { isStale } from './plan.js';
import type { QueueProgress } from './progress.js';
import { projectSendTimes } from './projection.js';
import { findQueue, type Queue } from './queue.js';
import { type QueueRow, withStates } from './rows.js';

/** Sets each pending row's time to the slot in which it will be sent. Writes nothing if any row would be stale. */
export function realign(target: ConfiguredTarget, name: string): Promise<{ id: string; at: string }[]> {
  const queue = findQueue(target.config, name);
  const { notBefore: field, timezone } = queue.layout;
  if (!field || queue.slots.length === 0)
    throw new UsageError(`Queue ${name} has no \`slots\` or no \`not-before\`.`, 'Realigning needs both.');

  return editQueue(target, queue, `Realign ${name} to its slots`, ({ items, table }, progress, now) => {
    const projected = [...projectSendTimes(withStates(items, progress, now), queue, progress, now)];
    const stale = staleAmong(projected, queue);
    if (stale.length > 0) {
      throw new Problem(
        `Nothing was written: ${listed(stale)} would be stale by then.`,
        "Refresh or remove those rows, or raise the queue's limits.",
      );
    }
    const moved = keepingOrder(projected, queue)
      .filter(([{ notBefore }, time]) => notBefore !== undefined && notBefore !== time)
      .map(([{ id, row, fields }, time]) => ({
        id,
        row,
        at: formatLike(fieldText(fields, field) ?? '', time, timezone),
      }));
    const texts = textsWithValues(table, field, new Map(moved.map(({ row, at }) => [row, at])));
    return { result: moved.map(({ id, at }) => ({ id, at })), texts };
  });
}

export function canRealign(rows: QueueRow[], queue: Queue, progress: QueueProgress, now: number): boolean {
  if (queue.slots.length === 0) return false;
  return !queue.fresh || staleAmong([...projectSendTimes(rows, queue, progress, now)], queue).length === 0;
}

function staleAmong(projected: [QueueRow, number][], queue: Queue): string[] {
  return projected.filter(([row, time]) => isStale(row, queue, time)).map(([{ id }]) => id);
}

/** Rows with equal times go in file order. Where that would reorder a strict queue, a row moves a second earlier. */
export function keepingOrder(projected: [QueueRow, number][], { order }: Queue): [QueueRow, number][] {
  if (order !== 'strict') return projected;
  const kept: [QueueRow, number][] = [];
  for (const [row, slot] of projected.toReversed()) {
    const [next = row, nextTime = slot] = kept.at(-1) ?? [];
    kept.push([row, Math.min(slot, row.row.start > next.row.start ? nextTime - SECOND : nextTime)]);
  }
  return kept.reverse();
}

function textsWithValues(table: Table, field: string, values: Map<TableRow, string>): Texts {
  if (table.format === 'files')
    return new Map([...values].map(([row, value]) => [row.path ?? '', withValueInFile(table, row, field, value)]));
  return new Map(values.size > 0 ? [[table.name, withValues(table, field, values)]] : []);
}
