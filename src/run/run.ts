import { basename } from 'node:path';
import { ping } from '../alerts/heartbeat.js';
import { learnSecrets } from '../config/learn-secrets.js';
import { tagChildren } from '../system/process/descendants.js';
import { pushOwedTags, recordLateErrors, warnOfUnpushedTags } from './after-landing.js';
import { captureChanges } from './capture.js';
import { removeCheckpoint } from './checkpoint.js';
import { backUpStart, inspectClone, needsSpare, performInSpare } from './damaged-clone.js';
import {
  askTheRemote,
  carryEarlierResults,
  deliverToFallbacks,
  deliverToFirstDestination,
  lookAhead,
  recoverAfterwards,
} from './deliver.js';
import { describeResult } from './describe.js';
import { tellLaterSteps } from './earlier-steps.js';
import { failedAt } from './failures.js';
import { endJob, runJob } from './job.js';
import { loadReport } from './load-ahead.js';
import { openRun } from './open.js';
import { updatePullRequest } from './pull-request.js';
import type { RunReport } from './report.js';
import { abortedResult, resultOf } from './result.js';
import { setAside } from './set-aside.js';
import { inStage, perform, type Run, type RunRequest, type Step } from './step.js';
import { fetchTip, finishMove, planMove, recordStartingPoint, recoverEarlierResults } from './sync.js';
import { emptyOutbox, leaveWorkspace } from './tidy-up.js';
import { showWholeWorkspace } from './validate.js';

// A run, from top to bottom. Each step is given the run as it stands, and returns what is to be saved of it.

/** Up to the end of the job. The first error is the run's failure, under the stage that the ledger will show. */
const RUN_THE_JOB: Step[] = [
  inStage('sync', fetchTip),
  inStage('recover', recoverEarlierResults),
  inStage('sync', planMove),
  inStage('sync', backUpStart),
  inStage('sync', finishMove),
  inStage('sync', recordStartingPoint),
  inStage('setup', runJob),
  endJob,
];

/** Each passes over what is done already, since a post step takes up a killed run from the first of them. */
const SAVE_THE_RESULT: Step[] = [
  inspectClone,
  showWholeWorkspace,
  askTheRemote,
  captureChanges,
  lookAhead,
  deliverToFirstDestination,
  carryEarlierResults,
  deliverToFallbacks,
  recoverAfterwards,
  updatePullRequest,
  pushOwedTags,
  recordLateErrors,
];

const TIDY_UP: Step[] = [describeResult, emptyOutbox, setAside, warnOfUnpushedTags, leaveWorkspace, tellLaterSteps];

/** Throws only when there is nowhere to record a failure. */
export async function startRun(request: RunRequest): Promise<Run> {
  const { inputs, folder } = request;
  tagChildren(basename(folder));
  learnSecrets(request.context, folder, inputs.env);
  const pinged = inputs['heartbeat-url'] && !inputs['dry-run'] && ping(inputs['heartbeat-url'], folder, 'start');
  try {
    const opened = await openRun(request);
    return (await perform(opened, opened.checkpoint.pending ? RUN_THE_JOB : [])).run;
  } finally {
    await pinged;
  }
}

/** Whatever goes wrong, from a bad input to a bug, ends in a report and so in an alert. */
export async function finishRun(request: RunRequest, started: Promise<Run>): Promise<RunReport> {
  try {
    const first = await perform(await started, SAVE_THE_RESULT);
    const saved = needsSpare(first) ? await performInSpare(first, SAVE_THE_RESULT) : first;
    const finished = saved.failure ? saved : await perform(saved.run, TIDY_UP);
    return await (await loadReport()).reportRun(finished.run, resultOf(finished));
  } catch (error) {
    return await (await loadReport()).reportRun(request, abortedResult(request.context, failedAt('setup', error)));
  } finally {
    removeCheckpoint(request);
  }
}
