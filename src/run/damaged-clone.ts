import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gitAccess } from '../config/context.js';
import { targetOf } from '../destinations/open-target.js';
import type { Recovery } from '../destinations/recovery/recover.js';
import { versionsOf } from '../destinations/rescues/manifest.js';
import type { Branch } from '../git/branch.js';
import { commitEdits, resolveCommit } from '../git/commits.js';
import { leadsTo } from '../git/connection.js';
import { packObjects, readPack } from '../git/packing.js';
import type { Repository } from '../git/repository.js';
import { checkedOutIn, openSubstitute, readDamagedRef, setHead } from '../git/substitute-git-dir.js';
import { recordRemoteTip } from '../git/workspace.js';
import { checkoutOf } from '../github/checkout.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import type { Checkpoint } from './checkpoint.js';
import { failedAt } from './failures.js';
import type { Phase, Ran, Validating, Wrapping } from './phases.js';
import { Run, type RunRequest } from './request.js';

const START_PACK = 'start.pack';

/**
 * The remote has neither the earlier results that the job is given nor a starting commit that was made from two
 * branches. The job's `git gc` or `rm -rf .git` could delete those, so they are packed. Returns the commits that the
 * pack needs.
 */
export async function backUpStart(
  { target, folder }: Run,
  base: string,
  recovery?: Recovery,
): Promise<string[] | undefined> {
  const { repo, source, destination } = target;
  const made = [
    ...(recovery?.earlierRescues.length ? [recovery.commit] : []),
    ...(recovery?.earlierRescues ?? []).flatMap((rescue) => [...versionsOf(rescue).keys()]),
    ...(base === source.tip ? [] : [base]),
  ];
  if (made.length === 0) return undefined;
  const needs = [...new Set([source.tip, destination.branch.base ?? source.tip])];
  await packObjects(repo, made, needs, join(folder, START_PACK));
  return needs;
}

/** Takes in what the job has done to `.git`. Throws if that folder no longer holds the clone. */
export async function inspectClone({ target: { repo, source }, checkpoint, phase, folder }: Run): Promise<void> {
  if (!phase.start.clone || 'delivery' in phase) return;
  await repo.readConfig();
  if (!repo.config.has('remote.origin.url')) await repo.assertUsable();
  if (repo.isRedirected) await undoRedirection(repo, source);
  if (repo.signsCommits && !checkpoint.clone.signsCommits) await trySigning(repo);
  await restoreStart(repo, folder);
}

async function undoRedirection(repo: Repository, source: Branch): Promise<void> {
  const url = repo.config.get('remote.origin.url') ?? '';
  if (!leadsTo(url, repo.originUrl)) {
    if (!(await resolveCommit(repo, source.tip)))
      throw new Problem('The job replaced the clone with another repository.', '');
    // The next step, or the next run in this clone, would otherwise write the other repository.
    await repo.bytes(['config', '--replace-all', 'remote.origin.url', repo.originUrl]);
    log.warn('The job removed the remote `origin`, or pointed it at another repository. Holdfast has put it back.');
  }
  // The job's push went to another repository but still moved this ref, so its commits would seem to have landed.
  await recordRemoteTip(repo, source.name, source.tip);
}

async function trySigning(repo: Repository): Promise<void> {
  await commitEdits(repo, undefined, new Map(), { message: 'Try the key' }).catch((error) => {
    log.warn(
      `The job turned \`commit.gpgsign\` on, but git cannot sign, so Holdfast commits without signing. ${detailsOf(error).what}`,
    );
    repo.stopSigning();
  });
}

/** Goes on in a git directory of the run's own, from which the result can at least be archived and an alert be sent. */
export async function leaveDamagedClone(request: RunRequest, checkpoint: Checkpoint, cause: unknown): Promise<Run> {
  const { context, inputs, folder } = request;
  const { checkedOut: branch, base: commit } = checkpoint.phase.start;
  const remedy = 'Keep the job, and any container that it starts, from changing .git or leaving it to another user.';
  const damage = checkpoint.damage ?? { what: `The clone cannot be used. ${detailsOf(cause).what}`, remedy };
  const repo = await openSubstitute(checkpoint.clone, join(folder, 'git'), gitAccess(context));
  const target = await targetOf(checkoutOf(context, repo, { branch, commit }, checkpoint.branch), inputs);
  return new Run(request, target, { ...checkpoint, damage });
}

/** Gives the new git directory the HEAD that the clone had, unless the job's work has been read already. */
export async function rebuildHead(run: Run): Promise<Run> {
  const { repo, remote, source, head } = run.target;
  const { clone, phase } = run.checkpoint;
  if ('delivery' in phase) return savedAs(run, phase);
  const { checkedOut, base: wanted, backupNeeds = [] } = phase.start;
  for (const commit of new Set([source.tip, wanted, ...backupNeeds])) {
    if (!(await resolveCommit(repo, commit))) await remote.fetchCommit(commit);
  }
  await restoreStart(repo, run.folder).catch(() => {});
  const hasBase = (await resolveCommit(repo, wanted)) && (await resolveCommit(repo, source.tip));
  const base = hasBase ? wanted : await commitEdits(repo, undefined, new Map(), { message: 'Nothing' });
  const tracked = await readDamagedRef(repo, clone, `refs/remotes/origin/${source.name}`);
  if (tracked) await recordRemoteTip(repo, source.name, tracked);
  await setHead(repo, checkedOut, (await readDamagedRef(repo, clone, `refs/heads/${checkedOut}`)) ?? base);

  const start = { ...phase.start, base, clone: undefined };
  if (hasBase && ((await checkedOutIn(repo, clone)) ?? checkedOut) === checkedOut)
    return savedAs(run, { ...phase, start });
  const { target, request } = run;
  const rebuilt = hasBase
    ? target
    : await targetOf(checkoutOf(run.context, repo, head, { ...source.state, tip: base }), run.inputs);
  const lost = failedAt('run', new Problem('What the job started from is lost, so its files are set aside.', ''));
  const ended: Wrapping | Ran | Validating = 'job' in phase ? phase : { name: 'ran', start, job: {} };
  const job = { ...ended.job, failure: ended.job.failure ?? lost, hasUnknownBase: true };
  return savedAs(new Run(request, rebuilt, run.checkpoint), { ...ended, start, job });
}

function savedAs(run: Run, phase: Phase): Run {
  run.save(phase);
  return run;
}

async function restoreStart(repo: Repository, folder: string): Promise<void> {
  if (existsSync(join(folder, START_PACK))) await readPack(repo, join(folder, START_PACK));
}
