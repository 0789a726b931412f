import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  isBranchProtected
} from "./chunk-MMVYNWBP.js";
import {
  Unreachable,
  isPassing,
  isUnanswered,
  mirroredRefs
} from "./chunk-XPATT2G7.js";
import {
  commitEdits,
  commitTree
} from "./chunk-272AFQFX.js";
import {
  isJsonPath,
  rowFormatOf
} from "./chunk-D4DJUROJ.js";
import {
  MAX_MANIFEST_BYTES,
  artifactsSpentBy,
  assertComplete,
  distinct,
  dropPaths,
  everyChange,
  isSpent,
  nameOf,
  netChanges,
  parseManifest,
  pathsOf,
  printManifest,
  versionsOf,
  writePack,
  writeTarball
} from "./chunk-EFFFBO4V.js";
import {
  lfsContents
} from "./chunk-N5YKXV37.js";
import {
  STATE_FOLDER,
  Store,
  isStatePath,
  monthOf,
  timestamp
} from "./chunk-KP66IY32.js";
import {
  FILE,
  SYMLINK,
  applyEdits,
  blobSizes,
  blobsOf,
  editsOf,
  foldersAbove,
  isRegular,
  isUnicode,
  listFiles,
  matchPaths,
  mergeLines,
  pathsMarked,
  readBlob,
  readBlobs,
  sameEntry,
  storeFiles,
  writeFileEntry,
  writeTree
} from "./chunk-ITE2MTJR.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import {
  isForbidden,
  statusOf
} from "./chunk-OAGYCQED.js";
import {
  isPullRequestEvent,
  isSameRepository,
  repositoryOf
} from "./chunk-SSEMPTBO.js";
import {
  count,
  listed,
  megabytes
} from "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import {
  networkTimeoutMs
} from "./chunk-QRYIES3P.js";
import {
  SECOND
} from "./chunk-ETM7ZDOM.js";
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
import {
  Problem,
  messageOf,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/state/receipts.ts
var FOLDER = `${STATE_FOLDER}receipts/`;
var schema = object({
  v: literal(1),
  rescue: string(),
  timestamp,
  /** Landed whole. */
  paths: array(string()),
  /** Row files of which only the added rows landed, each with the ids of the rows that did not. */
  addedRows: record(string(), array(string())).optional(),
  /** Present once nothing of the rescue is left to apply. */
  settled: _enum(["landed", "discarded", "replaced"]).optional()
});
var Receipts = class _Receipts {
  byRescue = /* @__PURE__ */ new Map();
  static async read(store) {
    const receipts = new _Receipts();
    for (const receipt of await store.rows(store.pathsIn(FOLDER), schema)) receipts.add(receipt);
    return receipts;
  }
  progressOf(rescue) {
    return this.byRescue.get(rescue) ?? { paths: /* @__PURE__ */ new Set(), addedRows: /* @__PURE__ */ new Map(), settled: false };
  }
  isSettled(rescue) {
    return this.progressOf(rescue).settled;
  }
  /** Takes note of a receipt, and returns it as the record to commit beside what it is for. */
  issue(receipt) {
    this.add(receipt);
    const now = (/* @__PURE__ */ new Date()).toISOString();
    return { [`${FOLDER}${monthOf(now)}.jsonl`]: [JSON.stringify({ v: 1, ...receipt, timestamp: now })] };
  }
  add({ rescue, paths, addedRows = {}, settled }) {
    const progress = this.progressOf(rescue);
    for (const path of paths) progress.paths.add(path);
    for (const [path, left] of Object.entries(addedRows)) progress.addedRows.set(path, left);
    progress.settled ||= settled !== void 0;
    this.byRescue.set(rescue, progress);
  }
};

// src/land/file-kinds.ts
var MAX_FILE_BYTES = 100 * 2 ** 20;
async function rowFormats(repo, changes) {
  const formats = /* @__PURE__ */ new Map();
  const others = [];
  for (const { path } of changes) {
    const format = rowFormatOf(path);
    if (format) formats.set(path, format);
    else others.push(path);
  }
  for (const path of await pathsMarked(repo, others, "merge", "union")) formats.set(path, "lines");
  return formats;
}

// src/land/added-rows.ts
async function addedRowsOf(repo, { path, before, after }, format, exceptIds) {
  if (!format || !isRegular(after) || before && !isRegular(before)) return void 0;
  if (Math.max(...(await blobSizes(repo, blobsOf([before, after]))).values()) > MAX_FILE_BYTES) return void 0;
  const { isMergeable, withAddedRows } = await import("./merge-CB6Y4ACC.js");
  const [was, now] = await readBlobs(repo, [before?.oid, after.oid]);
  if (!isMergeable(was) || !isMergeable(now)) return void 0;
  const grown = withAddedRows(was, now, format, exceptIds);
  return grown.equals(was) ? void 0 : { path, before, after: await writeFileEntry(repo, grown, (before ?? after).mode) };
}

// src/land/draft.ts
var Draft = class _Draft {
  constructor(repo, head, files) {
    this.repo = repo;
    this.head = head;
    this.files = files;
  }
  repo;
  head;
  files;
  /** Every path that it has changed. */
  touched = /* @__PURE__ */ new Set();
  uncommitted = /* @__PURE__ */ new Map();
  static async on(repo, tip) {
    return new _Draft(repo, tip, await listFiles(repo, tip));
  }
  get store() {
    return new Store(this.repo, this.files);
  }
  apply(edits) {
    for (const [path, entry] of edits) {
      if (sameEntry(entry, this.files.get(path))) continue;
      this.uncommitted.set(path, entry);
      this.touched.add(path);
    }
    applyEdits(this.files, edits);
  }
  async append(records) {
    for (const [path, lines] of Object.entries(records)) {
      const text = (await readBlob(this.repo, this.files.get(path)?.oid)).toString();
      const present = new Set(text.split(/\r?\n/));
      const missing = lines.filter((line) => !present.has(line));
      if (missing.length === 0) continue;
      const closed = text === "" || text.endsWith("\n") ? text : `${text}
`;
      this.apply(/* @__PURE__ */ new Map([[path, await writeFileEntry(this.repo, `${closed}${missing.join("\n")}
`)]]));
    }
  }
  /** Commits what has been applied, if anything has. `original` is a commit that already holds just that. */
  async commit(description, original) {
    if (original?.parent === this.head) this.head = original.sha;
    else if (this.uncommitted.size > 0)
      this.head = await commitEdits(this.repo, this.head, this.uncommitted, description);
    this.uncommitted = /* @__PURE__ */ new Map();
  }
};

// src/land/merge-changes.ts
async function mergeChanges(repo, files, changes, { prefer, newerSide } = {}) {
  const edits = /* @__PURE__ */ new Map();
  const conflicts = [];
  const contested = [];
  for (const change of changes) {
    const current = files.get(change.path);
    if (sameEntry(current, change.before)) edits.set(change.path, change.after);
    else if (!sameEntry(current, change.after)) contested.push(change);
  }
  const formats = await rowFormats(repo, contested);
  for (const { path, before, after } of contested) {
    const sides = { base: before, ours: files.get(path), theirs: after };
    const newer = await newerSide?.(path);
    const merged = newer ? { entry: sides[newer] } : await mergeFile(repo, path, sides, formats.get(path), prefer);
    if ("entry" in merged) edits.set(path, merged.entry);
    else if (prefer) edits.set(path, sides[prefer]);
    else conflicts.push({ path, reason: merged.conflict, ids: merged.ids });
  }
  for (const path of prefer === "theirs" ? [] : fileFolderClashes(files, edits)) {
    edits.delete(path);
    if (!prefer) conflicts.push({ path, reason: "one side has a file where the other has a folder" });
  }
  return { edits, conflicts };
}
async function mergeFile(repo, path, sides, format, prefer) {
  const { base, ours, theirs } = sides;
  const entries = [base, ours, theirs];
  if (entries.some((entry) => entry && !isRegular(entry)))
    return { conflict: "both sides changed a link or submodule" };
  if (!format && !(ours && theirs)) return { conflict: "one side deleted it and the other changed it" };
  const sizes = await blobSizes(repo, blobsOf(entries));
  if (Math.max(...sizes.values()) > MAX_FILE_BYTES) {
    return { conflict: `it is past the ${megabytes(MAX_FILE_BYTES)} limit for merging` };
  }
  const oids = entries.map((entry) => entry?.oid);
  const [was, held, offered] = await readBlobs(repo, oids);
  const merged = await mergeContent(repo, path, { base: was, ours: held, theirs: offered }, format, prefer);
  if ("conflict" in merged) return merged;
  if (merged.bytes.length === 0 && !(ours && theirs)) return { entry: void 0 };
  const mode = theirs && theirs.mode !== base?.mode ? theirs.mode : (ours ?? theirs)?.mode;
  return { entry: await writeFileEntry(repo, merged.bytes, mode) };
}
async function mergeContent(repo, path, versions, format, prefer) {
  if (versions.ours.equals(versions.base)) return { bytes: versions.theirs };
  if (versions.theirs.equals(versions.base)) return { bytes: versions.ours };
  const { isMergeable, mergeJson, mergeRows } = await import("./merge-CB6Y4ACC.js");
  if (!Object.values(versions).every(isMergeable)) return { conflict: "both sides changed a binary or LFS file" };
  if (format) return mergeRows(versions, format, prefer);
  if (isJsonPath(path)) return mergeJson(versions, prefer);
  const bytes = await mergeLines(repo, versions, prefer);
  return bytes ? { bytes } : { conflict: "both sides changed the same lines" };
}
function fileFolderClashes(files, edits) {
  const added = new Set([...edits].flatMap(([path, entry]) => entry && !files.has(path) ? path : []));
  if (added.size === 0) return added;
  const stays = (path) => files.has(path) && (!edits.has(path) || edits.get(path) !== void 0);
  const clashes = new Set([...added].filter((path) => foldersAbove(path).some(stays)));
  for (const path of files.keys()) {
    for (const folder of foldersAbove(path)) if (added.has(folder) && stays(path)) clashes.add(folder);
  }
  return clashes;
}

// src/land/replay.ts
async function replay(repo, draft, steps, options) {
  const trial = new Map(draft.files);
  const results = [];
  for (const { changes } of steps) {
    const { edits, conflicts } = await mergeChanges(repo, trial, changes, options);
    if (conflicts.length > 0) return false;
    applyEdits(trial, edits);
    results.push(edits);
  }
  for (const [index, step] of steps.entries()) {
    draft.apply(results[index]);
    if (index < steps.length - 1) await draft.commit(step, step.original);
  }
  return true;
}

// src/land/rebase.ts
async function rebase(site, { rescues, own, prefer }) {
  const draft = await Draft.on(site.repo, site.branch.tip);
  const receipts = await Receipts.read(draft.store);
  const rebasing = new Rebasing(site, draft, receipts, prefer);
  const earlier = distinct(rescues.flatMap(({ parcels }) => parcels)).filter(({ id }) => !receipts.isSettled(id));
  const recovery = {
    message: `Recover ${count(earlier.length, "rescued result")} of ${listed([...new Set(earlier.map(({ job }) => job))])}`,
    author: { date: earlier.at(-1)?.createdAt }
  };
  for (const parcel of earlier) {
    if (parcel.steps.length > 1) await draft.commit(recovery);
    await rebasing.add(parcel);
  }
  for (const rescue of artifactsSpentBy(rescues, receipts)) {
    await draft.append(receipts.issue({ rescue, paths: [], settled: "replaced" }));
  }
  await draft.commit(recovery);
  if (own && !receipts.isSettled(own.id)) {
    await rebasing.add(own);
    await draft.commit(own.steps.at(-1));
  }
  return { head: draft.head, paths: [...draft.touched], obstacles: rebasing.obstacles, receipts };
}
var Rebasing = class {
  constructor(site, draft, receipts, prefer) {
    this.site = site;
    this.draft = draft;
    this.receipts = receipts;
    this.prefer = prefer;
  }
  site;
  draft;
  receipts;
  prefer;
  obstacles = /* @__PURE__ */ new Map();
  /** When the version that this draft put at each path was made. */
  madeAt = /* @__PURE__ */ new Map();
  async add(parcel) {
    const landed = await this.land(parcel);
    await this.draft.append(parcel.records);
    const isNews = landed.settled || landed.paths.length > 0 || Object.keys(landed.addedRows ?? {}).length > 0;
    if (isNews && (parcel.copied || !landed.settled)) {
      await this.draft.append(this.receipts.issue({ rescue: parcel.id, ...landed }));
    }
  }
  async land(parcel) {
    const { repo, branch } = this.site;
    const progress = this.receipts.progressOf(parcel.id);
    const changes = await this.remainingChanges(parcel, progress);
    const whole = { paths: changes.map(({ path }) => path), settled: "landed" };
    for (const { commit, parent } of parcel.unanswered) if (await branch.contains(commit, parent)) return whole;
    const held = new Map(Object.entries(parcel.recovered?.held ?? {}));
    const permitted = changes.filter(({ path }) => !held.has(path));
    const options = { prefer: this.prefer, newerSide: (path) => this.newerSide(parcel, path) };
    const isIntact = held.size === 0 && progress.paths.size === 0 && progress.addedRows.size === 0;
    if (isIntact && parcel.steps.length > 1 && await replay(repo, this.draft, parcel.steps, options)) return whole;
    const { edits, conflicts } = await mergeChanges(repo, this.draft.files, permitted, options);
    const barred = changes.flatMap(({ path }) => held.has(path) ? { path, reason: held.get(path) } : []);
    if (conflicts.length + barred.length > 0) this.obstacles.set(parcel.id, [...conflicts, ...barred]);
    if (conflicts.length > 0) {
      const untouched = permitted.filter(({ path }) => !progress.addedRows.has(path));
      return { paths: [], addedRows: await this.landAddedRows(untouched, conflicts) };
    }
    this.draft.apply(edits);
    for (const path of parcel.generated) this.madeAt.set(path, Math.max(this.madeAt.get(path) ?? 0, timeOf(parcel)));
    return barred.length === 0 ? whole : { paths: permitted.map(({ path }) => path) };
  }
  async remainingChanges(parcel, progress) {
    const { repo } = this.site;
    const changes = netChanges(parcel.steps).filter(({ path }) => !progress.paths.has(path));
    const begun = changes.filter(({ path }) => progress.addedRows.has(path));
    const formats = await rowFormats(repo, begun);
    for (const change of begun) {
      const format = formats.get(change.path) ?? "lines";
      const landed = await addedRowsOf(repo, change, format, progress.addedRows.get(change.path));
      change.before = landed?.after ?? change.before;
    }
    return changes;
  }
  async landAddedRows(changes, conflicts) {
    const { repo } = this.site;
    const formats = await rowFormats(repo, changes);
    const disputed = new Map(conflicts.map(({ path, ids }) => [path, ids]));
    const landed = {};
    for (const change of changes) {
      const except = disputed.get(change.path) ?? [];
      const added = await addedRowsOf(repo, change, formats.get(change.path), except);
      const merged = added && await mergeChanges(repo, this.draft.files, [added]);
      if (!merged || merged.conflicts.length > 0) continue;
      this.draft.apply(merged.edits);
      landed[change.path] = except;
    }
    return landed;
  }
  async newerSide(parcel, path) {
    if (!parcel.generated.includes(path) || isStatePath(path)) return void 0;
    if (!parcel.recovered) return "theirs";
    const isOutdated = (this.madeAt.get(path) ?? 0) > timeOf(parcel) || await this.site.branch.changedSince(path, timeOf(parcel));
    return isOutdated ? "ours" : "theirs";
  }
};
function timeOf({ createdAt }) {
  return Date.parse(createdAt);
}

// src/land/push.ts
async function pushToBranch(site, cargo, checkpoint) {
  const { branch, remote } = site;
  const { own } = cargo;
  let unansweredPaths = own?.unanswered.length ? pathsOf(own) : void 0;
  let rejection;
  let plan;
  for (let retry = 0; ; retry++) {
    const startedAt = Date.now();
    try {
      if (rejection || unansweredPaths) await branch.refresh();
      plan = await rebase(site, cargo);
      if (plan.head === branch.tip) return { plan, paths: unansweredPaths ?? [] };
      if (rejection && retry > remote.retries) return { plan, paths: [], rejection };
      const leavesNoReceipt = own && !own.copied && !plan.obstacles.has(own.id);
      if (leavesNoReceipt) own.unanswered.push({ commit: plan.head, parent: branch.tip });
      checkpoint?.();
      rejection = await branch.push(plan.head);
      if (!rejection) return { plan, paths: plan.paths };
      if (isUnanswered(rejection)) unansweredPaths = plan.paths;
      else if (leavesNoReceipt) own.unanswered.pop();
    } catch (error) {
      if (!(error instanceof Unreachable)) return { paths: [], rejection: asRejection(error) };
      rejection = error.rejection;
    }
    const turns = remote.retries + (unansweredPaths ? 1 : 0);
    if (!isPassing(rejection) || retry >= turns) return { plan, paths: [], rejection };
    if (retry >= remote.retries) continue;
    log.info(`${rejection.what} Retry ${retry + 1} of ${remote.retries}.`);
    if (retry > 0 || rejection.kind !== "race") await remote.backOff(retry + 1, Date.now() - startedAt);
  }
}
function asRejection(error) {
  return error instanceof Unreachable ? error.rejection : { kind: "local", ...troubleOf(error), files: [] };
}

// src/land/admission.ts
function isOurs({ origin }, rescue) {
  return isSameRepository(rescue.repository, origin.repository) && !isPullRequestEvent(rescue.event);
}
async function admit(site, rescues, scope) {
  const { repo } = site;
  const changes = everyChange(rescues.flatMap(({ parcels }) => parcels));
  const paths = [...new Set(changes.map(({ path }) => path))];
  const covered = scope.paths.length > 0 ? await matchPaths(repo, paths, scope.paths) : new Set(paths);
  const admitted = rescues.filter(
    ({ parcels }) => everyChange(parcels).every(({ path }) => covered.has(path) || isStatePath(path))
  );
  const generated = await matchPaths(repo, paths, scope.generated);
  const rowsOnly = changes.length > 0 && scope.paths.length === 0 && await isProtected(site);
  const rowFiles = rowsOnly ? await rowFormats(repo, changes) : void 0;
  for (const parcel of admitted.flatMap(({ parcels }) => parcels)) {
    const held = [];
    for (const change of everyChange([parcel])) {
      const { path } = change;
      if (generated.has(path) && !parcel.generated.includes(path)) parcel.generated.push(path);
      if (/^\.github(\/|$)/i.test(path)) held.push([path, "nothing under .github/ is recovered unasked"]);
      else if (path.startsWith(".holdfast/receipts/")) held.push([path, "only Holdfast writes receipts"]);
      else if (await linksOutside(site, change)) held.push([path, "it is a link that may lead out of the workspace"]);
      else if (rowFiles && !rowFiles.has(path))
        held.push([path, "on a protected branch, a job without `paths` recovers only rows"]);
    }
    parcel.recovered = { held: Object.fromEntries(held) };
  }
  return admitted;
}
async function linksOutside({ repo }, { after }) {
  if (after?.mode !== SYMLINK) return false;
  return !isSafeRelativePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ""));
}
async function isProtected({ api, branch }) {
  const { GITHUB_REF: ref, GITHUB_REF_PROTECTED: flag } = process.env;
  if (ref === branch.ref && flag) return flag === "true";
  return api && branch.exists ? isBranchProtected(api, branch.name).catch(() => true) : false;
}

// src/land/survey.ts
import { rmSync as rmSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/github/artifacts.ts
import { createWriteStream, existsSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
var MOST_NAMES = 256;
var NETWORK_RETRIES = 2;
var SLOWEST_BYTES_PER_MS = 1e3;
function nthName(family, position) {
  return `${family}${position > 1 ? `-${position}` : ""}.tar.gz`;
}
async function uploadArtifact(family, file) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) return void 0;
  process.env.ACTIONS_ARTIFACT_UPLOAD_TIMEOUT_MS ??= String(2 * networkTimeoutMs());
  const { default: client, GHESNotSupportedError, NetworkError } = await import("./artifact-FGLG6FZP.js");
  return withScratchFolder(async (folder) => {
    for (let position = 1, retries = 0; ; ) {
      const name = nthName(family, position);
      if (!existsSync(join(folder, name))) symlinkSync(file, join(folder, name));
      try {
        const upload = client.uploadArtifact(name, [join(folder, name)], folder, { skipArchive: true });
        return (await Promise.race([upload, giveUpAfter(transferLimitMs(statSync(file).size))])).id;
      } catch (error) {
        if (error instanceof GHESNotSupportedError) return void 0;
        const isDropped = error instanceof NetworkError && retries++ < NETWORK_RETRIES;
        if (isDropped) await sleep(retries * SECOND);
        else if (!messageOf(error).includes("(409)") || position++ === MOST_NAMES) throw error;
      }
    }
  });
}
async function listArtifacts(api, family) {
  const octokit = await api.client();
  const query = { ...api.repo, per_page: 100 };
  const { artifacts, total_count: total } = (await octokit.rest.actions.listArtifactsForRepo(query)).data;
  const listed2 = artifacts.filter(({ name }) => name.replace(/(-\d{1,3})?\.tar\.gz$/, "") === family);
  for (let position = 1; total > artifacts.length && position <= MOST_NAMES; position++) {
    const named = await octokit.paginate(octokit.rest.actions.listArtifactsForRepo, {
      ...query,
      name: nthName(family, position)
    });
    if (named.length === 0) break;
    listed2.push(...named);
  }
  const found = /* @__PURE__ */ new Map();
  for (const { id, expired, size_in_bytes: bytes, workflow_run: run } of listed2) {
    if (!expired && run?.id && run.head_repository_id === run.repository_id)
      found.set(id, { id, runId: run.id, bytes });
  }
  return [...found.values()].sort((one, other) => other.id - one.id);
}
async function isFromPullRequest(api, { runId }) {
  const octokit = await api.client();
  const { data } = await octokit.rest.actions.getWorkflowRun({ ...api.repo, run_id: runId });
  return isPullRequestEvent(data.event);
}
async function downloadArtifact(api, { id, bytes }, file) {
  const octokit = await api.client();
  const { data } = await octokit.rest.actions.downloadArtifact({
    ...api.repo,
    artifact_id: id,
    archive_format: "zip",
    request: { parseSuccessResponseBody: false, signal: AbortSignal.timeout(transferLimitMs(bytes)) }
  });
  await pipeline(data, createWriteStream(file));
}
function transferLimitMs(bytes) {
  return 3 * networkTimeoutMs() + Math.ceil(bytes / SLOWEST_BYTES_PER_MS);
}
async function giveUpAfter(ms) {
  await sleep(ms, void 0, { ref: false });
  throw new Error("the artifact service did not answer in time");
}

// src/land/archive.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join as join2 } from "node:path";
var MAX_WHOLE_TREE_BYTES = 100 * 2 ** 20;
async function archive(site, manifest, localOnly = false) {
  const shelf = manifest.setAside ? "aside" : "rescue";
  const folder = shelfFolder(site.repo, shelf);
  const file = join2(folder, `${manifest.parcels.at(-1)?.id}.tar.gz`);
  mkdirSync(folder, { recursive: true });
  await writeTarball(site.repo, await layOut(site, manifest), `${file}.part`);
  renameSync(`${file}.part`, file);
  try {
    const id = localOnly ? void 0 : await uploadArtifact(artifactFamily(site, shelf), file);
    if (id === void 0) return { place: { kind: "local", file } };
    rmSync(file);
    return { place: { kind: "artifact", id } };
  } catch (error) {
    return { place: { kind: "local", file }, uploadError: messageOf(error) };
  }
}
function artifactFamily({ repo, branch }, shelf) {
  const target = `${repositoryOf(repo.originUrl).toLowerCase()}:${branch.name}`;
  return `holdfast-${shelf}-${createHash("sha256").update(target).digest("hex").slice(0, 8)}`;
}
function localArchives(repo, shelf) {
  const folder = shelfFolder(repo, shelf);
  const names = existsSync2(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".tar.gz")).map((name) => join2(folder, name));
}
function shelfFolder(repo, shelf) {
  return join2(repo.commonDir, "holdfast", shelf);
}
async function layOut(site, manifest) {
  const { repo } = site;
  const changes = netChanges(manifest.parcels.flatMap(({ steps }) => steps));
  const tree = manifest.setAside ? /* @__PURE__ */ new Map() : await unchangedFiles(site);
  applyEdits(tree, editsOf(changes));
  const layout = new Map([...tree].map(([path, entry]) => [`tree/${path}`, entry]));
  const versions = versionsOf(manifest);
  const loose = new Map(versions);
  for (const { path, before, after } of changes) {
    if (before) layout.set(`base/${path}`, before);
    for (const entry of [before, after])
      if (isRegular(entry) && isUnicode(path) && !path.includes("\n")) loose.delete(entry.oid);
  }
  if (loose.size > 0) layout.set("versions.pack", { mode: FILE, oid: await packed(repo, loose) });
  const lfs = await lfsContents(repo, [...versions.keys()]);
  for (const oid of await storeFiles(repo, [...lfs.values()])) layout.set(`lfs/${oid}`, { mode: FILE, oid });
  layout.set("manifest.json", await writeFileEntry(repo, printManifest(manifest)));
  return writeTree(repo, void 0, layout);
}
async function unchangedFiles({ repo, branch }) {
  if (repo.isEnabled("remote.origin.promisor")) return /* @__PURE__ */ new Map();
  const files = await listFiles(repo, branch.tip);
  const blobs = blobsOf([...files.values()]);
  const sizes = await blobSizes(repo, blobs);
  const total = blobs.reduce((sum, oid) => sum + (sizes.get(oid) ?? 0), 0);
  return total > MAX_WHOLE_TREE_BYTES ? /* @__PURE__ */ new Map() : files;
}
function packed(repo, blobs) {
  return withScratchFolder(async (folder) => {
    await writePack(repo, blobs, join2(folder, "pack"));
    return (await storeFiles(repo, [join2(folder, "pack")]))[0];
  });
}

// src/land/rescue-branch.ts
import { posix } from "node:path";
var PREFIXES = ["holdfast/rescue/", "holdfast-rescue/"];
var FOLDER2 = `${STATE_FOLDER}rescue/`;
var MANIFEST = `${FOLDER2}manifest.json`;
async function pushRescueBranch(site, cargo, manifest) {
  const { remote, origin } = site;
  const sha = await commitRescue(site, cargo, manifest);
  let prefix = PREFIXES[0];
  let suffix = "";
  let retries = Math.min(remote.retries, 1);
  for (; ; ) {
    const name = `${prefix}${origin.job}-${origin.run}${suffix}`;
    const rejection = await remote.push(`refs/heads/${name}`, sha, void 0);
    if (!rejection) return { kind: "branch", name, sha };
    if (rejection.kind === "race" && !suffix) suffix = `-${sha.slice(0, 8)}`;
    else if (rejection.kind === "name-clash" && prefix !== PREFIXES[1]) prefix = PREFIXES[1];
    else if (isPassing(rejection) && retries-- > 0) await remote.backOff(1, 0);
    else return rejection;
  }
}
async function commitRescue(site, cargo, manifest) {
  const { repo } = site;
  const { head } = await rebase(site, { ...cargo, prefer: "theirs" });
  const kept = /* @__PURE__ */ new Map([[MANIFEST, await writeFileEntry(repo, printManifest(manifest))]]);
  for (const [oid, path] of versionsOf(manifest))
    kept.set(`${FOLDER2}${oid}/_${posix.basename(path)}`, { mode: FILE, oid });
  const keeper = await commitEdits(repo, head, kept, { message: "Keep what recovery needs" });
  return commitTree(repo, `${head}^{tree}`, keeper, { message: `Rescue ${cargo.own.id} of ${cargo.own.job}` });
}
async function fetchRescueBranches({ repo, remote }) {
  const folders = PREFIXES.map((prefix) => `refs/heads/${prefix}`);
  const patterns = folders.map((folder) => `${folder}*`);
  if (!await remote.persist(() => remote.hasBranches(patterns))) return [];
  await remote.persist(() => remote.fetch(patterns, repo.isShallow ? ["--depth=2"] : []));
  const refs = await mirroredRefs(repo, folders);
  return refs.map(({ ref, sha }) => ({ kind: "branch", name: ref.slice("refs/heads/".length), sha }));
}
async function readRescueBranch({ repo }, { sha }) {
  const [[oid, size] = []] = await blobSizes(repo, [`${sha}^:${MANIFEST}`]);
  if (size === void 0) throw new Error("it has no manifest, or commits were added to it");
  if (size > MAX_MANIFEST_BYTES) throw new Error("its manifest is past the size limit");
  return parseManifest(await readBlob(repo, oid));
}
function deleteRescueBranch({ remote }, { name, sha }) {
  return remote.push(`refs/heads/${name}`, void 0, sha);
}

// src/land/survey.ts
async function lookForRescues(site, shelves = ["rescue"]) {
  const [branches, ...artifacts] = await Promise.all([
    fetchRescueBranches(site),
    ...shelves.map((shelf) => findArtifacts(site, shelf))
  ]);
  return { branches, artifacts: artifacts.flat(), files: shelves.flatMap((shelf) => localArchives(site.repo, shelf)) };
}
async function findArtifacts(site, shelf) {
  try {
    return site.api ? await listArtifacts(site.api, artifactFamily(site, shelf)) : [];
  } catch (error) {
    if (!isForbidden(error)) throw apiOutage(error);
    log.warn("The token may not list artifacts, so archived results are not recovered. Grant `actions: read`.");
    return [];
  }
}
async function openRescues(site, { branches, artifacts, files }) {
  const survey = { rescues: [], unreadable: [] };
  const open = async (place, read) => {
    try {
      const manifest = await read();
      if (manifest.branch !== site.branch.name) return;
      await assertComplete(site, manifest);
      survey.rescues.push({ ...manifest, place });
    } catch (error) {
      survey.unreadable.push({ place, why: messageOf(error) });
    }
  };
  const unpack = async (file) => (await import("./read-archive-KQIWDLBM.js")).readArchive(site.repo, file);
  for (const place of branches) await open(place, () => readRescueBranch(site, place));
  for (const file of files) await open({ kind: "local", file }, () => unpack(file));
  if (site.api && artifacts.length > 0) {
    const { api } = site;
    const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
    for (const artifact of artifacts) {
      const place = { kind: "artifact", id: artifact.id };
      const name = nameOf(place);
      if (receipts.isSettled(name) || survey.rescues.some(({ replaces }) => replaces.includes(name))) continue;
      await withScratchFolder(async (folder) => {
        const file = join3(folder, "archive.tar.gz");
        if (await downloadTrusted(api, artifact, file)) await open(place, () => unpack(file));
      });
    }
  }
  const timeOf2 = ({ parcels }) => Date.parse(parcels[0]?.createdAt ?? "");
  survey.rescues.sort((one, other) => timeOf2(one) - timeOf2(other));
  return survey;
}
async function downloadTrusted(api, artifact, file) {
  try {
    if (await isFromPullRequest(api, artifact)) return false;
    await downloadArtifact(api, artifact, file);
    return true;
  } catch (error) {
    const isGone = statusOf(error) === 404 || statusOf(error) === 410;
    if (isGone) return false;
    throw apiOutage(error);
  }
}
function apiOutage(error) {
  return new Problem(
    `Could not look for archived results (${messageOf(error)}).`,
    "Running without them could repeat their work. This usually clears by the next run."
  );
}
async function removeRescues(site, places) {
  for (const place of places) {
    if (place.kind === "local") rmSync2(place.file, { force: true });
    if (place.kind !== "branch") continue;
    const rejection = await deleteRescueBranch(site, place);
    if (rejection && rejection.kind !== "race") log.warn(`Could not delete ${place.name}. ${rejection.what}`);
  }
}

// src/land/refused-files.ts
function withholdRefusedFiles(own, rejection) {
  const paths = new Set(refusedIn(own, rejection));
  if (paths.size === 0) return void 0;
  const remaining = netChanges(own.steps).filter(({ path }) => paths.has(path));
  dropPaths(own, paths);
  const { kind, what, remedy } = rejection;
  return remaining.map((change) => ({ change, goesNowhere: kind === "secret", reason: kind, what, remedy }));
}
function holdRefusedFiles(rescues, rejection) {
  let isNews = false;
  for (const parcel of rescues.flatMap(({ parcels }) => parcels)) {
    const held = parcel.recovered?.held ?? {};
    const paths = refusedIn(parcel, rejection).filter((path) => held[path] !== rejection.what);
    if (paths.length === 0) continue;
    parcel.recovered = {
      held: { ...held, ...Object.fromEntries(paths.map((path) => [path, rejection.what])) },
      refused: true
    };
    isNews = true;
  }
  return isNews;
}
function refusedIn(parcel, { kind, files }) {
  const isNamed = ({ path, before, after }) => kind === "workflow-file" ? path.startsWith(".github/workflows/") : files.some((file) => file === path || [before, after].some((entry) => entry && file.includes(entry.oid)));
  return everyChange([parcel]).flatMap((change) => isNamed(change) ? change.path : []);
}

// src/land/recover.ts
async function recover(site, sighting, scope, push) {
  const found = await openRescues(site, sighting);
  const survey = { ...found, rescues: found.rescues.filter((rescue) => isOurs(site, rescue)) };
  if (survey.rescues.length + survey.unreadable.length === 0) {
    return { commit: site.branch.tip, paths: [], carried: [], outstanding: [] };
  }
  const rescues = await admit(site, survey.rescues, scope);
  let pushed = push ? await pushToBranch(site, { rescues }) : void 0;
  while (pushed?.rejection && holdRefusedFiles(rescues, pushed.rejection))
    pushed = await pushToBranch(site, { rescues });
  const plan = pushed && !pushed.rejection ? pushed.plan : await rebase(site, { rescues });
  const isHome = plan.head === site.branch.tip;
  const receipts = isHome ? plan.receipts : await Receipts.read(await Store.at(site.repo, site.branch.tip));
  const spent = survey.rescues.filter((rescue) => isSpent(rescue, receipts)).map(({ place }) => place);
  if (push) await removeRescues(site, spent);
  if (spent.length > 0) log.info(`Recovered ${count(spent.length, "rescue")}: ${listed(spent.map(nameOf))}.`);
  const obstacles = new Map([...plan.obstacles].map(([id, conflicts]) => [id, describeConflicts(conflicts)]));
  return {
    commit: plan.head,
    paths: pushed?.paths ?? [],
    carried: isHome ? [] : rescues.filter((rescue) => !isSpent(rescue, receipts)),
    outstanding: listOutstanding(survey, receipts, obstacles),
    rejection: pushed?.rejection
  };
}
function listOutstanding({ rescues, unreadable }, receipts, obstacles = /* @__PURE__ */ new Map()) {
  const places = new Map(rescues.flatMap(({ parcels: parcels2, place }) => parcels2.map(({ id }) => [id, nameOf(place)])));
  const parcels = distinct(rescues.flatMap((rescue) => rescue.parcels));
  return [
    ...parcels.map(({ id, job, createdAt }) => ({
      id,
      job,
      createdAt,
      where: `${places.get(id)}`,
      obstacle: obstacles.get(id)
    })),
    ...unreadable.map(({ place, why }) => ({
      id: nameOf(place),
      where: nameOf(place),
      obstacle: `it cannot be read: ${why}`
    }))
  ].filter(({ id }) => !receipts.isSettled(id));
}
function describeConflicts(conflicts) {
  return listed(
    conflicts.map(({ path, reason }) => `${path} (${reason})`),
    5
  );
}

export {
  Receipts,
  archive,
  MAX_FILE_BYTES,
  rowFormats,
  addedRowsOf,
  Draft,
  mergeChanges,
  replay,
  pushToBranch,
  asRejection,
  isOurs,
  withholdRefusedFiles,
  holdRefusedFiles,
  pushRescueBranch,
  lookForRescues,
  openRescues,
  removeRescues,
  recover,
  listOutstanding,
  describeConflicts
};
