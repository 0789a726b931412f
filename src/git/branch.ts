import type { BranchView } from './branch-view.js';
import {
  authoredAt,
  type Commit,
  commitBefore,
  isAncestor,
  type LastChange,
  lastChange,
  listCommits,
  resolveCommit,
} from './commits.js';
import type { RefUpdate } from './publisher.js';
import type { Rejection } from './rejection.js';
import { type Remote, RemoteError } from './remote.js';
import type { Repository } from './repository.js';
import { type Attempts, type Updated, type UpdateRequest, updateRef } from './update-ref.js';

/** What is known of a branch, apart from the clone. */
export interface BranchState {
  name: string;
  tip: string;
  /** False for a branch that the next push will create from `tip`. */
  exists: boolean;
  /** Whether the user named it, which is the only way to have one that has gone made again. */
  isNamed: boolean;
  /** Whether it is known to have been on the remote. */
  wasThere: boolean;
  /** Whether `tip` only stands in until the remote has been asked, so that nothing may be pushed on top of it. */
  isUnknown?: boolean;
  /** Present if `tip` was made here: the last commit under it that the remote has, and where the branch really is. */
  unpushed?: Pick<RefUpdate, 'base' | 'lease'>;
}

/** For a branch that the clone has not checked out. */
export function unknownBranch(name: string, standIn: string): BranchState {
  return { name, tip: standIn, exists: false, isNamed: true, wasThere: false, isUnknown: true };
}

export interface BranchUpdate<T> extends Omit<UpdateRequest<T>, 'build'> {
  /** Builds commits on the branch's `tip`, and gives the last of them, or the tip itself if there are none. */
  build: (attempts: Attempts<T>) => Promise<{ value: T; head: string }>;
}

/** A branch on the remote, and what this process last saw of it. */
export class Branch {
  readonly name: string;
  readonly ref: string;
  private readonly pastTips = new Set<string>();

  constructor(
    protected readonly repo: Repository,
    protected readonly remote: Remote,
    private readonly view: BranchView,
    protected seen: BranchState,
  ) {
    this.name = seen.name;
    this.ref = `refs/heads/${seen.name}`;
  }

  get state(): BranchState {
    return { ...this.seen, wasThere: this.seen.wasThere || this.view.hasSeenBranch };
  }

  get tip(): string {
    return this.seen.tip;
  }

  get exists(): boolean {
    return this.seen.exists;
  }

  /** The last commit, the tip or one under it, that the remote has. */
  get base(): string | undefined {
    return this.seen.unpushed ? this.seen.unpushed.base : this.tip;
  }

  /** Whether a push of records alone may tell GitHub to start no workflow. */
  get maySkipCi(): boolean {
    return true;
  }

  moveTo(tip: string): void {
    if (!this.seen.isUnknown) this.pastTips.add(this.tip);
    this.seen = { ...this.seen, tip, exists: true, isUnknown: undefined, unpushed: undefined };
  }

  /** Moves to the tip that the view already has, if that is news. It makes no request. */
  async followView(): Promise<boolean> {
    const tip = await this.view.knownTip();
    if (!tip || tip === this.tip || this.pastTips.has(tip)) return false;
    this.moveTo(tip);
    return true;
  }

  async refresh(): Promise<void> {
    if (await this.followView()) return;
    const tip = await this.view.tip({ afresh: true });
    if (tip) this.moveTo(tip);
    else await this.startAnew();
  }

  refreshWithRetry(): Promise<void> {
    return this.remote.withRetry(() => this.refresh());
  }

  /** Each attempt builds on the tip, under a lease that keeps it from undoing a rewind which has happened since. */
  async update<T>({ build, ...request }: BranchUpdate<T>): Promise<Updated<T>> {
    const updated = await updateRef<T>({
      ...request,
      build: async (attempts) => {
        if (attempts.rejections.length > 0 || this.seen.isUnknown) await this.refresh();
        const { value, head } = await build(attempts);
        return { value, update: await this.updateTo(head) };
      },
    });
    if (updated.status === 'landed' && updated.commit) this.moveTo(updated.commit);
    return updated;
  }

  /** The push that takes the branch to `head`, if one is needed. */
  async updateTo(head: string): Promise<RefUpdate | undefined> {
    return head === this.tip ? undefined : this.pushOf(head);
  }

  /** With the remedy that suits this kind of branch. */
  explain(rejection: Rejection): Rejection {
    return rejection;
  }

  /** Whether `commit`, which was made on top of `parent`, is in the branch's history. */
  async contains(commit: string, parent: string): Promise<boolean> {
    await this.deepenUntil(async () => {
      if (await isAncestor(this.repo, commit, this.tip)) return true;
      if (!(await isAncestor(this.repo, parent, this.tip))) return false;
      return (await listCommits(this.repo, ['--max-parents=0', this.tip, `^${parent}`])).length === 0;
    });
    return isAncestor(this.repo, commit, this.tip);
  }

  /** When the branch's version of a file was written, if that was after `time`. */
  async changedSince(path: string, time: number): Promise<number | undefined> {
    const commit = await this.findCommit(['--', `:(literal)${path}`], time);
    return commit && authoredAt(commit) > time ? authoredAt(commit) : undefined;
  }

  /** The newest that `git log` selects with these arguments. History from before `since` is not fetched for it. */
  async findCommit(selection: string[], since = 0): Promise<Commit | undefined> {
    const newest = async () => (await listCommits(this.repo, ['-1', this.tip, ...selection]))[0];
    await this.deepenUntil(async () => {
      const commit = await newest();
      // The oldest commit of a shallow clone seems to have written every file.
      return !commit || commit.parents.length > 0 || authoredAt(commit) <= since;
    });
    return newest();
  }

  /** Makes sure that the clone has the branch's history back to `time`. */
  reachBack(time: number): Promise<void> {
    return this.deepenUntil(async () => (await commitBefore(this.repo, this.tip, time)) !== undefined);
  }

  /** The commit that wrote the version of a file which `from` has. */
  async lastChangeOf(path: string, from = this.tip): Promise<Commit | undefined> {
    return (await this.lastChange(from, [`:(literal)${path}`])).commit;
  }

  /** The last change of these files, as of commit `from`. History from before `since` is not fetched for it. */
  async lastChange(from: string, pathspecs: string[], since = 0): Promise<LastChange> {
    let found = await lastChange(this.repo, from, pathspecs);
    // It is usually the tip, and each commit more may bring another version of a large file.
    for (const depth of this.depths(this.history, 2)) {
      if (found.commit || found.time < since) break;
      await this.deepen(this.history, depth);
      found = await lastChange(this.repo, from, pathspecs);
    }
    return found;
  }

  protected pushOf(commit: string): RefUpdate {
    const { lease } = this.seen.unpushed ?? { lease: this.exists ? this.tip : undefined };
    return { ref: this.ref, commit, base: this.base, lease };
  }

  /** The remote has no such branch. Made again after a rename, it would hold a second record of what was sent. */
  protected async startAnew(): Promise<void> {
    const { isNamed, wasThere } = this.state;
    if (!isNamed && (wasThere || (await resolveCommit(this.repo, `refs/remotes/origin/${this.name}`))))
      throw new RemoteError(gone(this.name));
    this.seen = { ...this.seen, exists: false };
  }

  /** The next push creates the branch from a root commit that was made here. */
  protected startAsOrphan(root: string): void {
    this.seen = { ...this.seen, tip: root, exists: false, isUnknown: undefined, unpushed: {} };
  }

  /** The refs, or commits, whose history holds this branch's. */
  protected get history(): string[] {
    return this.exists ? [this.ref] : [];
  }

  protected async deepenUntil(isEnough: () => Promise<boolean>, from = this.history): Promise<void> {
    for (const depth of this.depths(from, 16)) {
      if (await isEnough()) break;
      await this.deepen(from, depth);
    }
  }

  /** Ever larger, for as long as there may be more to fetch. */
  private *depths(from: string[], first: number): Generator<number> {
    for (let depth = first; depth < 2 ** 31 && from.length > 0 && this.repo.isShallow; depth *= 8) yield depth;
  }

  private async deepen(from: string[], depth: number): Promise<void> {
    await this.remote.withRetry(() => this.remote.fetch(from, [`--deepen=${depth}`]));
  }
}

function gone(name: string): Rejection {
  const remedy = 'Run the job on the branch that took its place, or name this one in `branch` to have it made again.';
  return { kind: 'gone', what: `Branch ${name} has been renamed or deleted.`, remedy, files: [] };
}
