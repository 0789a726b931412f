import type { Commit, LastChange } from './commits.js';
import { authoredAt, commitBefore, isAncestor, lastChange, listCommits, resolveCommit } from './commits.js';
import type { FileEvent } from './file-history.js';
import { removals } from './file-history.js';
import { describeObjects } from './objects.js';
import type { RefUpdate } from './publisher.js';
import type { Rejection } from './rejection.js';
import type { Remote } from './remote.js';
import { mirrorOf, RemoteError } from './remote.js';
import type { Repository } from './repository.js';

/** What is known of a branch. It is plain data, so that a run can save it for its post step. */
export interface BranchState {
  name: string;
  tip: string;
  /** False for a branch that the next push will create from `tip`. */
  exists: boolean;
  /** True if the user named the branch. Only such a branch is created again after it has been deleted. */
  isNamed: boolean;
  /** True if the branch is known to have been on the remote. */
  wasThere: boolean;
  /** True until the remote has been asked. `tip` is then a placeholder, and nothing may be pushed on top of it. */
  isUnknown?: boolean;
  /** Present if `tip` was made in this clone: the last commit under it that the remote has, and the remote's tip. */
  unpushed?: Pick<RefUpdate, 'base' | 'lease'> & { history?: string[] };
}

/** Fetches the branch, with the refs that match `alongside` in the same request. Gives the tip, if there is one. */
export type FetchTip = (alongside?: string[]) => Promise<string | undefined>;

type Clone = { repo: Repository; remote: Remote };

/** A branch on the remote, its history, and what this process last saw of it. */
export class Branch {
  readonly name: string;
  readonly ref: string;
  private readonly pastTips = new Set<string>();
  private fetching?: Promise<string | undefined>;
  private wasFetched = false;
  private aroundFetch = (fetchTip: FetchTip) => fetchTip();

  constructor(
    private readonly clone: Clone,
    private seen: BranchState,
    private readonly hasHistoryInClone = false,
  ) {
    this.name = seen.name;
    this.ref = `refs/heads/${seen.name}`;
  }

  /** A branch that the clone has not checked out. `placeholder` serves as its tip until it is fetched. */
  static unknown(clone: Clone, name: string, placeholder: string): Branch {
    return new Branch(clone, {
      name,
      tip: placeholder,
      exists: false,
      isNamed: true,
      wasThere: false,
      isUnknown: true,
    });
  }

  get state(): BranchState {
    return { ...this.seen, wasThere: this.seen.wasThere || this.wasFetched };
  }

  get tip(): string {
    return this.seen.tip;
  }

  get exists(): boolean {
    return this.seen.exists;
  }

  /** The newest commit, at the tip or under it, that the remote has. */
  get base(): string | undefined {
    return this.seen.unpushed ? this.seen.unpushed.base : this.tip;
  }

  /** Where the remote has the branch, if it does. */
  get remoteTip(): string | undefined {
    return this.seen.unpushed ? this.seen.unpushed.lease : this.exists ? this.tip : undefined;
  }

  /** Notes that the remote has the branch at `tip`. */
  moveTo(tip: string): void {
    if (!this.seen.isUnknown) this.pastTips.add(this.tip);
    this.seen = { ...this.seen, tip, exists: true, isUnknown: undefined, unpushed: undefined };
  }

  /** The next push builds on a commit that was made in this clone. Without `unpushed`, that push creates an orphan. */
  buildOn(tip: string, unpushed: BranchState['unpushed'] = {}): void {
    if (unpushed.lease) this.pastTips.add(unpushed.lease);
    this.seen = { ...this.seen, tip, exists: unpushed.lease !== undefined, isUnknown: undefined, unpushed };
  }

  forget(): void {
    this.seen = { ...this.seen, exists: false, isUnknown: true, unpushed: undefined };
  }

  /** Makes it an error for the branch to be missing, even though the user named it. */
  neverRecreate(): void {
    this.seen = { ...this.seen, isNamed: false, wasThere: true };
  }

  /** The push that takes the branch to `commit`. Its lease keeps it from undoing a rewind made since the last fetch. */
  pushOf(commit: string): RefUpdate {
    return { ref: this.ref, commit, base: this.base, lease: this.remoteTip };
  }

  /** Lets the caller bring further refs along with each fetch of this branch. */
  wrapFetches(around: (fetchTip: FetchTip) => Promise<string | undefined>): void {
    this.aroundFetch = around;
  }

  /** The answer is kept, so a run can ask early, do its local work meanwhile, and wait for the round trip once. */
  askForTip({ afresh = false } = {}): Promise<string | undefined> {
    if (afresh || !this.fetching) this.fetching = inBackground(this.aroundFetch((refs) => this.fetchTip(refs)));
    return this.fetching;
  }

  /** Moves to the tip that an earlier `askForTip` found, and makes no request. False if that tip is not a new one. */
  async followFetch(): Promise<boolean> {
    const tip = await this.fetching?.catch(() => undefined);
    if (!tip || tip === this.tip || this.pastTips.has(tip)) return false;
    this.moveTo(tip);
    return true;
  }

  async refresh(): Promise<void> {
    if (await this.followFetch()) return;
    const tip = await this.askForTip({ afresh: true });
    if (tip) return this.moveTo(tip);
    // If a renamed branch were created again, there would be two records of what was sent.
    const { isNamed, wasThere } = this.state;
    if (!isNamed && (wasThere || (await resolveCommit(this.clone.repo, `refs/remotes/origin/${this.name}`))))
      throw new RemoteError(gone(this.name));
    this.seen = { ...this.seen, exists: false };
  }

  /** Moves to the remote's tip, if there is one. It makes no request if this process has fetched the branch already. */
  async refreshOnce(): Promise<void> {
    await this.fetching?.catch(() => undefined);
    if (!this.wasFetched) await this.askForTip({ afresh: true });
    await this.followFetch();
  }

  /** Whether `commit`, which was made on top of `parent`, is in the branch's history. */
  async contains(commit: string, parent: string): Promise<boolean> {
    const { repo } = this.clone;
    await this.deepenUntil(async () => {
      if (await isAncestor(repo, commit, this.tip)) return true;
      if (!(await isAncestor(repo, parent, this.tip))) return false;
      return (await listCommits(repo, ['--max-parents=0', this.tip, `^${parent}`])).length === 0;
    });
    return isAncestor(repo, commit, this.tip);
  }

  /** When the branch's version of a file was written, if that was after `time`. */
  async changedSince(path: string, time: number): Promise<number | undefined> {
    const commit = await this.findCommit(['--', `:(literal)${path}`], time);
    return commit && authoredAt(commit) > time ? authoredAt(commit) : undefined;
  }

  /** The newest commit that `git log` selects with these arguments. History from before `since` is not fetched. */
  async findCommit(selection: string[], since = 0): Promise<Commit | undefined> {
    const newest = async () => (await listCommits(this.clone.repo, ['-1', this.tip, ...selection]))[0];
    await this.deepenUntil(async () => {
      const commit = await newest();
      // The oldest commit of a shallow clone seems to have written every file.
      return !commit || commit.parents.length > 0 || authoredAt(commit) <= since;
    });
    return newest();
  }

  /** The commits that removed these files, which the tip lacks. The search fetches at most `rounds` times. */
  async removalsOf(paths: string[], rounds = Infinity): Promise<Map<string, FileEvent>> {
    const find = () => removals(this.clone.repo, this.tip, paths);
    let left = rounds;
    await this.deepenUntil(async () => left-- === 0 || (await find()).size === paths.length);
    return find();
  }

  /** Makes sure that the clone has the branch's history back to `time`. */
  reachBack(time: number): Promise<void> {
    return this.deepenUntil(async () => (await commitBefore(this.clone.repo, this.tip, time)) !== undefined);
  }

  /** The commit that wrote the version of a file which the commit `from` has. */
  async lastChangeOf(path: string, from = this.tip): Promise<Commit | undefined> {
    return (await this.lastChange(from, [`:(literal)${path}`])).commit;
  }

  /** The last change of these files, as of the commit `from`. History from before `since` is not fetched. */
  async lastChange(from: string, pathspecs: string[], since = 0): Promise<LastChange> {
    const find = () => lastChange(this.clone.repo, from, pathspecs);
    const isFound = ({ commit, time }: LastChange) => commit !== undefined || time < since;
    // The first step is small: the change is usually at the tip, and each commit may hold a version of a large file.
    await this.deepenUntil(async () => isFound(await find()), this.history, 2);
    return find();
  }

  /** Fetches ever more of the history of `from`, for as long as the clone is shallow. */
  async deepenUntil(isEnough: () => Promise<boolean>, from = this.history, firstDepth = 16): Promise<void> {
    const { repo, remote } = this.clone;
    for (let depth = firstDepth; depth < 2 ** 31 && from.length > 0 && repo.isShallow; depth *= 8) {
      if (await isEnough()) break;
      await remote.withRetry(() => remote.fetch(from, [`--deepen=${depth}`]));
    }
  }

  /** The refs or commits on the remote that hold this branch's history. */
  private get history(): string[] {
    return this.seen.unpushed?.history ?? (this.exists ? [this.ref] : []);
  }

  private async fetchTip(alongside: string[] = []): Promise<string | undefined> {
    const { repo, remote } = this.clone;
    // A depth would cut the history between what the job read and the tip, so it is given only where there is none.
    const depth = repo.isShallow && !this.hasHistoryInClone && !this.wasFetched ? ['--depth=1'] : [];
    if (!(await remote.fetch([this.ref, ...alongside], depth))) return undefined;
    this.wasFetched = true;
    return (await describeObjects(repo, [mirrorOf(this.ref)]))[0]?.oid;
  }
}

/** Keeps a failure from being an unhandled rejection. Whoever awaits the work later still gets the error. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}

function gone(name: string): Rejection {
  const remedy = 'Run the job on the branch that took its place, or name this one in `branch` to have it made again.';
  return { kind: 'gone', what: `Branch ${name} has been renamed or deleted.`, remedy, files: [] };
}
