import { basename } from 'node:path';
import { learnSecrets } from '../config/learn-secrets.js';
import { tagChildren } from '../system/process/descendants.js';
import { showWholeWorkspace } from './capture/validate.js';
import { capture } from './capture.js';
import { removeCheckpoint } from './checkpoint.js';
import { inspectClone, leaveDamagedClone, rebuildHead } from './damaged-clone.js';
import { deliverResult, prefetchForRetry } from './deliver.js';
import { uploadResult } from './isolated/upload-result.js';
import { removeResult } from './isolated/what-follows.js';
import { afterLaterSteps, failedBeforeJob, runJob } from './job.js';
import { asksForTimeLate, loadLanding, loadReport, loadSchedule } from './load-ahead.js';
import { openRun } from './open.js';
import { takeUpBeforeCapture } from './other-branches.js';
import type { Phase } from './phases.js';
import type { RunReport } from './report/report.js';
import type { Run, RunRequest } from './request.js';
import { pingMonitor } from './request.js';
import { fetchTip, finishMove, noteStartingPoint, planMove, recoverEarlierResults } from './sync.js';
import { tidyUp } from './tidy-up.js';

/** The way of a changed file, from the workspace to the branch. Each function takes a run to its next phase. */
function nextPhase(run: Run, phase: Phase): Promise<Phase> | Phase {
  switch (phase.name) {
    case 'opened':
      return fetchTip(run, phase);
    case 'fetched':
      return recoverEarlierResults(run, phase);
    case 'recovered':
      return planMove(run, phase);
    case 'moving':
      return finishMove(run, phase);
    case 'moved':
      return loadSchedule().then(({ chooseTime }) => chooseTime(run, phase));
    case 'timed':
      return noteStartingPoint(run, phase);
    case 'ready':
      return run.inputs.result ? loadLanding().then(({ takeResult }) => takeResult(run, phase)) : runJob(run, phase);
    case 'wrapping':
      return afterLaterSteps(run, phase);
    case 'ran':
      return takeUpBeforeCapture(run, phase).then((ran) => capture(run, ran));
    // `capture` passes through this phase by itself. Only a run that was killed during `validate` resumes here.
    case 'validating':
      return showWholeWorkspace(run, phase);
    case 'captured':
      return run.inputs.land ? deliverResult(run, phase) : uploadResult(run, phase);
    case 'delivered':
      return tidyUp(run, phase);
    case 'finished':
      return phase;
  }
}

async function advance(run: Run, ...until: Phase['name'][]): Promise<Run> {
  while (!until.includes(run.phase.name)) run.save(await nextPhase(run, run.phase));
  return run;
}

/** Goes as far as the end of the job. It throws only when there is nowhere to record a failure. */
export async function startRun(request: RunRequest): Promise<Run> {
  const { context, inputs, folder } = request;
  tagChildren(basename(folder));
  learnSecrets(context, folder, inputs.env);
  const pinged = request.earlierRuns?.length ? undefined : pingMonitor(request, 'start');
  try {
    const run = await openRun(request);
    await advance(run, 'ran', 'wrapping').catch((error) => run.save(failedBeforeJob(run, error)));
    return run;
  } finally {
    await pinged;
  }
}

/** Lands the result. Whatever goes wrong, from a bad input to a bug, ends in a report and so in an alert. */
export async function finishRun(request: RunRequest, started: Promise<Run>): Promise<RunReport> {
  let run: Run | undefined;
  try {
    run = await started;
    try {
      await captureAndDeliver(run);
    } catch (error) {
      // The job may have broken the clone, so a git directory of the run's own is worth a try.
      if (run.damage || !(run.target.destination.does.rescues || !run.inputs.land)) throw error;
      run = await leaveDamagedClone(run.request, run.checkpoint, error);
      run = await captureAndDeliver(await rebuildHead(run));
    }
    await advance(run, 'finished');
    const lateTime = asksForTimeLate(run) ? await (await loadSchedule()).timeWithoutJob(run) : undefined;
    const [report] = await Promise.all([(await loadReport()).reportRun(run, lateTime), removeResult(run)]);
    return report;
  } catch (error) {
    return await (await loadReport()).reportAbort(request, error, run);
  } finally {
    removeCheckpoint(request.folder, request.context);
    run?.target.repo.closeBatches();
  }
}

async function captureAndDeliver(run: Run): Promise<Run> {
  await inspectClone(run);
  prefetchForRetry(run);
  return advance(run, 'delivered');
}
