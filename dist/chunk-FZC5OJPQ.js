import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  beginRun,
  bodyEnv,
  commandFolder,
  conclude,
  resumeRun
} from "./chunk-IC52DXHI.js";
import {
  parseInputs,
  secretsAmong
} from "./chunk-BOTKRHAW.js";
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
  ACTIONS_BOT
} from "./chunk-63EMH2ER.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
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
} from "./chunk-GJJHVSX7.js";
import {
  SHORTEST_SECRET,
  addSecret
} from "./chunk-5XZXIUZ5.js";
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
  const short = Object.entries(inputs["secret-env"]).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET
  );
  for (const [name] of short)
    log.warn(`${name} is under ${SHORTEST_SECRET} characters, too short to be kept out of commits and records.`);
  inputs.author ??= ACTIONS_BOT;
  return { inputs, mistakes, body: inputs.run ? { argv: inBash(inputs.run), stdout: 1 } : void 0, folder };
}

// src/action/steps.ts
async function runMainStep() {
  const folder = makeScratchFolder();
  saveState("run", folder);
  const request = startStep(folder);
  const begun = beginRun(request);
  const run = await begun.catch(() => void 0);
  if (run && interruption.aborted) {
    log.error("Interrupted. The post step lands what the job has done.");
    process.exitCode = 1;
  } else if (run && request.inputs.wrap && !run.journal.failure) openToLaterSteps(run);
  else await finishStep(request, begun);
  exitSoon();
}
async function runPostStep(folder) {
  const request = startStep(folder);
  await finishStep(request, resumeRun(request));
  exitSoon();
}
function startStep(folder) {
  logTo({ info, warn: warning, error });
  survivePoliteSignals();
  return readRequest(folder);
}
async function finishStep(request, begun) {
  await publish(await conclude(request, begun));
  removeFolder(request.folder);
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
