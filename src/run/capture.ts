import { forceCheckout, hasMerged, stoppedOperation } from '../git/job-history.js';
import { readHead, removeIndexLock, unmatchedPathspecs } from '../git/workspace.js';
import { netChanges, type Step } from '../land/parcel.js';
import { type Snapshot, takeSnapshot } from '../land/snapshot.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { mask } from '../messages/secrets.js';
import { findBase } from './base.js';
import { failedAt, leftBranch, leftUnmerged } from './failures.js';
import { PATHSPEC_INPUTS, type Run, saveJournal } from './journal.js';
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
  const found = await snapshotOf(run);
  const operation = stoppedOperation(repo);
  const hasLeft = found.branch !== journal.checkedOut;
  const isAstray = hasLeft || operation !== undefined || found.unmerged.length > 0;
  if (isAstray) {
    const isConflict = operation !== undefined || !hasLeft;
    journal.failure ??= isConflict
      ? leftUnmerged(found.unmerged, operation)
      : leftBranch(journal.checkedOut, found.branch);
    // The branch's own commits are read again below, once HEAD is back on it.
    const changes = hasLeft || !found.branch ? netChanges(found.steps) : (found.steps.at(-1) as Step).changes;
    journal.astray = {
      from: isConflict ? 'the unfinished merge' : (found.branch ?? 'a detached HEAD'),
      changes,
      isFailure: true,
    };
    saveJournal(run);
    await forceCheckout(repo, journal.checkedOut, journal.base);
  }

  const snapshot = isAstray ? await snapshotOf(run) : found;
  const { base, head } = snapshot;
  if (head && base !== journal.base) {
    await restoreRecords(site, journal.base, base).catch((error) => {
      journal.failure = failedAt('push', error);
    });
  }
  await warnOfOmissions(run, snapshot);
  const elsewhere = await workElsewhere(run, [found.head ?? [], head ?? []].flat());
  return {
    ...snapshot,
    leftovers: [...(journal.astray ? [journal.astray] : []), ...elsewhere],
    hasUsedGit: isAstray || head !== journal.base || hasMerged(repo) || journal.damage !== undefined,
  };
}

async function snapshotOf(run: Run) {
  const { inputs, site, journal } = run;
  const { commit, branch } = await readHead(site.repo);
  const [base, head] = journal.usersFiles ? [journal.usersFiles] : [await findBase(run, commit), commit];
  const description = { message: mask(inputs.message ?? `Update from ${site.origin.job}`) };
  return { ...(await takeSnapshot(site.repo, { base, head, paths: inputs.paths, description })), base, head, branch };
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
