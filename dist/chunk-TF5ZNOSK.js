import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  listCommits
} from "./chunk-2V2UBWMB.js";
import {
  usesLfs
} from "./chunk-ML2XAY73.js";
import {
  classifyRejection,
  isPassing
} from "./chunk-DT2C2BTC.js";
import {
  FILE,
  decodeFields,
  editIndex,
  encodeFields,
  parseRawDiff
} from "./chunk-ABHUSU3S.js";
import {
  networkTimeoutMs
} from "./chunk-4LET6YIY.js";
import {
  MINUTE,
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

// src/git/remote.ts
import { setTimeout as sleep } from "node:timers/promises";
var MIRROR = "refs/holdfast/mirror/";
var LONGEST_TRANSFER = 30 * MINUTE;
var Unreachable = class extends Problem {
  constructor(rejection) {
    super(`${rejection.kind === "gone" ? "" : "Could not read from the remote. "}${rejection.what}`, rejection.remedy);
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
  /** Fetches one commit without its history, if the remote has it and answers. */
  async fetchCommit(sha) {
    await this.call(["fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--depth=1", "origin", sha]);
  }
  async hasBranches(patterns) {
    return await this.list(["--heads", "origin", ...patterns]) !== "";
  }
  /** What every branch there points at. */
  async tips() {
    return (await this.list(["--heads", "origin"])).match(/^\w+/gm) ?? [];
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
    const limits = { timeoutMs: LONGEST_TRANSFER, idleMs: this.patienceMs, graceMs: 200, isGroupOnly: true };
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

// src/process/disk-space.ts
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, rmSync, statfsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
var MEGABYTE = 2 ** 20;
var RESERVED_MEGABYTES = 32;
var FILE_NAME = "reserve";
async function reserveSpace(folders) {
  const block = randomBytes(MEGABYTE);
  const disks = /* @__PURE__ */ new Set();
  try {
    for (const folder of folders) {
      mkdirSync(folder, { recursive: true });
      if (disks.size < disks.add(statSync(folder).dev).size)
        await writeFile(join(folder, FILE_NAME), Array(RESERVED_MEGABYTES).fill(block));
    }
  } catch {
    releaseSpace(folders);
  }
}
function releaseSpace(folders) {
  for (const file of folders.map((folder) => join(folder, FILE_NAME))) if (existsSync(file)) rmSync(file);
}
function freeBytes(folder) {
  const { bavail, bfree, bsize, blocks } = statfsSync(folder);
  return blocks === 0 ? Number.POSITIVE_INFINITY : bsize * (process.getuid?.() === 0 ? bfree : bavail);
}

// src/git/workspace.ts
import { existsSync as existsSync2, lstatSync, readFileSync, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { deflateSync } from "node:zlib";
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
  const status = {
    changed: [],
    unstaged: [],
    untracked: [],
    unmerged: [],
    nestedRepositories: [],
    ignored: []
  };
  for (const line of lines) {
    const [state, path] = [line.slice(0, 2), line.slice(3)];
    if (state === "!!") status.ignored.push(path);
    else if (path.endsWith("/")) status.nestedRepositories.push(path);
    else {
      status.changed.push(path);
      if (state[1] !== " ") status.unstaged.push(path);
      if (state === "??") status.untracked.push(path);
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
var CLONE_FAULT = /into database|repository database|temporary file|No space left|index file|Unable to create '/;
var ROOM_TO_COMMIT = 4 * 2 ** 20;
var LARGEST_TRIED = 100 * 2 ** 20;
async function stage(repo, paths) {
  let room = freeBytes(repo.commonDir) - ROOM_TO_COMMIT;
  const bySize = paths.map((path) => ({ path, size: sizeOf(join2(repo.root, path)) })).sort((a, b) => a.size - b.size);
  const tooLarge = /* @__PURE__ */ new Set();
  for (const { path, size } of bySize) {
    const isTight = size > room && size > ROOM_TO_COMMIT / 4;
    const needed = isTight && size <= LARGEST_TRIED ? deflateSync(readFileSync(join2(repo.root, path)), { level: 1 }).length : size;
    if (isTight && needed > room) tooLarge.add(path);
    else room -= needed;
  }
  const refused = await stageAll(
    repo,
    paths.filter((path) => !tooLarge.has(path))
  );
  return [...refused, ...[...tooLarge].map((path) => ({ path, why: "the disk has no room for a copy of it" }))];
}
async function stageAll(repo, paths) {
  if (paths.length === 0) return [];
  const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
  const { code, stderr } = await repo.attempt(args, { input: encodeFields(paths) });
  if (code === 0)
    return [...stderr.matchAll(/^Ignoring path (.+)$/gm)].map(([, path = ""]) => ({
      path,
      why: "git refuses its name"
    }));
  const why = stderr.trim().replace(/^(error|fatal): /gm, "").replaceAll("\n", "; ");
  if (CLONE_FAULT.test(why)) throw new Problem(`Git cannot add files: ${why}.`, "Correct what git names.");
  if (paths.length === 1) return why.includes("beyond a symbolic link") ? [] : [{ path: paths[0], why }];
  const half = paths.length >> 1;
  return [...await stageAll(repo, paths.slice(0, half)), ...await stageAll(repo, paths.slice(half))];
}
function sizeOf(file) {
  try {
    return lstatSync(file).size;
  } catch {
    return 0;
  }
}
async function stagedChanges(repo, since, pathspecs = []) {
  const options = ["--cached", "-z", "--no-renames", "--ita-invisible-in-index"];
  return parseRawDiff(await repo.bytes(["diff-index", ...options, since, "--", ...pathspecs]));
}
function removeIndexLock(repo) {
  rmSync2(join2(repo.gitDir, "index.lock"), { force: true });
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
async function unmatchedPathspecs(repo, pathspecs) {
  const listings = await Promise.all(pathspecs.map((pathspec) => repo.text(["ls-files", "-co", "--", pathspec])));
  return pathspecs.filter((_pathspec, index) => !listings[index]);
}
async function readWorkingFile(repo, path) {
  if (!existsSync2(join2(repo.root, path)) || !statSync2(join2(repo.root, path)).isFile()) return void 0;
  return { mode: FILE, oid: await repo.text(["hash-object", "-w", "--", path]) };
}

export {
  Unreachable,
  mirrorOf,
  Remote,
  mirroredRefs,
  reserveSpace,
  releaseSpace,
  readHead,
  lastSharedCommit,
  readStatus,
  ignoreRules,
  stage,
  stagedChanges,
  removeIndexLock,
  moveWorkspace,
  recordRemoteTip,
  unmatchedPathspecs,
  readWorkingFile
};
