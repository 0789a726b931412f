// Where a queue's rows may not say what their writer believes.
import { log } from '../../system/messages/index.js';
import { fieldsInPlaceOf } from '../../tables/items.js';
import { placeOf } from '../../tables/table.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import type { QueueFile } from './queue-file.js';
import type { QueueRow } from './rows.js';

/** A line of a table that is wrong is named once, but a whole file is somebody's work, and stays in sight. */
export function unreadFiles({ table, malformed, repeated }: QueueFile): string[] {
  return table.format === 'files' ? [...malformed, ...repeated].map(({ reason }) => reason) : [];
}

/** Those that somebody may have meant to approve. */
export function unclearRows(rows: QueueRow[], { table }: QueueFile): string[] {
  return rows.flatMap(({ row, state, waiting }) =>
    state.status === 'waiting' && waiting?.unclear ? `${placeOf(table, row)} is waiting: ${waiting.reason}` : [],
  );
}

export function warnOfSlips(rows: QueueRow[], file: QueueFile, queue: Queue, { history }: QueueProgress): void {
  const { repeated, table } = file;
  for (const { reason } of repeated) log.warn(`${reason}, and is passed over.`);
  for (const unclear of unclearRows(rows, file)) log.warn(`${unclear}.`);
  if (queue.fresh && fieldsInPlaceOf(table, queue.fresh.field))
    log.warn(`No row of ${table.name} has a field \`${queue.fresh.field}\`, so none goes stale.`);
  if (queue.pattern && table.rows.length === 0 && history.keys().length === 0)
    log.warn(`No file matches ${queue.file}, and none has yet. If one should, correct \`file\`.`);
}
