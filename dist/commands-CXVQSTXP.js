import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  eventRecords,
  newEvent,
  readEvents
} from "./chunk-2XFCSGWQ.js";
import {
  CLAIM_GRACE_MS,
  History
} from "./chunk-PUBDOFNJ.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
import {
  execute
} from "./chunk-JNETRJAP.js";
import "./chunk-NYN3LSRJ.js";
import {
  exportFiles
} from "./chunk-ABHUSU3S.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  isSameRepository
} from "./chunk-PUE6DWKG.js";
import {
  count,
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  isSafeRelativePath
} from "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/commands.ts
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
var MOST_OUTPUT_BYTES = 64 * 1024;
var platform = {
  async judge(settings, scene) {
    const { queue, window } = settings;
    const events = (await readEvents(await scene.store(), queue)).filter(
      ({ repository }) => isSameRepository(repository, scene.setting.repository)
    );
    const recorded = new History(events).sendTimes().filter((time) => time >= scene.now - window && time <= scene.now - CLAIM_GRACE_MS).length;
    const held = await platformCount(settings, scene);
    return {
      level: held < recorded ? "alert" : "ok",
      summary: `In the last ${formatDuration(window)}, ${queue} recorded ${recorded} as sent and the platform holds ${held}.`,
      brief: `platform has ${held} of ${recorded} sent`,
      remedy: "Sends report success and do not arrive. Look at the account, and give the queue a `verify`.",
      job: events.findLast(({ event }) => event === "claimed")?.job,
      signal: "produced"
    };
  },
  async sabotage(settings, scene) {
    const origin = { job: "proof", run: "proof", attempt: "1", repository: scene.setting.repository };
    const at = new Date(scene.now - CLAIM_GRACE_MS).toISOString();
    const length = await platformCount(settings, scene) + 1;
    const events = Array.from({ length }, (_none, index) => newEvent(origin, `proof-${index}`, "sent", { at }));
    return {
      scene: await scene.withRecords(eventRecords(settings.queue, events)),
      how: `${count(length, "send")} that never happened were recorded`
    };
  }
};
async function platformCount(settings, scene) {
  const since = { HOLDFAST_SINCE: new Date(scene.now - settings.window).toISOString() };
  const { code, stdout, lines } = await runCheckCommand(settings, scene, scene.config.root, since);
  if (code === 0 && /^\d{1,6}$/.test(stdout.trim())) return Number(stdout);
  throw new Problem(
    `The command gave no count (exit ${code}: ${lines.at(-1) ?? "no output"}).`,
    "It must print one whole number below a million."
  );
}
var command = {
  async judge(settings, scene) {
    const inPast = (folder) => exportScene(scene, settings.run, folder).then(() => runCheckCommand(settings, scene, folder));
    const { code, lines } = await (scene.setting.isPast ? withScratchFolder(inPast) : runCheckCommand(settings, scene, scene.config.root));
    return {
      level: code === 0 ? "ok" : code === 1 ? "alert" : "error",
      summary: code > 1 ? `The command could not tell (exit ${code}).` : lines[0] ?? `The command exited with ${code}.`,
      isQuote: true,
      evidence: lines.slice(code > 1 ? 0 : 1),
      remedy: /[`\n]/.test(settings.run.trim()) ? "Run its command yourself: it is in .github/holdfast.yml." : `Run it yourself: \`${settings.run.trim()}\`.`
    };
  },
  async sabotage(settings, scene) {
    const revision = settings["fires-at"];
    if (!revision)
      throw new Misuse("Holdfast cannot know what would break it.", "Name a commit at which it alerts in `fires-at`.");
    const [here, copied] = [
      await this.judge(settings, scene),
      await this.judge(settings, scene.with({ isPast: true }))
    ];
    if (here.level === "ok" && copied.level !== "ok") {
      throw new Misuse(
        "It also fails in a plain copy of the present commit, so failing in an old one proves nothing.",
        "Reach what is not committed through $HOLDFAST_ROOT."
      );
    }
    return { scene: await scene.at(revision), how: `it was run at ${revision}` };
  }
};
async function exportScene({ setting: { repo, commit, config } }, script, folder) {
  await exportFiles(repo, commit, folder);
  for (const word of script.match(/[\w./-]+\.(sh|bash|[cm]?[jt]s|py|rb|pl|jq)\b/g) ?? []) {
    const path = word.replace(/^\.\//, "");
    if (isSafeRelativePath(path) && existsSync(join(config.root, path)))
      cpSync(join(config.root, path), join(folder, path), { force: false });
  }
}
async function runCheckCommand({ run, timeout }, scene, cwd, variables = {}) {
  const [program, ...args] = inBash(run);
  const printed = { stdout: "", stderr: "" };
  const keep = (stream) => (chunk) => {
    if (printed[stream].length < MOST_OUTPUT_BYTES) printed[stream] += chunk;
  };
  const env = {
    ...process.env,
    HOLDFAST_NOW: new Date(scene.now).toISOString(),
    HOLDFAST_ROOT: scene.config.root,
    ...variables
  };
  const limits = { timeoutMs: timeout, signal: interruption };
  const { code, stopped } = await execute(program, args, {
    cwd,
    env,
    limits,
    stdout: keep("stdout"),
    stderr: keep("stderr")
  });
  if (stopped) throw new Problem(`The command was stopped after ${formatDuration(timeout)}.`, "Raise its `timeout`.");
  const lines = mask(`${printed.stdout}
${printed.stderr}`).split("\n").filter((line) => line.trim());
  return { code, stdout: printed.stdout, lines: lines.slice(0, 10).map((line) => shortened(line.trim(), 300)) };
}
export {
  command,
  platform
};
