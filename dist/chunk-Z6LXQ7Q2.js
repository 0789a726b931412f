import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/process/scratch.ts
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
function makeScratchFolder() {
  const parent = process.env.RUNNER_TEMP || tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, "holdfast-"));
}
function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
}
async function withScratchFolder(work) {
  const folder = makeScratchFolder();
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}

export {
  makeScratchFolder,
  removeFolder,
  withScratchFolder
};
