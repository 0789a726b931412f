import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  isBranchProtected
} from "./chunk-MMVYNWBP.js";
import {
  Unreachable,
  mirroredRefs
} from "./chunk-TF5ZNOSK.js";
import {
  commitEdits,
  commitTree,
  listCommits
} from "./chunk-2V2UBWMB.js";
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
} from "./chunk-VCEPZEOO.js";
import {
  lfsContents
} from "./chunk-ML2XAY73.js";
import {
  isPassing,
  isUnanswered
} from "./chunk-DT2C2BTC.js";
import {
  isForbidden,
  statusOf
} from "./chunk-IVDD35WW.js";
import {
  STATE_FOLDER,
  Store,
  monthOf,
  timestamp
} from "./chunk-NYN3LSRJ.js";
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
} from "./chunk-ABHUSU3S.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  isJsonPath,
  rowFormatOf
} from "./chunk-D4DJUROJ.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  isPullRequestEvent,
  isSameRepository,
  repositoryOf
} from "./chunk-PUE6DWKG.js";
import {
  count,
  listed,
  megabytes
} from "./chunk-BVUDVW3Z.js";
import {
  networkTimeoutMs
} from "./chunk-4LET6YIY.js";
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
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Problem,
  messageOf,
  troubleOf
} from "./chunk-2EXSOF4V.js";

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

// src/land/admission.ts
function isOurs({ origin }, rescue) {
  return isSameRepository(rescue.repository, origin.repository) && !isPullRequestEvent(rescue.event);
}
async function admit(site, rescues, scope) {
  const { repo } = site;
  const changes = everyChange(rescues.flatMap(({ parcels: parcels2 }) => parcels2));
  const paths = [...new Set(changes.map(({ path }) => path))];
  const covered = scope.paths.length > 0 ? await matchPaths(repo, paths, scope.paths) : new Set(paths);
  const admitted = rescues.filter(({ parcels: parcels2 }) => everyChange(parcels2).every(({ path }) => covered.has(path)));
  const parcels = admitted.flatMap((rescue) => rescue.parcels);
  const generated = await matchPaths(repo, paths, scope.generated);
  const held = await heldPaths(site, parcels, scope);
  for (const parcel of parcels) {
    const own = everyChange([parcel]).map(({ path }) => path);
    parcel.generated = [.../* @__PURE__ */ new Set([...parcel.generated, ...own.filter((path) => generated.has(path))])];
    parcel.recovered = { held: held(parcel) };
  }
  return admitted;
}
async function heldPaths(site, parcels, scope) {
  const { repo } = site;
  const changes = everyChange(parcels);
  const isGuarded = changes.length > 0 && scope.paths.length === 0 && await isProtected(site);
  const data = isGuarded && [
    await rowFormats(repo, changes),
    await matchPaths(
      repo,
      changes.map(({ path }) => path),
      scope.generated
    )
  ];
  const reasons = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const hold = (reason) => reasons.set(change, [change.path, reason]);
    if (/^\.github(\/|$)/i.test(change.path)) hold("nothing under .github/ is recovered unasked");
    else if (await linksOutside(site, change)) hold("it is a link that may lead out of the workspace");
    else if (data && !data.some((paths) => paths.has(change.path)))
      hold("on a protected branch, only rows and files in `paths` or `generated` are recovered");
  }
  return (parcel) => Object.fromEntries(
    everyChange([parcel]).map((change) => reasons.get(change)).filter((held) => held !== void 0)
  );
}
async function linksOutside({ repo }, { after }) {
  if (after?.mode !== SYMLINK) return false;
  return !isSafeRelativePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ""));
}
async function isProtected({ api, branch, repo, context }) {
  const written = repositoryOf(repo.originUrl);
  const isEventsBranch = isSameRepository(written, context.repository) && context.ref === branch.ref;
  if (isEventsBranch && context.isRefProtected !== void 0) return context.isRefProtected;
  return api && branch.exists ? isBranchProtected(api.of(written), branch.name).catch(() => true) : false;
}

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

// src/land/added-rows.ts
function addedRowsOf(repo, change, format) {
  return grown(repo, change, format, (merge, ...versions) => merge.withAddedRows(...versions));
}
function receiptedRowsOf(repo, change, format, exceptIds) {
  return grown(repo, change, format, (merge, ...versions) => merge.withReceiptedRows(...versions, exceptIds));
}
function receiptableRowsOf(repo, change, format, exceptIds) {
  return grown(repo, change, format, (merge, ...versions) => {
    const certain = merge.withAddedRows(...versions, exceptIds);
    return certain.equals(merge.withReceiptedRows(...versions, exceptIds)) ? certain : versions[0];
  });
}
async function grown(repo, { path, before, after }, format, grow) {
  if (!format || !isRegular(after) || before && !isRegular(before)) return void 0;
  if (Math.max(...(await blobSizes(repo, blobsOf([before, after]))).values()) > MAX_FILE_BYTES) return void 0;
  const merge = await import("./merge-T7HUHQZX.js");
  const [was, now] = await readBlobs(repo, [before?.oid, after.oid]);
  const bytes = [was, now].every(merge.isMergeable) ? grow(merge, was, now, format) : was;
  return bytes.equals(was) ? void 0 : { path, before, after: await writeFileEntry(repo, bytes, (before ?? after).mode) };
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
async function mergeChanges(repo, files, changes, { prefer, overwrites } = {}) {
  const edits = /* @__PURE__ */ new Map();
  const conflicts = [];
  const contested = [];
  const folded = [];
  for (const change of changes) {
    const current = files.get(change.path);
    if (sameEntry(current, change.before)) edits.set(change.path, change.after);
    else if (!sameEntry(current, change.after)) contested.push(change);
    else if (change.after) folded.push(change.path);
  }
  const formats = await rowFormats(repo, contested);
  for (const { path, before, after } of contested) {
    const sides = { base: before, ours: files.get(path), theirs: after };
    const merged = await overwrites?.(path) ? { entry: after } : await mergeFile(repo, path, sides, formats.get(path), prefer);
    if ("folded" in merged && merged.folded) folded.push(path);
    if ("entry" in merged) edits.set(path, merged.entry);
    else if (prefer) edits.set(path, sides[prefer]);
    else conflicts.push({ path, reason: merged.conflict, ids: merged.ids });
  }
  for (const path of prefer === "theirs" ? [] : fileFolderClashes(files, edits)) {
    edits.delete(path);
    if (!prefer) conflicts.push({ path, reason: "one side has a file where the other has a folder" });
  }
  return { edits, conflicts, folded };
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
  return { entry: await writeFileEntry(repo, merged.bytes, mode), folded: merged.folded };
}
async function mergeContent(repo, path, versions, format, prefer) {
  if (versions.ours.equals(versions.base)) return { bytes: versions.theirs };
  if (versions.theirs.equals(versions.base)) return { bytes: versions.ours };
  const { isMergeable, mergeJson, mergeRows } = await import("./merge-T7HUHQZX.js");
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
    const merged = await mergeChanges(repo, trial, changes, options);
    if (merged.conflicts.length > 0) return void 0;
    applyEdits(trial, merged.edits);
    results.push(merged);
  }
  for (const [index, step] of steps.entries()) {
    draft.apply(results[index].edits);
    if (index < steps.length - 1) await draft.commit(step, step.original);
  }
  return results.flatMap(({ folded }) => folded);
}

// src/land/rebase.ts
async function rebase(site, { rescues, own, prefer, isAllOrNothing }) {
  const draft = await Draft.on(site.repo, site.branch.tip);
  const receipts = await Receipts.read(draft.store);
  const rebasing = new Rebasing(site, draft, receipts, prefer);
  const earlier = distinct(rescues.flatMap(({ parcels }) => parcels)).filter(({ id }) => !receipts.isSettled(id));
  for (const parcel of earlier) {
    await rebasing.add(parcel);
    if (parcel !== earlier.at(-1)) await draft.commit(descriptionOf(parcel));
  }
  for (const rescue of artifactsSpentBy(rescues, receipts)) {
    await draft.append(receipts.issue({ rescue, paths: [], settled: "replaced" }));
  }
  const last = earlier.at(-1);
  await draft.commit(last ? descriptionOf(last) : { message: "Record that an artifact has been recovered" });
  await rebasing.restoreNewestVersions();
  if (own && !receipts.isSettled(own.id)) {
    await rebasing.add(own);
    await draft.commit(own.steps.at(-1));
  }
  const { obstacles, folded } = rebasing;
  if (isAllOrNothing && obstacles.size > 0)
    return { head: site.branch.tip, paths: [], obstacles, folded: [], receipts };
  return { head: draft.head, paths: [...draft.touched], obstacles, folded: [...folded], receipts };
}
function descriptionOf({ steps, createdAt }) {
  const { message, author } = steps.at(-1);
  return { message, author: { date: createdAt, ...author } };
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
  folded = /* @__PURE__ */ new Set();
  /** The newest version of each generated file that an earlier run's result touches. */
  newest = /* @__PURE__ */ new Map();
  async add(parcel) {
    const landed2 = await this.land(parcel);
    await this.draft.append(parcel.records);
    const isNews = landed2.settled || landed2.paths.length > 0 || Object.keys(landed2.addedRows ?? {}).length > 0;
    if (isNews && (parcel.copied || !landed2.settled)) {
      await this.draft.append(this.receipts.issue({ rescue: parcel.id, ...landed2 }));
    }
  }
  /** An older snapshot is committed for the history's sake, and must not be the one that stays. */
  async restoreNewestVersions() {
    for (const [path, { entry, time }] of this.newest) {
      this.draft.apply(/* @__PURE__ */ new Map([[path, entry]]));
      await this.draft.commit({ message: `Restore the newer ${path}`, author: { date: new Date(time).toISOString() } });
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
    const generated = new Set(parcel.generated);
    const options = { prefer: this.prefer, overwrites: (path) => this.overwrites(parcel, path) };
    const noteLanding = (folded2) => {
      for (const path of folded2) if (!generated.has(path)) this.folded.add(path);
      for (const { path } of parcel.recovered ? permitted : []) {
        if (!generated.has(path)) this.newest.delete(path);
        else if (timeOf(parcel) >= (this.newest.get(path)?.time ?? 0))
          this.newest.set(path, { entry: this.draft.files.get(path), time: timeOf(parcel) });
      }
    };
    const isIntact = held.size === 0 && progress.paths.size === 0 && progress.addedRows.size === 0;
    const replayed = isIntact && parcel.steps.length > 1 && await replay(repo, this.draft, parcel.steps, options);
    if (replayed) {
      noteLanding(replayed);
      return whole;
    }
    const { edits, conflicts, folded } = await mergeChanges(repo, this.draft.files, permitted, options);
    const barred = changes.flatMap(({ path }) => held.has(path) ? { path, reason: held.get(path) } : []);
    if (conflicts.length + barred.length > 0) this.obstacles.set(parcel.id, [...conflicts, ...barred]);
    if (conflicts.length > 0) {
      const untouched = permitted.filter(({ path }) => !progress.addedRows.has(path) && !generated.has(path));
      return { paths: [], addedRows: await this.landAddedRows(untouched, conflicts) };
    }
    this.draft.apply(edits);
    noteLanding(folded);
    return barred.length === 0 ? whole : { paths: permitted.map(({ path }) => path) };
  }
  async remainingChanges(parcel, progress) {
    const { repo } = this.site;
    const changes = netChanges(parcel.steps).filter(({ path }) => !progress.paths.has(path));
    const begun = changes.filter(({ path }) => progress.addedRows.has(path));
    const formats = await rowFormats(repo, begun);
    for (const change of begun) {
      const format = formats.get(change.path) ?? "lines";
      const landed2 = await receiptedRowsOf(repo, change, format, progress.addedRows.get(change.path));
      change.before = landed2?.after ?? change.before;
    }
    return changes;
  }
  async landAddedRows(changes, conflicts) {
    const { repo } = this.site;
    const formats = await rowFormats(repo, changes);
    const disputed = new Map(conflicts.map(({ path, ids }) => [path, ids]));
    const landed2 = {};
    for (const change of changes) {
      const except = disputed.get(change.path) ?? [];
      const added = await receiptableRowsOf(repo, change, formats.get(change.path), except);
      const merged = added && await mergeChanges(repo, this.draft.files, [added]);
      if (!merged || merged.conflicts.length > 0) continue;
      this.draft.apply(merged.edits);
      for (const path of merged.folded) this.folded.add(path);
      landed2[change.path] = except;
    }
    return landed2;
  }
  /** A generated file always does. If the branch's version is the newer, it is kept in mind to be restored. */
  async overwrites(parcel, path) {
    if (!parcel.generated.includes(path)) return false;
    const isFirst = parcel.recovered && !this.newest.has(path);
    const time = isFirst ? await this.site.branch.changedSince(path, timeOf(parcel)) : void 0;
    if (time) this.newest.set(path, { entry: this.draft.files.get(path), time });
    return true;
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
      if (plan.head === branch.tip) return landed(plan, unansweredPaths ?? []);
      if (rejection && retry > remote.retries) return { plan, paths: [], rejection };
      const leavesNoReceipt = own && !own.copied && !plan.obstacles.has(own.id);
      if (leavesNoReceipt) own.unanswered.push({ commit: plan.head, parent: branch.tip });
      checkpoint?.();
      rejection = await branch.push(plan.head);
      if (!rejection) return landed(plan, plan.paths);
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
function landed(plan, paths) {
  if (plan.folded.length > 0) {
    log.warn(
      `Two writers made the same change to ${listed(plan.folded)}, and it is kept once. If each should count, give rows an \`id\` or a time, or move the job into \`run\` so that it starts from the tip.`
    );
  }
  return { plan, paths };
}
function asRejection(error) {
  return error instanceof Unreachable ? error.rejection : { kind: "local", ...troubleOf(error), files: [] };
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
  const { default: client, GHESNotSupportedError } = await import("./artifact-XD272NJI.js");
  return withScratchFolder(async (folder) => {
    for (let position = 1, retries = 0; ; ) {
      const name = nthName(family, position);
      if (!existsSync(join(folder, name))) symlinkSync(file, join(folder, name));
      try {
        const upload = client.uploadArtifact(name, [join(folder, name)], folder, { skipArchive: true });
        return (await Promise.race([upload, giveUpAfter(transferLimitMs(statSync(file).size))])).id;
      } catch (error) {
        if (error instanceof GHESNotSupportedError) return void 0;
        const isDropped = messageOf(error).includes("Unable to make request") && retries++ < NETWORK_RETRIES;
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
function artifactFamily({ repo, branch, rescuedFrom }, shelf) {
  const target = `${repositoryOf(repo.originUrl).toLowerCase()}:${rescuedFrom ?? branch.name}`;
  return `holdfast-${shelf}-${createHash("sha256").update(target).digest("hex").slice(0, 8)}`;
}
function localArchives(repo, shelf) {
  const folder = shelfFolder(repo, shelf);
  const names = existsSync2(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".tar.gz")).map((name) => join2(folder, name));
}
function shelfFolder(repo, shelf) {
  return join2(repo.ownDir, shelf);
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
var MOST_MERGES = 50;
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
async function readRescueBranch(site, place) {
  const { repo } = site;
  const manifestBelow = async (tip) => [...await blobSizes(repo, [`${tip}^:${MANIFEST}`])][0];
  const [oid, size] = await manifestBelow(place.sha) ?? await manifestBelow(await beforeMerges(site, place)) ?? [];
  if (size === void 0) throw new Error("it has no manifest, or commits were added to it");
  if (size > MAX_MANIFEST_BYTES) throw new Error("its manifest is past the size limit");
  return parseManifest(await readBlob(repo, oid));
}
async function beforeMerges({ repo, remote }, { name, sha }) {
  if (repo.isShallow) await remote.persist(() => remote.fetch([`refs/heads/${name}`], [`--depth=${MOST_MERGES}`]));
  const line = await listCommits(repo, ["--first-parent", `-${MOST_MERGES}`, sha]);
  return line.find(({ parents }) => parents.length < 2)?.sha ?? sha;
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
      if (manifest.branch !== (site.rescuedFrom ?? site.branch.name)) return;
      await assertComplete(site, manifest);
      survey.rescues.push({ ...manifest, place });
    } catch (error) {
      survey.unreadable.push({ place, why: messageOf(error) });
    }
  };
  const unpack = async (file) => (await import("./read-archive-M3ZMFAYY.js")).readArchive(site.repo, file);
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
  MAX_FILE_BYTES,
  rowFormats,
  isOurs,
  heldPaths,
  archive,
  Receipts,
  addedRowsOf,
  Draft,
  mergeChanges,
  replay,
  pushToBranch,
  asRejection,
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
