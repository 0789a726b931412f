import { forEachBlob, readBlob } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { type Change, type Entry, isRegular, pathsOf, writeFileEntry } from '../git/trees.js';
import {
  type Defect,
  dataName,
  defectOf,
  isDataPath,
  isPage,
  neighboursOf,
  replacesData,
  withoutAppendedPages,
} from '../tables/error-page.js';
import { addedRowsOf } from './commits/added-rows.js';
import { MAX_FILE_BYTES } from './commits/file-kinds.js';
import type { Defective } from './formats.js';
import { anyFormatAdvice, compareFormats, pathsOfAnyFormat } from './formats.js';
import type { Withheld } from './withhold.js';

export interface ErrorPageRules {
  /** The commit that the job read. */
  base: string;
  /** Picks out the files that are queues. A job consumes the rows of a queue, and so may leave its file empty. */
  queuesAmong: (emptied: Change[], generated: string[]) => Promise<Set<string>>;
}

/** Withholds changes that replace data with an error page or with nothing. Complete new rows are still kept. */
export async function findErrorPages(
  repo: Repository,
  changes: readonly Change[],
  generated: string[],
  { base, queuesAmong }: ErrorPageRules,
  isHalfDone: boolean,
): Promise<{ kept: Change[]; withheld: Withheld[] }> {
  // If the job failed, the job explains an empty or cut-off file. Such a file is set aside with its other work.
  const isExcused = ({ defect: { kind } }: Defective) => isHalfDone && ['empty', 'cut off', 'torn row'].includes(kind);
  const { lost, mayBeJson } = await compareFormats(repo, base, changes);
  const judged = new Set(lost.map(({ change }) => change));
  const data = changes.filter(
    (change) => !judged.has(change) && (isDataPath(change.path) || mayBeJson.has(change.path)),
  );
  const defective = (await defectsIn(repo, data)).filter((one) => !isExcused(one));
  const removed = new Set(changes.flatMap(({ before, after }) => (after ? [] : before?.oid)));
  const replacing = defective.filter(({ change }) => isRegular(change.before));
  // A new empty file may be a placeholder, so only new pages count. A renamed file is not new.
  const newPages = defective.filter(
    ({ change, defect }) => !isRegular(change.before) && isPage(defect) && !removed.has(change.after?.oid),
  );
  const found = [...lost, ...(await regressions(repo, replacing)), ...(await pagesAmongData(repo, base, newPages))];
  const free = new Set(await pathsOfAnyFormat(repo, pathsOf(found.map(({ change }) => change))));
  const faults = found.filter(({ change }) => !free.has(change.path));
  const emptied = faults.flatMap(({ change, defect }) => (defect.kind === 'empty' ? change : []));
  const queues = emptied.length > 0 ? await queuesAmong(emptied, generated) : undefined;

  const kept: Change[] = [];
  const withheld: Withheld[] = [];
  for (const { change, defect } of faults) {
    if (defect.kind === 'empty' && queues?.has(change.path)) continue;
    const hasRows = ['appended page', 'torn row'].includes(defect.kind) && !generated.includes(change.path);
    const rows = hasRows ? await rowsAroundPages(repo, change) : undefined;
    if (rows) kept.push(rows);
    withheld.push(errorPage({ ...change, before: rows?.after ?? change.before }, defect));
  }
  return { kept, withheld };
}

/** The rows around an error page may record what was posted. Without them, the job would post the same again. */
async function rowsAroundPages(repo: Repository, change: Change): Promise<Change | undefined> {
  const rows = withoutAppendedPages(await readBlob(repo, change.after?.oid));
  return addedRowsOf(repo, { ...change, after: await writeFileEntry(repo, rows, change.after?.mode) }, 'jsonl');
}

async function defectsIn(repo: Repository, changes: readonly Change[]): Promise<Defective[]> {
  const data = changes.flatMap((change) => withBlob(change.after, change));
  const defective: Defective[] = [];
  await forEachBlob(repo, data, MAX_FILE_BYTES, (change, bytes) => {
    const defect = defectOf(dataName(change.path), bytes);
    if (defect) defective.push({ change, defect });
  });
  return defective;
}

async function regressions(repo: Repository, replaced: Defective[]): Promise<Defective[]> {
  const found: Defective[] = [];
  const previous = replaced.flatMap((one) => withBlob(one.change.before, one));
  await forEachBlob(repo, previous, MAX_FILE_BYTES, (one, before) => {
    if (replacesData(one.change.path, one.defect, before)) found.push(one);
  });
  return found;
}

function withBlob<T>(entry: Entry | undefined, item: T): [oid: string, item: T][] {
  return isRegular(entry) ? [[entry.oid, item]] : [];
}

async function pagesAmongData(repo: Repository, base: string, pages: Defective[]): Promise<Defective[]> {
  if (pages.length === 0) return [];
  const files = await listFiles(repo, base);
  const neighbours = neighboursOf(pathsOf(pages.map(({ change }) => change)), [...files.keys()]);
  const stored = [...new Set([...neighbours.values()].flat())].map((path) => ({ path, after: files.get(path) }));
  const knownPages = new Set(
    (await defectsIn(repo, stored)).flatMap(({ change, defect }) => (isPage(defect) ? change.path : [])),
  );
  return pages.filter(({ change }) => !neighbours.get(change.path)?.some((other) => knownPages.has(other)));
}

function errorPage(change: Change, { kind, what }: Defect): Withheld {
  // Nobody means to put a page or a sentence in a data file, so the remedy does not offer `any-format` for those.
  const isSurelyWrong = isDataPath(change.path) && kind !== 'error' && kind !== 'other format';
  const noRows = kind === 'empty' ? ' If no rows are left, write `[]`, or name the file .jsonl.' : '';
  const remedy = `Check the source that the job reads.${isSurelyWrong ? noRows : ` ${anyFormatAdvice(change.path)}`}`;
  return { change, goesNowhere: false, reason: 'error-page', what: `It is ${what}.`, remedy };
}
