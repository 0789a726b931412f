import { posix } from 'node:path';
import { blobSizes, forEachBlob, readBlob } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Entry } from '../../git/trees.js';
import { blobsOf, isRegular } from '../../git/trees.js';
import { isRecordPath } from '../../records/files.js';
import { MAX_FILE_BYTES } from './file-kinds.js';

export const MOST_COMPARED = 100;

/**
 * For each missing file, the only file of its kind in `commit` that has more than half of its lines. Git's own search
 * for renames gives up once a file has doubled in size, as a file of rows soon does. Of several such files, those that
 * the commit `checkedOut` lacks are left out, since another branch may still have the file under an even older name.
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
    const similar = isReadable ? await holdingMostOf(repo, before as Entry, candidates) : same;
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

async function holdingMostOf(repo: Repository, { oid }: Entry, candidates: [string, Entry][]): Promise<string[]> {
  const linesOf = (blob: Buffer) => new Set(blob.toString().split(/\r?\n/).filter(Boolean));
  const wanted = [...linesOf(await readBlob(repo, oid))];
  const holding: string[] = [];
  await forEachBlob(
    repo,
    candidates.map(([path, entry]) => [entry.oid, path]),
    MAX_FILE_BYTES,
    (path, blob) => {
      const lines = linesOf(blob);
      if (2 * wanted.filter((line) => lines.has(line)).length > wanted.length) holding.push(path);
    },
  );
  return holding;
}
