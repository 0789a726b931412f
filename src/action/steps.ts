import { addPath, error, exportVariable, info, saveState, warning } from '@actions/core';
import { log, logTo } from '../messages/log.js';
import { exitSoon, interruption, survivePoliteSignals } from '../process/interruption.js';
import { makeScratchFolder, removeFolder } from '../process/scratch.js';
import { bodyEnv, commandFolder } from '../run/body.js';
import { conclude } from '../run/conclude.js';
import type { Request, Run } from '../run/journal.js';
import { beginRun, resumeRun } from '../run/run.js';
import { publish } from './outputs.js';
import { readRequest } from './request.js';

export async function runMainStep(): Promise<void> {
  const folder = makeScratchFolder();
  saveState('run', folder);
  const request = startStep(folder);
  const begun = beginRun(request);
  const run = await begun.catch(() => undefined);

  // Ten seconds after a signal this step is killed, and the post step has five minutes.
  if (run && interruption.aborted) {
    log.error('Interrupted. The post step lands what the job has done.');
    process.exitCode = 1;
  } else if (run && request.inputs.wrap && !run.journal.failure) openToLaterSteps(run);
  else await finishStep(request, begun);
  exitSoon();
}

export async function runPostStep(folder: string): Promise<void> {
  const request = startStep(folder);
  await finishStep(request, resumeRun(request));
  exitSoon();
}

function startStep(folder: string): Request {
  logTo({ info, warn: warning, error });
  survivePoliteSignals();
  return readRequest(folder);
}

async function finishStep(request: Request, begun: Promise<Run>): Promise<void> {
  await publish(await conclude(request, begun));
  removeFolder(request.folder);
}

function openToLaterSteps(run: Run): void {
  for (const [name, value] of Object.entries(bodyEnv(run))) exportVariable(name, value);
  addPath(commandFolder(run));
  log.info('Ready. What the next steps change lands when the job ends.');
}
