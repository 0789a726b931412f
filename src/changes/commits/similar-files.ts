import { posix } from 'node:path';
import { blobSizes, forEachBlob, readBlob } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Entry } from '../../git/trees.js';
import { blobsOf, isRegular } from '../../git/trees.js';
import { isRecordPath } from '../../records/files.js';
import { type RowFormat, rowFormatOf } from '../../tables/row-format.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

export const MOST_COMPARED = 100;

/**
 * For each missing file, the only file of its kind in `commit` that resembles it. Git's own search for renames gives up
 * once a file has doubled in size, as a file of rows soon does. Of several such files, those that the commit
 * `checkedOut` lacks are left out, since another branch may still have the file under an even older name. Rows
 * come and go, so one in common is enough for a row file that may have been `replaced`.
 */
export async function findSimilarFiles(
  repo: Repository,
  commit: string,
  missing: readonly Change[],
  { checkedOut, replaced }: { checkedOut: string; replaced: ReadonlySet<string> },
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (missing.length === 0 || missing.length > MOST_COMPARED) return found;
  const files = [...(await listFiles(repo, commit))].filter(([path, entry]) => isRegular(entry) && !isRecordPath(path));
  const present = await blobSizes(repo, blobsOf(missing.flatMap(({ before, after }) => [before, after])));
  for (const { path, before, after } of missing) {
    // A clone may lack the version that a branch once shared, and a rewrite may have dropped that version.
    const known = [before, after].find((entry) => entry && present.has(entry.oid));
    const candidates = files.filter(([other]) => isNear(path, other));
    const same = candidates.filter(([, { oid }]) => oid === before?.oid).map(([other]) => other);
    const isReadable = candidates.length <= MOST_COMPARED && Number(present.get(known?.oid ?? '')) <= MAX_FILE_BYTES;
    const similar = isReadable
      ? await resembling(repo, known as Entry, candidates, replaced.has(path) ? rowFormatOf(path) : undefined)
      : same;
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

/** The candidates with more than half of a file's lines. Failing that, and given its `format`, one row will do. */
async function resembling(
  repo: Repository,
  { oid }: Entry,
  candidates: [string, Entry][],
  format?: RowFormat,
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
  const most = sharingOver(wanted.length / 2);
  const headerLines = format === 'jsonl' ? 0 : 1;
  return most.length > 0 || !format ? most : sharingOver(headerLines);
}
