import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  beginRun,
  bodyEnv,
  commandFolder,
  conclude,
  loadJournal,
  resumeRun
} from "./chunk-OYNCKGJM.js";
import {
  parseInputs,
  secretsAmong
} from "./chunk-X5DCMJWF.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
import {
  ACTIONS_BOT
} from "./chunk-D2WFXRWV.js";
import {
  kill,
  ownIdentity
} from "./chunk-JNETRJAP.js";
import {
  makeScratchFolder,
  removeFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  exitSoon,
  interruption,
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import {
  log,
  logTo
} from "./chunk-LAN32BFL.js";
import {
  SHORTEST_SECRET,
  addSecret,
  maskableParts
} from "./chunk-OKERUC4M.js";
import {
  isDryRun
} from "./chunk-PUE6DWKG.js";
import {
  addPath,
  error,
  exportVariable,
  getInput,
  info,
  notice,
  saveState,
  setOutput,
  setSecret,
  summary,
  warning
} from "./chunk-6HVGBNEU.js";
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
  if (!ok) process.exitCode = 1;
  try {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
    await summary.addRaw(`
${markdown}
`).write();
  } catch (error2) {
    log.warn(`The outputs or the job summary could not be written: ${messageOf(error2)}`);
  }
}

// src/action/request.ts
function readRequest(folder) {
  const { inputs, mistakes } = parseInputs(getInput);
  for (const secret of secretsAmong(inputs)) {
    addSecret(secret);
    for (const part of maskableParts(secret)) setSecret(part);
  }
  const short = Object.entries(inputs["secret-env"]).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET
  );
  for (const [name] of short)
    log.warn(
      `${name} is under ${SHORTEST_SECRET} characters, too short to be masked or kept out of commits. If it is no secret, move it to \`env\`.`
    );
  inputs.author ??= ACTIONS_BOT;
  inputs["dry-run"] ||= isDryRun({ ...process.env, ...inputs.env });
  return { inputs, mistakes, body: inputs.run ? { argv: inBash(inputs.run), stdout: 1 } : void 0, folder };
}

// src/action/steps.ts
async function runMainStep() {
  const folder = makeScratchFolder();
  saveState("run", folder);
  saveState("process", ownIdentity());
  const request = startStep(folder);
  setOutput("outcome", "lost");
  const begun = beginRun(request);
  const run = await begun.catch(() => void 0);
  if (run && interruption.aborted) {
    log.error("Interrupted. The post step lands what the job has done.");
    process.exitCode = 1;
    saveState("ended", "interrupted");
  } else if (run && request.inputs.wrap && !run.journal.failure && !run.journal.landing) {
    openToLaterSteps(run);
    saveState("ended", "wrapping");
  } else {
    await finishStep(request, begun);
    saveState("ended", "finished");
  }
  exitSoon();
}
async function runPostStep(folder, main, hasHandedOver) {
  if (!hasHandedOver) await kill(main);
  const request = startStep(folder);
  const hasDied = !hasHandedOver && request.inputs["job-status"] !== "cancelled";
  await finishStep(request, resumeRun(request, loadJournal(request), hasDied));
  exitSoon();
}
function startStep(folder) {
  logTo({ info, notice, warn: warning, error });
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
  setOutput("outcome", "unchanged");
  log.info("Ready. What the next steps change lands when the job ends.");
}

export {
  runMainStep,
  runPostStep
};
