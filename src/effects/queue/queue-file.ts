import { blobSizes } from '../../git/blobs.js';
import { readAllFiltered, readFiltered } from '../../git/filters.js';
import type { Repository } from '../../git/repository.js';
import { blobsOf, type Entry, type Files, isRegular } from '../../git/trees.js';
import { megabytes, UsageError } from '../../system/messages/index.js';
import type { FilePattern } from '../../tables/file-pattern.js';
import { type Items, readItems } from '../../tables/items.js';
import { readRowFiles, sizeFlaw } from '../../tables/row-files.js';
import { readTable, type Table } from '../../tables/table.js';
import { amount, MAX_ROW_FILES, MAX_TABLE_BYTES, pastLimit } from '../../tables/table-limits.js';
import type { Queue } from './queue.js';

/** A queue's rows, read from a single file or from one file per row. */
export interface QueueFile extends Items {
  table: Table;
  entries: Files;
  contents: ReadonlyMap<string, Buffer>;
}

/** A file that does not exist reads as empty. */
export async function parseQueueFile(repo: Repository, entries: Files, queue: Queue): Promise<QueueFile> {
  const { table, contents } = await (queue.pattern
    ? readMany(repo, entries, queue.pattern)
    : readOne(repo, entries, queue));
  return { table, entries, contents, ...readItems(table, queue.layout) };
}

/** A pattern that matches no file is not an error, since git keeps no empty folder. */
export function assertExists(entries: Files, { name, file, pattern }: Queue): void {
  if (!pattern && entries.size === 0)
    throw new UsageError(`${file}, the file of queue ${name}, does not exist.`, 'Create it, or correct `file`.');
}

async function readOne(repo: Repository, entries: Files, { file, id }: Queue) {
  const bytes = await readFiltered(repo, file, entries.get(file)?.oid);
  return { table: readTable(bytes, file, id), contents: new Map([[file, bytes]]) };
}

async function readMany(repo: Repository, entries: Files, pattern: FilePattern) {
  if (entries.size > MAX_ROW_FILES) throw pastLimit(pattern.text, amount(MAX_ROW_FILES, 'files'));
  const sizes = await blobSizes(repo, blobsOf([...entries.values()]));
  const sizeOf = ({ oid }: Entry) => sizes.get(oid) ?? 0;
  const flawOf = (entry: Entry) => (isRegular(entry) ? sizeFlaw(sizeOf(entry)) : 'it is a link, not a file');
  const readable = [...entries].filter(([, entry]) => !flawOf(entry));
  if (readable.reduce((sum, [, entry]) => sum + sizeOf(entry), 0) > MAX_TABLE_BYTES)
    throw pastLimit(pattern.text, megabytes(MAX_TABLE_BYTES));

  const contents = await readAllFiltered(repo, new Map(readable));
  const files = [...entries].map(([path, entry]) => ({ path, content: contents.get(path) ?? { flaw: flawOf(entry) } }));
  return { table: readRowFiles(pattern, files), contents };
}
