import { blobSizes, readBlobs } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { blobsOf, type Change, isRegular, writeFileEntry } from '../../git/trees.js';
import { isMergeable, withAddedRows, withReceiptedRows } from '../../tables/merge/index.js';
import type { RowFormat } from '../../tables/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

/** Returns `before` plus some of the rows that `after` adds, leaving out rows whose ids are in `except`. */
type Rule = (before: Buffer, after: Buffer, format: RowFormat, except?: string[]) => Buffer;

export const ADDED_ROWS = {
  /** Added rows that cannot be edits of existing rows. */
  certain: withAddedRows,
  /** The rows that a receipt's `addedRows` refers to. */
  receipted: withReceiptedRows,
  /** The `certain` rows if a receipt can describe exactly those rows, and otherwise none. */
  receiptable(...file) {
    const certain = withAddedRows(...file);
    return certain.equals(withReceiptedRows(...file)) ? certain : file[0];
  },
} satisfies Record<string, Rule>;

/**
 * Returns the part of a change that only adds complete rows, or undefined if there is none. Such rows record what has
 * already happened, so they land even when the rest of the change cannot.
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
