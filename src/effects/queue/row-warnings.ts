// Warnings about rows that may not do what their author intended.
import { log } from '../../system/messages/index.js';
import { fieldsInPlaceOf } from '../../tables/items.js';
import { placeOf } from '../../tables/table.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import type { QueueFile } from './queue-file.js';
import type { QueueRow } from './rows.js';

/** A bad line in a table is reported once. A bad file is a whole draft, so it is reported until it is fixed. */
export function unreadFiles({ table, malformed, repeated }: QueueFile): string[] {
  return table.format === 'files' ? [...malformed, ...repeated].map(({ reason }) => reason) : [];
}

/** Rows that are not `ready`, but that somebody may have meant to approve. */
export function unclearRows(rows: QueueRow[], { table }: QueueFile): string[] {
  return rows.flatMap(({ row, state, waiting }) =>
    state.status === 'waiting' && waiting?.unclear ? `${placeOf(table, row)} is waiting: ${waiting.reason}` : [],
  );
}

export function warnAboutRows(rows: QueueRow[], file: QueueFile, queue: Queue, { history }: QueueProgress): void {
  const { repeated, table } = file;
  for (const { reason } of repeated) log.warn(`${reason}, and is skipped.`);
  for (const unclear of unclearRows(rows, file)) log.warn(`${unclear}.`);
  if (queue.fresh && fieldsInPlaceOf(table, queue.fresh.field))
    log.warn(`No row of ${table.name} has a field \`${queue.fresh.field}\`, so none goes stale.`);
  if (queue.pattern && table.rows.length === 0 && history.keys().length === 0)
    log.warn(
      `No file matches ${queue.file}, and no row has ever been recorded. If a file should match, correct \`file\`.`,
    );
}
