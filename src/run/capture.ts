import { hasMerged, stoppedOperation } from '../git/job-history.js';
import { type Head, readHead, removeIndexLock, unmatchedPathspecs } from '../git/workspace.js';
import { type Snapshot, takeSnapshot } from '../land/snapshot.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { mask } from '../messages/secrets.js';
import { readNotes } from '../state/session.js';
import { returnToBranch } from './astray.js';
import { findBase } from './base.js';
import { failedAt } from './failures.js';
import { PATHSPEC_INPUTS, type Run } from './journal.js';
import { type Leftover, workElsewhere } from './leftovers.js';
import { restoreRecords } from './restore-records.js';

export interface Captured extends Snapshot {
  base: string;
  head?: string;
  leftovers: Leftover[];
  hasUsedGit: boolean;
}

/** Finds the job's work, whatever it has done with git, and leaves the clone on the branch that it started on. */
export async function capture(run: Run): Promise<Captured> {
  const { site, journal } = run;
  const { repo } = site;
  // The job's processes have all ended, so a lock can only be one that they left.
  removeIndexLock(repo);
  const isMerging = stoppedOperation(repo) !== undefined;
  const head = await readHead(repo);
  await catchUpWithJob(run, head);
  const found = await snapshotOf(run, head);
  const wasAstray = await returnToBranch(run, found, head.branch);
  const snapshot = wasAstray ? await snapshotOf(run, await readHead(repo)) : found;
  await warnOfOmissions(run, snapshot);
  const elsewhere = await workElsewhere(run, [found.head ?? [], snapshot.head ?? []].flat());
  return {
    ...snapshot,
    leftovers: [...(journal.astray ? [journal.astray] : []), ...elsewhere],
    hasUsedGit:
      wasAstray || isMerging || head.commit !== journal.base || hasMerged(repo) || journal.damage !== undefined,
  };
}

/** A job that has moved HEAD or claimed something may have moved the branch too, and taken records off it. */
async function catchUpWithJob({ inputs, site, journal, folder }: Run, head: Head): Promise<void> {
  const { branch } = site;
  const pushes = readNotes(folder).flatMap(({ push }) => (push?.branch === branch.name ? push : []));
  if (head.commit === journal.base && pushes.length === 0) return;
  const known = pushes.findLast(({ commit }) => commit)?.commit ?? branch.tip;
  const isCurrent = await branch.refresh().then(
    () => true,
    () => false,
  );
  if (!isCurrent || inputs['dry-run'] || journal.damage) return;
  await restoreRecords(site, known).catch((error) => {
    journal.failure = failedAt('push', error);
  });
}

async function snapshotOf(run: Run, { commit }: Head) {
  const { inputs, site, journal } = run;
  const [base, head] = journal.usersFiles ? [journal.usersFiles] : [await findBase(run, commit), commit];
  const description = { message: mask(inputs.message ?? `Update from ${site.origin.job}`) };
  return { ...(await takeSnapshot(site.repo, { base, head, paths: inputs.paths, description })), base, head };
}

async function warnOfOmissions({ inputs, site, journal }: Run, { warnings, outside, steps }: Snapshot): Promise<void> {
  for (const warning of warnings) log.warn(warning);
  for (const input of PATHSPEC_INPUTS) {
    const spaced = inputs[input].filter((pathspec) => /\s/.test(pathspec) && !/^:(!|\^|\(.*exclude)/.test(pathspec));
    for (const pathspec of await unmatchedPathspecs(site.repo, spaced))
      log.warn(`No file matches "${pathspec}" in \`${input}\`. If those are several pathspecs, write them one a line.`);
  }
  if (outside.length === 0) return;
  const isAll = !journal.failure && steps.every(({ changes }) => changes.length === 0);
  if (isAll)
    log.warn(
      `The job changed only files outside \`paths\`, so nothing is committed: ${listed(outside)}. Add them there, or ignore them.`,
    );
  else log.info(`Outside \`paths\`, and left as they are: ${listed(outside)}.`);
}
