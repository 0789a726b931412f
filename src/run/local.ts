import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredData } from '../changes/ignored.js';
import { refuseIgnoredData, refuseStoppedOperation } from '../changes/unfinished-work.js';
import { gitAccess } from '../config/context.js';
import { openTarget } from '../destinations/open-target.js';
import { findRoot, layoutOf } from '../git/layout.js';
import { preserveWorkspace } from '../git/preserve.js';
import { Repository } from '../git/repository.js';
import { log, Problem } from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { takeLock } from '../system/process/lock.js';
import { formatDuration, MINUTE } from '../system/time/duration.js';
import { finishKilledRuns } from './killed-local-runs.js';
import type { RunReport } from './report/report.js';
import type { RunRequest } from './request.js';
import { finishRun, startRun } from './run.js';
import { runEachTime } from './step.js';

const TIME_TO_LAND_MS = 10 * MINUTE;

/** A run outside the action. It has no post step, and takes turns with the other runs that share its clone. */
export async function runLocally(request: RunRequest): Promise<RunReport> {
  const { context, inputs } = request;
  const root = findRoot(context.options.root);
  // Inside a job, that job's run holds the lock already.
  if (!root || context.session?.root === root) return runEachTime(request, runWhole);

  const { ownDir } = layoutOf(root);
  const longestWaitMs = inputs.timeout + TIME_TO_LAND_MS;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), Math.min(longestWaitMs, 2 ** 31 - 1));
  interruption.addEventListener('abort', () => giveUp.abort());
  const release = await takeLock(join(ownDir, 'lock'), giveUp.signal, () =>
    log.info('Waiting for another run in this clone.'),
  );
  clearTimeout(timer);
  if (!release) {
    const what = `Another run kept this clone until this one ${interruption.aborted ? 'was stopped' : `had waited ${formatDuration(longestWaitMs)}`}.`;
    return finishRun(request, Promise.reject(new Problem(what, 'Run the job less often, or give each job a clone.')));
  }
  try {
    if (context.dryRun) return await preview(request);
    await finishKilledRuns(request, ownDir);
    return await runEachTime(request, runWhole);
  } finally {
    release();
  }
}

function runWhole(request: RunRequest): Promise<RunReport> {
  return finishRun(request, startRun(request));
}

/** On a person's machine a dry run is repeated while they edit the script, so it leaves the clone as it found it. */
async function preview(request: RunRequest): Promise<RunReport> {
  const { context, inputs } = request;
  if (context.inActions) return runWhole(request);
  const repo = await Repository.open(context.options.root, gitAccess(context));
  await repo.assertUsable();
  await refuseStoppedOperation(repo);
  const target = await openTarget(context, inputs).catch(() => undefined);
  // A run that cannot be opened changes nothing, and reports why.
  if (!target) return runWhole(request);

  const { takesIgnoredFiles } = target.destination.does;
  if (takesIgnoredFiles) await refuseIgnoredData(repo, inputs.paths);
  const restore = await preserveWorkspace(repo, inputs.branch);
  try {
    return await runWhole(request);
  } finally {
    const [before, after] = await restore();
    for (const path of takesIgnoredFiles ? await ignoredData(repo, inputs.paths) : []) rmSync(join(repo.root, path));
    if (before !== after)
      log.info(`The clone is as it was. To see what changed: git diff ${before.slice(0, 12)} ${after.slice(0, 12)}`);
  }
}
