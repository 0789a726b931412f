import type { DescribedFile } from '../commits/describe-changes.js';
import type { Context } from '../config/context.js';
import type { Delivery, DeliveryFailure, Outcome } from '../delivery/delivery.js';
import { pathsOf } from '../git/trees.js';
import type { Report } from '../records/ledger.js';
import { isStatePath } from '../records/records.js';
import { type Outstanding, rescueChoices } from '../recovery/outstanding.js';
import { describeError, type ErrorDetails, listed, log, shellWord } from '../system/messages/index.js';
import type { RescueLocation } from '../target/rescue-locations.js';
import { branchFlag, type Target } from '../target/target.js';
import { lateErrors } from './after-landing.js';
import type { Aside, AsidePart, RunCheckpoint } from './checkpoint.js';
import { failedAt, type RunFailure } from './failures.js';
import { capturedBy, type Performed } from './step.js';

export interface RunResult {
  job: string;
  branch?: string;
  outcome: Outcome;
  /** What reached the branch, or would have in a dry run, less Holdfast's own files. */
  paths: string[];
  /** What this run did to the first few of those. */
  changes: DescribedFile[];
  /** Changed files that `paths` kept off the branch. */
  outside?: string[];
  sha?: string;
  rescueBranch?: string;
  artifactId?: number;
  pullRequest?: { number: number; url: string };
  /** The job's exit code; or, when the run failed outside the job, the ledger's. */
  exitCode: number;
  /** Where it failed. */
  stage?: string;
  report: Report;
  /** What went wrong with the job or its files, in a few words that follow the job's name. */
  trouble?: string;
  /** The same in full. */
  jobErrors: ErrorDetails[];
  /** The job's own files that reached the branch although something went wrong. */
  landedAnyway: string[];
  /** What kept its result off the branch, and where that is instead. */
  deliveryFailures: readonly DeliveryFailure[];
  whereabouts?: ErrorDetails;
  outstanding: Outstanding[];
}

export function deliveryErrorsOf({ deliveryFailures, whereabouts }: RunResult): ErrorDetails[] {
  return whereabouts ? [...deliveryFailures, whereabouts] : [];
}

export function errorsOf(result: RunResult): ErrorDetails[] {
  return [...result.jobErrors, ...deliveryErrorsOf(result)];
}

/** A run that stopped before it had a branch to write to, or a result to tell of. */
export function abortedResult({ options }: Context, failure: RunFailure, outcome: Outcome = 'unchanged'): RunResult {
  const { exitCode, stage } = failure;
  const nothing = { landedAnyway: [], paths: [], changes: [], report: {}, deliveryFailures: [], outstanding: [] };
  return { job: options.job, outcome, exitCode, stage, trouble: failedHow(failure), jobErrors: [failure], ...nothing };
}

export function resultOf({ run, failure: crash }: Performed): RunResult {
  if (crash) return abortedResult(run.context, failedAt('push', crash.error), 'lost');
  const { target, checkpoint } = run;
  const { failure, refusal, recovery, aside } = checkpoint;
  const { delivery, outside, report, pushedByJob } = capturedBy(run);
  const { location, failures, outcome = 'lost' } = delivery;
  const withheld = delivery.withheld.map(({ change, what, remedy }) => ({
    what: `${change.path} was withheld. ${what}`,
    remedy,
  }));
  const jobErrors: ErrorDetails[] = [
    ...(failure ? [failure] : []),
    ...(refusal ? [refusal] : []),
    ...withheld,
    ...lateErrors(checkpoint),
  ];
  for (const part of aside?.parts ?? []) {
    const details = describeAside(target, aside as Aside, part);
    if (part.isFailure) jobErrors.push(details);
    else log.warn(describeError(details));
  }
  for (const { from, changes, obstacle = '' } of aside?.unsaved ?? []) {
    const what = `Changed in ${from}, and not saved, since it may be private and this repository's artifacts are public: ${listed(pathsOf(changes))}.`;
    jobErrors.push({ what, remedy: obstacle });
  }
  const ownPaths = [...new Set([...pushedByJob, ...delivery.paths])];
  const paths = [...new Set([...(recovery?.paths ?? []), ...ownPaths])];
  const landed = outcome === 'unchanged' && paths.length > 0 ? 'pushed' : outcome;
  const { pullRequest } = checkpoint.proposal ?? {};
  return {
    job: target.identity.job,
    branch: target.branch.name,
    outcome: landed === 'pushed' && pullRequest ? 'proposed' : landed,
    paths: paths.filter((path) => !isStatePath(path)),
    changes: delivery.described ?? [],
    outside,
    sha: checkpoint.damage && checkpoint.hasNoAddedRows ? undefined : (delivery.tagged?.earlierCommit ?? shaOf(target)),
    rescueBranch: location?.kind === 'branch' ? location.name : undefined,
    artifactId: [location, aside?.location].find((candidate) => candidate?.kind === 'artifact')?.id,
    pullRequest: pullRequest && { number: pullRequest.number, url: pullRequest.url },
    exitCode: failure?.exitCode ?? 0,
    stage: failure?.stage ?? (jobErrors.length + failures.length > 0 ? 'push' : undefined),
    report,
    trouble: jobErrors.length > 0 ? troubleOf(checkpoint, delivery) : undefined,
    landedAnyway: jobErrors.length > 0 ? ownPaths.filter((path) => !isStatePath(path)) : [],
    jobErrors,
    deliveryFailures: failures,
    whereabouts: failures.length > 0 ? whereItWent(target, delivery, checkpoint) : undefined,
    outstanding: outstandingAfter(delivery, checkpoint),
  };
}

/** The log's last line, the summary, the heartbeat and the alert all begin with this. */
function troubleOf({ failure, proposal, aside }: RunCheckpoint, { withheld }: Delivery): string {
  if (failure) return failedHow(failure);
  if (withheld.length > 0)
    return `could not land ${listed(
      withheld.map(({ change }) => change.path),
      3,
    )}`;
  if (aside?.unsaved.length || aside?.parts.some(({ isFailure }) => isFailure))
    return 'could not land all of its files';
  return proposal?.error ? 'has work that cannot be merged' : 'could not push a tag';
}

function failedHow({ stage, exitCode }: RunFailure): string {
  return `failed at ${stage} (exit ${exitCode})`;
}

/** Never a commit that only this clone has. */
function shaOf({ branch }: Target): string | undefined {
  return branch.state.isUnknown ? undefined : branch.base;
}

function outstandingAfter(
  { saved = [], settled, location, failures }: Delivery,
  checkpoint: RunCheckpoint,
): Outstanding[] {
  const earlier = checkpoint.recovery?.outstanding ?? [];
  const own = { id: checkpoint.id, obstacle: checkpoint.obstacle, isConflict: failures[0]?.kind === 'conflict' };
  const obstacleTo = (result: string) => {
    const { obstacle, isConflict } = [own, ...earlier].find(({ id }) => id === result) ?? {};
    return { obstacle, isConflict };
  };
  return [
    ...earlier.filter(({ id }) => !settled.includes(id) && !saved.some((result) => result.id === id)),
    ...saved.map((result) => ({ ...result, location, ...obstacleTo(result.id) })),
  ];
}

function whereItWent(
  target: Target,
  { own, outcome, location, failures }: Delivery,
  { id, obstacle }: RunCheckpoint,
): ErrorDetails {
  if (outcome === 'lost' || !location) {
    const what = location
      ? `The result is only in ${describe(location)}, and goes when this machine does.`
      : 'The result could not be saved.';
    return { what, remedy: 'Check what the job did before it runs again: it may repeat that.' };
  }
  const safe = (remedy: string) => ({ what: `The result is safe in ${describe(location)}.`, remedy });
  const isConflict = failures[0]?.kind === 'conflict';
  const choices = rescueChoices({ id, job: own.job, location, obstacle, isConflict }, recoverFlag(target, failures));
  if (isConflict) return { ...safe('It stays there until you decide, and the job keeps running.'), choices };
  if (obstacle) return { ...safe(`It will not all land by itself: ${obstacle}.`), choices };
  if (location.kind === 'local') return safe('The next run in this same clone recovers it.');
  const hurry = ' To hurry it, dispatch a new run; do not re-run this one, which would hide the artifact.';
  return safe(`Recovery brings it home on the next run that can push.${location.kind === 'artifact' ? hurry : ''}`);
}

/** What was meant for a branch that has gone is landed on another. */
export function recoverFlag(target: Target, failures: readonly DeliveryFailure[]): string {
  return failures[0]?.kind === 'gone' ? ` --from ${shellWord(target.branch.name)}` : branchFlag(target);
}

function describeAside(
  target: Target,
  { location, error }: Aside,
  { id, paths, from, obstacle }: AsidePart,
): ErrorDetails {
  const what = `Set aside${from ? ` from ${from}` : ''}${location ? ` in ${describe(location)}` : ''}: ${listed(paths)}.`;
  const choice = {
    label: 'To land what was set aside anyway',
    command: `holdfast recover --apply ${id}${branchFlag(target)}`,
  };
  return {
    what: error ? `${what} It could not be uploaded (${error}).` : what,
    remedy: obstacle ?? (location ? '' : 'It is only on this machine.'),
    ...(location && !obstacle && { choices: [choice] }),
  };
}

function describe(location: RescueLocation): string {
  if (location.kind === 'artifact') return `artifact ${location.id}`;
  return location.kind === 'branch' ? `branch \`${location.name}\`` : location.file;
}
