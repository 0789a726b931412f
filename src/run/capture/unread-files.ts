// In a run with no job, earlier steps read the checked-out branch. If the destination is another branch, those steps
// never saw its files, and so never saw their own earlier results.

import { addedRowsOf } from '../../changes/commits/added-rows.js';
import { netChanges } from '../../changes/commits/change-set.js';
import { rowFormats } from '../../changes/commits/file-kinds.js';
import type { Selection } from '../../changes/select.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Files } from '../../git/trees.js';
import { filesMatching, isRegular, matchPaths, pathsOf, sameEntry } from '../../git/trees.js';
import { touchedFiles } from '../../git/workspace.js';
import { isRecordPath } from '../../records/files.js';
import { listed, log } from '../../system/messages/index.js';
import type { Start } from '../phases.js';
import { hasJob, type Run } from '../request.js';

/** The destination's files, if the job has not read them. They are empty if the destination cannot be reached. */
export async function unreadFiles(run: Run, start: Start): Promise<Files | undefined> {
  const { repo, remote, destination } = run.target;
  if (!hasNotRead(run, start)) return undefined;
  // If this fetch fails, the push will fail too, and will say why.
  const read = destination.branch.state.isUnknown ? remote.withRetry(() => destination.refresh()) : Promise.resolve();
  return read.then(
    () => listFiles(repo, destination.branch.tip),
    () => new Map(),
  );
}

/** Git sees no change in a file that was written as the checked-out branch has it, but the destination may differ. */
export async function repeatedFiles(run: Run, base: string, destination: Files, changed: Change[]): Promise<Change[]> {
  const { inputs, target } = run;
  const { repo } = target;
  const known = new Set(pathsOf(changed));
  const differing = [...(await filesMatching(repo, base, inputs.paths))]
    .filter(([path, entry]) => isRegular(entry) && !isRecordPath(path) && !known.has(path))
    .filter(([path, entry]) => !sameEntry(entry, destination.get(path)))
    .map(([path, after]) => ({ path, after }));
  const touched = await touchedFiles(repo, pathsOf(differing));
  const generated = await matchPaths(repo, pathsOf(differing), inputs.generated);
  const unwritten = [...generated].filter((path) => destination.has(path) && !touched.has(path));
  if (unwritten.length > 0)
    log.warn(
      `No earlier step is known to have written ${listed(unwritten)}, so ${target.destination.branch.name} keeps its own version. If a step did, move that step into \`run\`.`,
    );
  const written = differing.filter(({ path }) => touched.has(path));
  // A job that saves its rows again has added none, and the rows that the destination has gained are its own.
  const others = written.filter(({ path }) => !generated.has(path));
  const grown = await onlyAddingRows(
    repo,
    others.map(({ path, after }) => ({ path, before: after, after: destination.get(path) })),
  );
  const rowFiles = destination.size === 0 ? await rowFormats(repo, others) : grown;
  return written.filter(({ path }) => !rowFiles.has(path));
}

/** The changed files that must not be merged with the destination's: a merge would blend two snapshots. */
export async function unmergeable(
  run: Run,
  start: Start,
  { commits, generated }: Selection,
  repeated: string[],
): Promise<string[] | undefined> {
  if (!hasNotRead(run, start)) return undefined;
  const [overwritten, whole] = [new Set(generated), new Set(repeated)];
  const changes = netChanges(commits).filter(({ path }) => !overwritten.has(path));
  const appended = await onlyAddingRows(
    run.target.repo,
    changes.filter(({ path }) => !whole.has(path)),
  );
  return pathsOf(changes).filter((path) => !appended.has(path));
}

export function hasNotRead({ target, request, damage }: Run, start: Start): boolean {
  return !target.destination.isCheckedOut && !start.clone && !hasJob(request) && !damage;
}

async function onlyAddingRows(repo: Repository, changes: Change[]): Promise<Set<string>> {
  const formats = await rowFormats(repo, changes);
  const paths = new Set<string>();
  for (const change of changes) {
    const added = await addedRowsOf(repo, change, formats.get(change.path));
    if (added && sameEntry(added.after, change.after)) paths.add(change.path);
  }
  return paths;
}
