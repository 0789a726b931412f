import { randomUUID } from 'node:crypto';
import { findQueue } from '../../effects/queue/queue.js';
import { UsageError } from '../../system/messages/index.js';
import { withRows } from '../../tables/edit-table.js';
import type { Fields } from '../../tables/fields.js';
import type { FieldLayout } from '../../tables/items.js';
import { rowFileText } from '../../tables/row-files.js';
import type { CheckContext } from '../check-context.js';

/** Returns a copy of the context in which a file has one more unhandled row, due at `time` if that is given. */
export async function withNeglectedRow(
  context: CheckContext,
  path: string,
  layout: FieldLayout,
  time?: number,
): Promise<CheckContext> {
  const table = await context.table(path, layout.id);
  return context.withFile(path, withRows(table, [neglectedRow(layout, time)]));
}

/** Like `withNeglectedRow`, for a queue. The new row is marked as ready. */
export async function withNeglectedRowIn(context: CheckContext, name: string, time?: number): Promise<CheckContext> {
  const { file, pattern, layout } = findQueue(context.config, name);
  if (!pattern) return withNeglectedRow(context, file, layout, time);
  const row = neglectedRow(layout, time);
  const path = pattern.pathFor(String(row[layout.id]));
  if (!path) throw new UsageError(`No name for a new row can be made from ${file}.`, 'Use a simpler pattern.');
  return context.withFile(path, rowFileText(path, row));
}

function neglectedRow({ id, notBefore, ready }: FieldLayout, time?: number): Fields {
  const due = notBefore && { [notBefore]: time === undefined ? '' : new Date(time).toISOString() };
  return { [id]: `proof-${randomUUID()}`, ...due, ...ready };
}
