import { posix } from 'node:path';
import { blobSizes, forEachBlob, readBlob } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Entry } from '../../git/trees.js';
import { blobsOf, isRegular } from '../../git/trees.js';
import { isRecordPath } from '../../records/files.js';
import { rowFormatOf } from '../../tables/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

export const MOST_COMPARED = 100;

/**
 * For each missing file, the only file of its kind in `commit` that resembles it. Git's own search for renames gives up
 * once a file has doubled in size, as a file of rows soon does. Of several such files, those that the commit
 * `checkedOut` lacks are left out, since another branch may still have the file under an even older name.
 */
export async function findSimilarFiles(
  repo: Repository,
  commit: string,
  missing: readonly Change[],
  checkedOut: string,
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (missing.length === 0 || missing.length > MOST_COMPARED) return found;
  const files = [...(await listFiles(repo, commit))].filter(([path, entry]) => isRegular(entry) && !isRecordPath(path));
  const present = await blobSizes(repo, blobsOf(missing.map(({ before }) => before)));
  for (const { path, before } of missing) {
    const candidates = files.filter(([other]) => isNear(path, other));
    const same = candidates.filter(([, { oid }]) => oid === before?.oid).map(([other]) => other);
    const isReadable = candidates.length <= MOST_COMPARED && Number(present.get(before?.oid ?? '')) <= MAX_FILE_BYTES;
    const similar = isReadable ? await resembling(repo, path, before as Entry, candidates) : same;
    const [only, ...others] = similar.length > 1 ? (await listFiles(repo, checkedOut, similar)).keys() : similar;
    if (only && others.length === 0) found.set(path, only);
  }
  return found;
}

/** Whether two files have the same name, or the same folder and extension. */
export function isNear(one: string, other: string): boolean {
  const [first, second] = [posix.parse(one), posix.parse(other)];
  return first.base === second.base || (first.dir === second.dir && first.ext === second.ext);
}

/** The candidates with more than half of a file's lines. Failing that, one row will do, since rows come and go. */
async function resembling(
  repo: Repository,
  file: string,
  { oid }: Entry,
  candidates: [string, Entry][],
): Promise<string[]> {
  const linesOf = (blob: Buffer) => new Set(blob.toString().split(/\r?\n/).filter(Boolean));
  const wanted = [...linesOf(await readBlob(repo, oid))];
  const shared = new Map<string, number>();
  await forEachBlob(
    repo,
    candidates.map(([path, entry]) => [entry.oid, path]),
    MAX_FILE_BYTES,
    (path, blob) => {
      const lines = linesOf(blob);
      shared.set(path, wanted.filter((line) => lines.has(line)).length);
    },
  );
  const sharingOver = (lines: number) => [...shared].flatMap(([path, count]) => (count > lines ? path : []));
  const [most, format] = [sharingOver(wanted.length / 2), rowFormatOf(file)];
  const headerLines = format === 'jsonl' ? 0 : 1;
  return most.length > 0 || !format ? most : sharingOver(headerLines);
}
