import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { netChanges, type PlannedCommit } from '../changes/commits/change-set.js';
import { CommitBuilder } from '../changes/commits/commit-builder.js';
import { takeSnapshot } from '../changes/snapshot.js';
import { recover } from '../destinations/recovery/recover.js';
import { assertSeenAsUntrusted } from '../destinations/results/trust.js';
import { takeUpLeftWork } from '../destinations/switching/settle.js';
import { localTips } from '../git/job-history.js';
import { treeOfFiles } from '../git/preserve.js';
import type { Repository } from '../git/repository.js';
import { localTags } from '../git/tags.js';
import { writeTree } from '../git/tree-objects.js';
import { type Change, diffTrees, pathsOf, SUBMODULE } from '../git/trees.js';
import { moveWorkspace, recordRemoteTip } from '../git/workspace.js';
import { askWhenCreated } from '../schedule/creation.js';
import { reserveSpace } from '../system/process/disk-space.js';
import { disksOf } from './checkpoint.js';
import { backUpStart } from './damaged-clone.js';
import { withWaitingResults } from './isolated/read-waiting.js';
import { loadArtifactClient, loadBeforeJob, loadResultAhead } from './load-ahead.js';
import type { Moving, Preparing, Ready } from './phases.js';
import type { Run } from './request.js';

/** During the fetch, the run lists rescues, asks when it was created, reserves disk space and loads later code. */
export async function fetchTip(run: Run, { start }: Preparing<'opened'>): Promise<Preparing<'fetched'>> {
  const { inputs, target } = run;
  const { remote, records, destination } = target;
  let preparing: Promise<unknown> | undefined;
  const prepare = () => (preparing ??= Promise.all([reserveSpace(disksOf(run.checkpoint)), loadBeforeJob(run)]));
  if (((inputs.recover || inputs['catch-up']) && destination.does.recovers) || inputs.result)
    remote.whileWaiting(() => target.findRescues());
  remote.whileWaiting(() => askWhenCreated(target));
  if (inputs.result) remote.whileWaiting(() => loadResultAhead(run));
  remote.whileWaiting(prepare);
  if (!inputs.land) remote.whileWaiting(() => loadArtifactClient(run));
  await remote.withRetry(() => (destination.holdsRecords ? records : destination).refresh()).finally(prepare);
  if (destination.does.rescues) await records.copyBackFromOwnBranch();
  return { name: 'fetched', start };
}

export async function recoverEarlierResults(
  run: Run,
  { start }: Preparing<'fetched'>,
): Promise<Preparing<'recovered'>> {
  const { inputs, target } = run;
  if (!inputs.land) await assertSeenAsUntrusted(target);
  const { recovers, pushes, rescues } = target.destination.does;
  await target.destination.noteUse?.();
  // The job would repeat the work that it left elsewhere, and its rescues are changes to that work.
  const takenUp = rescues ? await takeUpLeftWork(target, inputs) : [];
  const recovery = inputs.recover && recovers ? await recover(target, inputs, { push: pushes }) : undefined;
  const recovered = { ...start, takenUp, recovery };
  return {
    name: 'recovered',
    start: recovery && !inputs.land ? await withWaitingResults(run, recovered, recovery) : recovered,
  };
}

/** Works out how the workspace gets to what the job must read, keeping what earlier steps changed and committed. */
export async function planMove(run: Run, { start }: Preparing<'recovered'>): Promise<Moving | Preparing<'moved'>> {
  const { repo, source, destination, head } = run.target;
  const base = await destination.startingCommit(start.recovery?.commit ?? destination.branch.tip);
  const backupNeeds = await backUpStart(run, base, start.recovery);
  if (base === start.base && head.branch === source.name) return { name: 'moved', start: { ...start, backupNeeds } };

  const { commits, outside } = await takeSnapshot(repo, {
    base: start.base,
    head: head.commit,
    paths: run.inputs.paths,
    takesIgnored: destination.does.takesIgnoredFiles,
    description: { message: '' },
  });
  const hasChanges = commits.some(({ changes }) => changes.length > 0);
  const { stale, ...to } = hasChanges ? await reapply(repo, commits, base) : { commit: base, tree: base, stale: [] };
  const staleBases = [...stale, ...(await submodulesLeftBehind(repo, start.base, base))];
  return { name: 'moving', start: { ...start, staleBases, backupNeeds }, move: { ...to, base, keep: outside } };
}

/** A half-moved workspace would pass other writers' rows off as the job's, so a post step finishes the move too. */
export async function finishMove({ target }: Run, { start, move }: Moving): Promise<Preparing<'moved'>> {
  const { repo, source, head } = target;
  const { base, keep, ...to } = move;
  await moveWorkspace(repo, { branch: source.name, ...to, keep: new Set(keep) }, head);
  return { name: 'moved', start: { ...start, base, checkedOut: source.name } };
}

export async function noteStartingPoint({ context, target }: Run, { start }: Preparing<'timed'>): Promise<Ready> {
  const { repo, source, destination, base, head } = target;
  const hasMoved = start.base !== base || start.checkedOut !== head.branch;
  if (hasMoved && source.exists) await recordRemoteTip(repo, source.name, source.tip);
  const [tips, tags] = await Promise.all([localTips(repo), localTags(repo)]);
  const usersFiles = destination.does.pushes || context.inActions ? undefined : await treeOfFiles(repo);
  const prepared =
    start.turn?.left && !context.options.isIsolated
      ? await diffTrees(repo, start.base, await treeOfFiles(repo))
      : undefined;
  return { name: 'ready', start: { ...start, clone: { tips: Object.keys(tips), tags }, usersFiles, prepared } };
}

async function reapply(repo: Repository, commits: PlannedCommit[], start: string) {
  const builder = new CommitBuilder(repo, start);
  const keptCommits = await builder.replay([...commits.slice(0, -1), { message: '', changes: [] }]);
  const changes = netChanges(keptCommits ? commits.slice(-1) : commits);
  const { edits, conflicts } = await builder.merge(changes);
  // A conflicting file stays as it is. Its old base is remembered, so that the push meets the same conflict.
  const conflicting = new Set(pathsOf(conflicts));
  const stale = changes.filter(({ path }) => conflicting.has(path));
  const files = new Map([...edits, ...stale.map(({ path, after }) => [path, after] as const)]);
  return { commit: builder.head, tree: await writeTree(repo, builder.head, files), stale };
}

/** Moving the workspace does not update a submodule, whose old commit must not be taken for the job's change. */
async function submodulesLeftBehind(repo: Repository, from: string, to: string): Promise<Change[]> {
  const changes = existsSync(join(repo.root, '.gitmodules')) ? await diffTrees(repo, from, to) : [];
  return changes.filter(({ before, after }) => before?.mode === SUBMODULE && after);
}
