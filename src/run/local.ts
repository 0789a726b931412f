import { join } from 'node:path';
import { preserveWorkspace } from '../git/preserve.js';
import { findRoot, layoutOf, Repository } from '../git/repository.js';
import { readContext } from '../github/context.js';
import { accessFor } from '../land/site.js';
import { log } from '../messages/log.js';
import { Problem } from '../messages/problem.js';
import { interruption } from '../process/interruption.js';
import { takeLock } from '../process/lock.js';
import { formatDuration, MINUTE } from '../records/duration.js';
import { joinSession } from '../state/session.js';
import { finishAbandonedRuns } from './abandoned.js';
import { conclude } from './conclude.js';
import { type Request, siteOptions } from './journal.js';
import type { Verdict } from './report.js';
import { beginRun } from './run.js';
import { refuseStoppedOperation } from './workspace.js';

const TIME_TO_LAND_MS = 10 * MINUTE;

/** A run with no runner around it, to give it a clone of its own and a post step. */
export async function runLocally(request: Request): Promise<Verdict> {
  const { inputs } = request;
  const root = findRoot(inputs['repository-path']);
  // Inside a job, the turn is that job's.
  if (!root || joinSession()?.root === root) return conclude(request, beginRun(request));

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
    return conclude(request, Promise.reject(new Problem(what, 'Run the job less often, or give each job a clone.')));
  }
  try {
    if (inputs['dry-run']) return await preview(request, root);
    await finishAbandonedRuns(request, ownDir);
    return await conclude(request, beginRun(request));
  } finally {
    release();
  }
}

/** On a person's machine a dry run is tried again and again, over a script that they are still editing. */
async function preview(request: Request, root: string): Promise<Verdict> {
  if (readContext().inActions) return conclude(request, beginRun(request));
  const repo = await Repository.open(root, accessFor(siteOptions(request.inputs)));
  await repo.assertUsable();
  refuseStoppedOperation(repo);
  const restore = await preserveWorkspace(repo, request.inputs.branch);
  try {
    return await conclude(request, beginRun(request));
  } finally {
    const [before, after] = await restore();
    if (before !== after)
      log.info(`The clone is as it was. To see what changed: git diff ${before.slice(0, 12)} ${after.slice(0, 12)}`);
  }
}
