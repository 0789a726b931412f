import { commitBefore, isAncestor, listCommits, resolveCommit } from './commits.js';
import { NOTES } from './notes.js';
import type { Rejection } from './rejection.js';
import { mirrorOf, type Remote, Unreachable } from './remote.js';
import type { Repository } from './repository.js';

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
}

/** A branch on the remote, and what this process last saw of it. */
export class Branch {
  readonly name: string;
  readonly ref: string;
  readonly isNamed: boolean;
  tip: string;
  exists: boolean;
  private wasThere: boolean;
  /** The latest fetch, once it has ended either way. Undefined if there has been none. */
  fetched?: Promise<unknown>;
  private early?: Promise<string | undefined>;

  constructor(
    private readonly repo: Repository,
    private readonly remote: Remote,
    state: BranchState,
    /** Whether the clone has no history of this branch to add to. */
    private unseen = false,
  ) {
    ({ name: this.name, tip: this.tip, exists: this.exists, isNamed: this.isNamed, wasThere: this.wasThere } = state);
    this.ref = `refs/heads/${state.name}`;
  }

  get state(): BranchState {
    const { name, tip, exists, isNamed, wasThere } = this;
    return { name, tip, exists, isNamed, wasThere };
  }

  /** Starts a fetch that `refresh` will use if it brings news, so that a stale checkout costs no extra wait. */
  prefetch(): void {
    this.early = this.fetchTip().catch(() => undefined);
    this.fetched = this.early;
  }

  /** Adopts what `prefetch` found, without asking again. */
  async catchUp(): Promise<void> {
    this.tip = (await this.early) ?? this.tip;
    this.early = undefined;
  }

  async refresh(): Promise<void> {
    const early = await this.early;
    this.early = undefined;
    this.fetched = Promise.resolve();
    const tip = early && early !== this.tip ? early : await this.fetchTip();
    if (!tip && !(await this.mayCreate())) throw new Unreachable(gone(this.name));
    this.exists = tip !== undefined;
    this.tip = tip ?? this.tip;
  }

  /** `commit` must descend from `tip`. The lease keeps it from undoing a rewind that has happened since. */
  async push(commit: string): Promise<Rejection | undefined> {
    const rejection = await this.remote.push(this.ref, commit, this.exists ? this.tip : undefined);
    if (rejection?.kind === 'shallow') await this.remote.fetch([this.ref], ['--unshallow']);
    if (!rejection) Object.assign(this, { tip: commit, exists: true, early: undefined });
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
    const lastChange = async () => (await listCommits(this.repo, ['-1', this.tip, '--', `:(literal)${path}`]))[0];
    const isLater = (date = '') => Date.parse(date) > time;
    await this.deepenUntil(async () => {
      const commit = await lastChange();
      // The oldest commit of a shallow clone seems to have written every file.
      return !commit || commit.parents.length > 0 || !isLater(commit.author.date);
    });
    const { date = '' } = (await lastChange())?.author ?? {};
    return isLater(date) ? Date.parse(date) : undefined;
  }

  /** Makes sure that the clone has the branch's history back to `time`. */
  reachBack(time: number): Promise<void> {
    return this.deepenUntil(async () => (await commitBefore(this.repo, this.tip, time)) !== undefined);
  }

  /** Made again after a rename, it would hold a second record of what was sent. */
  private async mayCreate(): Promise<boolean> {
    return this.isNamed || !(this.wasThere || (await resolveCommit(this.repo, `refs/remotes/origin/${this.name}`)));
  }

  private async deepenUntil(isEnough: () => Promise<boolean>): Promise<void> {
    for (let depth = 16; depth < 2 ** 31 && this.exists && this.repo.isShallow && !(await isEnough()); depth *= 8) {
      await this.remote.persist(() => this.remote.fetch([this.ref], [`--deepen=${depth}`]));
    }
  }

  private async fetchTip(): Promise<string | undefined> {
    // Otherwise no depth is given: it would cut the history between what the job read and the tip.
    const depth = this.unseen && this.repo.isShallow ? ['--depth=1'] : [];
    if (!(await this.remote.fetch([this.ref, NOTES], depth))) return undefined;
    this.unseen = false;
    this.wasThere = true;
    return resolveCommit(this.repo, mirrorOf(this.ref));
  }
}

function gone(name: string): Rejection {
  const remedy = 'Run the job on the branch that took its place, or name this one in `branch` to have it made again.';
  return { kind: 'gone', what: `Branch ${name} has been renamed or deleted.`, remedy, files: [] };
}
