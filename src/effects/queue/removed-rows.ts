import { parseRawDiff } from '../../git/trees.js';
import { UsageError } from '../../messages/index.js';
import type { Item } from '../../tables/items.js';
import type { Target } from '../../target/target.js';
import type { History } from '../history.js';
import type { CurrentRows } from './current-rows.js';
import { branchOfQueue } from './current-rows.js';
import { goneIds } from './look-alikes.js';
import type { Queue } from './queue.js';
import { parseQueueFile } from './queue-file.js';

const MOST_COMMITS = 50;
const MOST_FILES = 200;

/**
 * The files of a queue that were lately deleted or renamed, as rows. A file's name is usually its id, and git remembers
 * what it said, even if it was edited after it was sent.
 */
export async function removedRows(target: Target, queue: Queue, file: CurrentRows, history: History): Promise<Item[]> {
  const { pattern } = queue;
  const hasNew = file.items.some(({ id }) => !history.has(id));
  if (!pattern || !hasNew || goneIds(file.items, history, Date.now()).length === 0) return [];

  const branch = await branchOfQueue(target, queue);
  // An earlier drain has judged whatever was renamed before it.
  await branch.reachBack(history.lastSendTime() || Date.now());
  const options = ['--first-parent', '--diff-merges=first-parent', '--diff-filter=D', '--no-renames', '--no-follow'];
  const format = ['--raw', '--no-abbrev', '-z', '--format=', '--no-show-signature', `-${MOST_COMMITS}`];
  const deleted = parseRawDiff(
    await target.repo.bytes(['log', ...options, ...format, branch.tip, '--', `:(literal)${pattern.folder}`]),
  );
  const byJob = [...file.onBranch].map(([path, before]) => ({ path, before }));
  const entries = [...byJob, ...deleted].flatMap(({ path, before }) =>
    before && pattern.matches(path) && !file.entries.has(path) ? [[path, before] as const] : [],
  );
  // Today's field names may not fit yesterday's files, and only their ids and their content matter.
  const layout = { id: queue.id, timezone: queue.layout.timezone };
  const parsed = await parseQueueFile(target.repo, new Map(entries.slice(0, MOST_FILES).reverse()), {
    ...queue,
    layout,
  }).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
  });
  return parsed?.items ?? [];
}
