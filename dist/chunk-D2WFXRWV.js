import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  execute
} from "./chunk-JNETRJAP.js";
import {
  addSecret
} from "./chunk-OKERUC4M.js";
import {
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";

// src/git/repository.ts
import { existsSync, readFileSync, realpathSync, statSync as statSync2 } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/git/locks.ts
import { rmSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var ABANDONED_AFTER_MS = 10 * SECOND;
async function clearLocks({ commonDir }, complaint) {
  const named = complaint.matchAll(/^(?!remote:).*Unable to create '(.+\.lock)': File exists/gm);
  const locks = [...named].flatMap(([, file = ""]) => file.startsWith(`${commonDir}/`) ? file : []);
  for (const file of locks) {
    const since = Date.now();
    const ageOf = () => {
      const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      return written === void 0 ? void 0 : Date.now() - Math.min(written, since);
    };
    while ((ageOf() ?? Number.POSITIVE_INFINITY) < ABANDONED_AFTER_MS) await sleep(50);
    if (ageOf() !== void 0) rmSync(file, { force: true, recursive: true });
  }
  return locks.length > 0;
}

// src/git/repository.ts
var ACTIONS_BOT = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com"
};
var OLDEST_GIT = "2.39";
var OWN_SETTINGS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["core.safecrlf", "false"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"]
];
var Repository = class _Repository {
  constructor(layout, access, overrides) {
    this.access = access;
    this.overrides = overrides;
    ({ root: this.root, gitDir: this.gitDir, commonDir: this.commonDir, ownDir: this.ownDir } = layout);
  }
  access;
  overrides;
  root;
  gitDir;
  commonDir;
  ownDir;
  config = /* @__PURE__ */ new Map();
  /** What a job's own git commands need: trust in this folder, and an identity. */
  jobEnv = {};
  env = {};
  static async open(path, access) {
    const root = findRoot(path);
    if (!root) {
      throw new Misuse(
        `${resolve(path)} is not in a git repository.`,
        "Check the repository out first (actions/checkout needs git installed), or correct `repository-path`."
      );
    }
    return _Repository.at(layoutOf(root), access);
  }
  static async at(layout, access, overrides = {}) {
    const repo = new _Repository(layout, access, { GIT_CEILING_DIRECTORIES: dirname(layout.root), ...overrides });
    await repo.readConfig();
    return repo;
  }
  openInside(submodule) {
    return _Repository.open(join(this.root, submodule), this.access);
  }
  /** Called again after a job, which may have installed a filter or taken the checkout's credential away. */
  async readConfig() {
    const { root, access } = this;
    const base = { ...neutralEnv(), ...this.overrides };
    this.env = { ...base, ...settingsEnv([trust(root)]) };
    const pairs = (await this.bytes(["config", "--list", "-z"])).toString().split("\0");
    const config = new Map(pairs.map((pair) => pair.split(/\n(.*)/s, 2)));
    const identity = identityEnv(access.identity ?? (config.has("user.email") ? void 0 : ACTIONS_BOT));
    this.config = config;
    this.jobEnv = { ...identity, ...settingsEnv([trust(root)]) };
    this.env = { ...base, ...identity, ...settingsEnv([trust(root), ...OWN_SETTINGS, ...credential(config, access)]) };
  }
  /** Git lists no settings of a clone that it will not open, and says why only when it is asked for more. */
  async assertUsable() {
    const { code, stderr } = await this.attempt(["rev-parse", "--git-dir"]);
    if (code === 0) return;
    const version = /\d+\.\d+/.exec(await this.text(["--version"]))?.[0] ?? "";
    const isOld = version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0;
    throw new Problem(
      `Git ${version} will not open ${this.root}: ${stderr.trim().split("\n")[0]}.`,
      isOld ? `Holdfast needs git ${OLDEST_GIT} or later.` : "Correct what git names, then run the job again."
    );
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
  async attempt(args, launch = {}) {
    const ended = await execute("git", args, { cwd: this.root, ...launch, env: { ...this.env, ...launch.env } });
    return ended.code !== 0 && await clearLocks(this, ended.stderr) ? this.attempt(args, launch) : ended;
  }
  async bytes(args, launch) {
    const { code, stdout, stderr } = await this.attempt(args, launch);
    if (code === 0) return stdout;
    const command = args.find((word) => /^[a-z][a-z-]*$/.test(word));
    throw new Problem(`git ${command} failed: ${stderr.trim()}.`, "Correct what git names, then run the job again.");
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
function layoutOf(root) {
  const dotGit = join(root, ".git");
  const gitDir = statSync2(dotGit).isDirectory() ? dotGit : followPointer(dotGit);
  const common = join(gitDir, "commondir");
  const commonDir = existsSync(common) ? followPointer(common) : gitDir;
  return { root, gitDir, commonDir, ownDir: join(commonDir, "holdfast") };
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
  findRoot,
  layoutOf
};
