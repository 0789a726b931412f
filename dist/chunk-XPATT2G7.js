import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  listCommits
} from "./chunk-272AFQFX.js";
import {
  usesLfs
} from "./chunk-N5YKXV37.js";
import {
  FILE,
  decodeFields,
  editIndex,
  encodeFields,
  parseRawDiff
} from "./chunk-ITE2MTJR.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  networkTimeoutMs
} from "./chunk-QRYIES3P.js";
import {
  MINUTE,
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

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
  if (paths.length === 0) return [];
  const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
  const { code, stderr } = await repo.attempt(args, { input: encodeFields(paths) });
  if (code === 0) return [...stderr.matchAll(/^Ignoring path (.+)$/gm)].map(([, path]) => path);
  if (paths.length === 1) return stderr.includes("beyond a symbolic link") ? [] : paths;
  const half = paths.length >> 1;
  return [...await stage(repo, paths.slice(0, half)), ...await stage(repo, paths.slice(half))];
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
async function readWorkingFile(repo, path) {
  if (!existsSync(join(repo.root, path))) return void 0;
  return { mode: FILE, oid: await repo.text(["hash-object", "-w", "--", path]) };
}

export {
  isPassing,
  isUnanswered,
  Unreachable,
  mirrorOf,
  Remote,
  mirroredRefs,
  readHead,
  lastSharedCommit,
  readStatus,
  ignoreRules,
  stage,
  stagedChanges,
  removeIndexLock,
  moveWorkspace,
  recordRemoteTip,
  forgetMerge,
  readWorkingFile
};
