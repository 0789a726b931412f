import { LOGINS } from '../actors.js';
import type { Remote } from '../git/remote.js';
import { type Rules, wantsSignatures } from '../git/rules.js';
import { type MergeMethod, mergeCommit, mergedTree, type Wording } from './merging.js';

export interface Pull {
  number: number;
  title: string;
  body: string;
  state: 'open' | 'closed';
  head: string;
  base: string;
  headSha: string;
  baseSha?: string;
  merged: boolean;
  mergeSha?: string;
  draft: boolean;
  labels: string[];
  comments?: string[];
  reviewers: string[];
  teamReviewers: string[];
  /** Only noted: nothing merges until a test says so. */
  autoMerge?: 'SQUASH' | 'MERGE' | 'REBASE';
  user: string;
  createdAt: string;
  closedAt?: string;
  /** Its head is a stranger's branch, so it follows none here. */
  fork?: boolean;
}

interface Ending {
  deleteHead?: boolean;
}

/** A merge that GitHub would refuse, in its words. */
export class Unmergeable extends Error {}

export class Pulls {
  /** "Allow GitHub Actions to create and approve pull requests" */
  actionsMayOpen = true;
  allowAutoMerge = true;
  /** How far reviews and checks have come. `blocked` has a requirement unmet, `unstable` only optional checks. */
  status: 'blocked' | 'clean' | 'unstable' = 'blocked';
  #all: Pull[] = [];

  constructor(
    private readonly remote: Remote,
    private readonly git: { rules: Rules },
    private readonly issues: () => { number: number }[],
  ) {}

  get all(): Pull[] {
    this.settle();
    return this.#all;
  }

  set all(pulls: Pull[]) {
    this.#all = pulls;
  }

  open(): Pull[] {
    return this.all.filter(({ state }) => state === 'open');
  }

  find(number: number): Pull | undefined {
    return this.all.find((pull) => pull.number === number);
  }

  nextNumber(): number {
    return Math.max(0, ...[...this.issues(), ...this.#all].map(({ number }) => number)) + 1;
  }

  add(draft: Pick<Pull, 'title' | 'head' | 'base' | 'user'> & Partial<Pull>): Pull {
    const pull: Pull = {
      number: this.nextNumber(),
      body: '',
      state: 'open',
      headSha: '',
      merged: false,
      draft: false,
      labels: [],
      reviewers: [],
      teamReviewers: [],
      createdAt: new Date().toISOString(),
      ...draft,
    };
    this.#all.push(pull);
    this.settle();
    return pull;
  }

  /** Whether it is free of conflicts, which is all that GitHub's `mergeable` means. */
  isMergeable(number: number): boolean {
    const { base, headSha } = this.#get(number);
    return mergedTree(this.remote, `refs/heads/${base}`, headSha) !== undefined;
  }

  /** Whether strict checks hold it back. */
  isBehind({ base, headSha }: Pull): boolean {
    const { strictChecks, classicStrictChecks } = this.git.rules;
    return (
      [...strictChecks, ...classicStrictChecks].includes(base) && !this.remote.contains(headSha, `refs/heads/${base}`)
    );
  }

  /** As a person presses the button, once reviews and checks have passed. Returns the base's new tip. */
  merge(
    number: number,
    method: MergeMethod,
    { deleteHead, by = LOGINS.personal, ...wording }: Ending & Wording & { by?: string } = {},
  ): string {
    const pull = this.#get(number);
    const obstacle = this.#obstacle(pull, method);
    if (obstacle) throw new Unmergeable(obstacle);
    const ref = `refs/heads/${pull.base}`;
    const base = this.remote.tip(ref);
    const sha = mergeCommit(this.remote, base, pull, method, by, wording);
    if (!sha) throw new Unmergeable('Pull Request is not mergeable');
    if (this.remote.attempt('update-ref', ref, sha, base) === undefined)
      throw new Unmergeable('Base branch was modified. Review and try the merge again.');
    Object.assign(pull, { merged: true, mergeSha: sha });
    this.#end(pull, deleteHead);
    this.settle();
    return sha;
  }

  close(number: number, { deleteHead }: Ending = {}): void {
    this.#end(this.#get(number), deleteHead);
  }

  /** Makes each open pull request follow its branches, and closes those that have nothing left to merge. */
  settle(): void {
    const following = this.#all.filter(({ state, fork }) => state === 'open' && !fork);
    if (following.length === 0) return;
    const lines = this.remote.git('for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/heads');
    const tips = new Map(lines.split('\n').map((line) => line.split(' ') as [string, string]));
    for (const pull of following) this.#follow(pull, tips.get(pull.head), tips.get(pull.base));
  }

  #follow(pull: Pull, headSha?: string, baseSha?: string): void {
    if (headSha && baseSha) {
      const headMoved = headSha !== pull.headSha;
      if (!headMoved && baseSha === pull.baseSha) return;
      Object.assign(pull, { headSha, baseSha });
      this.remote.git('update-ref', `refs/pull/${pull.number}/head`, headSha);
      if (!this.remote.contains(baseSha, headSha)) return;
      // GitHub counts a head that was pushed to the base as merged.
      if (!headMoved) Object.assign(pull, { merged: true, mergeSha: headSha });
    }
    this.#end(pull);
  }

  #obstacle(pull: Pull, method: MergeMethod): string | undefined {
    if (pull.state !== 'open') return 'Pull Request is not mergeable';
    if (pull.draft) return 'Pull Request is still a draft';
    if (this.isBehind(pull)) return violation('Required status check "test" is expected.');
    if (!wantsSignatures(this.git.rules, pull.base)) return undefined;
    const commits = this.remote.git('rev-list', `refs/heads/${pull.base}..${pull.headSha}`).split('\n');
    if (!commits.every((commit) => this.remote.isSigned(commit)))
      return violation('Commits must have verified signatures.');
    if (method !== 'rebase') return undefined;
    return 'Base branch requires signed commits. Rebase merges cannot be automatically signed by GitHub';
  }

  #end(pull: Pull, deleteHead = false): void {
    Object.assign(pull, { state: 'closed', closedAt: new Date().toISOString() });
    if (!pull.merged) delete pull.autoMerge;
    if (deleteHead && !pull.fork) this.remote.git('update-ref', '-d', `refs/heads/${pull.head}`);
  }

  #get(number: number): Pull {
    const pull = this.find(number);
    if (!pull) throw new Error(`There is no pull request ${number}.`);
    return pull;
  }
}

export function violation(rule: string): string {
  return `Repository rule violations found\n\n${rule}\n\n`;
}
