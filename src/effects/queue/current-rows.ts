import { statSync } from 'node:fs';
import { join } from 'node:path';
import { mergeChanges } from '../../changes/commits/merge-changes.js';
import type { FilesPlace, Target } from '../../destinations/destination.js';
import type { WantedFiles } from '../../destinations/switching/find-files.js';
import { assertFilesAreSettled, findFiles } from '../../destinations/switching/find-files.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, type Files, pathsOf, sameEntry, withEdits } from '../../git/trees.js';
import { readWorkingFiles, touchedSince } from '../../git/working-files.js';
import { idsOf, log, mask, UsageError } from '../../system/messages/index.js';
import { rowJson } from '../../tables/edit-table.js';
import type { Item } from '../../tables/items.js';
import { placeOf } from '../../tables/table.js';
import { holdsRows, placeOfRows, type Queue } from './queue.js';
import { assertExists, parseQueueFile, type QueueFile } from './queue-file.js';

export interface CurrentRows extends QueueFile {
  /** The queue's files as the branch has them. `entries` also includes the job's uncommitted changes. */
  onBranch: Files;
}

/**
 * Reads the rows from the branch's tip, so that a row which a person has just removed is not sent, and merges in the
 * job's changes. Returns `earlier` if the files on the branch have not changed since that reading.
 */
export async function readCurrentRows(target: Target, queue: Queue, earlier?: CurrentRows): Promise<CurrentRows> {
  const { repo, destination } = target;
  const { branch, base, takesIgnoredFiles } = await placeOfQueue(target, queue);
  const onBranch = await listQueueFiles(repo, branch.tip, queue);
  if (earlier && areSame(earlier.onBranch, onBranch)) return earlier;

  const edited = await workspaceChanges(repo, base, queue, takesIgnoredFiles);
  const proposed = await destination.awaitingReview(pathsOf(edited));
  const changes = edited.filter(({ path }) => !proposed.has(path));
  const entries = withEdits(onBranch, (await mergeChanges(repo, onBranch, changes, { prefer: 'ours' })).edits);
  assertExists(entries, queue);
  const file = await parseQueueFile(repo, entries, queue);
  // Ids are committed unmasked, since a masked id would match no row. An id that is on the branch is public already.
  const secretIds = file.items.filter(({ id }) => mask(id) !== id);
  const published = secretIds.length > 0 ? (await parseQueueFile(repo, onBranch, queue)).table.text : '';
  const leak = secretIds.find(({ id }) => !published.includes(id));
  if (leak)
    throw new UsageError(`${placeOf(file.table, leak.row)}: its id holds a secret.`, 'Build ids from public values.');
  return { ...file, onBranch };
}

export async function idsAddedByJob(repo: Repository, queue: Queue, file: CurrentRows): Promise<Set<string>> {
  if (areSame(file.onBranch, file.entries)) return new Set();
  // The job may have repaired a file that cannot be read on the branch.
  const onBranch = await parseQueueFile(repo, file.onBranch, queue).catch(() => undefined);
  const known = new Set(idsOf(onBranch?.items ?? []));
  return new Set(idsOf(file.items).filter((id) => !known.has(id)));
}

export function placeOfQueue(target: Target, queue: Queue): Promise<FilesPlace> {
  return findFiles(target, filesOfQueue(target, queue));
}

/** A row must not be sent while another branch may have removed or changed it. */
export function assertRowIsSettled(target: Target, queue: Queue, file: CurrentRows, { id }: Item): Promise<void> {
  const { repo } = target;
  const rowIn = async (entries: Files) => {
    const row = (await parseQueueFile(repo, entries, queue)).items.find((item) => item.id === id);
    return row && rowJson(row.fields);
  };
  const wouldChange = async (commit: string) =>
    (await rowIn(await listQueueFiles(repo, commit, queue))) !== (await rowIn(file.onBranch));
  return assertFilesAreSettled(target, filesOfQueue(target, queue), wouldChange);
}

function filesOfQueue({ repo }: Target, queue: Queue): WantedFiles {
  return {
    samples: samplePaths(queue),
    includes: (path) => holdsRows(queue, path),
    areOn: async (commit) => (await listQueueFiles(repo, commit, queue)).size > 0,
  };
}

/** True if changes to the queue's files go to review instead of straight to the branch. */
export async function needsReview({ destination }: Target, queue: Queue): Promise<boolean> {
  return (await destination.awaitingReview(samplePaths(queue))).size > 0;
}

export async function listQueueFiles(repo: Repository, commit: string, queue: Queue): Promise<Files> {
  const { name, file, pattern } = queue;
  const files = await listFiles(repo, commit, [placeOfRows(queue)]);
  if (pattern) return new Map([...files].filter(([path]) => pattern.matches(path)));
  const isFolder =
    files.size > 0 ? !files.has(file) : statSync(join(repo.root, file), { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) return files;
  throw new UsageError(
    `\`queues.${name}.file\` is ${file}, which is a folder.`,
    `Name one file of rows, or give a pattern such as ${file}/*.md for one file per row.`,
  );
}

/**
 * How the queue's files in the workspace differ from `base`. If a queue's only file is missing, that is no deletion.
 * Files that git ignores are private drafts, and are left out unless `withIgnored` is set.
 */
export async function workspaceChanges(
  repo: Repository,
  base: string,
  queue: Queue,
  withIgnored = false,
): Promise<Change[]> {
  const { file, pattern } = queue;
  const touched = pattern ? await touchedSince(repo, base, pattern.folder, withIgnored) : [file];
  const paths = touched.filter((path) => holdsRows(queue, path));
  if (paths.length === 0) return [];
  const [read, working] = await Promise.all([
    listFiles(repo, base, [placeOfRows(queue)]),
    readWorkingFiles(repo, paths),
  ]);
  const changes = [...working].map(([path, after]) => ({ path, before: read.get(path), after }));
  return changes.filter(({ before, after }) => before?.oid !== after?.oid && (after || pattern));
}

/** Paths to match against the input `paths`. They are made up, because the queue may have no file yet. */
function samplePaths({ file, pattern }: Queue): string[] {
  return [file, pattern?.pathFor('row') ?? file];
}

function areSame(one: Files, other: Files): boolean {
  return one.size === other.size && [...one].every(([path, entry]) => sameEntry(entry, other.get(path)));
}

/** Also reads the branch's tip, so that turning a queue off or renaming it stops re-runs and runs under way. */
export async function isTurnedOff({ records, source, base }: Target, { name, enabled }: Queue): Promise<boolean> {
  const isIn = (commit: string) => records.config.has(commit, ['queues', name]);
  const isRemoved = source.tip !== base && (await isIn(source.tip)) === false && (await isIn(base));
  return (
    !enabled || isRemoved || (await records.config.switchAt(source.tip, ['queues', name, 'enabled'], true)) === false
  );
}

/** Reads a queue's rows as of the last fetch. If the queue is off, a missing or broken file is only a warning. */
export async function openQueue(target: Target, configured: Queue): Promise<{ queue: Queue; file: CurrentRows }> {
  const queue = { ...configured, enabled: !(await isTurnedOff(target, configured)) };
  const file = await readCurrentRows(target, queue).catch(async (error) => {
    if (queue.enabled || !(error instanceof UsageError)) throw error;
    log.warn(error.what);
    return { ...(await parseQueueFile(target.repo, new Map(), queue)), onBranch: new Map() };
  });
  return { queue, file };
}
