import { addPath, error, exportVariable, info, saveState, warning } from '@actions/core';
import { log, logTo } from '../messages/log.js';
import { exitSoon, interruption, survivePoliteSignals } from '../process/interruption.js';
import { makeScratchFolder, removeFolder } from '../process/scratch.js';
import { bodyEnv, commandFolder } from '../run/body.js';
import { cancelled, failedAt } from '../run/failures.js';
import type { Run } from '../run/journal.js';
import { reportRun } from '../run/report.js';
import { abortedResult, type RunResult } from '../run/result.js';
import { beginRun, finishRun, jobOf, type Request, resumeRun } from '../run/run.js';
import { publish } from './outputs.js';
import { readRequest } from './request.js';

export function runMainStep(): Promise<void> {
  const folder = makeScratchFolder();
  saveState('run', folder);
  return step(folder, async (request) => {
    const run = await beginRun(request);
    // Ten seconds after a signal this step is killed, and the post step has five minutes.
    if (interruption.aborted) {
      log.error('Interrupted. The post step lands what the job has done.');
      process.exitCode = 1;
    } else if (request.inputs.wrap && !run.journal.failure) openToLaterSteps(run);
    else return finishRun(run);
    return undefined;
  });
}

export function runPostStep(folder: string): Promise<void> {
  return step(folder, async (request) => {
    const run = await resumeRun(request);
    return run ? finishRun(run) : abortedResult(jobOf(request.inputs), cancelled('setup'));
  });
}

/** `work` returns nothing when it leaves the run for the post step to finish. */
async function step(folder: string, work: (request: Request) => Promise<RunResult | undefined>): Promise<void> {
  logTo({ info, warn: warning, error });
  survivePoliteSignals();
  const request = readRequest(folder);
  const result = await work(request).catch((failure) =>
    abortedResult(jobOf(request.inputs), failedAt('setup', failure)),
  );
  if (result) {
    const verdict = await reportRun(result);
    removeFolder(folder);
    await publish(verdict);
  }
  exitSoon();
}

function openToLaterSteps(run: Run): void {
  for (const [name, value] of Object.entries(bodyEnv(run))) exportVariable(name, value);
  addPath(commandFolder(run));
  log.info('Ready. What the next steps change lands when the job ends.');
}
