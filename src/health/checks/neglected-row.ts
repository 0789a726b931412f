import { randomUUID } from 'node:crypto';
import { withRows } from '../../tables/edit-table.js';
import type { FieldLayout } from '../../tables/items.js';
import type { CheckContext } from '../check-context.js';

/** A copy of the context in which a file has one more row, which nothing has dealt with and which fell due at `time` if any. */
export async function withNeglectedRow(
  context: CheckContext,
  path: string,
  layout: FieldLayout,
  time?: number,
): Promise<CheckContext> {
  const table = await context.table(path, layout.id);
  const due = layout.notBefore && { [layout.notBefore]: time === undefined ? '' : new Date(time).toISOString() };
  return context.withFile(path, withRows(table, [{ [layout.id]: `proof-${randomUUID()}`, ...due }]));
}
