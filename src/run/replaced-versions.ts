import { netChanges, type PlannedCommit } from '../commits/change-set.js';
import { listFiles } from '../git/tree-objects.js';
import { type Change, type Files, matchPaths, pathsOf } from '../git/trees.js';
import type { Run } from './step.js';

/** What a job's changes replace, where that is not what the commit which it read has. */
export async function withReplacedVersions(
  run: Run,
  found: PlannedCommit[],
): Promise<{ commits: PlannedCommit[]; replaced: Change[] }> {
  const written = await unreadFiles(run);
  const known = pathsOf(netChanges(found)).filter((path) => written.has(path));
  // Any other file is merged with the written branch's, from what the job read.
  const generated = await matchPaths(run.target.repo, known, run.inputs.generated);
  const overwritten = new Map([...written].filter(([path]) => generated.has(path)));
  const commits = withBases(withStaleBases(found, run.checkpoint.staleBases), overwritten);
  return {
    commits,
    replaced: netChanges(commits).map((change) => ({ ...change, before: written.get(change.path) ?? change.before })),
  };
}

/** The written branch's, if only earlier steps have worked, since those read the checked-out one. */
async function unreadFiles({ inputs, target: { repo, source, branch }, checkpoint }: Run): Promise<Files> {
  const isWanted = inputs.generated.length > 0 || inputs.validate;
  if (branch === source || !isWanted || checkpoint.localTips || checkpoint.damage) return new Map();
  // If this fails, so will the push, which says why.
  await branch.refreshWithRetry().catch(() => {});
  return listFiles(repo, branch.tip);
}

function withStaleBases(commits: PlannedCommit[], staleBases: Change[]): PlannedCommit[] {
  if (staleBases.length === 0) return commits;
  const stale = new Map(staleBases.map((base) => [base.path, base]));
  const baseOf = (change: Change) => (stale.get(change.path) ?? change).before;
  const changes = netChanges(commits).map((change) => ({ ...change, before: baseOf(change) }));
  return [{ ...(commits.at(-1) as PlannedCommit), changes }];
}

/** Changes what the first commit to touch each file starts from, and keeps the job's own commits apart. */
function withBases(commits: PlannedCommit[], bases: Files): PlannedCommit[] {
  const untouched = new Map(bases);
  const rebased = (change: Change): Change => {
    const before = untouched.get(change.path);
    return untouched.delete(change.path) ? { ...change, before } : change;
  };
  return commits.map((commit) => ({ ...commit, changes: commit.changes.map(rebased) }));
}
