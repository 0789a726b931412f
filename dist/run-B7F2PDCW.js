import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-Z3CWITNI.js";
import {
  abandonedJournals,
  beginRun,
  conclude,
  journalInClone,
  preserveWorkspace,
  refuseStoppedOperation,
  removeJournal,
  resumeRun,
  siteOptions
} from "./chunk-OYNCKGJM.js";
import "./chunk-J2RAWRLH.js";
import {
  parseInputs,
  secretsAmong
} from "./chunk-X5DCMJWF.js";
import "./chunk-QQIL6E7G.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-QI6NJQKK.js";
import "./chunk-NVQZBFYU.js";
import {
  refuseOutsideCi
} from "./chunk-BVHHZOWC.js";
import {
  loadConfig
} from "./chunk-XKZTVAUU.js";
import "./chunk-YUXQ3MKV.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-ZE2CX3KU.js";
import "./chunk-QRJLJ7PQ.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import {
  accessFor
} from "./chunk-JRNYFESU.js";
import {
  readStatus,
  releaseSpace
} from "./chunk-TF5ZNOSK.js";
import {
  Repository,
  findRoot,
  layoutOf
} from "./chunk-D2WFXRWV.js";
import {
  isAlive,
  ownIdentity,
  stopTree
} from "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import {
  removeFolder,
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  interruption,
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import {
  joinSession,
  readSession
} from "./chunk-JQAUNY3S.js";
import "./chunk-EYJXQVCT.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  addSecret
} from "./chunk-OKERUC4M.js";
import {
  ambientToken,
  readContext
} from "./chunk-PUE6DWKG.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  MINUTE,
  SECOND,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/run.ts
import { resolve } from "node:path";

// src/run/local.ts
import { join as join3 } from "node:path";

// src/process/lock.ts
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
async function takeLock(folder, signal, onWait) {
  const own = ownIdentity();
  const release = () => rmSync(join(folder, own), { force: true });
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; !signal.aborted; tries++) {
    writeFileSync(join(folder, own), "");
    const others = readdirSync(folder).filter((name) => name !== own);
    if (!others.some(isAlive)) {
      for (const dead of others) rmSync(join(folder, dead), { force: true });
      return release;
    }
    release();
    if (tries === 0) onWait();
    await sleep(100 + Math.random() * 400);
  }
  return void 0;
}

// src/run/abandoned.ts
import { lstatSync } from "node:fs";
import { basename, join as join2 } from "node:path";
var SLACK_MS = 3 * SECOND;
async function finishAbandonedRuns({ inputs: current }, ownDir) {
  for (const journal of abandonedJournals(ownDir)) {
    const { folder } = journal;
    const { token, "alert-webhook": webhook } = current;
    const inputs = { ...current, ...journal.inputs, token, "alert-webhook": webhook, "heartbeat-url": void 0 };
    const request = { inputs, mistakes: [], folder };
    const doubt = !recallSecrets(journal) ? "its secrets are not known any more" : await isChangedSince(request, journal) && "the clone has been changed since";
    if (doubt) {
      log.warn(`Run ${journal.id} was killed. What it left is not landed, since ${doubt}.`);
      await stopTree({ tag: basename(folder) });
      releaseSpace([ownDir]);
      removeJournal(request);
    } else {
      log.info(`Finishing run ${journal.id}, which was killed.`);
      await conclude(request, resumeRun(request, journal, true));
    }
    removeFolder(folder);
  }
}
function recallSecrets({ folder, secretNames = [] }) {
  const values = secretNames.flatMap((name) => process.env[name] || []);
  for (const value of values) addSecret(value);
  return readSession(folder) !== void 0 || values.length === secretNames.length;
}
async function isChangedSince({ inputs }, journal) {
  const { root, gitDir } = journal.clone;
  const writtenAt = (file) => lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const lastAlive = writtenAt(journalInClone(journal));
  const { changed } = await Repository.at(journal.clone, accessFor(siteOptions(inputs))).then((repo) => readStatus(repo)).catch(() => ({ changed: [] }));
  const files = [join2(gitDir, "HEAD"), join2(gitDir, "logs", "HEAD"), ...changed.map((path) => join2(root, path))];
  return files.some((file) => writtenAt(file) > lastAlive + SLACK_MS);
}

// src/run/local.ts
var TIME_TO_LAND_MS = 10 * MINUTE;
async function runLocally(request) {
  const { inputs } = request;
  const root = findRoot(inputs["repository-path"]);
  if (!root || joinSession()?.root === root) return conclude(request, beginRun(request));
  const { ownDir } = layoutOf(root);
  const patienceMs = inputs.timeout + TIME_TO_LAND_MS;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), Math.min(patienceMs, 2 ** 31 - 1));
  interruption.addEventListener("abort", () => giveUp.abort());
  const release = await takeLock(
    join3(ownDir, "lock"),
    giveUp.signal,
    () => log.info("Waiting for another run in this clone.")
  );
  clearTimeout(timer);
  if (!release) {
    const what = `Another run kept this clone until this one ${interruption.aborted ? "was stopped" : `had waited ${formatDuration(patienceMs)}`}.`;
    return conclude(request, Promise.reject(new Problem(what, "Run the job less often, or give each job a clone.")));
  }
  try {
    if (inputs["dry-run"]) return await preview(request, root);
    await finishAbandonedRuns(request, ownDir);
    return await conclude(request, beginRun(request));
  } finally {
    release();
  }
}
async function preview(request, root) {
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

// src/cli/commands/run.ts
async function run(words, options) {
  const fromEnvironment = {
    token: ambientToken(),
    "alert-webhook": process.env.HOLDFAST_ALERT_WEBHOOK,
    "heartbeat-url": process.env.HOLDFAST_HEARTBEAT_URL,
    "dry-run": String(readContext().dryRun)
  };
  const { inputs, mistakes } = parseInputs((input) => {
    const flag = options[input.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase())];
    return flag === void 0 ? fromEnvironment[input] : [flag].flat().join("\n");
  });
  const [mistake] = mistakes;
  if (mistake) throw new Misuse(mistake.what.replace(/^Input `(.*?)`/, "--$1"), mistake.remedy);
  for (const secret of [...secretsAmong(inputs), ...(options.secret ?? []).map(valueOfVariable)]) addSecret(secret);
  if (!inputs["dry-run"] && !readContext().inActions) {
    refuseOutsideCi(
      await loadConfig(findRoot(inputs["repository-path"]), findRoot(".")),
      inputs.job ?? words[0]
    );
  }
  survivePoliteSignals();
  const { result, ok } = await withScratchFolder(async (folder) => {
    const body = { argv: commandFromWords(words), stdout: options.json ? 2 : 1 };
    const paths = { "repository-path": resolve(inputs["repository-path"]) };
    return runLocally({
      inputs: { ...inputs, ...paths },
      mistakes,
      body,
      folder,
      local: { secretNames: options.secret ?? [] }
    });
  });
  if (options.json) printData(options, result, () => "");
  if (!ok) process.exitCode = result.stage === "setup" && result.exitCode === 2 ? 2 : 1;
}
function valueOfVariable(name) {
  const value = process.env[name];
  if (value) return value;
  throw new Misuse("A variable given to --secret is not set.", "Pass the variable's name, not its value.");
}
export {
  run
};
