// How the commits that a head has, or once had, relate to its base.

import { netChanges } from '../../changes/commits/change-set.js';
import type { Branch } from '../../git/branch.js';
import { isAncestor, listCommits, mergeBase, resolveCommit } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { pathsOf, sameEntry } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { Records } from '../../records/records.js';
import type { PullRequest } from './api.js';
import { haveSameChanges, ownCommits, proposedChanges } from './differences.js';

/** How many of the pull requests that were closed unmerged are remembered. */
const MOST_DECLINED = 10;
/** How many commits of a closed head are compared with a new result, once the base has been rewritten. */
const MOST_COMPARED = 100;

/** What receipts call the work that a head had at this commit. */
export function idOfHead(commit: string): string {
  return `head-${commit.slice(0, 10)}`;
}

export class HeadHistory {
  constructor(
    private readonly checkout: Checkout,
    private readonly records: Records,
    private readonly branch: Branch,
  ) {}

  /** The last commit that the base shares with `commit`, after fetching enough history to be sure of that. */
  async forkOf(commit: string): Promise<string | undefined> {
    const { repo, source } = this.checkout;
    const base = source.tip;
    await this.fetchCommits([commit]);
    const isWhole = async () => (await listCommits(repo, ['--max-parents=0', `${commit}...${base}`])).length === 0;
    await this.branch.deepenUntil(isWhole, [commit, base]);
    return mergeBase(repo, commit, base);
  }

  async fetchCommits(commits: string[]): Promise<void> {
    const { repo, remote } = this.checkout;
    const present = await Promise.all(commits.map((commit) => resolveCommit(repo, commit)));
    const missing = commits.filter((_commit, index) => !present[index]);
    if (missing.length > 0) await remote.fetch(missing, repo.isShallow ? ['--depth=1'] : []);
  }

  /** The last commit that `head` got from the base, if the base has been rewritten and no longer has that commit. */
  async droppedForkOf(head: string): Promise<string | undefined> {
    const { repo, source } = this.checkout;
    const use = (await this.records.uses.list()).find(({ branch, fork }) => fork && branch === this.branch.name);
    const noted = [use?.fork, use?.nextFork];
    // "Update branch" may have merged the base since the note was written.
    const namesBase = [`Merge ${source.name}`, `Merge branch '${source.name}' into ${this.branch.name}`];
    for (const { sha, parents, message } of await listCommits(repo, ['--first-parent', head, `^${source.tip}`])) {
      if (noted.includes(sha)) return sha;
      const merged = parents[1];
      if (merged && (noted.includes(merged) || namesBase.includes(message.trim())))
        return (await isAncestor(repo, merged, source.tip)) ? undefined : merged;
    }
    return undefined;
  }

  /** The pull request that proposed these same changes, and was closed unmerged. */
  async declinedAs(changes: Change[], pullRequests: PullRequest[]): Promise<PullRequest | undefined> {
    const closed = pullRequests.filter(({ state }) => state === 'closed').slice(0, MOST_DECLINED);
    await this.fetchCommits(closed.map(({ headSha }) => headSha));
    for (const pullRequest of closed) {
      // Comparing the files first needs no history, and rules out nearly every pull request.
      const files = await listFiles(this.checkout.repo, pullRequest.headSha, pathsOf(changes));
      if (!changes.every(({ path, after }) => sameEntry(files.get(path), after))) continue;
      // Holdfast itself closes a pull request whose job has left, and that declines nothing.
      if ((await this.records.receipts()).isSettled(idOfHead(pullRequest.headSha))) continue;
      if (await this.proposed(pullRequest.headSha, changes)) return pullRequest;
    }
    return undefined;
  }

  /** Whether a closed head, which has the files that `changes` would leave, proposed those changes. */
  private async proposed(closed: string, changes: Change[]): Promise<boolean> {
    const { repo, source } = this.checkout;
    const hasFork = (await this.forkOf(closed)) !== undefined;
    if (hasFork && haveSameChanges(await proposedChanges(repo, closed, source.tip), changes)) return true;
    if (hasFork && !(await this.droppedForkOf(closed))) return false;
    // The base has been rewritten since, so the head's last commits are compared in place of its whole difference.
    const commits = await ownCommits(repo, closed, [source.tip], MOST_COMPARED);
    const isSame = (_commit: unknown, index: number) =>
      haveSameChanges(netChanges(commits.slice(0, index + 1).reverse()), changes);
    return commits.some(isSame);
  }
}
