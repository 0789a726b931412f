import type { Target } from '../../destinations/destination.js';
import { commitTime } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import type { Files } from '../../git/trees.js';
import { parseRawDiff } from '../../git/trees.js';
import { UsageError } from '../../system/messages/index.js';
import { SECOND } from '../../system/time/duration.js';
import { idKey } from '../../tables/ids.js';
import type { Item } from '../../tables/items.js';
import type { History } from '../history.js';
import type { CurrentRows } from './current-rows.js';
import { idsAddedByJob, placeOfQueue } from './current-rows.js';
import type { Queue } from './queue.js';
import { placeOfRows } from './queue.js';
import { parseQueueFile } from './queue-file.js';
import { mayHaveGone } from './rows.js';

const MOST_COMMITS = 50;
const MOST_FILES = 200;
const MOST_VERSIONS = 3;

/** What has left a queue and what has come into it, from which a renamed row can be told. */
export interface RowChanges {
  /** The recorded ids that may have gone out, and that no row has any more. */
  gone: Set<string>;
  /** Rows that have lately left the queue, as git remembers them. */
  removed: Item[];
  /** The ids that the job has just written. */
  byJob: Set<string>;
}

/** Empty unless one id has gone and another is new, since no row can have been renamed otherwise. */
export async function readRowChanges(
  target: Target,
  queue: Queue,
  file: CurrentRows,
  history: History,
  now: number,
): Promise<RowChanges> {
  const gone = file.items.some(({ id }) => !history.has(id)) ? goneIds(file.items, history, now) : [];
  // Reading a large file again is worth it only for rows whose claims noted nothing about them.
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

/** Git remembers what each row said, even if the row was edited after it was sent. */
async function removedRows(target: Target, queue: Queue, file: CurrentRows, history: History): Promise<Item[]> {
  const { pattern } = queue;
  const { branch } = await placeOfQueue(target, queue);
  // An earlier drain has judged whatever was renamed before it. The tip alone shows no change, whatever its date.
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

/** An old version that today's settings cannot read tells nothing. */
async function rowsIn(repo: Repository, files: Files, queue: Queue): Promise<Item[]> {
  try {
    return (await parseQueueFile(repo, files, queue)).items;
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
