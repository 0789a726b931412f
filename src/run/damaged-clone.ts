import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gitAccess } from '../config/context.js';
import { versionsOf } from '../delivery/manifest.js';
import type { Branch } from '../git/branch.js';
import { commitEdits, resolveCommit } from '../git/commits.js';
import { leadsTo } from '../git/connection.js';
import { packObjects, readPack } from '../git/packing.js';
import type { Repository } from '../git/repository.js';
import { checkedOutIn, openSpare, readDamagedRef, setHead } from '../git/spare.js';
import { recordRemoteTip } from '../git/workspace.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import { targetOn } from '../target/target.js';
import type { RunCheckpoint } from './checkpoint.js';
import { failedAt } from './failures.js';
import { withPullRequest } from './pull-request.js';
import { type Performed, type Progress, perform, type Run, type RunRequest, type Step, withProgress } from './step.js';

const START_PACK = 'start.pack';

/**
 * The remote lacks the results that this run carries, and a starting commit that was made of two branches. A job's
 * `git gc` could delete them, as could its `rm -rf .git`.
 */
export async function backUpStart({ target, checkpoint, folder }: Run): Promise<Progress | undefined> {
  const { repo, source, branch } = target;
  const { recovery, move } = checkpoint;
  const made = [
    ...(recovery?.carried.length ? [recovery.commit] : []),
    ...(recovery?.carried ?? []).flatMap((rescue) => [...versionsOf(rescue).keys()]),
    ...(move && move.base !== source.tip ? [move.base] : []),
  ];
  if (made.length === 0) return;
  const backupNeeds = [...new Set([source.tip, branch.base ?? source.tip])];
  await packObjects(repo, made, backupNeeds, join(folder, START_PACK));
  return { backupNeeds };
}

/** Takes in what the job has done to `.git`. Throws if that is no longer the clone that it was. */
export async function inspectClone({ target: { repo, source }, checkpoint, folder }: Run): Promise<undefined> {
  if (!checkpoint.localTips || checkpoint.delivery) return;
  await repo.readConfig();
  if (!repo.config.has('remote.origin.url')) await repo.assertUsable();
  if (repo.isRedirected) await undoRedirection(repo, source);
  if (repo.signsCommits && !checkpoint.clone.signsCommits) await trySigning(repo);
  await restoreStart(repo, folder);
}

async function undoRedirection(repo: Repository, source: Branch): Promise<void> {
  const url = repo.config.get('remote.origin.url') ?? '';
  if (!leadsTo(url, repo.originUrl)) {
    if (!(await resolveCommit(repo, source.tip))) throw new Problem('The job replaced it with another repository.', '');
    // The next step, or the next run in this clone, would otherwise write the other repository.
    await repo.bytes(['config', '--replace-all', 'remote.origin.url', repo.originUrl]);
    log.warn('The job removed the remote `origin`, or pointed it at another repository. Holdfast has put it back.');
  }
  // The job's own push has moved this ref although it went elsewhere, and its commits would pass for landed.
  await recordRemoteTip(repo, source.name, source.tip);
}

async function trySigning(repo: Repository): Promise<void> {
  await commitEdits(repo, undefined, new Map(), { message: 'Try the key' }).catch((error) => {
    log.warn(
      `The job turned \`commit.gpgsign\` on, and git cannot sign, so that is passed over. ${detailsOf(error).what}`,
    );
    repo.stopSigning();
  });
}

export function needsSpare({ run, failure }: Performed): boolean {
  return Boolean(failure) && !run.checkpoint.damage && !run.inputs['dry-run'] && !run.target.isPullRequest;
}

/** Should this fail too, the run that comes back has the spare, from which it can still alert. */
export async function performInSpare({ run, failure }: Performed, steps: Step[]): Promise<Performed> {
  let latest = run;
  try {
    latest = await moveToSpare(run, { ...run.checkpoint, branch: run.target.source.state }, failure?.error);
    return await perform(await rebuildHead(latest), steps);
  } catch (error) {
    return { run: latest, failure: { error } };
  }
}

/** Goes on in a git directory of the run's own, from which the result can at least be archived. */
export async function moveToSpare(request: RunRequest, checkpoint: RunCheckpoint, cause: unknown): Promise<Run> {
  const { context, folder } = request;
  const remedy = 'Keep the job, and any container that it starts, from changing .git or leaving it to another user.';
  const damage = checkpoint.damage ?? { what: `The clone cannot be used. ${detailsOf(cause).what}`, remedy };
  const repo = await openSpare(checkpoint.clone, join(folder, 'spare'), gitAccess(context));
  const target = targetOn(context, repo, { branch: checkpoint.checkedOut, commit: checkpoint.base }, checkpoint.branch);
  return { ...request, target: await withPullRequest(target, request.inputs), checkpoint: { ...checkpoint, damage } };
}

/** Gives the spare the HEAD that the clone had, unless the job's work has been read already. */
export async function rebuildHead(run: Run): Promise<Run> {
  const { repo, remote, source: branch, head } = run.target;
  const { clone, checkedOut, failure, delivery, base: start, backupNeeds = [] } = run.checkpoint;
  if (delivery) return withProgress(run, {});
  for (const commit of new Set([branch.tip, start, ...backupNeeds])) {
    if (!(await resolveCommit(repo, commit))) await remote.fetchCommit(commit);
  }
  await restoreStart(repo, run.folder).catch(() => {});
  const hasBase = (await resolveCommit(repo, start)) && (await resolveCommit(repo, branch.tip));
  const base = hasBase ? start : await commitEdits(repo, undefined, new Map(), { message: 'Nothing' });
  const tracked = await readDamagedRef(repo, clone, `refs/remotes/origin/${branch.name}`);
  if (tracked) await recordRemoteTip(repo, branch.name, tracked);
  await setHead(repo, checkedOut, (await readDamagedRef(repo, clone, `refs/heads/${checkedOut}`)) ?? base);
  if (hasBase && ((await checkedOutIn(repo, clone)) ?? checkedOut) === checkedOut)
    return withProgress(run, { localTips: undefined });

  const target = hasBase
    ? run.target
    : await withPullRequest(targetOn(run.context, repo, head, { ...branch.state, tip: base }), run.inputs);
  const lost =
    failure ?? failedAt('run', new Problem('What the job started from is lost, so its files are set aside.', ''));
  return withProgress({ ...run, target }, { localTips: undefined, base, hasNoAddedRows: true, failure: lost });
}

async function restoreStart(repo: Repository, folder: string): Promise<void> {
  if (existsSync(join(folder, START_PACK))) await readPack(repo, join(folder, START_PACK));
}
