import { blobSizes, readBlobs } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { blobsOf, type Change, isRegular, writeFileEntry } from '../../git/trees.js';
import { isMergeable, withAddedRows, withReceiptedRows } from '../../tables/merge/index.js';
import type { RowFormat } from '../../tables/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

/** Which added rows to take, but for those with these ids. */
type Rule = (before: Buffer, after: Buffer, format: RowFormat, except?: string[]) => Buffer;

export const ADDED_ROWS = {
  /** Those that cannot be edits. */
  certain: withAddedRows,
  /** Those that a receipt's `addedRows` stands for. */
  receipted: withReceiptedRows,
  /** The certain ones, provided that a receipt can stand for exactly those. */
  receiptable(...file) {
    const certain = withAddedRows(...file);
    return certain.equals(withReceiptedRows(...file)) ? certain : file[0];
  },
} satisfies Record<string, Rule>;

/**
 * The part of a change that only adds complete rows, or undefined if it adds none. Such rows say what has already
 * happened, so they land when the rest cannot. The rest is then the change from this part's `after` to the whole's.
 */
export async function addedRowsOf(
  repo: Repository,
  { path, before, after }: Change,
  format: RowFormat | undefined,
  rule: Rule = ADDED_ROWS.certain,
  exceptIds?: string[],
): Promise<Change | undefined> {
  if (!format || !isRegular(after) || (before && !isRegular(before))) return undefined;
  if (Math.max(...(await blobSizes(repo, blobsOf([before, after]))).values()) > MAX_FILE_BYTES) return undefined;
  const [was, now] = (await readBlobs(repo, [before?.oid, after.oid])) as [Buffer, Buffer];
  const bytes = [was, now].every(isMergeable) ? rule(was, now, format, exceptIds) : was;
  if (bytes.equals(was)) return undefined;
  return { path, before, after: await writeFileEntry(repo, bytes, (before ?? after).mode) };
}
