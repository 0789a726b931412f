import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  readBlob,
  writeBlob
} from "./chunk-ABHUSU3S.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/git/filters.ts
async function readFiltered(repo, path, oid) {
  const filter = oid && await filterOf(repo, path);
  if (oid && filter && isInstalled(repo, filter)) return repo.bytes(["cat-file", "--filters", `--path=${path}`, oid]);
  const bytes = await readBlob(repo, oid);
  if (!filter || !bytes.includes(0)) return bytes;
  throw new Misuse(
    `${path} is stored through the filter ${filter}, which is not set up here.`,
    "Unlock it in an earlier step."
  );
}
async function writeFiltered(repo, path, content) {
  if (!await filterOf(repo, path)) return writeBlob(repo, content);
  return repo.text(["hash-object", "-w", `--path=${path}`, "--stdin"], { input: content });
}
async function filterOf(repo, path) {
  const value = (await repo.bytes(["check-attr", "-z", "filter", "--", path])).toString().split("\0")[2];
  return ["unspecified", "unset", "set"].includes(value ?? "unset") ? void 0 : value;
}
function isInstalled({ config }, filter) {
  return config.has(`filter.${filter}.smudge`) || config.has(`filter.${filter}.process`);
}

export {
  readFiltered,
  writeFiltered
};
