import { isDeepStrictEqual } from 'node:util';
import type { Conflict } from '../commits/merge-changes.js';
import type { PullRequestSettings } from '../config/pull-request.js';
import { Branch, type BranchUpdate, unknownBranch } from '../git/branch.js';
import { isAncestor, listCommits, mergeBase, resolveCommit } from '../git/commits.js';
import type { RefUpdate } from '../git/publisher.js';
import type { Rejection } from '../git/rejection.js';
import { mirroredRefs, RemoteError } from '../git/remote.js';
import { listFiles } from '../git/tree-objects.js';
import { type Change, diffTrees, pathsOf, sameEntry } from '../git/trees.js';
import type { Updated } from '../git/update-ref.js';
import { type Api, apiRejection } from '../github/api.js';
import { listPullRequests, type PullRequest, readMergeState } from '../github/pull-requests.js';
import { type BranchRules, readRules } from '../github/rules.js';
import { isStatePath } from '../records/records.js';
import type { Scope } from '../recovery/admit.js';
import { describeError, log, Problem } from '../system/messages/index.js';
import type { Target } from '../target/target.js';
import { ownCommits, proposedChanges, replayLateCommits, withReceiptsOf } from './differences.js';
import { HeadBackup } from './head-backup.js';
import { mergeBaseBranch } from './merge-base-branch.js';

export const PULL_REQUESTS_PERMISSION = 'pull-requests: write';

/** How many pull requests that were closed unmerged are remembered. */
const MOST_DECLINED = 10;

/** What the next push must build on. */
interface Standing {
  tip: string;
  /** Whether that stands on the head as the remote has it. Otherwise the head is spent, or missing. */
  isLive?: boolean;
  /** Whether it should be pushed even if the job adds nothing. */
  isNeeded?: boolean;
  conflicts?: Conflict[];
}

/**
 * The head of a job's pull request. Its `tip` is what the branch should be, which may have been made here: the head
 * with the base merged in, or the base itself once the last pull request has ended. So the rest of a run can treat it
 * as any other branch.
 */
export class HeadBranch extends Branch {
  readonly backup: HeadBackup;
  /** Newest first. */
  private pullRequests: PullRequest[] = [];
  private standing?: Standing;
  private rules?: Promise<BranchRules>;
  private hasPushed = false;

  constructor(
    private readonly target: Target,
    readonly api: Api,
    readonly settings: PullRequestSettings,
    private readonly scope: Scope,
  ) {
    super(target.repo, target.remote, target.view, unknownBranch(settings.head, target.source.tip));
    this.backup = new HeadBackup(target, settings.head);
  }

  get open(): PullRequest | undefined {
    return this.pullRequests.find(({ state }) => state === 'open');
  }

  /** With the base. They keep the pull request from being merged. */
  get conflicts(): Conflict[] {
    return this.standing?.conflicts ?? [];
  }

  /** Where the remote has it. */
  get remoteTip(): string | undefined {
    return this.pushOf(this.tip).lease;
  }

  /** Whether the remote's head is one that Holdfast has had, and not some branch that `head` names by mistake. */
  get isKnown(): boolean {
    return this.pullRequests.length > 0 || this.backup.tip !== undefined;
  }

  /** Also true in a process that has taken the run over, and has not looked. */
  get mayHavePushed(): boolean {
    return this.hasPushed || !this.standing;
  }

  /** Whether `tip` has something that the remote should have. */
  get hasUnpushedWork(): boolean {
    return Boolean(this.standing?.isNeeded);
  }

  /** A head whose last commit skips its required checks cannot be merged. */
  override get maySkipCi(): boolean {
    return false;
  }

  changes(commit = this.tip): Promise<Change[]> {
    return proposedChanges(this.repo, commit, this.target.source.tip);
  }

  /** In this order, whatever has left one of the three since it was read is found in the next. */
  override async refresh(): Promise<void> {
    await this.readPullRequests();
    const head = await this.fetchHead();
    await this.target.source.refresh();

    const standing = await this.standingOf(head);
    // An operator's command writes its receipt to the head alone.
    const closed = !this.open && this.pullRequests[0]?.state === 'closed' ? [this.pullRequests[0].headSha] : [];
    await this.fetchCommits(closed);
    let { tip } = standing;
    for (const earlier of new Set([this.backup.tip ?? [], closed].flat()))
      tip = await withReceiptsOf(this.repo, earlier, tip);
    const unpushed = { lease: head, base: standing.isLive ? head : this.target.source.tip };
    this.standing = standing;
    this.seen = { ...this.seen, tip, exists: head !== undefined, isUnknown: undefined, unpushed };
  }

  override async followView(): Promise<boolean> {
    return false;
  }

  override async update<T>(request: BranchUpdate<T>): Promise<Updated<T>> {
    const updated = await super.update(request);
    if (updated.status !== 'landed') return updated;
    if (updated.commit) this.standing = { tip: updated.commit, isLive: true, conflicts: this.conflicts };
    const pushed = updated.commit ?? (updated.unanswered.length > 0 ? this.remoteTip : undefined);
    this.hasPushed ||= pushed !== undefined;
    if (pushed) await this.backup.moveTo(pushed);
    return updated;
  }

  override async updateTo(commit: string): Promise<RefUpdate | undefined> {
    const { isLive, isNeeded } = this.standing as Standing;
    if (commit === this.tip && !isNeeded) return undefined;
    if (!isLive && !(await this.isNews(commit)) && !(await this.hasNewReceipts(commit))) return undefined;
    // The base refuses no push of the head, but it would refuse the merge.
    if ((await this.baseRules()).requiresSignatures) this.target.publisher.startSigning?.(this.ref);
    // A spent head is made anew, which takes no right to force a push or to change workflows.
    if (!isLive && !isNeeded) await this.delete();
    return this.pushOf(commit);
  }

  /** Whether it differs from the base, and not just as a pull request did that was closed unmerged. */
  async isNews(commit = this.tip): Promise<boolean> {
    const changes = await this.changes(commit);
    const declined = changes.length > 0 && (await this.declinedAs(changes));
    if (declined)
      log.notice(`Nothing is proposed: pull request ${declined.number} had the same changes, and was closed.`);
    return changes.length > 0 && !declined;
  }

  /** Unless somebody has pushed to it meanwhile. */
  async delete(): Promise<void> {
    const lease = this.remoteTip;
    const moved = lease && (await this.target.publisher.move({ ref: this.ref, lease }));
    if (moved && moved.status === 'landed') this.seen = { ...this.seen, exists: false, unpushed: { base: this.base } };
    else if (moved && moved.rejection.kind === 'no-rewrite')
      log.warn(`${this.name} could not be deleted. ${describeError(moved.rejection)}`);
  }

  /** A pull request that has ended still has what was pushed to it. */
  override async contains(commit: string, parent: string): Promise<boolean> {
    const { source } = this.target;
    const ended = this.open ? undefined : this.pullRequests[0]?.headSha;
    for (const holder of new Set([this.remoteTip ?? [], this.backup.tip ?? [], ended ?? []].flat())) {
      const isMerged = (await this.forkOf(holder)) === holder;
      if (await isAncestor(this.repo, commit, holder)) return true;
      if (isMerged && (await source.contains(commit, parent))) return true;
    }
    return false;
  }

  override explain(rejection: Rejection): Rejection {
    const remedies: Partial<Record<Rejection['kind'], string>> = {
      protected: `Leave ${this.name} out of that rule, or give \`pull-request\` another \`head\`.`,
      'workflow-file': `If the base changed it, press "Update branch" on the pull request. Otherwise: ${rejection.remedy}`,
    };
    return { ...rejection, remedy: remedies[rejection.kind] ?? rejection.remedy };
  }

  async readPullRequests(): Promise<void> {
    this.pullRequests = await listPullRequests(this.api, this.name).catch((error) => {
      throw new RemoteError(apiRejection(error, 'list pull requests', PULL_REQUESTS_PERMISSION));
    });
    const { open, target } = this;
    if (open && open.base !== target.source.name) {
      throw new Problem(
        `Pull request ${open.number} proposes ${this.name} for ${open.base}, and this run is on ${target.source.name}.`,
        `Run the job on ${open.base}, or give \`pull-request\` another \`head\`.`,
      );
    }
  }

  protected override get history(): string[] {
    return [this.target.source.tip, this.remoteTip ?? []].flat();
  }

  private async fetchHead(): Promise<string | undefined> {
    const refs = [this.ref, this.backup.ref];
    // As patterns, since either may be missing.
    await this.remote.fetch(
      refs.map((ref) => `${ref}*`),
      this.repo.isShallow && this.seen.isUnknown ? ['--depth=1'] : [],
    );
    const found = await mirroredRefs(this.repo, refs);
    const [head, backup] = refs.map((ref) => found.find((one) => one.ref === ref)?.sha);
    this.backup.tip = backup;
    return head;
  }

  private async standingOf(head: string | undefined): Promise<Standing> {
    const { repo } = this;
    const { source } = this.target;
    const ended = this.open ? undefined : this.pullRequests[0]?.headSha;
    // A head that was deleted at the merge may have had one more push.
    const last = head ?? (ended && this.backup.tip);
    if (!last || last === ended) return { tip: source.tip };
    const fork = await this.forkOf(last);
    if (fork === last) return { tip: source.tip };

    // After a squash, a rebase or a close, git would take all of the head for new, and bring back what has gone since.
    if (ended && (await isAncestor(repo, ended, last)) && !(head && (await isAncestor(repo, ended, fork)))) {
      const tip = await replayLateCommits(repo, last, ended, source.tip);
      return { tip, isNeeded: (await ownCommits(repo, last, [ended, source.tip])).length > 0 };
    }
    if (!head) return { tip: source.tip };

    const mustBeUpToDate = Boolean(this.settings['auto-merge']) && fork !== source.tip && (await this.isBehind());
    const merged = await mergeBaseBranch(repo, { ...this.scope, base: source, head, fork, mustBeUpToDate });
    // Closed without the merge, it would pass for a difference that a person has declined.
    const isOvertaken = merged.tip !== head && (await this.changes(merged.tip)).length === 0;
    return { ...merged, isLive: true, isNeeded: merged.isNeeded || (isOvertaken && this.open !== undefined) };
  }

  /** Whether a head that lacks the base's tip cannot be merged. Only an administrator can read a classic rule for that. */
  private async isBehind(): Promise<boolean> {
    const { api, open } = this;
    if ((await this.baseRules()).requiresUpToDate) return true;
    return open !== undefined && (await readMergeState(api, open).catch(() => undefined)) === 'behind';
  }

  /** The last commit that the base shares with one of the remote's, after fetching enough history to be sure of it. */
  private async forkOf(commit: string): Promise<string> {
    const { repo } = this;
    const base = this.target.source.tip;
    await this.fetchCommits([commit]);
    const isWhole = async () => (await listCommits(repo, ['--max-parents=0', `${commit}...${base}`])).length === 0;
    await this.deepenUntil(isWhole, [commit, base]);
    const fork = await mergeBase(repo, commit, base);
    if (fork) return fork;
    throw new Problem(
      `${this.name} has no history in common with ${this.target.source.name}.`,
      'Delete it, or give `pull-request` another `head`.',
    );
  }

  private async fetchCommits(commits: string[]): Promise<void> {
    const present = await Promise.all(commits.map((commit) => resolveCommit(this.repo, commit)));
    const missing = commits.filter((_commit, index) => !present[index]);
    if (missing.length > 0) await this.remote.fetch(missing, this.repo.isShallow ? ['--depth=1'] : []);
  }

  private async declinedAs(changes: Change[]): Promise<PullRequest | undefined> {
    const closed = this.pullRequests.filter(({ state }) => state === 'closed').slice(0, MOST_DECLINED);
    await this.fetchCommits(closed.map(({ headSha }) => headSha));
    for (const pullRequest of closed) {
      // This takes no history, and rules out nearly all.
      const files = await listFiles(this.repo, pullRequest.headSha, pathsOf(changes));
      if (!changes.every(({ path, after }) => sameEntry(files.get(path), after))) continue;
      await this.forkOf(pullRequest.headSha);
      if (isDeepStrictEqual(await this.changes(pullRequest.headSha), changes)) return pullRequest;
    }
    return undefined;
  }

  private async hasNewReceipts(commit: string): Promise<boolean> {
    return pathsOf(await diffTrees(this.repo, this.tip, commit)).some(isStatePath);
  }

  private baseRules(): Promise<BranchRules> {
    this.rules ??= readRules(this.api, this.target.source.name).catch((error) => {
      this.rules = undefined;
      throw new RemoteError(apiRejection(error, "read the base's rules", 'contents: read'));
    });
    return this.rules;
  }
}
