import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Remote,
  lastSharedCommit,
  mirrorOf,
  mirroredRefs,
  readHead
} from "./chunk-XPATT2G7.js";
import {
  Repository
} from "./chunk-63EMH2ER.js";
import {
  commitBefore,
  commitEdits,
  isAncestor,
  listCommits,
  resolveCommit
} from "./chunk-272AFQFX.js";
import {
  blobSizes,
  readBlob,
  writeFileEntry
} from "./chunk-ITE2MTJR.js";
import {
  joinSession
} from "./chunk-7UAZ3ZLQ.js";
import {
  apiFor
} from "./chunk-OAGYCQED.js";
import {
  ambientToken,
  defaultJobName,
  readContext,
  repositoryOf
} from "./chunk-SSEMPTBO.js";
import {
  addSecret
} from "./chunk-5XZXIUZ5.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/git/notes.ts
var NOTES = "refs/holdfast/notes/*";
var FILE_NAME = "note.json";
var RemoteNote = class {
  constructor(repo, remote, name) {
    this.repo = repo;
    this.remote = remote;
    this.ref = NOTES.replace("*", name);
  }
  repo;
  remote;
  ref;
  lease;
  /** As of the last fetch. */
  async read() {
    this.lease = (await mirroredRefs(this.repo, [this.ref]))[0]?.sha;
    if (!this.lease) return void 0;
    const [oid] = (await blobSizes(this.repo, [`${this.lease}:${FILE_NAME}`])).keys();
    return (await readBlob(this.repo, oid)).toString();
  }
  async fetch() {
    await this.remote.fetch([NOTES]);
    return this.read();
  }
  /** Replaces what was last read; undefined removes the note. It keeps no history, so it never grows. */
  async write(text) {
    if (text === void 0) return this.lease ? this.remote.push(this.ref, void 0, this.lease) : void 0;
    const files = /* @__PURE__ */ new Map([[FILE_NAME, await writeFileEntry(this.repo, text)]]);
    return this.remote.push(
      this.ref,
      await commitEdits(this.repo, void 0, files, { message: "Holdfast" }),
      this.lease
    );
  }
};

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
  /** The latest fetch, once it has ended either way. Undefined if there has been none. */
  fetched;
  early;
  /** Starts a fetch that `refresh` will use if it brings news, so that a stale checkout costs no extra wait. */
  prefetch() {
    this.early = this.fetchTip().catch(() => void 0);
    this.fetched = this.early;
  }
  /** Adopts what `prefetch` found, without asking again. */
  async catchUp() {
    this.tip = await this.early ?? this.tip;
    this.early = void 0;
  }
  async refresh() {
    const early = await this.early;
    this.early = void 0;
    this.fetched = Promise.resolve();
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
  /** Makes sure that the clone has the branch's history back to `time`. */
  reachBack(time) {
    return this.deepenUntil(async () => await commitBefore(this.repo, this.tip, time) !== void 0);
  }
  async deepenUntil(isEnough) {
    for (let depth = 16; depth < 2 ** 31 && this.exists && this.repo.isShallow && !await isEnough(); depth *= 8) {
      await this.remote.persist(() => this.remote.fetch([this.ref], [`--deepen=${depth}`]));
    }
  }
  async fetchTip() {
    const depth = this.unseen && this.repo.isShallow ? ["--depth=1"] : [];
    if (!await this.remote.fetch([this.ref, NOTES], depth)) return void 0;
    this.unseen = false;
    return resolveCommit(this.repo, mirrorOf(this.ref));
  }
};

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
  const base = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const { run, attempt, repository = repositoryOf(repo.originUrl) } = context;
  return {
    repo,
    remote,
    branch: new Branch(repo, remote, name, base, name !== head.branch),
    head,
    base,
    origin: { job, run, attempt, repository },
    context,
    api: apiFor(context, repo.originUrl, token)
  };
}
function openCurrentSite(branch) {
  const alone = { root: ".", job: defaultJobName(readContext()), token: ambientToken(), pushRetries: 3 };
  const session = joinSession();
  return openSite({ ...alone, ...session, branch: branch ?? session?.branch });
}

export {
  RemoteNote,
  openSite,
  openCurrentSite
};
