import { addPath, error, exportVariable, info, notice, saveState, setOutput, warning } from '@actions/core';
import { log, logTo } from '../messages/log.js';
import { kill, ownIdentity } from '../process/descendants.js';
import { exitSoon, interruption, survivePoliteSignals } from '../process/interruption.js';
import { makeScratchFolder, removeFolder } from '../process/scratch.js';
import { bodyEnv, commandFolder } from '../run/body.js';
import { conclude } from '../run/conclude.js';
import { loadJournal, type Request, type Run } from '../run/journal.js';
import { resumeRun } from '../run/resume.js';
import { beginRun } from '../run/run.js';
import { publish } from './outputs.js';
import { readRequest } from './request.js';

export async function runMainStep(): Promise<void> {
  const folder = makeScratchFolder();
  saveState('run', folder);
  saveState('process', ownIdentity());
  const request = startStep(folder);
  // This stands if the step is killed. It also takes the disk space that the real value will need.
  setOutput('outcome', 'lost');
  const begun = beginRun(request);
  const run = await begun.catch(() => undefined);

  // Ten seconds after a signal this step is killed, and the post step has five minutes.
  if (run && interruption.aborted) {
    log.error('Interrupted. The post step lands what the job has done.');
    process.exitCode = 1;
    saveState('ended', 'interrupted');
  } else if (run && request.inputs.wrap && !run.journal.failure && !run.journal.landing) {
    openToLaterSteps(run);
    saveState('ended', 'wrapping');
  } else {
    await finishStep(request, begun);
    saveState('ended', 'finished');
  }
  exitSoon();
}

/** `hasHandedOver` is whether the main step ended of its own accord. */
export async function runPostStep(folder: string, main: string, hasHandedOver: boolean): Promise<void> {
  // In a container job the runner's signals reach only `docker exec`, and the main step would go on beside this one.
  if (!hasHandedOver) await kill(main);
  const request = startStep(folder);
  const hasDied = !hasHandedOver && request.inputs['job-status'] !== 'cancelled';
  await finishStep(request, resumeRun(request, loadJournal(request), hasDied));
  exitSoon();
}

function startStep(folder: string): Request {
  logTo({ info, notice, warn: warning, error });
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
  setOutput('outcome', 'unchanged');
  log.info('Ready. What the next steps change lands when the job ends.');
}
