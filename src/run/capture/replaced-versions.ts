import { netChanges, type PlannedCommit } from '../../changes/commits/change-set.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, type Files, matchPaths, pathsOf } from '../../git/trees.js';
import type { Start } from '../phases.js';
import type { Run } from '../request.js';

/** Works out which version each change replaces, where that is not the version in the commit that the job read. */
export async function withReplacedVersions(
  run: Run,
  start: Start,
  found: PlannedCommit[],
): Promise<{ commits: PlannedCommit[]; replaced: Change[] }> {
  const written = await unreadFiles(run, start);
  const known = pathsOf(netChanges(found)).filter((path) => written.has(path));
  // Only generated files overwrite the destination's version. The others are merged with it.
  const generated = await matchPaths(run.target.repo, known, run.inputs.generated);
  const overwritten = new Map([...written].filter(([path]) => generated.has(path)));
  const commits = withBases(withStaleBases(found, start.staleBases), overwritten);
  return {
    commits,
    replaced: netChanges(commits).map((change) => ({ ...change, before: written.get(change.path) ?? change.before })),
  };
}

/** In a run with no job, earlier steps read the checked-out branch, so the destination's files are still unread. */
async function unreadFiles(
  { inputs, target: { repo, remote, destination }, damage }: Run,
  start: Start,
): Promise<Files> {
  const isWanted = inputs.generated.length > 0 || inputs.validate;
  if (destination.isCheckedOut || !isWanted || start.clone || damage) return new Map();
  // If this fetch fails, the push will fail too, and will say why.
  await remote.withRetry(() => destination.refresh()).catch(() => {});
  return listFiles(repo, destination.branch.tip);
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
