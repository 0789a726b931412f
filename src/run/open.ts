import { refuseIgnoredData, refuseUnfinishedWork } from '../changes/unfinished-work.js';
import { type Inputs, type Mistake, PATHSPEC_INPUTS } from '../config/inputs.js';
import { newId } from '../config/run-identity.js';
import type { Target } from '../destinations/destination.js';
import { DESTINATION_INPUTS, openTarget } from '../destinations/open-target.js';
import { stoppedOperation } from '../git/job-history.js';
import { factsOf } from '../git/substitute-git-dir.js';
import { matchPaths } from '../git/trees.js';
import { isOnTrialBranch } from '../github/checkout.js';
import { HOW_TO_SIGN } from '../github/sign-commits.js';
import { obstacleToSigning } from '../github/signing-publisher.js';
import { detailsOf, log, Problem, UsageError } from '../system/messages/index.js';
import type { RunFailure } from './failures.js';
import { earlierStepFailed, failedAt, leftUnmerged } from './failures.js';
import type { Phase, Ran } from './phases.js';
import { hasJob, Run, type RunRequest } from './request.js';

/** Checks the inputs and the clone, and writes the first checkpoint. */
export async function openRun(request: RunRequest): Promise<Run> {
  const { context, inputs, mistakes, folder, local } = request;
  // After one of these mistakes, nobody can tell what may be written, or where.
  if (mistakes.some(({ input }) => DESTINATION_INPUTS.includes(input) || input === 'secret-env'))
    throw errorOf(mistakes);
  const target = await openTarget(context, inputs).catch((error) => {
    if (inputs['job-status'] === 'success') throw error;
    throw new Problem('An earlier step failed, and left no checkout to record that in.', "See that step's log.");
  });
  const { repo, source, identity } = target;
  const { pushes, takesIgnoredFiles } = target.destination.does;
  await assertPathspecs(target, inputs);
  await explainTrial(target, inputs);
  if (pushes && hasJob(request)) assertCanSign(target, inputs);
  if (!context.inActions && takesIgnoredFiles) await refuseIgnoredData(repo, inputs.paths);
  if (!context.inActions && pushes) await refuseUnfinishedWork(target, inputs.paths);

  const secrets = {
    token: undefined,
    'write-token': undefined,
    'alert-webhook': undefined,
    'heartbeat-url': undefined,
  };
  const run = new Run(request, target, {
    id: newId(identity),
    folder,
    saves: 0,
    isDryRun: context.dryRun,
    follows: request.follows,
    local: local && { ...local, inputs: { ...inputs, ...secrets, job: identity.job } },
    clone: factsOf(repo),
    branch: source.state,
    phase: await firstPhase(request, target),
  });
  run.save(run.phase);
  return run;
}

/** A run with no job of its own goes straight to landing what earlier steps have changed. */
async function firstPhase(request: RunRequest, { repo, base, head }: Target): Promise<Phase> {
  const { inputs, mistakes } = request;
  const start = { base, checkedOut: head.branch, staleBases: [] };
  const withoutJob = (failure?: RunFailure): Ran => ({ name: 'ran', start, job: { failure } });
  if (mistakes.length > 0) return withoutJob(failedAt('setup', errorOf(mistakes)));
  if (inputs['job-status'] !== 'success') return withoutJob(earlierStepFailed('setup', inputs['job-status']));
  if (!hasJob(request)) return withoutJob();
  const operation = await stoppedOperation(repo);
  return operation === 'rebase' || operation === 'am'
    ? withoutJob(leftUnmerged([], operation))
    : { name: 'opened', start };
}

function errorOf(mistakes: Mistake[]): UsageError {
  const sentences = mistakes.flatMap(({ what, remedy }) => [what, remedy]);
  return new UsageError(sentences.slice(0, -1).join(' '), sentences.at(-1) as string);
}

/** A second branch is shared by all of a job's runs. In Actions, `withInputs` has made a trial of it a dry run. */
async function explainTrial(target: Target, inputs: Inputs): Promise<void> {
  const { context, source, destination } = target;
  const what = `Only a run on the default branch moves ${destination.branch.name}`;
  if (context.dryRun && !inputs['dry-run'])
    log.warn(`${what}, so this is a dry run. To move it from ${source.name}, name that branch in \`branch\`.`);
  else if (!context.inActions && !context.dryRun && !destination.isCheckedOut && (await isOnTrialBranch(target)))
    throw new UsageError(`${what}, and this clone is on ${source.name}.`, `Add --dry-run, or --branch ${source.name}.`);
}

function assertCanSign({ repo, signingApi }: Target, inputs: Inputs): void {
  const obstacle = inputs.sign === 'true' && !repo.signsCommits && obstacleToSigning(signingApi);
  if (obstacle) throw new UsageError(`Input \`sign\` is true. ${obstacle}.`, HOW_TO_SIGN);
}

/** Only git knows whether a pathspec's magic is valid. Git is asked now, so that a mistake stops the run early. */
async function assertPathspecs({ repo }: Target, inputs: Inputs): Promise<void> {
  for (const input of PATHSPEC_INPUTS) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(':'));
    await matchPaths(repo, ['any'], magic).catch((error) => {
      throw new UsageError(`Input \`${input}\` is refused: ${detailsOf(error).what}`, 'Expected git pathspecs.');
    });
  }
}
