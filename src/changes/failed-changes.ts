import { blobSizes, readBlob } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { type Change, isRegular, matchPaths, pathsOf, sameEntry } from '../git/trees.js';
import { endsMidRow, isMergeable, isWholeJson } from '../tables/merge/index.js';
import { isJsonPath, type RowFormat } from '../tables/row-format.js';
import { addedRowsOf } from './commits/added-rows.js';
import { MAX_FILE_BYTES, rowFormats } from './commits/file-kinds.js';

export interface KeepRules {
  generated: string[];
  /** The pathspecs of `keep-on-failure`. */
  keep?: string[];
  /** True if `validate` failed. Even added rows are then suspect, except in the files that `keep` names. */
  isInvalid?: boolean;
}

/** Splits a failed job's changes: `kept` records what has already happened, and `rest` may be half done. */
export async function splitFailedChanges(
  repo: Repository,
  changes: readonly Change[],
  { generated, keep = [], isInvalid }: KeepRules,
): Promise<{ kept: Change[]; rest: Change[] }> {
  const listed = await matchPaths(repo, pathsOf(changes), keep);
  const formats = await rowFormats(repo, changes);
  const kept: Change[] = [];
  const rest: Change[] = [];
  for (const change of changes) {
    const format = formats.get(change.path);
    if (listed.has(change.path) && !(await isCutOff(repo, change, format))) {
      kept.push(change);
      continue;
    }
    // A generated file is rewritten whole. Its old rows plus some new rows would be a version that never existed.
    const hasNone = generated.includes(change.path) || (isInvalid && !listed.has(change.path));
    const added = hasNone ? undefined : await addedRowsOf(repo, change, format);
    if (added) kept.push(added);
    if (!added || !sameEntry(added.after, change.after))
      rest.push({ ...change, before: added?.after ?? change.before });
  }
  return { kept, rest };
}

/** If the job died while writing a state file, committing the fragment would break every later run. */
async function isCutOff(repo: Repository, { path, after }: Change, format?: RowFormat): Promise<boolean> {
  if (!isRegular(after) || !(format || isJsonPath(path))) return false;
  if (Number((await blobSizes(repo, [after.oid])).get(after.oid)) > MAX_FILE_BYTES) return false;
  const bytes = await readBlob(repo, after.oid);
  return isMergeable(bytes) && (format ? endsMidRow(bytes, format) : !isWholeJson(bytes));
}
