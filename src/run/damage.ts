import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commitEdits, resolveCommit } from '../git/commits.js';
import { packObjects, readPack } from '../git/packing.js';
import type { Repository } from '../git/repository.js';
import { checkedOutIn, openSpare, salvageRef, standOn } from '../git/spare.js';
import { recordRemoteTip } from '../git/workspace.js';
import { repositoryOf } from '../github/context.js';
import { versionsOf } from '../land/rescue.js';
import { accessFor, siteOn } from '../land/site.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { failedAt } from './failures.js';
import { type Run, saveJournal, siteOptions } from './journal.js';

const CARRIED_PACK = 'carried.pack';

/** Nothing in the clone refers to the results that this run carries, so a job's `git gc` would delete them. */
export async function backUpCarried({ site, journal, folder }: Run): Promise<void> {
  if (!journal.recovery?.carried.length) return;
  const versions = journal.recovery.carried.flatMap((rescue) => [...versionsOf(rescue).keys()]);
  await packObjects(site.repo, [journal.recovery.commit, ...versions], site.branch.tip, join(folder, CARRIED_PACK));
}

/** Takes in what the job has done to `.git`. Throws if that is no longer the clone that it was. */
export async function inspectClone({ site: { repo }, journal, folder }: Run): Promise<void> {
  await repo.readConfig();
  if (!repo.originUrl) await repo.assertUsable();
  const target = (config: ReadonlyMap<string, string>) =>
    repositoryOf(config.get('remote.origin.pushurl') ?? config.get('remote.origin.url') ?? '').toLowerCase();
  if (target(repo.config) !== target(new Map(journal.clone.settings)))
    throw new Problem('The job removed the remote `origin`, or pointed it at another repository.', '');
  await restoreCarried(repo, folder);
}

/** Goes on in a git directory of the run's own, from which the result can at least be archived. */
export async function moveToSpare(run: Omit<Run, 'site'> & Partial<Run>, cause: unknown): Promise<Run> {
  const { inputs, journal, folder } = run;
  const remedy = 'Keep the job, and any container that it starts, from changing .git or leaving it to another user.';
  journal.damage ??= { what: `The clone cannot be used. ${troubleOf(cause).what}`, remedy };
  const options = siteOptions(inputs);
  const repo = await openSpare(journal.clone, join(folder, 'spare'), accessFor(options));
  const head = { branch: journal.checkedOut, commit: journal.base };
  const moved = Object.assign(run, { site: siteOn(repo, head, run.site?.branch.state ?? journal.branch, options) });
  if (!journal.sealed) await rebuildHead(moved);
  saveJournal(moved);
  return moved;
}

async function rebuildHead({ site: { repo, remote, branch }, journal, folder }: Run): Promise<void> {
  for (const commit of new Set([branch.tip, journal.base])) {
    if (!(await resolveCommit(repo, commit))) await remote.fetchCommit(commit);
  }
  await restoreCarried(repo, folder).catch(() => {});
  const hasBase = (await resolveCommit(repo, journal.base)) && (await resolveCommit(repo, branch.tip));
  if (!hasBase) journal.base = branch.tip = await commitEdits(repo, undefined, new Map(), { message: 'Nothing' });
  if (!hasBase || (checkedOutIn(journal.clone) ?? journal.checkedOut) !== journal.checkedOut) {
    journal.hasNoAddedRows = true;
    journal.failure ??= failedAt(
      'run',
      new Problem('What the job started from is lost, so its files are set aside.', ''),
    );
  }
  const tracked = await salvageRef(repo, journal.clone, `refs/remotes/origin/${branch.name}`);
  if (tracked) await recordRemoteTip(repo, branch.name, tracked);
  const head = await salvageRef(repo, journal.clone, `refs/heads/${journal.checkedOut}`);
  await standOn(repo, journal.checkedOut, head ?? journal.base);
  journal.localTips = undefined;
}

async function restoreCarried(repo: Repository, folder: string): Promise<void> {
  if (existsSync(join(folder, CARRIED_PACK))) await readPack(repo, join(folder, CARRIED_PACK));
}
