// In the second job, a result takes the place of the job. What is admitted goes into the workspace, and from there
// through the same guards as any job's work.

import { netChanges } from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { fileFolderClashes } from '../../changes/commits/merge-changes.js';
import { foreignSubject } from '../../changes/commits/messages.js';
import type { Leftover } from '../../changes/leftovers.js';
import type { Withheld } from '../../changes/withhold.js';
import { isSafeRelativePath } from '../../config/relative-path.js';
import type { JobMessage } from '../../config/session.js';
import type { Account } from '../../destinations/results/account.js';
import { type Admitted, admit, type Refusal, sift } from '../../destinations/results/admit.js';
import { LONGEST_BACKOFF_MS } from '../../effects/later.js';
import { danglingPointers } from '../../git/lfs.js';
import { filesAround, writeTree } from '../../git/tree-objects.js';
import { blobsOf, type Change, type Edits, matchPaths, pathsOf, SUBMODULE } from '../../git/trees.js';
import { stagedTree } from '../../git/workspace.js';
import { coverageLines } from '../../records/coverage.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import { log, shortened } from '../../system/messages/index.js';
import { releaseSpace } from '../../system/process/disk-space.js';
import { disksOf } from '../checkpoint.js';
import { noResult, type RunFailure, refusedResult } from '../failures.js';
import type { ChosenResult, Ran, Ready, Start } from '../phases.js';
import type { Run } from '../request.js';
import { guardTrustedFiles } from './trusted-files.js';

const SEE_FIRST_JOB = "Correct the cause, which is in the first job's log.";
const SUSPECT = 'The job may have been misled. Read these files in the artifact before you land any of them.';

export async function takeResult(run: Run, { start }: Ready): Promise<Ran> {
  const { result, turn } = start;
  releaseSpace(disksOf(run.checkpoint));
  if (turn?.whySkipped) log.notice(`The job is skipped, since ${turn.whySkipped}.`);
  if (result && !result.hasLanded) return applyResult(run, start, result);
  return { name: 'ran', start, job: { failure: turn?.whySkipped ? undefined : noResult() } };
}

async function applyResult(run: Run, start: Start, result: ChosenResult): Promise<Ran> {
  const { repo, identity } = run.target;
  const { artifact, account, flaw } = result;
  if (!result.isOwn) log.info(`Landing the result that run ${artifact.runId} left in artifact ${artifact.id}.`);
  const isOnlyShown = account.isDryRun && !run.context.dryRun;
  const [landing, unfinished] = isOnlyShown ? [[], []] : [result.changes, result.aside];
  const proposed = await admit(repo, landing, run.inputs.paths);
  const aside = await admitAside(run, start, flaw ? [...proposed.changes, ...unfinished] : unfinished);
  const { edits, stale, unread, refusals: unfit } = await merge(run, start, flaw ? [] : proposed.changes, result);

  const refusals = [...proposed.refusals, ...unfit];
  const withheld = [...refusals.map(refusedFile), ...withheldByFirstJob(result)];
  const failure = flaw ? refusedResult(artifact.id, flaw) : failureIn(account);
  const isFailure = withheld.length > 0 || (failure !== undefined && !failure.until);
  const suspect = [...refusals, ...aside.refusals].flatMap(({ change, isMalformed }) => (isMalformed ? [] : change));
  const leftovers: Leftover[] = [
    { from: "the job's result", changes: aside.changes, isFailure },
    { from: 'what was refused', changes: suspect, isFailure: refusals.length > 0, obstacle: SUSPECT },
  ];
  const applied = {
    tree: await writeTree(repo, await stagedTree(repo), edits),
    messages: isOnlyShown ? [] : messagesIn(identity.job, account),
    records: isOnlyShown ? {} : await coverageIn(run, account),
    withheld,
    leftovers,
    unread,
    isOnlyCopy: (flaw !== undefined && !result.job) || [...refusals, ...aside.refusals].some((one) => one.isMalformed),
  };
  const staleBases = [...start.staleBases, ...stale];
  return { name: 'ran', start: { ...start, staleBases }, job: { failure: isOnlyShown ? undefined : failure, applied } };
}

/** The guards judge each file as it would land, since the version that a result says it replaces may be a lie. */
async function merge(run: Run, { base }: Start, admitted: Change[], result: ChosenResult) {
  const { repo } = run.target;
  const generated = await matchPaths(repo, pathsOf(admitted), run.inputs.generated);
  const merged = await new CommitBuilder(repo, base).merge(admitted, {
    overwrites: async (path) => generated.has(path),
    neverMerged: new Map(result.unread.map((path) => [path, 'unread'])),
  });
  // A conflicting file keeps its old base, so that the push meets the same conflict, and rescues the result.
  const conflicting = new Set(pathsOf(merged.conflicts));
  const current = await filesAround(repo, base, pathsOf(admitted));
  const asMerged = admitted.flatMap(({ path, after }): Change[] => {
    const change = { path, before: current.get(path), after: conflicting.has(path) ? after : merged.edits.get(path) };
    return conflicting.has(path) || merged.edits.has(path) ? [change] : [];
  });

  const { reviewed, ...guarded } = await guardTrustedFiles(run, asMerged);
  const clashes = fileFolderClashes(current, editsOf(guarded.changes));
  // A file that has only moved has its content on the server.
  const known = new Set(blobsOf([...current.values()]));
  const dangling = new Set(await danglingPointers(repo, blobsOf(guarded.changes.map(({ after }) => after))));
  const { changes, refusals }: Admitted = sift(guarded.changes, ({ path, before, after }) => {
    if (after && dangling.has(after.oid) && !known.has(after.oid)) return 'the result lacks its Git LFS content';
    if (before?.mode === SUBMODULE) return 'it is a submodule';
    return clashes.has(path) ? 'the branch has a folder where it has a file, or the reverse' : undefined;
  });
  const landing = new Set(pathsOf(changes));
  const stale = admitted.filter(({ path }) => conflicting.has(path) && landing.has(path));
  // The push must not merge these files again, and so land a version that no guard has seen.
  const unread = [...reviewed, ...pathsOf(stale)];
  return { edits: editsOf(changes), stale, unread, refusals: [...guarded.refusals, ...refusals] };
}

/** An alert offers a line that lands what is set aside, so those changes are held to the same rules. */
async function admitAside(run: Run, { base }: Start, proposed: Change[]): Promise<Admitted> {
  const { repo } = run.target;
  const admitted = await admit(repo, netChanges([{ message: '', changes: proposed }]), run.inputs.paths);
  const current = await filesAround(repo, base, pathsOf(admitted.changes));
  const onBranch = admitted.changes.map((change) => ({ ...change, before: current.get(change.path) }));
  const objections = new Map(
    (await guardTrustedFiles(run, onBranch)).refusals.map(({ change, why }) => [change.path, why]),
  );
  const { changes, refusals } = sift(admitted.changes, ({ path }) => objections.get(path));
  return { changes, refusals: [...admitted.refusals, ...refusals] };
}

function editsOf(changes: Change[]): Edits {
  return new Map(changes.map(({ path, after }) => [path, after]));
}

function refusedFile({ change: { path }, why }: Refusal): Withheld {
  const remedy = "Find out from the first job's log why the job made this change.";
  const change = { path: shortened(path, 200) };
  return { change, goesNowhere: true, reason: 'refused', what: `It is refused, since ${why}.`, remedy };
}

function withheldByFirstJob({ account, hasForgedRecords }: ChosenResult): Withheld[] {
  const forged = { change: { path: '.holdfast/' }, why: 'only the second job writes records and tags' };
  const named = (account.withheld ?? []).map(({ path, reason, what }) => {
    return { change: { path }, goesNowhere: true, reason, what: quoted(what), remedy: SEE_FIRST_JOB };
  });
  return [...(hasForgedRecords ? [refusedFile(forged)] : []), ...named];
}

function failureIn({ failure }: Account): RunFailure | undefined {
  if (!failure) return undefined;
  const isPlausible = Date.parse(failure.until ?? '') <= Date.now() + LONGEST_BACKOFF_MS;
  const until = isPlausible ? failure.until : undefined;
  return { ...failure, until, what: quoted(failure.what), remedy: SEE_FIRST_JOB };
}

/** A reader of an alert must be able to tell the first job's words from Holdfast's. */
function quoted(text: string): string {
  return `The first job says: ${JSON.stringify(text)}`;
}

function messagesIn(job: string, { stage, report = [], message }: Account): JobMessage[] {
  const commitMessage = message?.trim() ? foreignSubject(job, message) : undefined;
  return [{ stage, report: Object.fromEntries(report), commitMessage }];
}

async function coverageIn({ target, inputs }: Run, { coverage = [] }: Account): Promise<RecordLines> {
  const files = coverage.map(({ out }) => out).filter(isSafeRelativePath);
  const own = await matchPaths(target.repo, files, inputs.paths);
  return joinRecords(
    ...coverage.filter(({ out }) => own.has(out)).map((entry) => coverageLines(target.identity, entry)),
  );
}
