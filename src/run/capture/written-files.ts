import type { Commits } from '../../changes/commits/change-set.js';
import type { Written } from '../../destinations/delivery/build-commits.js';
import { filesMatching, matchPaths, pathsOf } from '../../git/trees.js';
import { touchedFiles } from '../../git/workspace.js';
import type { Ran } from '../phases.js';
import type { Run } from '../request.js';

/** A run without a job lands older work after its own result, and that work must not replace these files. */
export async function writtenFiles(
  { target: { repo }, inputs: { generated }, damage }: Run,
  { start, job }: Ran,
  base: string,
  commits: Commits,
): Promise<Written | undefined> {
  if (generated.length === 0 || start.clone || job.failure || damage) return undefined;
  const read = await filesMatching(repo, base, generated);
  const touched = await touchedFiles(repo, [...read.keys()]);
  const changes = commits.flatMap((commit) => commit.changes);
  const changed = await matchPaths(repo, pathsOf(changes), generated);
  const versions = [
    ...[...read].flatMap(([path, { oid }]) => (touched.has(path) ? [[path, oid]] : [])),
    ...changes.flatMap(({ path, after }) => (after && changed.has(path) ? [[path, after.oid]] : [])),
  ];
  return versions.length > 0 ? { versions: Object.fromEntries(versions), time: Date.now() } : undefined;
}
