import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Remote,
  Unreachable,
  lastSharedCommit,
  mirrorOf,
  mirroredRefs,
  readHead
} from "./chunk-TF5ZNOSK.js";
import {
  Repository
} from "./chunk-D2WFXRWV.js";
import {
  commitBefore,
  commitEdits,
  isAncestor,
  listCommits,
  resolveCommit
} from "./chunk-2V2UBWMB.js";
import {
  apiFor
} from "./chunk-IVDD35WW.js";
import {
  blobSizes,
  readBlob,
  writeFileEntry
} from "./chunk-ABHUSU3S.js";
import {
  joinSession
} from "./chunk-JQAUNY3S.js";
import {
  addSecret
} from "./chunk-OKERUC4M.js";
import {
  ambientToken,
  defaultJobName,
  isSameRepository,
  readContext,
  repositoryInEvent,
  repositoryOf
} from "./chunk-PUE6DWKG.js";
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
  constructor(repo, remote, state, unseen = false) {
    this.repo = repo;
    this.remote = remote;
    this.unseen = unseen;
    ({ name: this.name, tip: this.tip, exists: this.exists, isNamed: this.isNamed, wasThere: this.wasThere } = state);
    this.ref = `refs/heads/${state.name}`;
  }
  repo;
  remote;
  unseen;
  name;
  ref;
  isNamed;
  tip;
  exists;
  wasThere;
  /** The latest fetch, once it has ended either way. Undefined if there has been none. */
  fetched;
  early;
  get state() {
    const { name, tip, exists, isNamed, wasThere } = this;
    return { name, tip, exists, isNamed, wasThere };
  }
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
    if (!tip && !await this.mayCreate()) throw new Unreachable(gone(this.name));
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
  /** When the branch's version of a file was written, if that was after `time`. */
  async changedSince(path, time) {
    const lastChange = async () => (await listCommits(this.repo, ["-1", this.tip, "--", `:(literal)${path}`]))[0];
    const isLater = (date2 = "") => Date.parse(date2) > time;
    await this.deepenUntil(async () => {
      const commit = await lastChange();
      return !commit || commit.parents.length > 0 || !isLater(commit.author.date);
    });
    const { date = "" } = (await lastChange())?.author ?? {};
    return isLater(date) ? Date.parse(date) : void 0;
  }
  /** Makes sure that the clone has the branch's history back to `time`. */
  reachBack(time) {
    return this.deepenUntil(async () => await commitBefore(this.repo, this.tip, time) !== void 0);
  }
  /** Made again after a rename, it would hold a second record of what was sent. */
  async mayCreate() {
    return this.isNamed || !(this.wasThere || await resolveCommit(this.repo, `refs/remotes/origin/${this.name}`));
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
    this.wasThere = true;
    return resolveCommit(this.repo, mirrorOf(this.ref));
  }
};
function gone(name) {
  const remedy = "Run the job on the branch that took its place, or name this one in `branch` to have it made again.";
  return { kind: "gone", what: `Branch ${name} has been renamed or deleted.`, remedy, files: [] };
}

// src/land/site.ts
async function openSite(options) {
  const { root, branch: chosen } = options;
  const context = readContext();
  const repo = await Repository.open(root, accessFor(options));
  if (!repo.originUrl) {
    await repo.assertUsable();
    throw new Misuse(`${repo.root} has no remote named origin.`, "Add it with `git remote add origin URL`.");
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new Misuse(`${repo.root} has no commit checked out.`, "Push a first commit, and check it out.");
  const isEventsRepository = isSameRepository(context.repository, repositoryOf(repo.originUrl));
  const eventsBranch = isEventsRepository ? /^refs\/heads\/(.+)/.exec(context.ref ?? "")?.[1] : void 0;
  const name = chosen ?? head.branch ?? eventsBranch;
  if (!name) throw noBranch("as with a tag or a pull request");
  const base = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const state = { name, tip: base, exists: true, isNamed: Boolean(chosen), wasThere: name === eventsBranch };
  const site = siteOn(repo, head, state, options, Boolean(chosen) && name !== head.branch);
  if (chosen || head.branch) return site;
  await site.remote.persist(() => site.branch.refresh());
  if (!await site.branch.contains(head.commit, head.commit))
    throw noBranch(`and HEAD is not in the history of ${name}`);
  return site;
}
function siteOn(repo, head, state, options, unseen = false) {
  const context = readContext();
  const { run, attempt, pullRequest, repository = repositoryOf(repo.originUrl) } = context;
  const { head: proposed = state.name, base: target = pullRequest && repositoryInEvent().default_branch } = pullRequest ?? {};
  const isPullRequest = pullRequest !== void 0 && state.name === proposed && state.name !== target;
  const remote = new Remote(repo, options.pushRetries);
  const known = isPullRequest ? { ...state, wasThere: true, isNamed: false } : state;
  return {
    repo,
    remote,
    branch: new Branch(repo, remote, known, unseen),
    head,
    base: state.tip,
    origin: { job: options.job, run, attempt, repository },
    context,
    api: apiFor(context, repo.originUrl, options.token),
    isPullRequest
  };
}
function accessFor({ token, author }) {
  if (token) addSecret(token);
  return { serverUrl: readContext().serverUrl, token, identity: author };
}
function noBranch(why) {
  return new Misuse(`No branch is checked out, ${why}.`, "Name the one to write in `branch`.");
}
function openCurrentSite(branch) {
  const alone = { root: ".", job: defaultJobName(readContext()), token: ambientToken(), pushRetries: 3 };
  const session = joinSession();
  return openSite({ ...alone, ...session, branch: branch ?? session?.branch });
}

export {
  RemoteNote,
  openSite,
  siteOn,
  accessFor,
  openCurrentSite
};
