import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredData } from '../changes/ignored.js';
import { gitAccess } from '../config/context.js';
import { findRoot, layoutOf } from '../git/layout.js';
import { preserveWorkspace } from '../git/preserve.js';
import { Repository } from '../git/repository.js';
import { log, Problem } from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { takeLock } from '../system/process/lock.js';
import { formatDuration, MINUTE } from '../system/time/duration.js';
import { finishAbandonedRuns } from './abandoned.js';
import { refuseIgnoredData, refuseStoppedOperation } from './own-work.js';
import type { RunReport } from './report.js';
import { finishRun, startRun } from './run.js';
import type { RunRequest } from './step.js';

const TIME_TO_LAND_MS = 10 * MINUTE;

/** A run with no runner around it, to give it a clone of its own and a post step. */
export async function runLocally(request: RunRequest): Promise<RunReport> {
  const { context, inputs } = request;
  const root = findRoot(context.options.root);
  // Inside a job, the turn is that job's.
  if (!root || context.session?.root === root) return finishRun(request, startRun(request));

  const { ownDir } = layoutOf(root);
  const patienceMs = inputs.timeout + TIME_TO_LAND_MS;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), Math.min(patienceMs, 2 ** 31 - 1));
  interruption.addEventListener('abort', () => giveUp.abort());
  const release = await takeLock(join(ownDir, 'lock'), giveUp.signal, () =>
    log.info('Waiting for another run in this clone.'),
  );
  clearTimeout(timer);
  if (!release) {
    const what = `Another run kept this clone until this one ${interruption.aborted ? 'was stopped' : `had waited ${formatDuration(patienceMs)}`}.`;
    return finishRun(request, Promise.reject(new Problem(what, 'Run the job less often, or give each job a clone.')));
  }
  try {
    if (inputs['dry-run']) return await preview(request, root);
    await finishAbandonedRuns(request, ownDir);
    return await finishRun(request, startRun(request));
  } finally {
    release();
  }
}

/** On a person's machine a dry run is tried again and again, over a script that they are still editing. */
async function preview(request: RunRequest, root: string): Promise<RunReport> {
  if (request.context.inActions) return finishRun(request, startRun(request));
  const repo = await Repository.open(root, gitAccess(request.context));
  await repo.assertUsable();
  await refuseStoppedOperation(repo);
  const { branch, paths, 'data-branch': dataBranch } = request.inputs;
  if (dataBranch) await refuseIgnoredData(repo, paths);
  const restore = await preserveWorkspace(repo, branch);
  try {
    return await finishRun(request, startRun(request));
  } finally {
    const [before, after] = await restore();
    for (const path of dataBranch ? await ignoredData(repo, paths) : []) rmSync(join(root, path));
    if (before !== after)
      log.info(`The clone is as it was. To see what changed: git diff ${before.slice(0, 12)} ${after.slice(0, 12)}`);
  }
}
