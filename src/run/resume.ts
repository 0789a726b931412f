import { basename } from 'node:path';
import { gitAccess, withInputs } from '../config/context.js';
import type { Inputs } from '../config/inputs.js';
import { learnSecrets } from '../config/learn-secrets.js';
import { readSession } from '../config/session.js';
import { Repository } from '../git/repository.js';
import { readHead, removeIndexLock } from '../git/workspace.js';
import { stopTree } from '../system/process/descendants.js';
import { releaseSpace } from '../system/process/disk-space.js';
import { targetOn } from '../target/target.js';
import { disksOf, type RunCheckpoint } from './checkpoint.js';
import { moveToSpare, rebuildHead } from './damaged-clone.js';
import { cancelled, crashed, earlierStepFailed, failedAt, killed, type RunFailure } from './failures.js';
import { withPullRequest } from './pull-request.js';
import { startRun } from './run.js';
import { perform, type Run, type RunRequest, withProgress } from './step.js';
import { finishMove } from './sync.js';

/** Takes up a run where another process left it. `hasDied` is whether that one ended without being asked to. */
export async function resumeRun(request: RunRequest, saved: RunCheckpoint | undefined, hasDied: boolean): Promise<Run> {
  const { folder, inputs } = request;
  learnSecrets(request.context, folder, inputs.env);
  // The next `holdfast run` may come after a restart, when the job's process number is somebody else's.
  await stopTree({ tag: basename(folder), pid: saved?.inputs ? undefined : saved?.pending?.pid });
  releaseSpace(saved ? disksOf(saved) : [folder]);
  // Whatever earlier steps left is still there to land.
  if (!saved) return startRun({ ...request, command: undefined, inputs: { ...inputs, wrap: false } });

  const checkpoint = {
    ...saved,
    pending: undefined,
    failure: saved.failure ?? failureSince(saved, inputs, hasDied),
    crash: hasDied && !saved.pending?.hasStarted ? crashed() : saved.crash,
  };
  // A step since may have set the variable that makes a run a dry one.
  const asBegun = { ...inputs, 'dry-run': saved.isDryRun };
  const context = withInputs(request.context, asBegun);
  const options = { ...context.options, connection: readSession(folder)?.connection };
  const reopened = await reopen({ ...request, inputs: asBegun, context: { ...context, options } }, checkpoint);
  if (inputs['job-status'] === 'cancelled') reopened.target.remote.hurry();
  if (checkpoint.move) removeIndexLock(reopened.target.repo);
  const { run, failure } = await perform(reopened, [finishMove]);
  return failure ? withProgress(run, { move: undefined, failure: failedAt('sync', failure.error) }) : run;
}

function failureSince(
  { pending, delivery, isValid }: RunCheckpoint,
  inputs: Inputs,
  hasDied: boolean,
): RunFailure | undefined {
  const stage = isValid === false ? 'validate' : 'run';
  if (pending) return hasDied ? killed(stage) : cancelled(stage);
  const status = inputs['job-status'];
  return inputs.wrap && status !== 'success' && !delivery ? earlierStepFailed('run', status) : undefined;
}

async function reopen(request: RunRequest, checkpoint: RunCheckpoint): Promise<Run> {
  const { context } = request;
  const { clone, branch, damage } = checkpoint;
  if (damage) return moveToSpare(request, checkpoint, undefined).then(rebuildHead);
  try {
    const repo = await Repository.at(clone, gitAccess(context));
    const head = await readHead(repo);
    const target = targetOn(context, repo, head, branch, head.branch !== branch.name);
    return { ...request, checkpoint, target: await withPullRequest(target, request.inputs) };
  } catch (error) {
    return moveToSpare(request, checkpoint, error).then(rebuildHead);
  }
}
