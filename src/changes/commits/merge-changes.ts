import { blobSizes, readBlobs } from '../../git/blobs.js';
import type { Versions } from '../../git/merge-lines.js';
import { mergeLines } from '../../git/merge-lines.js';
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
  withEdits,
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
  /** If true, the side that wins a conflict in a text file gives the whole file, and not only the lines in conflict. */
  keepsTextWhole?: boolean;
  /** Returns true for a file that is replaced instead of merged when both sides changed it. */
  overwrites?: (path: string) => Promise<boolean>;
  /** Files that conflict whenever both sides have changed them, each with the reason. */
  neverMerged?: ReadonlyMap<string, string>;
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
  options?: MergeOptions,
): Promise<MergedChanges> {
  // A file has two changes if it has been moved, and was changed under both names. Those are merged in turn.
  const lastOf = new Map(changes.map((change) => [change.path, change]));
  if (lastOf.size === changes.length) return mergeOnePerFile(repo, files, changes, options);
  const first = await mergeChanges(
    repo,
    files,
    changes.filter((change) => lastOf.get(change.path) !== change),
    options,
  );
  const second = await mergeOnePerFile(repo, withEdits(files, first.edits), [...lastOf.values()], options);
  return {
    edits: new Map([...first.edits, ...second.edits]),
    conflicts: [...first.conflicts, ...second.conflicts],
    folded: [...first.folded, ...second.folded],
  };
}

async function mergeOnePerFile(
  repo: Repository,
  files: Files,
  changes: readonly Change[],
  { prefer, keepsTextWhole, overwrites, neverMerged }: MergeOptions = {},
): Promise<MergedChanges> {
  const edits = new Map<string, Entry | undefined>();
  const conflicts: Conflict[] = [];
  const contested: Change[] = [];
  const folded: string[] = [];
  for (const change of changes) {
    const current = files.get(change.path);
    if (sameEntry(current, change.before)) edits.set(change.path, change.after);
    else if (!sameEntry(current, change.after)) contested.push(change);
    else if (change.after && !neverMerged?.has(change.path)) folded.push(change.path);
  }

  const formats = await rowFormats(repo, contested);
  const lose = (path: string, sides: Sides<Entry | undefined>, reason: string, ids?: string[]) =>
    prefer ? edits.set(path, sides[prefer]) : conflicts.push({ path, reason, ids });
  const texts: { path: string; sides: Sides<Entry | undefined> }[] = [];
  for (const { path, before, after } of contested) {
    const sides = { base: before, ours: files.get(path), theirs: after };
    const refusal = neverMerged?.get(path);
    const merged: MergedFile = (await overwrites?.(path))
      ? { entry: after }
      : refusal
        ? { conflict: refusal }
        : await mergeFile(repo, path, sides, formats.get(path), prefer);
    if (merged === 'by lines') texts.push({ path, sides });
    else if ('entry' in merged) {
      edits.set(path, merged.entry);
      if (merged.folded) folded.push(path);
    } else lose(path, sides, merged.conflict, merged.ids);
  }
  const oids = await mergeLines(
    repo,
    texts.map(({ sides }) => blobsOfSides(sides)),
    keepsTextWhole ? undefined : prefer,
  );
  for (const [index, { path, sides }] of texts.entries()) {
    const oid = oids[index];
    if (oid) edits.set(path, { mode: modeOf(sides), oid });
    else lose(path, sides, 'both sides changed the same lines');
  }
  for (const path of prefer === 'theirs' ? [] : fileFolderClashes(files, edits)) {
    edits.delete(path);
    if (!prefer) conflicts.push({ path, reason: 'one side has a file where the other has a folder' });
  }
  return { edits, conflicts, folded };
}

/** Plain text is left to be merged `by lines`, together with the other text files. */
type MergedFile = { entry: Entry | undefined; folded?: true } | { conflict: string; ids?: string[] } | 'by lines';

async function mergeFile(
  repo: Repository,
  path: string,
  sides: Sides<Entry | undefined>,
  format: RowFormat | undefined,
  prefer?: Side,
): Promise<MergedFile> {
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
  const merged = mergeContent(path, { base: was, ours: held, theirs: offered }, format, prefer);
  if (merged === 'by lines' || 'conflict' in merged) return merged;
  if (merged.bytes.length === 0 && !(ours && theirs)) return { entry: undefined };
  return { entry: await writeFileEntry(repo, merged.bytes, modeOf(sides)), folded: merged.folded };
}

function modeOf({ base, ours, theirs }: Sides<Entry | undefined>): string {
  return theirs && theirs.mode !== base?.mode ? theirs.mode : ((ours ?? theirs) as Entry).mode;
}

/** Both sides must have the file. */
export function blobsOfSides({ base, ours, theirs }: Sides<Entry | undefined>): Versions {
  return { base: base?.oid, ours: (ours as Entry).oid, theirs: (theirs as Entry).oid };
}

function mergeContent(
  path: string,
  versions: Sides<Buffer>,
  format: RowFormat | undefined,
  prefer?: Side,
): Merged | 'by lines' {
  if (versions.ours.equals(versions.base)) return { bytes: versions.theirs };
  if (versions.theirs.equals(versions.base)) return { bytes: versions.ours };
  if (!Object.values(versions).every(isMergeable)) return { conflict: 'both sides changed a binary or LFS file' };
  if (format) return mergeRows(versions, format, prefer);
  return isJsonPath(path) ? mergeJson(versions, prefer) : 'by lines';
}

export function describeConflicts(conflicts: Conflict[]): string {
  const described = conflicts.map(({ path, reason }) => `${path} (${reason})`);
  return listed(described, 5);
}

/** Finds new files whose path is a folder on the branch, or lies below a file on the branch. */
export function fileFolderClashes(files: Files, edits: Edits): Set<string> {
  const added = new Set([...edits].flatMap(([path, entry]) => (entry && !files.has(path) ? path : [])));
  if (added.size === 0) return added;
  const stays = (path: string) => files.has(path) && (!edits.has(path) || edits.get(path) !== undefined);
  const clashes = new Set([...added].filter((path) => foldersAbove(path).some(stays)));
  for (const path of files.keys()) {
    for (const folder of foldersAbove(path)) if (added.has(folder) && stays(path)) clashes.add(folder);
  }
  return clashes;
}
