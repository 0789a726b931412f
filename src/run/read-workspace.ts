import { join } from 'node:path';
import { findBase } from '../changes/find-base.js';
import { workElsewhere } from '../changes/leftovers.js';
import { type Snapshot, takeSnapshot } from '../changes/snapshot.js';
import { applyWriteAheadLog, databasesBeside, hasHotJournal } from '../changes/sqlite.js';
import { isStartingCommit } from '../changes/starting-commit.js';
import { changedPaths } from '../commits/change-set.js';
import { defaultMessages } from '../commits/messages.js';
import { PATHSPEC_INPUTS } from '../config/inputs.js';
import { readJobMessages } from '../config/session.js';
import { listCommits } from '../git/commits.js';
import { hasMerged, stoppedOperation } from '../git/job-history.js';
import { isExcluding, withinPaths } from '../git/trees.js';
import { type Head, readHead, removeIndexLock, unmatchedPathspecs } from '../git/workspace.js';
import { listed, log, mask } from '../system/messages/index.js';
import { failedAt, PUSHED_ITSELF, pushedItself, type RunFailure } from './failures.js';
import { restoreRecords } from './restore-records.js';
import { returnToBranch } from './return-to-branch.js';
import type { Run, Save } from './step.js';

/** Finds the job's work, whatever it has done with git, and leaves the clone on the branch that it started on. */
export async function readWorkspace(start: Run, save: Save) {
  const { inputs, target } = start;
  const { repo } = target;
  // The job's processes have all ended, so a lock can only be one that they left.
  removeIndexLock(repo);
  const isMerging = (await stoppedOperation(repo)) !== undefined;
  const head = await readHead(repo);
  const failure = await catchUpWithJob(start, head);
  const caughtUp = failure ? save({ failure }) : start;
  const found = await snapshotOf(caughtUp, head);
  const returned = await returnToBranch(caughtUp, save, found, head.branch);
  const run = returned ?? caughtUp;
  const current = returned ? await snapshotOf(run, await readHead(repo)) : found;
  const { hasGrown, halfWritten } = await settleDatabases(run, current);
  const snapshot = hasGrown ? await snapshotOf(run, await readHead(repo)) : current;
  await warnOfOmissions(run, snapshot);

  const { base, localTips, offBranch, damage } = run.checkpoint;
  const heads = [found.head ?? [], snapshot.head ?? [], base].flat();
  const elsewhere = localTips ? await workElsewhere(target, [...localTips, ...heads], inputs.paths) : [];
  const hasUsedGit = Boolean(returned || isMerging || head.commit !== base || damage || (await hasMerged(repo)));
  const openFiles = [...(run.checkpoint.openFiles ?? []), ...halfWritten];
  return { ...snapshot, run, openFiles, leftovers: offBranch ? [offBranch, ...elsewhere] : elsewhere, hasUsedGit };
}

/** A job that has moved HEAD or claimed something may have moved the branch too, and taken records off it. */
async function catchUpWithJob(run: Run, head: Head): Promise<RunFailure | undefined> {
  const { inputs, target, checkpoint, folder } = run;
  const { source: branch } = target;
  const pushes = readJobMessages(folder).flatMap(({ push }) => (push?.branch === branch.name ? push : []));
  if (head.commit === checkpoint.base && pushes.length === 0) return;
  const known = pushes.findLast(({ commit }) => commit)?.commit ?? branch.tip;
  const before = branch.tip;
  const isCurrent = await branch.refresh().then(
    () => true,
    () => false,
  );
  if (!isCurrent || inputs['dry-run'] || checkpoint.damage) return;
  const gained = branch === target.branch ? [] : await listCommits(target.repo, [branch.tip, `^${before}`]);
  const failure = gained.some(isStartingCommit) ? pushedItself(branch.name, target.branch.name) : undefined;
  return (await restoreRecords(target, known).catch((error) => failedAt('push', error))) ?? failure;
}

async function snapshotOf({ inputs, target, checkpoint: { base: start, usersFiles, failure } }: Run, { commit }: Head) {
  // What it pushed then is on the wrong branch, and has yet to land.
  const read = async () => (failure?.reason === PUSHED_ITSELF ? start : findBase(target, start, commit));
  const [base, head] = usersFiles ? [usersFiles] : [await read(), commit];
  const description = { message: mask(inputs.message ?? defaultMessages(target.identity.job).update) };
  const request = { base, head, paths: inputs.paths, takesIgnored: Boolean(inputs['data-branch']), description };
  return { ...(await takeSnapshot(target.repo, request)), base, head };
}

/** A job that ends without closing a SQLite database leaves its last rows, or its half-done ones, in a file beside it. */
async function settleDatabases({ inputs, target: { repo } }: Run, { commits, outside, ignored }: Snapshot) {
  const files = [...changedPaths({ commits }), ...outside, ...ignored];
  const logged = databasesBeside(files, '-wal').filter((path) => !ignored.includes(path));
  const landing = [...(await withinPaths(repo, logged, inputs.paths))];
  return {
    hasGrown: landing.filter((path) => applyWriteAheadLog(join(repo.root, path))).length > 0,
    halfWritten: databasesBeside(files, '-journal').filter((path) => hasHotJournal(join(repo.root, path))),
  };
}

async function warnOfOmissions({ inputs, target, checkpoint }: Run, snapshot: Snapshot): Promise<void> {
  const { warnings, outside, commits } = snapshot;
  for (const warning of warnings) log.warn(warning);
  for (const input of PATHSPEC_INPUTS) {
    const spaced = inputs[input].filter((pathspec) => /\s/.test(pathspec) && !isExcluding(pathspec));
    for (const pathspec of await unmatchedPathspecs(target.repo, spaced))
      log.warn(`No file matches "${pathspec}" in \`${input}\`. If those are several pathspecs, write them one a line.`);
  }
  if (outside.length === 0) return;
  if (!checkpoint.failure && commits.every(({ changes }) => changes.length === 0))
    log.warn(
      `The job changed only files outside \`paths\`, so nothing is committed: ${listed(outside)}. Add them there, or ignore them.`,
    );
  else log.info(`Outside \`paths\`, and left as they are: ${listed(outside)}.`);
}
