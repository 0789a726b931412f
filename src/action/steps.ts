import { appendFileSync } from 'node:fs';
import { addPath, error, exportVariable, info, notice, saveState, setOutput, warning } from '@actions/core';
import { loadCheckpoint } from '../run/checkpoint.js';
import { commandFolder, jobEnv } from '../run/job.js';
import type { RunReport } from '../run/report/report.js';
import type { Run, RunRequest } from '../run/request.js';
import { resumeRun } from '../run/resume.js';
import { finishRun, startRun } from '../run/run.js';
import { runEachTime } from '../run/step.js';
import { readEnvironment, readMainStep } from '../system/environment.js';
import { log, logTo, messageOf } from '../system/messages/index.js';
import { kill, ownProcessId } from '../system/process/descendants.js';
import { exitSoon, interruption, survivePoliteSignals } from '../system/process/interruption.js';
import { makeScratchFolder, removeFolder } from '../system/process/scratch.js';
import { readRequest } from './request.js';

export async function runMainStep(): Promise<void> {
  const folder = makeScratchFolder();
  saveState('run', folder);
  saveState('process', ownProcessId());
  const request = startStep(folder);
  // This value remains if the step is killed. Writing it also reserves disk space for the real value.
  setOutput('outcome', 'lost');
  const report = await runEachTime(request, runUnlessHandedOver);
  if (report) {
    endStep(request, report);
    saveState('ended', 'finished');
  }
  exitSoon();
}

/** Returns nothing if the post step has to finish the run. */
async function runUnlessHandedOver(request: RunRequest): Promise<RunReport | undefined> {
  const started = startRun(request);
  const run = await started.catch(() => undefined);
  // The runner kills this step ten seconds after a signal, so leave the push to the post step, which has five minutes.
  if (run && interruption.aborted) {
    log.error('Interrupted. The post step lands what the job has done.');
    process.exitCode = 1;
    saveState('ended', 'interrupted');
  } else if (run?.phase.name === 'wrapping') {
    openToLaterSteps(run);
    saveState('ended', 'wrapping');
  } else return finishRun(request, started);
  return undefined;
}

export async function runPostStep(folder: string): Promise<void> {
  const mainStep = readMainStep();
  const hasHandedOver = mainStep.ended !== undefined;
  // In a container job the runner signals only `docker exec`, so the main step may still be running.
  if (!hasHandedOver) await kill(mainStep.process);
  const request = startStep(folder);
  const hasDied = !hasHandedOver && request.inputs['job-status'] !== 'cancelled';
  endStep(request, await finishRun(request, resumeRun(request, loadCheckpoint(folder, request.context), hasDied)));
  exitSoon();
}

function startStep(folder: string): RunRequest {
  logTo({ info, notice, warn: warning, error });
  survivePoliteSignals();
  return readRequest(readEnvironment(), folder);
}

function endStep(request: RunRequest, report: RunReport): void {
  writeOutputs(report, request.context.summaryFile);
  removeFolder(request.folder);
}

function openToLaterSteps(run: Run): void {
  for (const [name, value] of Object.entries(jobEnv(run))) exportVariable(name, value);
  addPath(commandFolder(run));
  setOutput('outcome', 'unchanged');
  setOutput('scheduled-at', run.phase.start.time?.at ?? '');
  log.info('Ready. What the next steps change lands when the job ends.');
}

function writeOutputs({ result, ok, summary }: RunReport, summaryFile?: string): void {
  const outputs = {
    outcome: result.outcome,
    changed: result.paths.length > 0,
    sha: result.sha,
    'rescue-branch': result.rescueBranch,
    'artifact-id': result.artifactId,
    'pull-request-number': result.proposal?.number,
    'pull-request-url': result.proposal?.url,
    'exit-code': result.exitCode,
    stage: result.stage,
    'scheduled-at': result.scheduledAt,
  };
  if (!ok) process.exitCode = 1;
  try {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
    if (summaryFile) appendFileSync(summaryFile, `\n${summary}\n`);
  } catch (error) {
    log.warn(`The outputs or the job summary could not be written: ${messageOf(error)}`);
  }
}
