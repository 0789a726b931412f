import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  blobSizes,
  readBlobs
} from "./chunk-ABHUSU3S.js";

// src/git/lfs.ts
import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
var LARGEST_POINTER = 1024;
function hasLfsFilter(repo) {
  return repo.config.has("filter.lfs.clean") || repo.config.has("filter.lfs.process");
}
function usesLfs(repo) {
  return hasLfsFilter(repo) && existsSync(objectFolder(repo));
}
async function lfsContents(repo, oids) {
  const contents = /* @__PURE__ */ new Map();
  if (!usesLfs(repo)) return contents;
  const small = [...await blobSizes(repo, oids)].flatMap(([oid, size]) => size < LARGEST_POINTER ? oid : []);
  for (const [index, blob] of (await readBlobs(repo, small)).entries()) {
    const hash = /^version https:\/\/git-lfs.*\noid sha256:([0-9a-f]{64})$/ms.exec(blob.toString())?.[1];
    const file = hash && join(objectFolder(repo), hash.slice(0, 2), hash.slice(2, 4), hash);
    if (file && existsSync(file)) contents.set(small[index], file);
  }
  return contents;
}
async function storeLfsContent(repo, file) {
  await repo.bytes(["lfs", "clean"], { input: createReadStream(file) });
}
function objectFolder(repo) {
  return join(repo.commonDir, "lfs", "objects");
}

export {
  hasLfsFilter,
  usesLfs,
  lfsContents,
  storeLfsContent
};
