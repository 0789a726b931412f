import { blobSizes, readBlobs } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { blobsOf, type Change, isRegular, writeFileEntry } from '../git/trees.js';
import type { RowFormat } from '../records/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

/**
 * The part of a change that only adds complete rows, or undefined if it adds none. Such rows say what has already
 * happened, so they land when the rest cannot. The rest is then the change from this part's `after` to the whole's.
 */
export async function addedRowsOf(
  repo: Repository,
  { path, before, after }: Change,
  format: RowFormat | undefined,
  exceptIds?: string[],
): Promise<Change | undefined> {
  if (!format || !isRegular(after) || (before && !isRegular(before))) return undefined;
  if (Math.max(...(await blobSizes(repo, blobsOf([before, after]))).values()) > MAX_FILE_BYTES) return undefined;
  const { isMergeable, withAddedRows } = await import('../merge/index.js');
  const [was, now] = (await readBlobs(repo, [before?.oid, after.oid])) as [Buffer, Buffer];
  if (!isMergeable(was) || !isMergeable(now)) return undefined;
  const grown = withAddedRows(was, now, format, exceptIds);
  return grown.equals(was)
    ? undefined
    : { path, before, after: await writeFileEntry(repo, grown, (before ?? after).mode) };
}
