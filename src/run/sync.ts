import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { takeSnapshot } from '../changes/snapshot.js';
import { startingCommit } from '../changes/starting-commit.js';
import { netChanges, type PlannedCommit } from '../commits/change-set.js';
import { CommitBuilder } from '../commits/commit-builder.js';
import { bringRecordsBack } from '../delivery/records.js';
import { localTips } from '../git/job-history.js';
import { treeOfFiles } from '../git/preserve.js';
import type { Repository } from '../git/repository.js';
import { localTags } from '../git/tags.js';
import { writeTree } from '../git/tree-objects.js';
import { type Change, diffTrees, pathsOf, SUBMODULE } from '../git/trees.js';
import { moveWorkspace, recordRemoteTip } from '../git/workspace.js';
import { recover } from '../recovery/recover.js';
import { reserveSpace } from '../system/process/disk-space.js';
import { disksOf } from './checkpoint.js';
import { loadBeforeJob } from './load-ahead.js';
import type { Progress, Run, Save } from './step.js';

/** The wait for the remote is used to list rescues, to reserve disk space and to load what comes after the job. */
export async function fetchTip(run: Run): Promise<undefined> {
  const { inputs, target, checkpoint } = run;
  const reserved = reserveSpace(disksOf(checkpoint));
  const { remote, store, branch } = target;
  if (inputs.recover && !target.isPullRequest) remote.whileWaiting(() => target.view.rescues(branch.name));
  let loading: Promise<void> | undefined;
  remote.whileWaiting(() => {
    loading = loadBeforeJob(run);
  });
  await remote.withRetry(() => (branch === store.usual ? store : branch).refresh()).finally(() => reserved);
  if (!inputs['dry-run'] && !target.isPullRequest) await bringRecordsBack(target);
  await (loading ?? loadBeforeJob(run));
}

export async function recoverEarlierResults({ inputs, target }: Run): Promise<Progress | undefined> {
  if (!inputs.recover || target.isPullRequest) return;
  return { recovery: await recover(target, inputs, { push: !inputs['dry-run'] }) };
}

/** Works out how the workspace gets to what the job must read, with what earlier steps changed and committed. */
export async function planMove({ inputs, target, checkpoint: { base, recovery } }: Run): Promise<Progress | undefined> {
  const { repo, source, branch, head } = target;
  const start = await startingCommit(target, recovery?.commit ?? branch.tip, inputs.paths);
  if (start === base && head.branch === source.name) return;

  const request = {
    base,
    head: head.commit,
    paths: inputs.paths,
    takesIgnored: Boolean(inputs['data-branch']),
    description: { message: '' },
  };
  const { commits, outside } = await takeSnapshot(repo, request);
  const hasChanges = commits.some(({ changes }) => changes.length > 0);
  const { stale, ...to } = hasChanges
    ? await carryOver(repo, commits, start)
    : { commit: start, tree: start, stale: [] };
  const staleBases = [...stale, ...(await submodulesLeftBehind(repo, base, start))];
  return { staleBases, move: { ...to, base: start, keep: outside } };
}

async function carryOver(repo: Repository, commits: PlannedCommit[], start: string) {
  const builder = new CommitBuilder(repo, start);
  const keptCommits = await builder.replay([...commits.slice(0, -1), { message: '', changes: [] }]);
  const changes = netChanges(keptCommits ? commits.slice(-1) : commits);
  const { edits, conflicts } = await builder.merge(changes);
  // A conflicting file stays as it is, and so does the record of what it was made from: the push will meet it again.
  const conflicting = new Set(pathsOf(conflicts));
  const stale = changes.filter(({ path }) => conflicting.has(path));
  const files = new Map([...edits, ...stale.map(({ path, after }) => [path, after] as const)]);
  return { commit: builder.head, tree: await writeTree(repo, builder.head, files), stale };
}

/** Moving the workspace does not update a submodule, whose old commit must not pass for the job's change. */
async function submodulesLeftBehind(repo: Repository, from: string, to: string): Promise<Change[]> {
  const changes = existsSync(join(repo.root, '.gitmodules')) ? await diffTrees(repo, from, to) : [];
  return changes.filter(({ before, after }) => before?.mode === SUBMODULE && after);
}

/** A half-moved workspace would pass other writers' rows off as the job's, so a killed run's post step does this too. */
export async function finishMove(
  { target: { repo, source: branch, head }, checkpoint }: Run,
  save: Save,
): Promise<undefined> {
  if (!checkpoint.move) return;
  const { base, keep, ...to } = checkpoint.move;
  await moveWorkspace(repo, head, { branch: branch.name, ...to, keep: new Set(keep) });
  save({ move: undefined, base, checkedOut: branch.name });
  if (branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}

export async function recordStartingPoint({ context, inputs, target: { repo } }: Run): Promise<Progress> {
  const [tips, tags] = await Promise.all([localTips(repo), localTags(repo)]);
  return {
    localTips: Object.keys(tips),
    localTags: tags,
    usersFiles: inputs['dry-run'] && !context.inActions ? await treeOfFiles(repo) : undefined,
  };
}
