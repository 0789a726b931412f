import { basename } from 'node:path';
import { gitAccess, withInputs } from '../config/context.js';
import { learnSecrets } from '../config/learn-secrets.js';
import { readSession } from '../config/session.js';
import { targetOf } from '../destinations/open-target.js';
import { Repository } from '../git/repository.js';
import { readHead, removeIndexLock } from '../git/workspace.js';
import { checkoutOf } from '../github/checkout.js';
import { stopTree } from '../system/process/descendants.js';
import { releaseSpace } from '../system/process/disk-space.js';
import type { Checkpoint } from './checkpoint.js';
import { disksOf } from './checkpoint.js';
import { leaveDamagedClone, rebuildHead } from './damaged-clone.js';
import type { RunFailure } from './failures.js';
import { cancelled, crashed, killed } from './failures.js';
import { failedBeforeJob } from './job.js';
import type { Phase } from './phases.js';
import type { RunRequest } from './request.js';
import { followingRequest, Run } from './request.js';
import { startRun } from './run.js';
import { finishMove } from './sync.js';

/** Takes up a run where another process left it. `hasDied` is true if that process ended without being asked to. */
export async function resumeRun(given: RunRequest, saved: Checkpoint | undefined, hasDied: boolean): Promise<Run> {
  const request = saved?.follows ? followingRequest(given, saved.follows) : given;
  const { folder, inputs } = request;
  const running = saved && 'process' in saved.phase ? saved.phase.process : undefined;
  learnSecrets(request.context, folder, inputs.env);
  // A local run may be resumed after a restart, when the job's process id belongs to another program.
  await stopTree({ tag: basename(folder), pid: saved?.local ? undefined : running?.pid });
  releaseSpace(saved ? disksOf(saved) : [folder]);
  // The run was never opened, but whatever earlier steps changed is still there to land.
  if (!saved)
    return startRun({ ...request, command: undefined, inputs: { ...inputs, wrap: false, result: undefined } });

  // A later step may have set the variable that makes a run a dry one. The run goes on as it began.
  const asBegun = { ...inputs, 'dry-run': saved.isDryRun };
  const context = withInputs(request.context, { ...asBegun, result: given.inputs.result });
  const options = { ...context.options, connection: readSession(folder)?.connection };
  const phase = afterInterruption(saved.phase, hasDied ? killed : cancelled);
  const checkpoint = { ...saved, phase, crash: hasDied && !running ? crashed() : saved.crash };
  const run = await reopen({ ...request, inputs: asBegun, context: { ...context, options } }, checkpoint);
  if (inputs['job-status'] === 'cancelled') run.target.remote.hurry();
  if (run.phase.name !== 'moving') return run;

  removeIndexLock(run.target.repo);
  const moved = await finishMove(run, run.phase).catch((error) => failedBeforeJob(run, error));
  run.save(afterInterruption(moved, hasDied ? killed : cancelled));
  return run;
}

/** A job that had not ended is not started again: it has failed. Every later phase simply goes on. */
function afterInterruption(phase: Phase, failureAt: (stage: string) => RunFailure): Phase {
  switch (phase.name) {
    case 'opened':
    case 'fetched':
    case 'recovered':
    case 'moved':
    case 'timed':
    case 'ready':
      return { name: 'ran', start: phase.start, job: { failure: failureAt('run') } };
    case 'validating': {
      const { process: validator, job, ...rest } = phase;
      const failure = job.failure ?? failureAt('validate');
      const refusal = job.applied && job.failure ? failureAt('validate') : undefined;
      return validator ? { ...rest, job: { ...job, failure, validation: { isValid: false, refusal } } } : phase;
    }
    default:
      return phase;
  }
}

async function reopen(request: RunRequest, checkpoint: Checkpoint): Promise<Run> {
  const { context, inputs } = request;
  const { clone, branch, damage } = checkpoint;
  if (damage) return leaveDamagedClone(request, checkpoint, undefined).then(rebuildHead);
  try {
    const repo = await Repository.at(clone, gitAccess(context));
    const head = await readHead(repo);
    const checkout = checkoutOf(context, repo, head, branch, head.branch === branch.name);
    return new Run(request, await targetOf(checkout, inputs), checkpoint);
  } catch (error) {
    return leaveDamagedClone(request, checkpoint, error).then(rebuildHead);
  }
}
