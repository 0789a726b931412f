import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Repository,
  ambientToken,
  defaultJobName,
  isJsonPath,
  isPullRequestEvent,
  isSameRepository,
  readContext,
  repositoryOf,
  rowFormatOf
} from "./chunk-DLOOKK5M.js";
import {
  joinSession
} from "./chunk-2JDEOAD3.js";
import {
  addSecret,
  log
} from "./chunk-KJCU2FT7.js";
import {
  MINUTE,
  SECOND,
  networkTimeoutMs
} from "./chunk-PM24XYSB.js";
import {
  MAX_MANIFEST_BYTES,
  artifactsSpentBy,
  assertComplete,
  distinct,
  dropPaths,
  everyChange,
  isSpent,
  lfsContents,
  nameOf,
  netChanges,
  parseManifest,
  pathsOf,
  printManifest,
  usesLfs,
  versionsOf,
  writePack,
  writeTarball
} from "./chunk-NFFCOWFP.js";
import {
  FILE,
  STATE_FOLDER,
  SYMLINK,
  Store,
  applyEdits,
  blobSizes,
  blobsOf,
  decodeFields,
  editIndex,
  editsOf,
  encodeFields,
  foldersAbove,
  isRegular,
  isSafePath,
  isStatePath,
  isUnicode,
  listFiles,
  matchPaths,
  mergeLines,
  monthOf,
  parseRawDiff,
  pathsMarked,
  readBlob,
  readBlobs,
  sameEntry,
  storeFiles,
  timestamp,
  writeFileEntry,
  writeTree
} from "./chunk-YSABOVEX.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import {
  count,
  listed,
  megabytes,
  shortened
} from "./chunk-ZUZ35GUD.js";
import {
  _enum,
  array,
  literal,
  object,
  record,
  string
} from "./chunk-F3I7YJIL.js";
import {
  Misuse,
  Problem,
  messageOf,
  troubleOf
} from "./chunk-3JTOHMQS.js";

// src/git/commits.ts
async function commitEdits(repo, parent, edits, description) {
  return commitTree(repo, await writeTree(repo, parent, edits), parent, description);
}
function commitTree(repo, tree, parent, { message, author = {} }) {
  const given = { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: author.date };
  const env = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  const options = [...parent ? ["-p", parent] : [], ...repo.isEnabled("commit.gpgsign") ? ["-S"] : []];
  return repo.text(["commit-tree", tree, ...options], { env, input: `${message.trimEnd()}
` });
}
async function listCommits(repo, selection) {
  const format = "--format=%H%n%P%n%an%n%ae%n%aI%n%B";
  const output = await repo.bytes(["log", "-z", "--no-show-signature", format, ...selection]);
  return decodeFields(output).map((record2) => {
    const [sha = "", parents = "", name = "", email = "", date = "", ...message] = record2.split("\n");
    return {
      sha,
      parents: parents.split(" ").filter(Boolean),
      author: { name, email, date },
      message: message.join("\n")
    };
  });
}
async function resolveCommit(repo, revision) {
  const { code, stdout } = await repo.attempt([
    "rev-parse",
    "-q",
    "--verify",
    "--end-of-options",
    `${revision}^{commit}`
  ]);
  return code === 0 ? stdout.toString().trim() : void 0;
}
async function isAncestor(repo, ancestor, descendant) {
  return ancestor === descendant || (await repo.attempt(["merge-base", "--is-ancestor", ancestor, descendant])).code === 0;
}
async function mergeBase(repo, one, other) {
  return (await repo.attempt(["merge-base", one, other])).stdout.toString().trim() || void 0;
}

// src/git/remote.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/git/rejection.ts
var KINDS = {
  secret: {
    pattern: /PUSH PROTECTION|Push cannot contain secrets/,
    what: "Push protection found a secret",
    remedy: "Revoke the secret, and keep it out of the files that the job writes."
  },
  "too-large": {
    pattern: /GH001|exceeds GitHub's file size limit|pack exceeds maximum allowed size|HTTP 413/,
    what: "The push is too large for GitHub",
    remedy: "Split the file, or track it with Git LFS."
  },
  "workflow-file": {
    pattern: /refusing to allow .* to create or update workflow/,
    what: "This token may not change workflow files",
    remedy: "Leave .github/workflows out of `paths`, or check out with a token that has the workflows permission."
  },
  signature: {
    pattern: /must have (verified|valid) signatures/,
    what: "The branch takes only signed commits",
    remedy: "Set up commit.gpgsign in an earlier step, or write to a `branch` that the rule does not cover."
  },
  protected: {
    pattern: /GH006|GH013|protected branch|repository rule violations|pre-receive hook declined/i,
    what: "The branch is protected",
    remedy: "Write to an unprotected `branch`, or check out with an App token or deploy key that may bypass the rule."
  },
  "read-only": {
    pattern: /repository was archived/,
    what: "The repository is archived",
    remedy: "Unarchive it, or turn the schedule off."
  },
  credential: {
    pattern: /Authentication failed|could not read (Username|Password)|returned error: 401|HTTP 401|Invalid username/,
    what: "The token was not accepted, and may have expired",
    remedy: "Renew the token. An App's token lasts one hour, so a longer job has to make it after the work."
  },
  permission: {
    pattern: /Permission to .* denied|Write access .* not granted|returned error: 403|HTTP 403|epository.* not found/,
    what: "The token lacks permission",
    remedy: "Give the workflow `permissions: { contents: write }`."
  },
  "name-clash": {
    pattern: /exists; cannot create|refname conflict/,
    what: "Another branch is named like a folder of this one",
    remedy: "Rename that branch."
  },
  shallow: {
    pattern: /shallow update not allowed/,
    what: "The remote lacks history that this shallow clone left out",
    remedy: "Check out with `fetch-depth: 0`."
  },
  race: {
    pattern: /\((fetch first|non-fast-forward|stale info|incorrect old value provided)\)|cannot lock ref/,
    what: "Another writer moved the branch",
    remedy: "Put every writer in one concurrency group, or raise `push-retries`."
  },
  outage: {
    pattern: /(?:)/,
    what: "The remote failed or did not answer",
    remedy: "This usually clears by itself; see githubstatus.com if it does not."
  }
};
var NAMED_FILE = /File (.+) is [\d.]+ [MG]B; this exceeds|update workflow `(.+?)` without|\bpath: (.+):\d+\s*$/gm;
var CHATTER = /^(To |Done$|hint:|error: failed to push)|\d+% \(|objects: \d|^(remote: )?Total \d|^Delta compression|^remote:\s*$/;
function classifyRejection(reply) {
  const [kind, { what, pattern, remedy }] = Object.entries(KINDS).find(([, { pattern: pattern2 }]) => pattern2.test(reply));
  const lines = reply.split(/[\r\n]+/).filter((line) => line.trim() && !CHATTER.test(line));
  const said = (lines.find((line) => pattern.test(line)) ?? "no reply").replace(
    /^(remote:\s*|error: |fatal: |!\s+\S+\s*)+|\.\s*$/g,
    ""
  );
  const quoted = shortened(said.replace(/\/\/[^/@\s]+@/g, "//").trim(), 200);
  const files = [...reply.matchAll(NAMED_FILE)].map(([, large, workflow, secret]) => `${large ?? workflow ?? secret}`);
  return { kind, what: `${what} (${quoted}).`, remedy, files };
}
function isPassing({ kind }) {
  return kind === "race" || kind === "outage" || kind === "shallow";
}
function isUnanswered({ kind }) {
  return kind === "outage";
}

// src/git/remote.ts
var MIRROR = "refs/holdfast/mirror/";
var LONGEST_TRANSFER = 30 * MINUTE;
var Unreachable = class extends Problem {
  constructor(rejection) {
    super(`Could not read from the remote. ${rejection.what}`, rejection.remedy);
    this.rejection = rejection;
  }
  rejection;
};
function mirrorOf(ref) {
  return ref.replace(/^refs\//, MIRROR);
}
var Remote = class {
  constructor(repo, retries) {
    this.repo = repo;
    this.retries = retries;
  }
  repo;
  retries;
  patienceMs = networkTimeoutMs();
  /** A cancelled job has five minutes for every step that is left. */
  hurry() {
    this.retries = Math.min(this.retries, 1);
    this.patienceMs = Math.min(this.patienceMs, 15 * SECOND);
  }
  /** Mirrors refs, or patterns of refs. False if one that was named does not exist. */
  async fetch(refs, options = []) {
    const quietly = ["--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc", "--refmap="];
    const refspecs = refs.map((ref) => `+${ref}:${mirrorOf(ref)}`);
    const args = ["fetch", "--progress", "--prune", ...quietly, ...options, "origin", ...refspecs];
    const { ok, reply } = await this.call(args);
    if (!ok && !reply.includes("couldn't find remote ref")) throw new Unreachable(classifyRejection(reply));
    return ok;
  }
  async hasBranches(patterns) {
    return await this.list(["--heads", "origin", ...patterns]) !== "";
  }
  async defaultBranch() {
    return /^ref: refs\/heads\/(\S+)/.exec(await this.list(["--symref", "origin", "HEAD"]))?.[1];
  }
  /** Sets `ref` to `commit`, or deletes it, provided that it is still at `lease`; no lease means it must not exist. */
  async push(ref, commit, lease) {
    if (commit && usesLfs(this.repo)) {
      const upload = await this.call(["lfs", "push", "origin", commit]);
      if (!upload.ok) return classifyRejection(upload.reply);
    }
    const plainly = ["--no-verify", "--no-follow-tags", "--no-recurse-submodules"];
    const update = [`--force-with-lease=${ref}:${lease ?? ""}`, "origin", `${commit ?? ""}:${ref}`];
    const { ok, reply } = await this.call(["push", "--porcelain", "--progress", ...plainly, ...update]);
    return ok ? void 0 : classifyRejection(reply);
  }
  /** Repeats a read for as long as its failure may pass. */
  async persist(read) {
    for (let retry = 1; ; retry++) {
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof Unreachable && isPassing(error.rejection)) || retry > this.retries) throw error;
        await this.backOff(retry, 0);
      }
    }
  }
  /**
   * Two writers collide when their attempts overlap, so the wait is spread over many attempts' worth of time.
   * That scales from a loopback server to a slow day at GitHub.
   */
  backOff(retry, attemptMs) {
    const spread = 8 * retry * Math.max(attemptMs, 150);
    return sleep(Math.random() * Math.min(spread, this.patienceMs / 2));
  }
  async list(args) {
    const { ok, reply, stdout } = await this.call(["ls-remote", ...args]);
    if (!ok) throw new Unreachable(classifyRejection(reply));
    return stdout;
  }
  async call(args) {
    const limits = { timeoutMs: LONGEST_TRANSFER, idleMs: this.patienceMs, graceMs: 200 };
    const ended = await this.repo.attempt(args, { limits, env: { GIT_LFS_FORCE_PROGRESS: "1" } });
    const stdout = ended.stdout.toString();
    const reply = ended.stopped ? `no answer in ${this.patienceMs / SECOND}s` : `${ended.stderr}
${stdout}`;
    return { ok: ended.code === 0 && !ended.stopped, reply, stdout };
  }
};
async function mirroredRefs(repo, prefixes) {
  const listing = await repo.text(["for-each-ref", "--format=%(objectname) %(refname)", ...prefixes.map(mirrorOf)]);
  const lines = [...listing.matchAll(/^(\w+) (.+)$/gm)];
  return lines.map(([, sha = "", ref = ""]) => ({ ref: ref.replace(MIRROR, "refs/"), sha }));
}

// src/git/branch.ts
var Branch = class {
  constructor(repo, remote, name, tip, unseen) {
    this.repo = repo;
    this.remote = remote;
    this.name = name;
    this.tip = tip;
    this.unseen = unseen;
    this.ref = `refs/heads/${name}`;
  }
  repo;
  remote;
  name;
  tip;
  unseen;
  ref;
  /** False for a branch that the next push will create from `tip`. */
  exists = true;
  early;
  /** Starts a fetch that `refresh` will use if it brings news, so that a stale checkout costs no extra wait. */
  prefetch() {
    this.early = this.fetchTip().catch(() => void 0);
    return this.early;
  }
  /** Adopts what `prefetch` found, without asking again. */
  async catchUp() {
    this.tip = await this.early ?? this.tip;
    this.early = void 0;
  }
  async refresh() {
    const early = await this.early;
    this.early = void 0;
    const tip = early && early !== this.tip ? early : await this.fetchTip();
    this.exists = tip !== void 0;
    this.tip = tip ?? this.tip;
  }
  /** `commit` must descend from `tip`. The lease keeps it from undoing a rewind that has happened since. */
  async push(commit) {
    const rejection = await this.remote.push(this.ref, commit, this.exists ? this.tip : void 0);
    if (rejection?.kind === "shallow") await this.remote.fetch([this.ref], ["--unshallow"]);
    if (!rejection) Object.assign(this, { tip: commit, exists: true, early: void 0 });
    return rejection;
  }
  /** Whether `commit`, which was made on top of `parent`, is in the branch's history. */
  async contains(commit, parent) {
    await this.deepenUntil(async () => {
      if (await isAncestor(this.repo, commit, this.tip)) return true;
      if (!await isAncestor(this.repo, parent, this.tip)) return false;
      return (await listCommits(this.repo, ["--max-parents=0", this.tip, `^${parent}`])).length === 0;
    });
    return isAncestor(this.repo, commit, this.tip);
  }
  /** Whether the branch's version of a file was written after `time`. */
  async changedSince(path, time) {
    const lastChange = async () => (await listCommits(this.repo, ["-1", this.tip, "--", `:(literal)${path}`]))[0];
    const isLater = (date = "") => Date.parse(date) > time;
    await this.deepenUntil(async () => {
      const commit = await lastChange();
      return !commit || commit.parents.length > 0 || !isLater(commit.author.date);
    });
    return isLater((await lastChange())?.author.date);
  }
  async deepenUntil(isEnough) {
    for (let depth = 16; depth < 2 ** 31 && this.exists && this.repo.isShallow && !await isEnough(); depth *= 8) {
      await this.remote.persist(() => this.remote.fetch([this.ref], [`--deepen=${depth}`]));
    }
  }
  async fetchTip() {
    const depth = this.unseen && this.repo.isShallow ? ["--depth=1"] : [];
    if (!await this.remote.fetch([this.ref], depth)) return void 0;
    this.unseen = false;
    return resolveCommit(this.repo, mirrorOf(this.ref));
  }
};

// src/git/workspace.ts
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
async function readHead(repo) {
  const { code, stdout } = await repo.attempt(["rev-parse", "HEAD", "--symbolic-full-name", "HEAD"]);
  const [commit, ref] = code === 0 ? stdout.toString().split("\n") : [];
  return { commit, branch: /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1] };
}
async function lastSharedCommit(repo, head, alsoShared) {
  if (alsoShared.includes(head)) return head;
  const shared = ["--not", "--remotes=origin", ...alsoShared];
  const oldest = (await listCommits(repo, ["--first-parent", "--ignore-missing", head, ...shared])).at(-1);
  return oldest ? oldest.parents[0] ?? oldest.sha : head;
}
async function readStatus(repo, pathspecs = []) {
  const options = ["--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"];
  if (pathspecs.length > 0) options.push("--ignored=matching");
  const lines = decodeFields(await repo.bytes(["--no-optional-locks", "status", ...options, "--", ...pathspecs]));
  const status = { changed: [], unstaged: [], unmerged: [], nestedRepositories: [], ignored: [] };
  for (const line of lines) {
    const [state, path] = [line.slice(0, 2), line.slice(3)];
    if (state === "!!") status.ignored.push(path);
    else if (path.endsWith("/")) status.nestedRepositories.push(path);
    else {
      status.changed.push(path);
      if (state[1] !== " ") status.unstaged.push(path);
      if (/U|AA|DD/.test(state)) status.unmerged.push(path);
    }
  }
  return status;
}
async function ignoreRules(repo, paths) {
  const { stdout } = await repo.attempt(["check-ignore", "-z", "-v", "-n", "--stdin"], { input: encodeFields(paths) });
  const fields = decodeFields(stdout);
  return paths.map((_path, index) => `${fields[index * 4]}:${fields[index * 4 + 1]}: ${fields[index * 4 + 2]}`);
}
async function stage(repo, paths) {
  if (paths.length === 0) return;
  await repo.bytes(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: encodeFields(paths) });
}
async function stagedChanges(repo, since, pathspecs = []) {
  const options = ["--cached", "-z", "--no-renames", "--ita-invisible-in-index"];
  return parseRawDiff(await repo.bytes(["diff-index", ...options, since, "--", ...pathspecs]));
}
function removeIndexLock(repo) {
  rmSync(join(repo.gitDir, "index.lock"), { force: true });
}
async function moveWorkspace(repo, from, to) {
  const { branch, commit, tree = commit, keep } = to;
  const differences = await stagedChanges(repo, tree);
  const kept = differences.filter(({ path }) => keep.has(path));
  if (kept.length > 0) await editIndex(repo, new Map(kept.map(({ path, before }) => [path, before])));
  if (differences.length > kept.length) {
    const staged = await repo.text(["write-tree", "--missing-ok"]);
    await repo.bytes(["read-tree", "--reset", "-u", "--no-recurse-submodules", staged, tree]);
  }
  const ref = `refs/heads/${branch}`;
  if (from.commit !== commit || from.branch !== branch) await repo.bytes(["update-ref", "-m", "holdfast", ref, commit]);
  if (from.branch !== branch) await repo.bytes(["symbolic-ref", "HEAD", ref]);
}
async function recordRemoteTip(repo, branch, tip) {
  await repo.attempt(["update-ref", `refs/remotes/origin/${branch}`, tip]);
}
async function forgetMerge(repo) {
  if (existsSync(join(repo.gitDir, "MERGE_HEAD"))) await repo.bytes(["merge", "--quit"]);
}

// src/github/api.ts
var Api = class {
  constructor(url, token, repository) {
    this.url = url;
    this.token = token;
    const [owner = "", repo = ""] = repository.split("/");
    this.repo = { owner, repo };
  }
  url;
  token;
  repo;
  connecting;
  client() {
    this.connecting ??= import("./client-IEZ6HNDK.js").then(({ connect }) => connect(this.url, this.token));
    return this.connecting;
  }
};
function statusOf(error) {
  return error instanceof Error && "status" in error ? Number(error.status) : void 0;
}
function isForbidden(error) {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}

// src/land/site.ts
async function openSite({ root, job, branch: chosen, token, author, pushRetries }) {
  const context = readContext();
  if (token) addSecret(token);
  const repo = await Repository.open(root, { serverUrl: context.serverUrl, token, identity: author });
  if (!repo.originUrl) {
    throw new Misuse(`${repo.root} has no remote named origin.`, "Add it with `git remote add origin URL`.");
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new Misuse(`${repo.root} has no commit checked out.`, "Push a first commit, and check it out.");
  const name = chosen ?? head.branch;
  if (!name) {
    throw new Misuse(
      "No branch is checked out, as with a tag or a pull request.",
      "Name the one to write in `branch`."
    );
  }
  const remote = new Remote(repo, pushRetries);
  const shared = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const { run, attempt, repository = repositoryOf(repo.originUrl) } = context;
  const isOnServer = context.repository !== void 0 || repo.originUrl.includes(new URL(context.serverUrl).hostname);
  return {
    repo,
    remote,
    branch: new Branch(repo, remote, name, shared, name !== head.branch),
    head,
    origin: { job, run, attempt, repository },
    context,
    api: token && isOnServer ? new Api(context.apiUrl, token, repository) : void 0
  };
}
function openCurrentSite(branch) {
  const alone = { root: ".", job: defaultJobName(readContext()), token: ambientToken(), pushRetries: 3 };
  const session = joinSession();
  return openSite({ ...alone, ...session, branch: branch ?? session?.branch });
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
  const { isMergeable, withAddedRows } = await import("./merge-WG4AOEJQ.js");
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
      const missing = lines.filter((line) => !text.includes(line));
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
  const { isMergeable, mergeJson, mergeRows } = await import("./merge-WG4AOEJQ.js");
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
    const isNews = landed.settled || landed.paths.length > 0 || Object.keys(landed.addedRows ?? {}).length > 0;
    if (isNews && (parcel.copied || !landed.settled)) {
      await this.draft.append(this.receipts.issue({ rescue: parcel.id, ...landed }));
    }
  }
  async land(parcel) {
    const { repo, branch } = this.site;
    await this.draft.append(parcel.records);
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

// src/github/settings.ts
async function isBranchProtected(api, branch) {
  const octokit = await api.client();
  return (await octokit.rest.repos.getBranch({ ...api.repo, branch })).data.protected;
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
  return !isSafePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ""));
}
async function isProtected({ api, branch }) {
  const { GITHUB_REF: ref, GITHUB_REF_PROTECTED: flag } = process.env;
  if (ref === branch.ref && flag) return flag === "true";
  return api && branch.exists ? isBranchProtected(api, branch.name).catch(() => true) : false;
}

// src/land/survey.ts
import { rmSync as rmSync3 } from "node:fs";
import { join as join4 } from "node:path";

// src/github/artifacts.ts
import { createWriteStream, statSync, symlinkSync } from "node:fs";
import { join as join2 } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep2 } from "node:timers/promises";
var MOST_NAMES = 256;
var SLOWEST_BYTES_PER_MS = 1e3;
function nthName(family, position) {
  return `${family}${position > 1 ? `-${position}` : ""}.tar.gz`;
}
async function uploadArtifact(family, file) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) return void 0;
  process.env.ACTIONS_ARTIFACT_UPLOAD_TIMEOUT_MS ??= String(2 * networkTimeoutMs());
  const { default: client, GHESNotSupportedError } = await import("./artifact-3DHFLDTD.js");
  return withScratchFolder(async (folder) => {
    for (let position = 1; ; position++) {
      const name = nthName(family, position);
      symlinkSync(file, join2(folder, name));
      try {
        const upload = client.uploadArtifact(name, [join2(folder, name)], folder, { skipArchive: true });
        return (await Promise.race([upload, giveUpAfter(transferLimitMs(statSync(file).size))])).id;
      } catch (error) {
        if (error instanceof GHESNotSupportedError) return void 0;
        if (!messageOf(error).includes("(409)") || position === MOST_NAMES) throw error;
      }
    }
  });
}
async function listArtifacts(api, family) {
  const octokit = await api.client();
  const found = [];
  for (let position = 1; position <= MOST_NAMES; position++) {
    const query = { ...api.repo, name: nthName(family, position), per_page: 100 };
    const named = await octokit.paginate(octokit.rest.actions.listArtifactsForRepo, query);
    if (named.length === 0) break;
    for (const { id, expired, size_in_bytes: bytes, workflow_run: run } of named) {
      if (!expired && run?.id && run.head_repository_id === run.repository_id) found.push({ id, runId: run.id, bytes });
    }
  }
  return found.sort((one, other) => other.id - one.id);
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
  await sleep2(ms, void 0, { ref: false });
  throw new Error("the artifact service did not answer in time");
}

// src/land/archive.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, mkdirSync, readdirSync, renameSync, rmSync as rmSync2 } from "node:fs";
import { join as join3 } from "node:path";
var MAX_WHOLE_TREE_BYTES = 100 * 2 ** 20;
async function archive(site, manifest, localOnly = false) {
  const shelf = manifest.setAside ? "aside" : "rescue";
  const folder = shelfFolder(site.repo, shelf);
  const file = join3(folder, `${manifest.parcels.at(-1)?.id}.tar.gz`);
  mkdirSync(folder, { recursive: true });
  await writeTarball(site.repo, await layOut(site, manifest), `${file}.part`);
  renameSync(`${file}.part`, file);
  try {
    const id = localOnly ? void 0 : await uploadArtifact(artifactFamily(site, shelf), file);
    if (id === void 0) return { place: { kind: "local", file } };
    rmSync2(file);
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
  return names.filter((name) => name.endsWith(".tar.gz")).map((name) => join3(folder, name));
}
function shelfFolder(repo, shelf) {
  return join3(repo.commonDir, "holdfast", shelf);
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
    for (const entry of [before, after]) if (isRegular(entry) && isUnicode(path)) loose.delete(entry.oid);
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
    await writePack(repo, blobs, join3(folder, "pack"));
    return (await storeFiles(repo, [join3(folder, "pack")]))[0];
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
  const unpack = async (file) => (await import("./read-archive-Z52R3Q2A.js")).readArchive(site.repo, file);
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
        const file = join4(folder, "archive.tar.gz");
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
    if (place.kind === "local") rmSync3(place.file, { force: true });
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
  return remaining.map((change) => ({ change, isSecret: kind === "secret", reason: kind, what, remedy }));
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
  isPassing,
  Unreachable,
  archive,
  Receipts,
  MAX_FILE_BYTES,
  rowFormats,
  addedRowsOf,
  listCommits,
  isAncestor,
  mergeBase,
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
  describeConflicts,
  readHead,
  readStatus,
  ignoreRules,
  stage,
  stagedChanges,
  removeIndexLock,
  moveWorkspace,
  recordRemoteTip,
  forgetMerge,
  openSite,
  openCurrentSite
};
