import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

// src/git/blobs.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
async function streamBlobs(repo, oids, begin) {
  const wanted = [...new Set(oids)];
  if (wanted.length === 0) return;
  let header = "";
  let missing;
  let remaining = 0;
  let receive;
  const stdout = (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (remaining > 0) {
        const taken = Math.min(remaining, chunk.length - at);
        remaining -= taken;
        receive(chunk.subarray(at, at + taken - (remaining === 0 ? 1 : 0)));
        at += taken;
        continue;
      }
      const next = chunk.indexOf("\n", at) + 1 || chunk.length;
      header += chunk.toString("latin1", at, next);
      at = next;
      if (!header.endsWith("\n")) return;
      const [oid = "", , size] = header.split(" ");
      header = "";
      if (size === void 0) missing = oid;
      else [receive, remaining] = [begin(oid, Number(size)), Number(size) + 1];
    }
  };
  await repo.bytes(["cat-file", "--batch", "--buffer"], { input: `${wanted.join("\n")}
`, stdout });
  if (missing) throw new Problem(`Object ${missing} is missing from the clone.`, "Run the job again on a fresh one.");
}
async function readBlobs(repo, oids) {
  const blobs = /* @__PURE__ */ new Map();
  const present = oids.filter((oid) => oid !== void 0);
  await streamBlobs(repo, present, (oid, size) => {
    const blob = Buffer.allocUnsafe(size);
    blobs.set(oid, blob);
    let filled = 0;
    return (piece) => {
      filled += piece.copy(blob, filled);
    };
  });
  return oids.map((oid) => blobs.get(oid) ?? Buffer.alloc(0));
}
async function readBlob(repo, oid) {
  return (await readBlobs(repo, [oid]))[0];
}
async function blobSizes(repo, oids) {
  if (oids.length === 0) return /* @__PURE__ */ new Map();
  const report = await repo.text(["cat-file", "--batch-check", "--buffer"], { input: `${oids.join("\n")}
` });
  const blobs = [...report.matchAll(/^(\w+) blob (\d+)$/gm)];
  return new Map(blobs.map(([, oid, size]) => [oid, Number(size)]));
}
function writeBlob(repo, content) {
  return repo.text(["hash-object", "-w", "--no-filters", "--stdin"], { input: content });
}
async function storeFiles(repo, files) {
  if (files.length === 0) return [];
  const args = ["hash-object", "-w", "--no-filters", "--stdin-paths"];
  return (await repo.text(args, { input: `${files.join("\n")}
` })).split("\n");
}
function mergeLines(repo, versions, prefer) {
  return withScratchFolder(async (folder) => {
    const files = ["ours", "base", "theirs"].map((side) => {
      writeFileSync(join(folder, side), versions[side]);
      return join(folder, side);
    });
    const { code, stdout } = await repo.attempt(["merge-file", "-p", ...prefer ? [`--${prefer}`] : [], ...files]);
    return code === 0 ? stdout : void 0;
  });
}

// src/git/trees.ts
import { join as join2 } from "node:path";

// src/git/paths.ts
import { isUtf8 } from "node:buffer";
var STRAY_BYTE = /([\udc80-\udcff])/u;
function decodeFields(output) {
  if (isUtf8(output)) return output.toString().split("\0").slice(0, -1);
  const fields = output.toString("latin1").split("\0").slice(0, -1);
  return fields.map((field) => {
    const bytes = Buffer.from(field, "latin1");
    if (isUtf8(bytes)) return bytes.toString();
    return field.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(56320 + byte.charCodeAt(0)));
  });
}
function encodeFields(fields) {
  const parts = fields.map((field) => `${field}\0`).join("").split(STRAY_BYTE);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 ? "latin1" : "utf8")));
}
function isUnicode(path) {
  return !STRAY_BYTE.test(path);
}
function foldersAbove(path) {
  const folders = [];
  for (let slash = path.indexOf("/"); slash > 0; slash = path.indexOf("/", slash + 1)) {
    folders.push(path.slice(0, slash));
  }
  return folders;
}

// src/git/trees.ts
var FILE = "100644";
var EXECUTABLE = "100755";
var SYMLINK = "120000";
var SUBMODULE = "160000";
function sameEntry(one, other) {
  return one?.oid === other?.oid && one?.mode === other?.mode;
}
function isRegular(entry) {
  return entry?.mode === FILE || entry?.mode === EXECUTABLE;
}
function blobsOf(entries) {
  return entries.flatMap((entry) => entry && entry.mode !== SUBMODULE ? entry.oid : []);
}
function editsOf(changes) {
  return new Map(changes.map(({ path, after }) => [path, after]));
}
function applyEdits(files, edits) {
  for (const [path, entry] of edits) {
    if (entry) files.set(path, entry);
    else files.delete(path);
  }
}
async function writeFileEntry(repo, content, mode = FILE) {
  return { mode, oid: await writeBlob(repo, content) };
}
async function listFiles(repo, commit, within = []) {
  const listing = await repo.bytes(["ls-tree", "-r", "-z", commit, "--", ...within]);
  const files = /* @__PURE__ */ new Map();
  for (const line of decodeFields(listing)) {
    const tab = line.indexOf("	");
    files.set(line.slice(tab + 1), { mode: line.slice(0, 6), oid: line.slice(line.indexOf(" ", 7) + 1, tab) });
  }
  return files;
}
async function diffTrees(repo, from, to) {
  return parseRawDiff(await repo.bytes(["diff-tree", "-r", "-z", "--no-renames", from, to]));
}
function parseRawDiff(output) {
  const fields = decodeFields(output);
  const entry = (mode = "", oid = "") => mode === "000000" ? void 0 : { mode, oid };
  const changes = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode, newMode, oldOid, newOid] = fields[index].slice(1).split(" ");
    changes.push({ path: fields[index + 1], before: entry(oldMode, oldOid), after: entry(newMode, newOid) });
  }
  return changes;
}
function writeTree(repo, base, edits) {
  return withTemporaryIndex(async (env) => {
    if (base) await repo.bytes(["read-tree", base], { env });
    await editIndex(repo, edits, env);
    return repo.text(["write-tree", "--missing-ok"], { env });
  });
}
async function editIndex(repo, edits, env) {
  const removal = `0 ${"0".repeat(repo.config.get("extensions.objectformat") === "sha256" ? 64 : 40)}`;
  const lines = [...edits].map(([path, entry]) => `${entry ? `${entry.mode} ${entry.oid}` : removal}	${path}`);
  await repo.bytes(["update-index", "-z", "--index-info"], { env, input: encodeFields(lines) });
}
async function matchPaths(repo, paths, pathspecs) {
  if (paths.length === 0 || pathspecs.length === 0) return /* @__PURE__ */ new Set();
  const empty = await writeFileEntry(repo, "");
  const matched = await withTemporaryIndex(async (env) => {
    await editIndex(repo, new Map(paths.map((path) => [path, empty])), env);
    return new Set(decodeFields(await repo.bytes(["ls-files", "-z", "--", ...pathspecs], { env })));
  });
  const listed = new Set(paths);
  const displaced = new Set(paths.flatMap(foldersAbove).filter((folder) => listed.has(folder)));
  if (displaced.size === 0) return matched;
  const groups = [[...displaced], paths.filter((path) => !displaced.has(path))];
  const results = await Promise.all(groups.map((group) => matchPaths(repo, group, pathspecs)));
  return new Set(results.flatMap((result) => [...result]));
}
async function pathsMarked(repo, paths, name, value) {
  if (paths.length === 0) return [];
  const fields = decodeFields(await repo.bytes(["check-attr", "-z", "--stdin", name], { input: encodeFields(paths) }));
  return paths.filter((_path, index) => fields[index * 3 + 2] === value);
}
function exportFiles(repo, commit, folder) {
  return withTemporaryIndex(async (env) => {
    await repo.bytes(["read-tree", commit], { env });
    await repo.bytes(["checkout-index", "--all", `--prefix=${folder}/`], { env });
  });
}
function withTemporaryIndex(work) {
  return withScratchFolder((folder) => work({ GIT_INDEX_FILE: join2(folder, "index") }));
}

export {
  streamBlobs,
  readBlobs,
  readBlob,
  blobSizes,
  writeBlob,
  storeFiles,
  mergeLines,
  decodeFields,
  encodeFields,
  isUnicode,
  foldersAbove,
  FILE,
  SYMLINK,
  SUBMODULE,
  sameEntry,
  isRegular,
  blobsOf,
  editsOf,
  applyEdits,
  writeFileEntry,
  listFiles,
  diffTrees,
  parseRawDiff,
  writeTree,
  editIndex,
  matchPaths,
  pathsMarked,
  exportFiles,
  withTemporaryIndex
};
