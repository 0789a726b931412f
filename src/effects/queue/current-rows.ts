import { statSync } from 'node:fs';
import { join } from 'node:path';
import { mergeChanges } from '../../changes/commits/merge-changes.js';
import type { FilesPlace, Target } from '../../destinations/destination.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, type Files, pathsOf, sameEntry, withEdits } from '../../git/trees.js';
import { readWorkingFiles, touchedSince } from '../../git/working-files.js';
import { idsOf, mask, UsageError } from '../../system/messages/index.js';
import { placeOf } from '../../tables/table.js';
import { holdsRows, placeOfRows, type Queue } from './queue.js';
import { assertExists, parseQueueFile, type QueueFile } from './queue-file.js';

export interface CurrentRows extends QueueFile {
  /** The branch's version, where the job's own changes may have been merged in. */
  onBranch: Files;
}

/**
 * The branch's rows, so that one which a person has just removed stays unsent, with the job's own changes to them.
 * An `earlier` reading stands for as long as the branch's version does.
 */
export async function readCurrentRows(target: Target, queue: Queue, earlier?: CurrentRows): Promise<CurrentRows> {
  const { repo, destination } = target;
  const { branch, base, takesIgnoredFiles } = await placeOfQueue(target, queue);
  const onBranch = await listQueueFiles(repo, branch.tip, queue);
  if (earlier && areSame(earlier.onBranch, onBranch)) return earlier;

  const own = await ownChanges(repo, base, queue, takesIgnoredFiles);
  const proposed = await destination.awaitingReview(pathsOf(own));
  const changes = own.filter(({ path }) => !proposed.has(path));
  const entries = withEdits(onBranch, (await mergeChanges(repo, onBranch, changes, { prefer: 'ours' })).edits);
  assertExists(entries, queue);
  const file = await parseQueueFile(repo, entries, queue);
  // Ids are committed as they are, since a masked one would match no row. One that the branch has is no secret.
  const secretIds = file.items.filter(({ id }) => mask(id) !== id);
  const published = secretIds.length > 0 ? (await parseQueueFile(repo, onBranch, queue)).table.text : '';
  const leak = secretIds.find(({ id }) => !published.includes(id));
  if (leak)
    throw new UsageError(`${placeOf(file.table, leak.row)}: its id holds a secret.`, 'Make ids from something public.');
  return { ...file, onBranch };
}

/** The ids that the job has written in this run, and that the branch does not have. */
export async function idsAddedByJob(repo: Repository, queue: Queue, file: CurrentRows): Promise<Set<string>> {
  if (areSame(file.onBranch, file.entries)) return new Set();
  // The job may have repaired a file that cannot be read on the branch.
  const onBranch = await parseQueueFile(repo, file.onBranch, queue).catch(() => undefined);
  const known = new Set(idsOf(onBranch?.items ?? []));
  return new Set(idsOf(file.items).filter((id) => !known.has(id)));
}

export function placeOfQueue({ repo, destination }: Target, queue: Queue): Promise<FilesPlace> {
  return destination.placeOfFiles(samplePaths(queue), async (tip) => (await listQueueFiles(repo, tip, queue)).size > 0);
}

/** Whether a new row would have to be accepted by a person before it counts. */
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
    `Name one file of rows, or a file a row as in ${file}/*.md.`,
  );
}

/**
 * How the workspace's rows differ from those of `base`. A queue's only file is not emptied by being absent. An ignored
 * draft is private, unless the destination takes ignored files.
 */
export async function ownChanges(repo: Repository, base: string, queue: Queue, withIgnored = false): Promise<Change[]> {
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

/** What to ask the input `paths` about, for a queue that may have no file yet. */
function samplePaths({ file, pattern }: Queue): string[] {
  return [file, pattern?.pathFor('row') ?? file];
}

function areSame(one: Files, other: Files): boolean {
  return one.size === other.size && [...one].every(([path, entry]) => sameEntry(entry, other.get(path)));
}
