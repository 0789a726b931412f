import { dirname, extname } from 'node:path';
import { readHeads } from '../git/blobs.js';
import { lfsContents } from '../git/lfs.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { blobsIn, type Change, type Entry, isRegular, pathsMarked, pathsOf } from '../git/trees.js';
import { startOf } from '../system/process/file-start.js';
import { type Defect, headOf, isDataPath, isWebPage, neighboursOf } from '../tables/error-page.js';
import { FORMAT_BYTES, lostFormat } from '../tables/file-format.js';
import { isLfsPointer } from '../tables/text.js';

/** `PATH holdfast=any-format` in .gitattributes lets a file change its format. */
const ANY_FORMAT = 'any-format';

export function pathsOfAnyFormat(repo: Repository, paths: string[]): Promise<string[]> {
  return pathsMarked(repo, paths, 'holdfast', ANY_FORMAT);
}

export function anyFormatAdvice(path: string): string {
  const pattern = JSON.stringify(path.replace(/[*?[\\]|^[!#]/g, '\\$&'));
  return `If its format may change, add \`${pattern} holdfast=${ANY_FORMAT}\` to .gitattributes.`;
}

/** Files are compared in batches, so that their first bytes take little memory. */
const FILES_AT_ONCE = 2000;

export interface Defective {
  change: Change;
  defect: Defect;
}

export interface FormatChanges {
  lost: Defective[];
  /** Files of any name whose old version begins like JSON. The caller must read them whole to judge them. */
  mayBeJson: Set<string>;
}

/** Compares each file's format with its old version, or a new file's with its neighbours in `base`. */
export async function compareFormats(
  repo: Repository,
  base: string,
  changes: readonly Change[],
): Promise<FormatChanges> {
  const written = changes.filter(({ after }) => isRegular(after));
  const found: FormatChanges = { lost: [], mayBeJson: new Set() };
  const newPages: Change[] = [];
  const removed = new Set(changes.flatMap(({ before, after }) => (after ? [] : before?.oid)));
  await forEachHead(repo, written, async (change, before, after) => {
    const { path } = change;
    if (!before) {
      const isPage = !isDataPath(path) && extname(path) && isWebPage(headOf(after));
      return void (isPage && !removed.has(change.after?.oid) && newPages.push(change));
    }
    const defect = await lostFormat(path, before, after);
    if (defect) found.lost.push({ change, defect });
    else if (/^[[{]/.test(headOf(before))) found.mayBeJson.add(path);
  });
  return { ...found, lost: [...found.lost, ...(await pagesAmongOtherFormats(repo, base, newPages))] };
}

async function pagesAmongOtherFormats(repo: Repository, base: string, pages: Change[]): Promise<Defective[]> {
  if (pages.length === 0) return [];
  const files = await listFiles(repo, base);
  const neighbours = neighboursOf(pathsOf(pages), [...files.keys()]);
  const pairs = pages.flatMap((change) => {
    const siblings = neighbours.get(change.path)?.filter((path) => dirname(path) === dirname(change.path)) ?? [];
    return siblings.map((path) => ({ ...change, before: files.get(path) }));
  });
  const defects = new Map<string, (Defect | undefined)[]>();
  await forEachHead(repo, pairs, async ({ path }, before, after) => {
    defects.set(path, [...(defects.get(path) ?? []), before && (await lostFormat(path, before, after))]);
  });
  return pages.flatMap((change) => {
    const [defect, ...others] = defects.get(change.path) ?? [];
    return defect && others.every(Boolean) ? { change, defect } : [];
  });
}

async function forEachHead(
  repo: Repository,
  changes: Change[],
  visit: (change: Change, before: Buffer | undefined, after: Buffer) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < changes.length; start += FILES_AT_ONCE) {
    const some = changes.slice(start, start + FILES_AT_ONCE);
    const heads = await readHeads(repo, blobsIn(some), FORMAT_BYTES);
    const pointers = [...heads].flatMap(([oid, head]) => (isLfsPointer(head) ? oid : []));
    for (const [oid, file] of await lfsContents(repo, pointers)) heads.set(oid, startOf(file, FORMAT_BYTES));
    const headAt = (entry?: Entry) => (isRegular(entry) ? heads.get(entry.oid) : undefined);
    for (const change of some) await visit(change, headAt(change.before), headAt(change.after) as Buffer);
  }
}
