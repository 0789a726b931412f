import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  isStatePath,
  joinRecords,
  timestamp
} from "./chunk-NYN3LSRJ.js";
import {
  blobSizes,
  blobsOf,
  sameEntry
} from "./chunk-ABHUSU3S.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  isSafeRelativePath
} from "./chunk-VSMCAPQU.js";
import {
  _enum,
  array,
  literal,
  object,
  record,
  string
} from "./chunk-YWDLKNTF.js";

// src/land/parcel.ts
function withoutStateChanges(step2) {
  const changes = step2.changes.filter(({ path }) => !isStatePath(path));
  return changes.length === step2.changes.length ? step2 : { ...step2, changes, original: void 0 };
}
function newParcel(id, job, steps, records = {}) {
  return { id, job, createdAt: (/* @__PURE__ */ new Date()).toISOString(), steps, records, generated: [], unanswered: [] };
}
function netChanges(steps) {
  const net = /* @__PURE__ */ new Map();
  for (const change of steps.flatMap((step2) => step2.changes)) {
    net.set(change.path, { ...change, before: (net.get(change.path) ?? change).before });
  }
  return [...net.values()].filter(({ before, after }) => !sameEntry(before, after));
}
function pathsOf({ steps }) {
  return netChanges(steps).map(({ path }) => path);
}
function everyChange(parcels) {
  return parcels.flatMap(({ steps }) => steps.flatMap(({ changes }) => changes));
}
function isEmpty({ steps, records }) {
  return steps.every(({ changes }) => changes.length === 0) && Object.keys(records).length === 0;
}
function dropPaths(parcel, paths) {
  const { message, author } = parcel.steps.at(-1);
  parcel.steps = [{ message, author, changes: netChanges(parcel.steps).filter(({ path }) => !paths.has(path)) }];
}
function distinct(parcels) {
  const byId = /* @__PURE__ */ new Map();
  for (const parcel of parcels) {
    const first = byId.get(parcel.id);
    if (!first) byId.set(parcel.id, parcel);
    else {
      const pushes = new Map([...first.unanswered, ...parcel.unanswered].map((push) => [push.commit, push]));
      first.unanswered = [...pushes.values()];
      first.records = joinRecords(first.records, parcel.records);
    }
  }
  return [...byId.values()];
}

// src/git/packing.ts
import { closeSync, createReadStream, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
function writeTarball(repo, tree, file) {
  return withScratchFolder(async (gitDir) => {
    const format = repo.config.get("extensions.objectformat") ?? "sha1";
    const bare = { GIT_DIR: gitDir, GIT_WORK_TREE: void 0 };
    await repo.bytes(["init", "--bare", "--template=", `--object-format=${format}`], { env: bare });
    mkdirSync(join(gitDir, "info"));
    const verbatim = "* -export-ignore -export-subst -text -eol -filter -ident -working-tree-encoding\n";
    writeFileSync(join(gitDir, "info", "attributes"), verbatim);
    const env = { ...bare, GIT_OBJECT_DIRECTORY: join(repo.commonDir, "objects") };
    const streaming = ["core.bigFileThreshold=1m", "core.packedGitLimit=64m", "core.packedGitWindowSize=16m"];
    const settings = streaming.flatMap((setting) => ["-c", setting]);
    await repo.bytes([...settings, "archive", "--format=tar.gz", "-1", `--output=${file}`, tree], { env });
  });
}
function writePack(repo, blobs, file) {
  const lines = [...blobs].map(([oid2, path]) => `${oid2} ${path.replaceAll("\n", " ")}
`);
  return pack(repo, [], lines.join(""), file);
}
function packObjects(repo, objects, except, file) {
  return pack(repo, ["--revs"], [...objects, `^${except}`, ""].join("\n"), file);
}
async function pack(repo, options, input, file) {
  const descriptor = openSync(file, "w");
  try {
    const stdout = (chunk) => writeSync(descriptor, chunk);
    await repo.bytes(["pack-objects", "-q", "--stdout", ...options], { input, stdout });
  } finally {
    closeSync(descriptor);
  }
}
async function readPack(repo, file) {
  await repo.bytes(["unpack-objects", "-q", "--strict"], { input: createReadStream(file) });
}

// src/land/rescue.ts
var MAX_MANIFEST_BYTES = 64 * 2 ** 20;
var commitTime = timestamp.refine((text) => /^(19[7-9]|20\d)\d-\d\d-\d\dT/.test(text), "is no date that git takes");
var oid = string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
var entry = object({ mode: _enum(["100644", "100755", "120000", "160000"]), oid }).optional();
var step = object({
  message: string(),
  author: object({ name: string(), email: string(), date: timestamp }).partial().optional(),
  changes: array(
    object({ path: string().refine(isSafeRelativePath, "leaves the working tree"), before: entry, after: entry })
  )
});
var recordFile = string().regex(/^\.holdfast\/(ledger|effects|coverage)\/.+\.jsonl$/).refine(isSafeRelativePath);
var manifestSchema = object({
  v: literal(1, "was written by a newer Holdfast"),
  repository: string(),
  branch: string(),
  event: string().optional(),
  /** Why it was set aside, if it was. */
  setAside: string().optional(),
  /** Artifacts whose parcels it carries. A token that can read artifacts cannot delete them. */
  replaces: array(string().regex(/^artifact-\d+$/)),
  parcels: array(
    object({
      id: string().regex(/^[\w.-]{1,100}$/),
      job: string().max(200),
      createdAt: commitTime,
      steps: array(step).min(1),
      records: record(
        recordFile,
        array(
          string().regex(/^\{.*\}$/s).refine((line) => !line.includes("\n"))
        )
      ),
      generated: array(string()),
      unanswered: array(object({ commit: oid, parent: oid }))
    })
  ).min(1)
});
function newManifest({ origin, branch, context }, parcels, replaced) {
  const replaces = [...new Set(replaced.flatMap(artifactsOf))];
  return { v: 1, repository: origin.repository, branch: branch.name, event: context.event, replaces, parcels };
}
function printManifest(manifest) {
  return `${JSON.stringify(manifestSchema.parse(manifest), null, 1)}
`;
}
function parseManifest(bytes) {
  const result = manifestSchema.safeParse(JSON.parse(bytes.toString()));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new Error(`${issue?.path.join(".")} in its manifest: ${issue?.message}`);
  }
  const parcels = result.data.parcels.map((parcel) => ({
    ...parcel,
    steps: parcel.steps.map(withoutStateChanges),
    copied: true,
    recovered: { held: {} }
  }));
  return { ...result.data, parcels };
}
function versionsOf({ parcels }) {
  const changes = everyChange(parcels);
  return new Map(changes.flatMap(({ path, before, after }) => blobsOf([before, after]).map((blob) => [blob, path])));
}
async function assertComplete({ repo }, manifest) {
  const versions = versionsOf(manifest);
  const present = await blobSizes(repo, [...versions.keys()]);
  for (const [blob, path] of versions) if (!present.has(blob)) throw new Error(`a version of ${path} is missing`);
}
function nameOf(place) {
  return place.kind === "branch" ? place.name : place.kind === "artifact" ? `artifact-${place.id}` : place.file;
}
function isSpent({ parcels, isPart }, receipts) {
  return !isPart && parcels.every(({ id }) => receipts.isSettled(id));
}
function artifactsSpentBy(rescues, receipts) {
  const spent = rescues.filter((rescue) => isSpent(rescue, receipts)).flatMap(artifactsOf);
  return [...new Set(spent)].filter((artifact) => !receipts.isSettled(artifact));
}
function artifactsOf({ place, replaces }) {
  return place.kind === "artifact" ? [nameOf(place), ...replaces] : replaces;
}

export {
  withoutStateChanges,
  newParcel,
  netChanges,
  pathsOf,
  everyChange,
  isEmpty,
  dropPaths,
  distinct,
  writeTarball,
  writePack,
  packObjects,
  readPack,
  MAX_MANIFEST_BYTES,
  newManifest,
  printManifest,
  parseManifest,
  versionsOf,
  assertComplete,
  nameOf,
  isSpent,
  artifactsSpentBy
};
