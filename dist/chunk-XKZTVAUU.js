import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/config/config.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var CONFIG_PATHS = [".github/holdfast.yml", ".github/holdfast.yaml"];
var DEFAULT_SETTINGS = {
  writer: "ci",
  timezone: "UTC",
  budgets: {},
  queues: {},
  checks: {},
  "skip-checks": []
};
async function loadConfig(...roots) {
  const folders = roots.filter((root) => root !== void 0);
  for (const root of folders) {
    const path = CONFIG_PATHS.find((candidate) => existsSync(join(root, candidate)));
    if (path) return { ...(await import("./parse-DAZ7U5LW.js")).parseSettings(readFileSync(join(root, path)), path), root };
  }
  return { ...DEFAULT_SETTINGS, root: folders[0] ?? "." };
}

// src/config/workflow-sources.ts
import { existsSync as existsSync2, readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { join as join2 } from "node:path";
var WORKFLOW_FOLDER = ".github/workflows";
function readWorkflowSources(root) {
  const folder = join2(root, WORKFLOW_FOLDER);
  const files = existsSync2(folder) ? readdirSync(folder).filter((file) => /\.ya?ml$/.test(file)) : [];
  return files.sort().map((file) => ({ file, text: readFileSync2(join2(folder, file), "utf8") }));
}

export {
  CONFIG_PATHS,
  DEFAULT_SETTINGS,
  loadConfig,
  WORKFLOW_FOLDER,
  readWorkflowSources
};
