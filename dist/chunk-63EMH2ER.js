import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  execute
} from "./chunk-KVPBXZUC.js";
import {
  addSecret
} from "./chunk-5XZXIUZ5.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";

// src/git/repository.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
var ACTIONS_BOT = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com"
};
var OWN_SETTINGS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["core.safecrlf", "false"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"]
];
var Repository = class _Repository {
  constructor(root, config, access) {
    this.root = root;
    this.config = config;
    const dotGit = join(root, ".git");
    this.gitDir = statSync(dotGit).isDirectory() ? dotGit : followPointer(dotGit);
    const common = join(this.gitDir, "commondir");
    this.commonDir = existsSync(common) ? followPointer(common) : this.gitDir;
    const identity = identityEnv(access.identity ?? (config.has("user.email") ? void 0 : ACTIONS_BOT));
    this.jobEnv = { ...identity, ...settingsEnv([trust(root)]) };
    const settings = [trust(root), ...OWN_SETTINGS, ...credential(config, access)];
    this.env = { ...neutralEnv(), ...identity, ...settingsEnv(settings) };
  }
  root;
  config;
  gitDir;
  /** What linked worktrees share: objects, refs and the list of shallow commits. */
  commonDir;
  /** What a job's own git commands need: trust in this folder, and an identity. */
  jobEnv;
  env;
  static async open(path, access) {
    const root = findRoot(path);
    if (!root) {
      throw new Misuse(
        `${resolve(path)} is not in a git repository.`,
        "Check the repository out first (actions/checkout needs git installed), or correct `repository-path`."
      );
    }
    const env = { ...neutralEnv(), ...settingsEnv([trust(root)]) };
    const listing = await execute("git", ["config", "--list", "-z"], { cwd: root, env });
    const pairs = listing.stdout.toString().split("\0");
    const config = new Map(pairs.map((pair) => pair.split(/\n(.*)/s, 2)));
    return new _Repository(root, config, access);
  }
  /** An empty clone, for reaching a remote when there is no checkout. */
  static async create(folder, url, access) {
    for (const args of [
      ["init", "--template="],
      ["remote", "add", "origin", url]
    ]) {
      await execute("git", args, { cwd: folder, env: neutralEnv() });
    }
    return _Repository.open(folder, access);
  }
  get originUrl() {
    return this.config.get("remote.origin.url") ?? "";
  }
  get isShallow() {
    return existsSync(join(this.commonDir, "shallow"));
  }
  isEnabled(key) {
    return this.config.has(key) && /^(true|yes|on|1)$/i.test(this.config.get(key) ?? "true");
  }
  /** For commands whose exit code is an answer. */
  attempt(args, launch = {}) {
    return execute("git", args, { cwd: this.root, ...launch, env: { ...this.env, ...launch.env } });
  }
  async bytes(args, launch) {
    const { code, stdout, stderr } = await this.attempt(args, launch);
    if (code === 0) return stdout;
    throw new Problem(`git ${args[0]} failed: ${stderr.trim()}.`, "Correct what git names, then run the job again.");
  }
  async text(args, launch) {
    return (await this.bytes(args, launch)).toString().trim();
  }
};
function findRoot(path) {
  if (!existsSync(path)) return void 0;
  for (let folder = realpathSync(path); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) return void 0;
  }
}
function followPointer(file) {
  return resolve(dirname(file), readFileSync(file, "utf8").replace("gitdir:", "").trim());
}
function trust(root) {
  return ["safe.directory", root];
}
function credential(config, { serverUrl, token }) {
  const headers = [...config].filter(([key, value]) => key.endsWith(".extraheader") && /^authorization:/i.test(value));
  for (const [, header] of headers) addSecret(header.split(" ").at(-1));
  if (headers.length > 0 || !token || !config.get("remote.origin.url")?.startsWith(`${serverUrl}/`)) return [];
  const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
  addSecret(basic);
  return [[`http.${serverUrl}/.extraheader`, `AUTHORIZATION: basic ${basic}`]];
}
function neutralEnv() {
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
  return { ...inherited, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" };
}
function identityEnv(identity) {
  if (!identity) return {};
  const { name, email } = identity;
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}
function settingsEnv(settings) {
  const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value]
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}

export {
  ACTIONS_BOT,
  Repository,
  findRoot
};
