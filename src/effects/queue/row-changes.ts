import type { Target } from '../../destinations/destination.js';
import { commitTime } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { type Files, parseRawDiff } from '../../git/trees.js';
import { UsageError } from '../../system/messages/index.js';
import { SECOND } from '../../system/time/duration.js';
import { idKey } from '../../tables/ids.js';
import type { Item } from '../../tables/items.js';
import type { History } from '../history.js';
import { type CurrentRows, idsAddedByJob, placeOfQueue } from './current-rows.js';
import { placeOfRows, type Queue } from './queue.js';
import { parseQueueFile } from './queue-file.js';
import { mayHaveGone } from './rows.js';

const MOST_COMMITS = 50;
const MOST_FILES = 200;
const MOST_VERSIONS = 3;

/** The ids that have left a queue and entered it, which are the evidence for a renamed row. */
export interface RowChanges {
  /** Recorded ids that may have been sent, and that no row has any more. */
  gone: Set<string>;
  /** Rows from recent versions of the queue's files in git's history. */
  removed: Item[];
  /** The ids that the job has just written. */
  byJob: Set<string>;
}

/** The result is empty unless an id has gone and another is new, since otherwise no row can have been renamed. */
export async function readRowChanges(
  target: Target,
  queue: Queue,
  file: CurrentRows,
  history: History,
  now: number,
): Promise<RowChanges> {
  const gone = file.items.some(({ id }) => !history.has(id)) ? goneIds(file.items, history, now) : [];
  // Old versions of a large file are slow to read, and are needed only if a claim recorded nothing about its row.
  const needsGit = gone.some((id) => queue.pattern || !history.lastClaimOf(id)?.field);
  return {
    gone: new Set(gone),
    removed: needsGit ? await removedRows(target, queue, file, history) : [],
    byJob: gone.length > 0 ? await idsAddedByJob(target.repo, queue, file) : new Set(),
  };
}

function goneIds(rows: Item[], history: History, now: number): string[] {
  const present = new Set(rows.map(({ id }) => idKey(id)));
  return history.keys().filter((key) => !present.has(idKey(key)) && mayHaveGone(history.stateOf(key, now)));
}

/** Git's history has each removed row's last content, even if the row was edited after it was sent. */
async function removedRows(target: Target, queue: Queue, file: CurrentRows, history: History): Promise<Item[]> {
  const { pattern } = queue;
  const { branch } = await placeOfQueue(target, queue);
  // Earlier drains handled renames before the last send. Fetch at least the tip's parent, or no diff can be made.
  const tipTime = await commitTime(target.repo, branch.tip);
  await branch.reachBack(Math.min(history.lastSendTime() || tipTime, tipTime - SECOND));
  const options = ['--first-parent', '--diff-merges=first-parent', '--no-renames', '--no-follow'];
  const format = ['--raw', '--no-abbrev', '-z', '--format=', '--no-show-signature'];
  const wanted = pattern ? ['--diff-filter=D', `-${MOST_COMMITS}`] : ['--diff-filter=M', `-${MOST_VERSIONS}`];
  const place = `:(literal)${placeOfRows(queue)}`;
  const changes = parseRawDiff(
    await target.repo.bytes(['log', ...options, ...format, ...wanted, branch.tip, '--', place]),
  );
  const earlier = changes.flatMap(({ path, before }) => (before ? [[path, before] as const] : []));
  const deleted = [...file.onBranch, ...earlier].filter(([path]) => pattern?.matches(path) && !file.entries.has(path));
  const versions = pattern ? [deleted.slice(0, MOST_FILES)] : earlier.map((version) => [version]);

  const rows: Item[][] = [];
  for (const files of versions.reverse()) rows.push(await rowsIn(target.repo, new Map(files.reverse()), queue));
  return rows.flat();
}

/** An old version that the current settings cannot parse gives no rows. */
async function rowsIn(repo: Repository, files: Files, queue: Queue): Promise<Item[]> {
  try {
    return (await parseQueueFile(repo, files, queue)).items;
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
