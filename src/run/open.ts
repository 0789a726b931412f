import { type InputName, type Inputs, type Mistake, PATHSPEC_INPUTS } from '../config/inputs.js';
import { newId } from '../config/run-identity.js';
import { stoppedOperation } from '../git/job-history.js';
import { factsOf } from '../git/spare.js';
import { matchPaths } from '../git/trees.js';
import { HOW_TO_SIGN } from '../github/sign-commits.js';
import { obstacleToSigning } from '../github/signing-publisher.js';
import { detailsOf, Problem, UsageError } from '../system/messages/index.js';
import { openTarget, type Target } from '../target/target.js';
import type { RunCheckpoint } from './checkpoint.js';
import { earlierStepFailed, failedAt, leftUnmerged } from './failures.js';
import { refuseIgnoredData, refuseOwnWork } from './own-work.js';
import { withPullRequest } from './pull-request.js';
import { type Progress, type Run, type RunRequest, withProgress } from './step.js';

/** Without these there is no telling what may be written, or where. */
const ESSENTIAL_INPUTS: InputName[] = ['branch', 'data-branch', 'pull-request', 'paths', 'secret-env', 'dry-run'];

/** Checks the inputs and the clone, and writes the first checkpoint. It is `pending` if there is a job to run. */
export async function openRun(request: RunRequest): Promise<Run> {
  const { context, inputs, mistakes } = request;
  if (mistakes.some(({ input }) => ESSENTIAL_INPUTS.includes(input))) throw errorOf(mistakes);
  const opened = await openTarget(context).catch((error) => {
    if (inputs['job-status'] === 'success') throw error;
    throw new Problem('An earlier step failed, and left no checkout to record that in.', "See that step's log.");
  });
  const target = await withPullRequest(opened, inputs);
  await assertPathspecs(target, inputs);
  if (request.command || inputs.wrap) assertCanSign(target, inputs);
  if (!context.inActions && inputs['data-branch']) await refuseIgnoredData(target.repo, inputs.paths);
  if (!context.inActions && !inputs['dry-run']) await refuseOwnWork(target, inputs.paths);
  return withProgress(
    { ...request, target, checkpoint: newCheckpoint(request, target) },
    await nextUp(request, target),
  );
}

function newCheckpoint({ inputs, folder, local }: RunRequest, target: Target): RunCheckpoint {
  const { repo, source, head, base, identity } = target;
  const {
    token: _token,
    'write-token': _writeToken,
    'alert-webhook': _webhook,
    'heartbeat-url': _heartbeat,
    ...harmless
  } = inputs;
  return {
    id: newId(identity),
    folder,
    saves: 0,
    isDryRun: inputs['dry-run'],
    ...(local && { ...local, inputs: { ...harmless, job: identity.job } }),
    clone: factsOf(repo),
    branch: source.state,
    base,
    checkedOut: head.branch,
    staleBases: [],
  };
}

async function nextUp({ inputs, mistakes, command }: RunRequest, { repo }: Target): Promise<Progress> {
  if (mistakes.length > 0) return { failure: failedAt('setup', errorOf(mistakes)) };
  if (inputs['job-status'] !== 'success') return { failure: earlierStepFailed('setup', inputs['job-status']) };
  if (!command && !inputs.wrap) return {};
  const operation = await stoppedOperation(repo);
  return operation === 'rebase' || operation === 'am' ? { failure: leftUnmerged([], operation) } : { pending: {} };
}

function errorOf(mistakes: Mistake[]): UsageError {
  const sentences = mistakes.flatMap(({ what, remedy }) => [what, remedy]);
  return new UsageError(sentences.slice(0, -1).join(' '), sentences.at(-1) as string);
}

function assertCanSign({ repo, signingApi }: Target, inputs: Inputs): void {
  const obstacle = inputs.sign === 'true' && !inputs['dry-run'] && !repo.signsCommits && obstacleToSigning(signingApi);
  if (obstacle) throw new UsageError(`Input \`sign\` is true. ${obstacle}.`, HOW_TO_SIGN);
}

/** Only git can judge pathspec magic, and it must be asked before the job has done anything. */
async function assertPathspecs({ repo }: Target, inputs: Inputs): Promise<void> {
  for (const input of PATHSPEC_INPUTS) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(':'));
    await matchPaths(repo, ['any'], magic).catch((error) => {
      throw new UsageError(`Input \`${input}\` is refused: ${detailsOf(error).what}`, 'Expected git pathspecs.');
    });
  }
}
