import { basename } from 'node:path';
import { Repository } from '../git/repository.js';
import { readHead, removeIndexLock } from '../git/workspace.js';
import { accessFor, siteOn } from '../land/site.js';
import { stopTree } from '../process/descendants.js';
import { releaseSpace } from '../process/disk-space.js';
import { moveToSpare } from './damage.js';
import { cancelled, crashed, earlierStepFailed, failedAt, killed } from './failures.js';
import { type Journal, type Request, type Run, siteOptions } from './journal.js';
import { beginRun } from './run.js';
import { finishMove } from './workspace.js';

/** Takes up a run where another process left it. `hasDied` is whether that one ended without being asked to. */
export async function resumeRun(request: Request, journal: Journal | undefined, hasDied: boolean): Promise<Run> {
  const { folder } = request;
  // The next `holdfast run` may come after a restart, when the job's process number is somebody else's.
  await stopTree({ tag: basename(folder), pid: journal?.inputs ? undefined : journal?.pending?.pid });
  releaseSpace([folder, ...(journal ? [journal.clone.ownDir] : [])]);
  // Whatever earlier steps left is still there to land.
  if (!journal) return beginRun({ ...request, body: undefined, inputs: { ...request.inputs, wrap: false } });

  const inputs = { ...request.inputs, 'dry-run': journal.isDryRun };
  const status = inputs['job-status'];
  if (journal.pending) journal.failure ??= hasDied ? killed('run') : cancelled('run');
  else if (inputs.wrap && status !== 'success' && !journal.sealed) journal.failure ??= earlierStepFailed('run', status);
  if (hasDied && !journal.pending?.hasStarted) journal.crash = crashed();
  journal.pending = undefined;

  const run = await reopen({ inputs, folder, journal });
  if (status === 'cancelled') run.site.remote.hurry();
  if (journal.move) removeIndexLock(run.site.repo);
  await finishMove(run).catch((error) => {
    journal.failure = failedAt('sync', error);
  });
  return run;
}

async function reopen(run: Omit<Run, 'site'>): Promise<Run> {
  const { journal } = run;
  if (journal.damage) return moveToSpare(run, undefined);
  try {
    const options = siteOptions(run.inputs);
    const repo = await Repository.at(journal.clone, accessFor(options));
    const head = await readHead(repo);
    return { ...run, site: siteOn(repo, head, journal.branch, options, head.branch !== journal.branch.name) };
  } catch (error) {
    return moveToSpare(run, error);
  }
}
