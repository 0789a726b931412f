import { commitBefore, isAncestor, listCommits, resolveCommit } from '../git/commits.js';
import type { Rejection } from '../git/rejection.js';
import { type Remote, RemoteError } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { type Attempts, type Updated, type UpdateRequest, updateRef } from '../publish/update-ref.js';
import type { RemoteView } from './remote-view.js';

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
    private readonly repo: Repository,
    private readonly remote: Remote,
    private readonly view: RemoteView,
    private seen: BranchState,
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

  moveTo(tip: string): void {
    this.pastTips.add(this.tip);
    this.seen = { ...this.seen, tip, exists: true };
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
    else if (await this.mayCreate()) this.seen = { ...this.seen, exists: false };
    else throw new RemoteError(gone(this.name));
  }

  refreshWithRetry(): Promise<void> {
    return this.remote.withRetry(() => this.refresh());
  }

  /** Each attempt builds on the tip, under a lease that keeps it from undoing a rewind which has happened since. */
  async update<T>({ build, ...request }: BranchUpdate<T>): Promise<Updated<T>> {
    const updated = await updateRef<T>({
      ...request,
      build: async (attempts) => {
        if (attempts.rejections.length > 0) await this.refresh();
        const { value, head } = await build(attempts);
        const update = { ref: this.ref, commit: head, base: this.tip, lease: this.exists ? this.tip : undefined };
        return { value, update: head === this.tip ? undefined : update };
      },
    });
    if (updated.status === 'landed' && updated.commit) this.moveTo(updated.commit);
    return updated;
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
    const { isNamed, wasThere } = this.state;
    return isNamed || !(wasThere || (await resolveCommit(this.repo, `refs/remotes/origin/${this.name}`)));
  }

  private async deepenUntil(isEnough: () => Promise<boolean>): Promise<void> {
    for (let depth = 16; depth < 2 ** 31 && this.exists && this.repo.isShallow && !(await isEnough()); depth *= 8) {
      await this.remote.withRetry(() => this.remote.fetch([this.ref], [`--deepen=${depth}`]));
    }
  }
}

function gone(name: string): Rejection {
  const remedy = 'Run the job on the branch that took its place, or name this one in `branch` to have it made again.';
  return { kind: 'gone', what: `Branch ${name} has been renamed or deleted.`, remedy, files: [] };
}
