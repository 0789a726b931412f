import { blobSizes, readBlobs } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { blobsOf, type Change, isRegular, writeFileEntry } from '../git/trees.js';
import type { RowFormat } from '../records/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

/**
 * The part of a change that only adds complete rows, or undefined if it adds none. Such rows say what has already
 * happened, so they land when the rest cannot. The rest is then the change from this part's `after` to the whole's.
 */
export function addedRowsOf(repo: Repository, change: Change, format?: RowFormat): Promise<Change | undefined> {
  return grown(repo, change, format, (merge, ...versions) => merge.withAddedRows(...versions));
}

/** The part that a receipt's `addedRows` says has landed, where `exceptIds` are the ids that it lists. */
export function receiptedRowsOf(
  repo: Repository,
  change: Change,
  format: RowFormat,
  exceptIds?: string[],
): Promise<Change | undefined> {
  return grown(repo, change, format, (merge, ...versions) => merge.withReceiptedRows(...versions, exceptIds));
}

/** The added rows, provided that a receipt can stand for exactly those. */
export function receiptableRowsOf(
  repo: Repository,
  change: Change,
  format: RowFormat | undefined,
  exceptIds: string[],
): Promise<Change | undefined> {
  return grown(repo, change, format, (merge, ...versions) => {
    const certain = merge.withAddedRows(...versions, exceptIds);
    return certain.equals(merge.withReceiptedRows(...versions, exceptIds)) ? certain : versions[0];
  });
}

async function grown(
  repo: Repository,
  { path, before, after }: Change,
  format: RowFormat | undefined,
  grow: (merge: typeof import('../merge/index.js'), ...versions: [Buffer, Buffer, RowFormat]) => Buffer,
): Promise<Change | undefined> {
  if (!format || !isRegular(after) || (before && !isRegular(before))) return undefined;
  if (Math.max(...(await blobSizes(repo, blobsOf([before, after]))).values()) > MAX_FILE_BYTES) return undefined;
  const merge = await import('../merge/index.js');
  const [was, now] = (await readBlobs(repo, [before?.oid, after.oid])) as [Buffer, Buffer];
  const bytes = [was, now].every(merge.isMergeable) ? grow(merge, was, now, format) : was;
  return bytes.equals(was)
    ? undefined
    : { path, before, after: await writeFileEntry(repo, bytes, (before ?? after).mode) };
}
