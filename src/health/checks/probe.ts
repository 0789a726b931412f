import { randomUUID } from 'node:crypto';
import { withRows } from '../../records/edit-table.js';
import type { Layout } from '../../records/items.js';
import type { Scene } from '../scene.js';

/** A copy of the scene in which a file has one more row, which nothing has dealt with and which fell due at `time` if any. */
export async function withNeglectedRow(scene: Scene, path: string, layout: Layout, time?: number): Promise<Scene> {
  const table = await scene.table(path, layout.id);
  const due = layout.notBefore && { [layout.notBefore]: time === undefined ? '' : new Date(time).toISOString() };
  return scene.withFile(path, withRows(table, [{ [layout.id]: `proof-${randomUUID()}`, ...due }]));
}
