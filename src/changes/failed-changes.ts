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
  /** Whether it was `validate` that failed, which puts other files' added rows in question too. */
  isInvalid?: boolean;
}

/** Divides a failed job's changes into those that say what has already happened, and those that may be half done. */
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
    // Half of a new snapshot and the whole of the old one are a version that never was.
    const hasNone = generated.includes(change.path) || (isInvalid && !listed.has(change.path));
    const added = hasNone ? undefined : await addedRowsOf(repo, change, format);
    if (added) kept.push(added);
    if (!added || !sameEntry(added.after, change.after))
      rest.push({ ...change, before: added?.after ?? change.before });
  }
  return { kept, rest };
}

/** A state file that the job died while writing would stop every later run. */
async function isCutOff(repo: Repository, { path, after }: Change, format?: RowFormat): Promise<boolean> {
  if (!isRegular(after) || !(format || isJsonPath(path))) return false;
  if (Number((await blobSizes(repo, [after.oid])).get(after.oid)) > MAX_FILE_BYTES) return false;
  const bytes = await readBlob(repo, after.oid);
  return isMergeable(bytes) && (format ? endsMidRow(bytes, format) : !isWholeJson(bytes));
}
