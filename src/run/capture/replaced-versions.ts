import { netChanges, type PlannedCommit } from '../../changes/commits/change-set.js';
import { type Change, type Files, matchPaths, pathsOf } from '../../git/trees.js';
import type { Ran } from '../phases.js';
import type { Run } from '../request.js';
import { repeatedFiles, unreadFiles } from './unread-files.js';

/**
 * Works out which version each change replaces, where that is not the version in the commit that the job read.
 * `repeated` are the files that earlier steps wrote just as the checked-out branch has them.
 */
export async function withReplacedVersions(
  run: Run,
  { start, job }: Ran,
  base: string,
  found: PlannedCommit[],
): Promise<{ commits: PlannedCommit[]; replaced: Change[]; repeated: string[] }> {
  const written = await unreadFiles(run, start);
  const repeated = written && !job.failure ? await repeatedFiles(run, base, written, netChanges(found)) : [];
  const last = found.at(-1) as PlannedCommit;
  const all = found.with(-1, { ...last, changes: [...last.changes, ...repeated] });
  const known = pathsOf(netChanges(all)).filter((path) => written?.has(path));
  // Only generated files overwrite the destination's version. The others are merged with it, or conflict.
  const generated = await matchPaths(run.target.repo, known, run.inputs.generated);
  const overwritten = new Map([...(written ?? [])].filter(([path]) => generated.has(path)));
  const commits = withBases(withStaleBases(all, start.staleBases), overwritten);
  return {
    commits,
    replaced: netChanges(commits).map((change) => ({ ...change, before: written?.get(change.path) ?? change.before })),
    repeated: pathsOf(repeated),
  };
}

function withStaleBases(commits: PlannedCommit[], staleBases: Change[]): PlannedCommit[] {
  if (staleBases.length === 0) return commits;
  const stale = new Map(staleBases.map((base) => [base.path, base]));
  const baseOf = (change: Change) => (stale.get(change.path) ?? change).before;
  const changes = netChanges(commits).map((change) => ({ ...change, before: baseOf(change) }));
  return [{ ...(commits.at(-1) as PlannedCommit), changes }];
}

/** Gives each file a new `before` in the first commit that touches it, so that the job's own commits stay apart. */
function withBases(commits: PlannedCommit[], bases: Files): PlannedCommit[] {
  const untouched = new Map(bases);
  const rebased = (change: Change): Change => {
    const before = untouched.get(change.path);
    return untouched.delete(change.path) ? { ...change, before } : change;
  };
  return commits.map((commit) => ({ ...commit, changes: commit.changes.map(rebased) }));
}
