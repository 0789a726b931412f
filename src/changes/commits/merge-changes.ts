import { blobSizes, mergeLines, readBlobs } from '../../git/blobs.js';
import { foldersAbove } from '../../git/paths.js';
import type { Repository } from '../../git/repository.js';
import {
  blobsOf,
  type Change,
  type Edits,
  type Entry,
  type Files,
  isRegular,
  sameEntry,
  writeFileEntry,
} from '../../git/trees.js';
import { listed, megabytes } from '../../system/messages/index.js';
import { isMergeable, type Merged, mergeJson, mergeRows } from '../../tables/merge/index.js';
import type { Side, Sides } from '../../tables/merge/sides.js';
import { isJsonPath, type RowFormat } from '../../tables/row-format.js';
import { MAX_FILE_BYTES, rowFormats } from './file-kinds.js';

export interface Conflict {
  path: string;
  reason: string;
  /** In a row file, the ids of the rows that conflict. */
  ids?: string[];
}

export interface MergeOptions {
  /** The side that wins every conflict. */
  prefer?: Side;
  /** Returns true for a file that is replaced instead of merged when both sides changed it. */
  overwrites?: (path: string) => Promise<boolean>;
}

export interface MergedChanges {
  edits: Edits;
  conflicts: Conflict[];
  /** Files to which both sides added the same content. It is kept once, although two copies may have been meant. */
  folded: string[];
}

/** Merges `changes` into `files`, which may have changed since `changes` were made. */
export async function mergeChanges(
  repo: Repository,
  files: Files,
  changes: readonly Change[],
  { prefer, overwrites }: MergeOptions = {},
): Promise<MergedChanges> {
  const edits = new Map<string, Entry | undefined>();
  const conflicts: Conflict[] = [];
  const contested: Change[] = [];
  const folded: string[] = [];
  for (const change of changes) {
    const current = files.get(change.path);
    if (sameEntry(current, change.before)) edits.set(change.path, change.after);
    else if (!sameEntry(current, change.after)) contested.push(change);
    else if (change.after) folded.push(change.path);
  }

  const formats = await rowFormats(repo, contested);
  for (const { path, before, after } of contested) {
    const sides = { base: before, ours: files.get(path), theirs: after };
    const merged = (await overwrites?.(path))
      ? { entry: after }
      : await mergeFile(repo, path, sides, formats.get(path), prefer);
    if ('folded' in merged && merged.folded) folded.push(path);
    if ('entry' in merged) edits.set(path, merged.entry);
    else if (prefer) edits.set(path, sides[prefer]);
    else conflicts.push({ path, reason: merged.conflict, ids: merged.ids });
  }

  for (const path of prefer === 'theirs' ? [] : fileFolderClashes(files, edits)) {
    edits.delete(path);
    if (!prefer) conflicts.push({ path, reason: 'one side has a file where the other has a folder' });
  }
  return { edits, conflicts, folded };
}

async function mergeFile(
  repo: Repository,
  path: string,
  sides: Sides<Entry | undefined>,
  format: RowFormat | undefined,
  prefer?: Side,
): Promise<{ entry: Entry | undefined; folded?: true } | { conflict: string; ids?: string[] }> {
  const { base, ours, theirs } = sides;
  const entries = [base, ours, theirs];
  if (entries.some((entry) => entry && !isRegular(entry)))
    return { conflict: 'both sides changed a link or submodule' };
  if (!format && !(ours && theirs)) return { conflict: 'one side deleted it and the other changed it' };
  const sizes = await blobSizes(repo, blobsOf(entries));
  if (Math.max(...sizes.values()) > MAX_FILE_BYTES) {
    return { conflict: `it is past the ${megabytes(MAX_FILE_BYTES)} limit for merging` };
  }

  const oids = entries.map((entry) => entry?.oid);
  const [was, held, offered] = (await readBlobs(repo, oids)) as [Buffer, Buffer, Buffer];
  const merged = await mergeContent(repo, path, { base: was, ours: held, theirs: offered }, format, prefer);
  if ('conflict' in merged) return merged;
  if (merged.bytes.length === 0 && !(ours && theirs)) return { entry: undefined };
  const mode = theirs && theirs.mode !== base?.mode ? theirs.mode : (ours ?? theirs)?.mode;
  return { entry: await writeFileEntry(repo, merged.bytes, mode), folded: merged.folded };
}

async function mergeContent(
  repo: Repository,
  path: string,
  versions: Sides<Buffer>,
  format: RowFormat | undefined,
  prefer?: Side,
): Promise<Merged> {
  if (versions.ours.equals(versions.base)) return { bytes: versions.theirs };
  if (versions.theirs.equals(versions.base)) return { bytes: versions.ours };
  if (!Object.values(versions).every(isMergeable)) return { conflict: 'both sides changed a binary or LFS file' };
  if (format) return mergeRows(versions, format, prefer);
  if (isJsonPath(path)) return mergeJson(versions, prefer);
  const bytes = await mergeLines(repo, versions, prefer);
  return bytes ? { bytes } : { conflict: 'both sides changed the same lines' };
}

export function describeConflicts(conflicts: Conflict[]): string {
  const described = conflicts.map(({ path, reason }) => `${path} (${reason})`);
  return listed(described, 5);
}

/** Finds new files whose path is a folder on the branch, or lies below a file on the branch. */
function fileFolderClashes(files: Files, edits: Edits): Set<string> {
  const added = new Set([...edits].flatMap(([path, entry]) => (entry && !files.has(path) ? path : [])));
  if (added.size === 0) return added;
  const stays = (path: string) => files.has(path) && (!edits.has(path) || edits.get(path) !== undefined);
  const clashes = new Set([...added].filter((path) => foldersAbove(path).some(stays)));
  for (const path of files.keys()) {
    for (const folder of foldersAbove(path)) if (added.has(folder) && stays(path)) clashes.add(folder);
  }
  return clashes;
}
