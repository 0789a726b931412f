import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  abortedResult,
  beginRun,
  bodyEnv,
  cancelled,
  commandFolder,
  failedAt,
  finishRun,
  jobOf,
  parseInputs,
  reportRun,
  resumeRun,
  secretsAmong
} from "./chunk-AFEMLOKJ.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
import {
  ACTIONS_BOT
} from "./chunk-V5UIINB4.js";
import {
  makeScratchFolder,
  removeFolder
} from "./chunk-QXMZUQOC.js";
import {
  exitSoon,
  interruption,
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import {
  log,
  logTo
} from "./chunk-FSIGYGWH.js";
import {
  addSecret
} from "./chunk-JCK675B2.js";
import {
  addPath,
  error,
  exportVariable,
  getInput,
  info,
  saveState,
  setOutput,
  setSecret,
  summary,
  warning
} from "./chunk-NTMIQHKQ.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/action/outputs.ts
async function publish({ result, ok, summary: markdown }) {
  const outputs = {
    outcome: result.outcome,
    changed: result.paths.length > 0,
    sha: result.sha,
    "rescue-branch": result.rescueBranch,
    "artifact-id": result.artifactId,
    "exit-code": result.exitCode,
    stage: result.stage
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
  if (!ok) process.exitCode = 1;
  try {
    await summary.addRaw(`
${markdown}
`).write();
  } catch (error2) {
    log.warn(`The job summary could not be written: ${messageOf(error2)}`);
  }
}

// src/action/request.ts
function readRequest(folder) {
  const { inputs, mistakes } = parseInputs(getInput);
  for (const secret of secretsAmong(inputs)) {
    addSecret(secret);
    for (const line of secret.split("\n")) if (line.trim()) setSecret(line.trim());
  }
  inputs.author ??= ACTIONS_BOT;
  return { inputs, mistakes, body: inputs.run ? { argv: inBash(inputs.run), stdout: 1 } : void 0, folder };
}

// src/action/steps.ts
function runMainStep() {
  const folder = makeScratchFolder();
  saveState("run", folder);
  return step(folder, async (request) => {
    const run = await beginRun(request);
    if (interruption.aborted) {
      log.error("Interrupted. The post step lands what the job has done.");
      process.exitCode = 1;
    } else if (request.inputs.wrap && !run.journal.failure) openToLaterSteps(run);
    else return finishRun(run);
    return void 0;
  });
}
function runPostStep(folder) {
  return step(folder, async (request) => {
    const run = await resumeRun(request);
    return run ? finishRun(run) : abortedResult(jobOf(request.inputs), cancelled("setup"));
  });
}
async function step(folder, work) {
  logTo({ info, warn: warning, error });
  survivePoliteSignals();
  const request = readRequest(folder);
  const result = await work(request).catch(
    (failure) => abortedResult(jobOf(request.inputs), failedAt("setup", failure))
  );
  if (result) {
    const verdict = await reportRun(result);
    removeFolder(folder);
    await publish(verdict);
  }
  exitSoon();
}
function openToLaterSteps(run) {
  for (const [name, value] of Object.entries(bodyEnv(run))) exportVariable(name, value);
  addPath(commandFolder(run));
  log.info("Ready. What the next steps change lands when the job ends.");
}

export {
  runMainStep,
  runPostStep
};
