import { statSync } from 'node:fs';
import { join } from 'node:path';
import { mergeChanges } from '../../commits/merge-changes.js';
import { readFiltered } from '../../git/filters.js';
import type { Repository } from '../../git/repository.js';
import { type Entry, type Files, listFiles, matchPaths } from '../../git/trees.js';
import { readWorkingFile } from '../../git/workspace.js';
import { mask, UsageError } from '../../messages/index.js';
import { type Items, readItems } from '../../tables/items.js';
import { readTable, type Table } from '../../tables/table.js';
import type { Branch } from '../../target/branch.js';
import { DataBranch } from '../../target/data-branch.js';
import type { Target } from '../../target/target.js';
import type { Queue } from './queue.js';

export interface QueueFile extends Items {
  entry?: Entry;
  bytes: Buffer;
  table: Table;
  /** The branch's version, where the job's own changes may have been merged in. */
  onBranch?: string;
}

/**
 * The branch's rows, so that one which a person has just removed stays unsent, with the job's own changes to them.
 * An `earlier` reading stands for as long as the branch's version does.
 */
export async function readQueueFile(target: Target, queue: Queue, earlier?: QueueFile): Promise<QueueFile> {
  const { repo, context } = target;
  const branch = await branchOfQueue(target, queue);
  const base = (branch !== target.source && context.options.start) || target.base;
  const path = queue.file;
  const files = await listQueueFile(repo, branch.tip, queue);
  const onBranch = files.get(path)?.oid;
  if (earlier && earlier.onBranch === onBranch) return earlier;
  const [read, after] = await Promise.all([listFiles(repo, base, [path]), readWorkingFile(repo, path)]);
  const isOwn = after && after.oid !== read.get(path)?.oid && !(await isProposed(target, queue));
  const changes = isOwn ? [{ path, before: read.get(path), after }] : [];
  const { edits } = await mergeChanges(repo, files, changes, { prefer: 'ours' });
  const entry = edits.has(path) ? edits.get(path) : files.get(path);
  if (!entry)
    throw new UsageError(`${path}, the file of queue ${queue.name}, does not exist.`, 'Create it, or correct `file`.');
  const file = await parseQueueFile(repo, entry, queue);
  // Ids are committed as they are, since a masked one would match no row. One that the branch has is no secret.
  const secretIds = file.items.filter(({ id }) => mask(id) !== id);
  const published = secretIds.length > 0 ? (await queueFileAt(repo, branch.tip, queue)).table.text : '';
  const leak = secretIds.find(({ id }) => !published.includes(id));
  if (leak)
    throw new UsageError(`${path}, line ${leak.row.line}: its id holds a secret.`, 'Make ids from something public.');
  return { ...file, onBranch };
}

export async function branchOfQueue({ branch, source }: Target, { file }: Queue): Promise<Branch> {
  return branch instanceof DataBranch && (await branch.holds(file)) ? branch : source;
}

/** Whether changes to its file go into the job's pull request, and count only once that is merged. */
export async function isProposed({ repo, context }: Target, { file }: Queue): Promise<boolean> {
  const { proposes, paths = [] } = context.options;
  return Boolean(proposes) && (await matchPaths(repo, [file], paths)).size > 0;
}

/** A file that does not exist reads as empty. */
export async function queueFileAt(repo: Repository, commit: string, queue: Queue): Promise<QueueFile> {
  return parseQueueFile(repo, (await listQueueFile(repo, commit, queue)).get(queue.file), queue);
}

async function listQueueFile(repo: Repository, commit: string, { name, file }: Queue): Promise<Files> {
  const files = await listFiles(repo, commit, [file]);
  const isFolder =
    files.size > 0 ? !files.has(file) : statSync(join(repo.root, file), { throwIfNoEntry: false })?.isDirectory();
  if (isFolder)
    throw new UsageError(`\`queues.${name}.file\` is ${file}, which is a folder.`, 'Name one file of rows.');
  return files;
}

export async function parseQueueFile(repo: Repository, entry: Entry | undefined, queue: Queue): Promise<QueueFile> {
  const bytes = await readFiltered(repo, queue.file, entry?.oid);
  const table = readTable(bytes, queue.file, queue.id);
  return { entry, bytes, table, ...readItems(table, queue.layout) };
}
