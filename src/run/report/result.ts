import { isResult } from '../../changes/commits/change-set.js';
import type { DescribedFile } from '../../changes/commits/describe-changes.js';
import type { Context } from '../../config/context.js';
import type { Report } from '../../config/session.js';
import type { Outcome } from '../../destinations/delivery/delivery.js';
import type { Conclusion, Target } from '../../destinations/destination.js';
import { HOW_RESULTS_LAND } from '../../destinations/rescues/finding.js';
import type { RescueLocation } from '../../destinations/rescues/locations.js';
import { type Outstanding, rescueChoices, setAsideChoices } from '../../destinations/rescues/outstanding.js';
import { resultId } from '../../destinations/results/waiting.js';
import { pathsOf } from '../../git/trees.js';
import { isRecordPath } from '../../records/files.js';
import {
  CHOICE,
  describeError,
  idsOf,
  listed,
  log,
  type ProblemDetails,
  shellWord,
} from '../../system/messages/index.js';
import type { RunFailure } from '../failures.js';
import {
  type Aside,
  type AsidePart,
  type Finished,
  failureOf,
  lateErrors,
  type Turn,
  willBeRetried,
} from '../phases.js';
import type { Run } from '../request.js';

const MAY_BE_REPEATED = 'The job will run for this time again, so landing these files may repeat its work.';

const STILL_WAITING: ProblemDetails = {
  what: 'Any result of the first job is still in its artifact.',
  remedy: HOW_RESULTS_LAND,
};

const CUT_SHORT: ProblemDetails = {
  what: 'The second job was stopped with `then` or another result still to do.',
  remedy: 'Re-run that job alone, or wait for the next run. If nobody cancelled it, raise `timeout-minutes`.',
};

export interface RunResult {
  job: string;
  branch?: string;
  /** The branch that has `paths`, if the job's own commands have pushed them all. */
  changedOn?: string;
  scheduledAt?: string;
  /** The artifact whose result the run has dealt with. */
  takenFrom?: number;
  /** True in the run that follows a result. */
  isThen?: boolean;
  /** Present if `catch-up` chose the time, or if the job was skipped. */
  turn?: Turn;
  outcome: Outcome;
  /** The job's files that reached the branch, or that a dry run would have landed. */
  paths: string[];
  /** How this run changed the first few of `paths`. */
  changes: DescribedFile[];
  /** Changed files that the `paths` input kept off the branch. */
  outside?: string[];
  sha?: string;
  rescueBranch?: string;
  artifactId?: number;
  proposal?: Conclusion['proposal'];
  /** Names the proposal that the run closed, because nothing was left to propose. */
  closed?: string;
  /** The job's exit code. If the run failed outside the job, this is the code that the ledger shows. */
  exitCode: number;
  stage?: string;
  report: Report;
  /** What the job has drawn on its budget, in words. */
  spent?: string;
  /** Present if the job has met a quota, and is put off until this time. */
  until?: string;
  /** What went wrong with the job or its files, in a few words that follow the job's name. */
  trouble?: string;
  /** What went wrong with the job or its files, in full. */
  jobErrors: ProblemDetails[];
  /** The job's own files that reached the branch although something went wrong. */
  landedAnyway: string[];
  /** What kept the result off the branch, and where the result is instead. */
  deliveryFailures: readonly ProblemDetails[];
  whereabouts?: ProblemDetails;
  outstanding: Outstanding[];
}

export function deliveryErrorsOf({ deliveryFailures, whereabouts }: RunResult): ProblemDetails[] {
  return whereabouts ? [...deliveryFailures, whereabouts] : [];
}

export function errorsOf(result: RunResult): ProblemDetails[] {
  return [...result.jobErrors, ...deliveryErrorsOf(result)];
}

/** A run that stopped before it had a branch to write to, or a result to report. */
export function abortedResult({ options }: Context, failure: RunFailure, outcome: Outcome = 'unchanged'): RunResult {
  const { exitCode, stage } = failure;
  const nothing = { landedAnyway: [], paths: [], changes: [], report: {}, deliveryFailures: [], outstanding: [] };
  return { job: options.job, outcome, exitCode, stage, trouble: failedHow(failure), jobErrors: [failure], ...nothing };
}

export function resultOf({ target, checkpoint, request, inputs }: Run, finished: Finished): RunResult {
  const { start, job, delivery, aside, conclusion } = finished;
  const { validation, hasUnknownBase } = job;
  const failure = failureOf(job);
  const { outside, report, spent, pushedByJob, changedOn } = finished.found;
  const { branch } = target.destination;
  const { location, failures, outcome = 'lost' } = delivery;
  const withheld = delivery.withheld.map(({ change, what, remedy }) => ({
    what: `${change.path} was withheld. ${what}`,
    remedy,
  }));
  const failed = new Set([failure ?? [], validation?.refusal ?? []].flat());
  const jobErrors: ProblemDetails[] = [...failed, ...withheld, ...lateErrors(finished)];
  if (failure && inputs.result && !job.applied && failure.reason !== 'no-result') {
    const stuck = failure.reason === 'error' ? start.result?.artifact : undefined;
    const choices = stuck && rescueChoices({ id: resultId(stuck) }, target.destination.flag);
    jobErrors.push({ ...STILL_WAITING, choices });
  }
  if (finished.isCutShort) jobErrors.push(CUT_SHORT);
  for (const part of aside?.parts ?? []) {
    const details = describeAside(target, aside as Aside, part);
    const caution = details.choices && willBeRetried(finished) ? ` ${MAY_BE_REPEATED}` : '';
    if (part.isFailure) jobErrors.push({ ...details, what: details.what + caution });
    else log.warn(describeError(details));
  }
  for (const { from, changes, obstacle = '' } of aside?.unsaved ?? []) {
    const what = `Changed in ${from}, and not saved, since the files may be private and this repository's artifacts are public: ${listed(pathsOf(changes))}.`;
    jobErrors.push({ what, remedy: obstacle });
  }
  const { proposal, withdrawal } = conclusion ?? {};
  // What was pushed to a proposal that was then closed has changed nothing.
  const unlessClosed = <T>(items: T[] = []) => (withdrawal?.closed ? [] : items);
  const ownPaths = [...new Set([...pushedByJob, ...unlessClosed(delivery.paths)])];
  const paths = [...new Set([...unlessClosed(start.takenUp), ...unlessClosed(start.recovery?.paths), ...ownPaths])];
  const landed = outcome !== 'unchanged' && outcome !== 'pushed' ? outcome : paths.length > 0 ? 'pushed' : 'unchanged';
  // A run whose job is skipped may still record that a failure has ended.
  const isIdle = start.turn?.whySkipped && landed === 'pushed' && paths.every(isRecordPath);
  // The `sha` output must never name a commit that is on no branch.
  const tip = withdrawal ? target.source.tip : branch.state.isUnknown ? undefined : branch.base;
  // A tag that an earlier time of this step has made does not show that this result is a repeat.
  const sha = (request.earlierRuns?.length ? undefined : delivery.tagged?.earlierCommit) ?? tip;
  return {
    job: target.identity.job,
    branch: branch.name,
    scheduledAt: start.time?.at,
    takenFrom: start.result?.artifact.id,
    isThen: request.follows !== undefined,
    turn: start.turn,
    changedOn: paths.every((path) => isRecordPath(path) || pushedByJob.includes(path)) ? changedOn : undefined,
    outcome: isIdle ? 'unchanged' : landed === 'pushed' && proposal ? 'proposed' : landed,
    paths: paths.filter((path) => !isRecordPath(path)),
    changes: unlessClosed(delivery.described),
    closed: withdrawal?.closed,
    outside,
    sha: checkpoint.damage && hasUnknownBase ? undefined : sha,
    rescueBranch: location?.kind === 'branch' ? location.name : undefined,
    artifactId: [location, aside?.location].find((candidate) => candidate?.kind === 'artifact')?.id,
    proposal,
    exitCode: (failure ?? job.failure)?.exitCode ?? 0,
    stage: failure?.stage ?? (jobErrors.length + failures.length > 0 ? 'push' : undefined),
    report,
    spent: spent && `${spent} of the budget ${start.budget?.name}`,
    until: job.failure?.until,
    trouble: jobErrors.length > 0 ? troubleOf(finished) : undefined,
    landedAnyway: jobErrors.length > 0 && inputs.land ? ownPaths.filter((path) => !isRecordPath(path)) : [],
    jobErrors,
    deliveryFailures: failures,
    whereabouts: failures.length > 0 ? whereItWent(target, finished) : undefined,
    outstanding: outstandingAfter(finished),
  };
}

/** The phrase that follows the job's name in the run's headline and in the alert's title. */
function troubleOf({ job, delivery, conclusion, aside, unsettled, isCutShort }: Finished): string {
  const withheld = delivery.withheld.map(({ change }) => change.path);
  if (job.failure?.kind === CHOICE) return 'has work on another branch';
  const failure = failureOf(job);
  if (failure) return failedHow(failure);
  if (withheld.length > 0) return `could not land ${listed(withheld, 3)}`;
  if (aside?.unsaved.length || aside?.parts.some(({ isFailure }) => isFailure))
    return 'could not land all of its files';
  if (isCutShort) return 'was stopped before it had finished';
  if (unsettled)
    return unsettled.kind === CHOICE ? 'has work on another branch' : 'could not look at its other branches';
  return conclusion?.problem?.brief ?? 'could not push a tag';
}

function failedHow({ stage, exitCode }: RunFailure): string {
  return `failed at ${stage} (exit ${exitCode})`;
}

function outstandingAfter({ start, job, delivery, obstacle, conclusion }: Finished): Outstanding[] {
  const { saved = [], settled, location, failures } = delivery;
  // A result that had nothing in it gets no receipt.
  const found = (start.recovery?.outstanding ?? []).filter(({ id }) => !job.applied || id !== delivery.own.id);
  const { displaced } = conclusion ?? {};
  const earlier = displaced && !idsOf(found).includes(displaced.id) ? [...found, displaced] : found;
  const own = { id: delivery.own.id, obstacle, isConflict: failures[0]?.kind === 'conflict' };
  const blockerOf = (result: string) => {
    const { obstacle, isConflict } = [own, ...earlier].find(({ id }) => id === result) ?? {};
    return { obstacle, isConflict };
  };
  return [
    ...earlier.filter(({ id }) => !settled.includes(id) && !saved.some((result) => result.id === id)),
    ...saved.map((result) => ({ ...result, location, ...blockerOf(result.id) })),
  ];
}

function whereItWent(target: Target, { delivery, obstacle }: Finished): ProblemDetails {
  const { own, outcome, location, failures } = delivery;
  const { id, job } = own;
  if (outcome === 'lost' || !location) {
    const what = location
      ? `The result is only in ${describe(location)}, and will be lost with this machine.`
      : 'The result could not be saved.';
    return { what, remedy: 'Check what the job did before it runs again, because the next run may repeat that work.' };
  }
  const safe = (remedy: string) => ({ what: `The result is safe in ${describe(location)}.`, remedy });
  const isConflict = failures[0]?.kind === 'conflict';
  const choices = rescueChoices({ id, job, location, obstacle, isConflict }, recoverFlag(target, failures));
  if (isConflict) return { ...safe('It stays there until you decide, and the job keeps running.'), choices };
  if (obstacle) return { ...safe(`It will not all land by itself: ${obstacle}.`), choices };
  if (location.kind === 'artifact' && isResult(own)) return safe(HOW_RESULTS_LAND);
  if (location.kind === 'local') return safe('The next run in this same clone recovers it.');
  const hurry = ' To land it sooner, dispatch a new run; do not re-run this run, because a re-run hides the artifact.';
  return safe(`The next run that can push will land it.${location.kind === 'artifact' ? hurry : ''}`);
}

/** A result whose branch has been deleted can only be landed on another branch, which takes `--from`. */
export function recoverFlag(target: Target, failures: readonly ProblemDetails[]): string {
  return failures[0]?.kind === 'gone'
    ? ` --from ${shellWord(target.destination.branch.name)}`
    : target.destination.flag;
}

function describeAside(
  target: Target,
  { location, error }: Aside,
  { id, paths, from, obstacle, mayConflict }: AsidePart,
): ProblemDetails {
  const what = `Set aside${from ? ` from ${from}` : ''}${location ? ` in ${describe(location)}` : ''}: ${listed(paths)}.`;
  const { flag } = target.destination;
  const choices = mayConflict
    ? setAsideChoices(id, flag)
    : [{ label: 'To land what was set aside anyway', command: `holdfast recover --apply ${id}${flag}` }];
  return {
    what: error ? `${what} The archive could not be uploaded (${error}).` : what,
    remedy: obstacle ?? (location ? '' : 'The files are only on this machine.'),
    ...(location && !obstacle && { choices }),
  };
}

function describe(location: RescueLocation): string {
  if (location.kind === 'artifact') return `artifact ${location.id}`;
  return location.kind === 'local' ? location.file : `branch \`${location.name}\``;
}
