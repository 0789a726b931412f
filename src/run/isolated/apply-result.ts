// In the second job, a result takes the place of the job. What is admitted goes into the workspace, and from there
// through the same guards as any job's work.

import { netChanges } from '../../changes/commits/change-set.js';
import { foreignSubject } from '../../changes/commits/messages.js';
import type { Leftover } from '../../changes/leftovers.js';
import type { Withheld } from '../../changes/withhold.js';
import { isSafeRelativePath } from '../../config/relative-path.js';
import type { JobMessage } from '../../config/session.js';
import type { Account } from '../../destinations/results/account.js';
import { refusedFile } from '../../destinations/results/admit.js';
import { editsOf, mergeResult } from '../../destinations/results/merge.js';
import { LONGEST_BACKOFF_MS } from '../../effects/later.js';
import { guardOfTrustedFiles } from '../../effects/trusted-files.js';
import { writeTree } from '../../git/tree-objects.js';
import { matchPaths } from '../../git/trees.js';
import { stagedTree } from '../../git/workspace.js';
import { coverageLines } from '../../records/coverage.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import { log } from '../../system/messages/index.js';
import { releaseSpace } from '../../system/process/disk-space.js';
import { disksOf } from '../checkpoint.js';
import { noResult, type RunFailure, refusedResult } from '../failures.js';
import type { ChosenResult, Ran, Ready, Start } from '../phases.js';
import type { Run } from '../request.js';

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
  const { inputs, target } = run;
  const { repo, identity } = target;
  const { artifact, account, flaw } = result;
  if (!result.isOwn) log.info(`Landing the result that run ${artifact.runId} left in artifact ${artifact.id}.`);
  const rules = { paths: inputs.paths, generated: inputs.generated, guard: guardOfTrustedFiles(repo, inputs) };
  const landing = await mergeResult(repo, start.base, flaw ? [] : result.changes, rules, result.unread);
  const edits = editsOf(landing.changes);
  // An alert offers a line that lands what is set aside, so those changes are held to the same rules.
  const unlanded = netChanges([{ message: '', changes: [...(flaw ? result.changes : []), ...result.aside] }]);
  const asideBase = unlanded.length > 0 ? await writeTree(repo, start.base, edits) : start.base;
  const aside = await mergeResult(repo, asideBase, unlanded, rules);

  const withheld = [...landing.refusals.map(refusedFile), ...withheldByFirstJob(result)];
  const failure = flaw ? refusedResult(artifact.id, flaw) : failureIn(account);
  const refusals = [...landing.refusals, ...aside.refusals];
  const suspect = refusals.flatMap(({ change, isMalformed }) => (isMalformed ? [] : change));
  const leftovers: Leftover[] = [
    { from: "the job's result", changes: aside.changes, isFailure: withheld.length > 0 || (failure && !failure.until) },
    { from: 'what was refused', changes: suspect, isFailure: landing.refusals.length > 0, obstacle: SUSPECT },
  ];
  const applied = {
    tree: await writeTree(repo, await stagedTree(repo), edits),
    messages: messagesIn(identity.job, account),
    records: await coverageIn(run, account),
    withheld,
    leftovers,
    unread: [...landing.unread, ...aside.unread],
    isOnlyCopy: (flaw !== undefined && !result.job) || refusals.some(({ isMalformed }) => isMalformed),
  };
  const staleBases = [...start.staleBases, ...landing.stale];
  return { name: 'ran', start: { ...start, staleBases }, job: { failure, applied } };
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
