import { MAX_FILE_BYTES } from '../commits/file-kinds.js';
import { forEachBlob } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { type Change, type Entry, type Files, isRegular, listFiles } from '../git/trees.js';
import { type Defect, defectOf, isDataPath, isPage, isRegression, neighboursOf } from '../tables/error-page.js';
import { splitFailedChanges } from './failed-changes.js';
import type { Withheld } from './withhold.js';

export interface ErrorPageRules {
  /** What the job read. */
  base: string;
  /** Whether a file is one that its job consumes, and so may leave empty. */
  isQueue: (change: Change) => Promise<boolean>;
}

type Defective = { change: Change; defect: Defect };

/** The changes that would put an error page, or nothing, in the place of data, and the whole rows that came with one. */
export async function findErrorPages(
  repo: Repository,
  changes: readonly Change[],
  generated: string[],
  { base, isQueue }: ErrorPageRules,
): Promise<{ kept: Change[]; withheld: Withheld[] }> {
  const defective = await defectsIn(repo, changes);
  const [added, replaced] = [defective.filter(isNewFile), defective.filter((one) => !isNewFile(one))];
  const faults = [...(await regressions(repo, replaced)), ...(await pagesAmongData(repo, base, added))];
  const kept: Change[] = [];
  const withheld: Withheld[] = [];
  for (const { change, defect } of faults) {
    if (defect.kind === 'empty' && (await isQueue(change))) continue;
    const split = defect.kind === 'appended page' ? await splitFailedChanges(repo, [change], { generated }) : undefined;
    kept.push(...(split?.kept ?? []));
    withheld.push(...(split?.rest ?? [change]).map((rest) => errorPage(rest, defect)));
  }
  return { kept, withheld };
}

function isNewFile({ change }: Defective): boolean {
  return !isRegular(change.before);
}

async function defectsIn(repo: Repository, changes: readonly Change[]): Promise<Defective[]> {
  const data = changes.filter(({ path }) => isDataPath(path)).flatMap((change) => withBlob(change.after, change));
  const defective: Defective[] = [];
  await forEachBlob(repo, data, MAX_FILE_BYTES, (change, bytes) => {
    const defect = defectOf(change.path, bytes);
    if (defect) defective.push({ change, defect });
  });
  return defective;
}

async function regressions(repo: Repository, replaced: Defective[]): Promise<Defective[]> {
  const found: Defective[] = [];
  const previous = replaced.flatMap((one) => withBlob(one.change.before, one));
  await forEachBlob(repo, previous, MAX_FILE_BYTES, (one, before) => {
    if (isRegression(one.change.path, one.defect, before)) found.push(one);
  });
  return found;
}

function withBlob<T>(entry: Entry | undefined, item: T): [oid: string, item: T][] {
  return isRegular(entry) ? [[entry.oid, item]] : [];
}

/** A new file that is empty may be a placeholder, and one that is a page may be one more of many, or renamed. */
async function pagesAmongData(repo: Repository, base: string, added: Defective[]): Promise<Defective[]> {
  const pages = added.filter(({ defect }) => isPage(defect));
  if (pages.length === 0) return [];
  const files = new Map([...(await listFiles(repo, base))].filter(([path]) => isDataPath(path)));
  const sorted = [...files.keys()].sort();
  const known = new Set([...files.values()].map(({ oid }) => oid));
  const neighbours = new Map(pages.map(({ change: { path } }) => [path, neighboursOf(path, sorted)]));
  const usual = await pagesAmong(repo, files, [...neighbours.values()].flat());
  const isUsual = ({ path, after }: Change) =>
    known.has(after?.oid ?? '') || neighbours.get(path)?.some((other) => usual.has(other));
  return pages.filter(({ change }) => !isUsual(change));
}

async function pagesAmong(repo: Repository, files: Files, paths: string[]): Promise<Set<string>> {
  const stored = [...new Set(paths)].map((path) => ({ path, after: files.get(path) }));
  return new Set((await defectsIn(repo, stored)).flatMap(({ change, defect }) => (isPage(defect) ? change.path : [])));
}

function errorPage(change: Change, { kind, what }: Defect): Withheld {
  const check = 'Check the source that the job reads.';
  const remedy = kind === 'empty' ? `${check} If no rows are left, write \`[]\`, or name the file .jsonl.` : check;
  return { change, goesNowhere: false, reason: 'error-page', what: `It is ${what}.`, remedy };
}
