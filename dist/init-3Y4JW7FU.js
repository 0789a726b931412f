import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  SILENCE
} from "./chunk-T3NWO2YB.js";
import {
  printData
} from "./chunk-Z3CWITNI.js";
import "./chunk-NVQZBFYU.js";
import {
  CONFIG_PATHS
} from "./chunk-XKZTVAUU.js";
import {
  didYouMean
} from "./chunk-7LZXO2LY.js";
import {
  findRoot
} from "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/setup/init.ts
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var PARTS = {
  scrape: [".github/workflows/scrape.yml"],
  post: [
    ".github/workflows/post.yml",
    ".github/holdfast.yml",
    ...["queue.jsonl", "platform.mjs", "gate.mjs", "send.mjs", "verify.mjs"].map((file) => `poster/${file}`)
  ],
  watchdog: [".github/workflows/watchdog.yml"]
};
var TEMPLATE = new URL("../template/", import.meta.url);
function init(root, parts, uses) {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./-]+)$/.exec(uses) ?? [];
  if (!repository || !ref || repository.startsWith("OWNER/")) {
    throw new Misuse(
      `--uses is "${uses}".`,
      "Expected the owner/repo@ref that publishes Holdfast, such as acme/holdfast@v1."
    );
  }
  const files = [...new Set(parts.flatMap(filesOf))];
  const isThere = (file) => lstatSync(join(root, file), { throwIfNoEntry: false }) !== void 0;
  const kept = files.filter((file) => (CONFIG_PATHS.includes(file) ? CONFIG_PATHS : [file]).some(isThere));
  const written = files.filter((file) => !kept.includes(file));
  for (const file of written) {
    const text = templateFile(file).replace(/OWNER\/holdfast(\S*?[@/])v1\b/g, (_all, path) => repository + path + ref);
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { flag: "wx" });
  }
  return { written, kept };
}
function templateFile(file) {
  return readFileSync(new URL(file, TEMPLATE), "utf8");
}
function filesOf(part) {
  if (Object.hasOwn(PARTS, part)) return PARTS[part];
  throw new Misuse(`There is no part named ${part}.`, didYouMean(part, Object.keys(PARTS)));
}

// src/cli/commands/init.ts
var CONFIG = ".github/holdfast.yml";
function init2(parts, options) {
  const result = init(findRoot(".") ?? ".", parts, options.uses);
  const { written, kept } = result;
  const lacksQueue = kept.includes(CONFIG) && written.includes("poster/queue.jsonl");
  const paragraphs = [
    [...written.map((file) => `wrote ${file}`), ...kept.map((file) => `kept  ${file}, which was there already`)].join(
      "\n"
    ),
    lacksQueue && `Add the queue to your configuration:

${/^queues:\n( .*\n)+/m.exec(templateFile(CONFIG))?.[0].trimEnd()}`,
    written.length > 0 && "Commit and push to the default branch, and the schedules start. `holdfast doctor` checks the set-up.",
    written.length > 0 && `${SILENCE} For the monitor, put a healthchecks.io ping URL in the secret HEARTBEAT_URL, which the watchdog uses.`
  ];
  printData(options, result, () => paragraphs.filter(Boolean).join("\n\n"));
}
export {
  init2 as init
};
