import type { Conflict } from '../../changes/commits/merge-changes.js';
import type { Branch } from '../../git/branch.js';
import { isAncestor, mergeBase } from '../../git/commits.js';
import type { RefUpdate } from '../../git/publisher.js';
import { mirroredRefs, RemoteError } from '../../git/remote.js';
import type { Change } from '../../git/trees.js';
import { diffTrees, pathsOf } from '../../git/trees.js';
import type { Updated } from '../../git/update-ref.js';
import type { Api } from '../../github/api.js';
import { apiRejection, isForbidden } from '../../github/api.js';
import type { Checkout } from '../../github/checkout.js';
import type { BranchRules } from '../../github/rules.js';
import { readRules } from '../../github/rules.js';
import { isRecordPath } from '../../records/files.js';
import type { Records } from '../../records/records.js';
import { describeError, listed, log, Problem } from '../../system/messages/index.js';
import { DisplacedWork } from '../rescues/displaced.js';
import type { UseScope } from '../switching/uses.js';
import { noteBranchUse } from '../switching/uses.js';
import type { PullRequest } from './api.js';
import { listPullRequests, readMergeState } from './api.js';
import { ownCommits, proposedChanges, withReceiptsOf } from './differences.js';
import { HeadBackup } from './head-backup.js';
import { HeadHistory } from './head-history.js';
import { mergeBaseBranch } from './merge-base-branch.js';
import { type Replayed, replayCommits } from './replay.js';
import type { PullRequestSettings } from './settings.js';

export const PULL_REQUESTS_PERMISSION = 'pull-requests: write';

/** A person has taken the head's branch for something else. */
export class HeadInOtherUse extends Problem {}

/** What the next push must build on. */
interface NextTip extends Replayed {
  /** True if `tip` builds on the head that the remote has. Otherwise the head or its open pull request is gone. */
  continuesHead?: boolean;
  /** True if `tip` should be pushed even when the job adds nothing. */
  isNeeded?: boolean;
  conflicts?: Conflict[];
  /** The last commit of the base that the remote's head has, if that head's work is in `tip`. */
  fork?: string;
}

/**
 * The head of a job's pull request. After `refresh`, the branch's `tip` is what the head should be, which may be a
 * commit made in this clone: the head with the base merged in, or the base itself once the last pull request has ended.
 */
export class PullRequestHead {
  readonly backup: HeadBackup;
  readonly displaced = new DisplacedWork();
  private readonly history: HeadHistory;
  /** Newest first. */
  private pullRequests: PullRequest[] = [];
  private next?: NextTip;
  private rules?: Promise<BranchRules>;
  private hasPushed = false;

  constructor(
    private readonly checkout: Checkout,
    private readonly records: Records,
    readonly branch: Branch,
    readonly api: Api,
    readonly settings: PullRequestSettings,
    private readonly scope: UseScope,
  ) {
    this.backup = new HeadBackup(checkout, branch.name);
    this.history = new HeadHistory(checkout, records, branch);
  }

  get open(): PullRequest | undefined {
    return this.pullRequests.find(({ state }) => state === 'open');
  }

  /** The conflicts with the base, which keep the pull request from being merged. */
  get conflicts(): Conflict[] {
    return this.next?.conflicts ?? [];
  }

  /** True if Holdfast has used this branch as a head, so that it is not some branch which `head` names by mistake. */
  get isKnown(): boolean {
    return this.pullRequests.length > 0 || this.backup.tip !== undefined;
  }

  /** This is also true in a post step that has taken the run over, and has not fetched the head yet. */
  get mayHavePushed(): boolean {
    return this.hasPushed || !this.next;
  }

  get hasUnpushedWork(): boolean {
    return Boolean(this.next?.isNeeded);
  }

  changes(commit = this.branch.tip): Promise<Change[]> {
    return proposedChanges(this.checkout.repo, commit, this.checkout.source.tip);
  }

  /** A merge moves work from the pull request to the base. Reading in the same order finds that work in one of them. */
  async refresh({ needsPullRequests = true } = {}): Promise<void> {
    const { repo, source } = this.checkout;
    await this.readPullRequests(needsPullRequests);
    const head = await this.fetchHead();
    await source.refresh();
    const next = await this.nextTipAfter(head);
    // An operator's command writes its receipt to the head alone, and not to the backup.
    const closed = !this.open && this.pullRequests[0]?.state === 'closed' ? [this.pullRequests[0].headSha] : [];
    await this.history.fetchCommits(closed);
    let { tip } = next;
    for (const earlier of new Set([this.backup.tip ?? [], (next.isNeeded && head) || []].flat()))
      tip = await withReceiptsOf(repo, earlier, tip);
    // The backup knows whether a closed head's handovers were declined, or were given up with the head.
    for (const earlier of closed) tip = await withReceiptsOf(repo, earlier, tip, { handovers: false });
    this.next = next;
    this.displaced.current = next.displaced;
    const history = [source.tip, head ?? []].flat();
    this.branch.buildOn(tip, { lease: head, base: next.continuesHead ? head : source.tip, history });
  }

  /** Gives the push for `commit`, if that is worth proposing. It first deletes a head whose pull request has ended. */
  async preparePush(commit: string): Promise<RefUpdate | undefined> {
    const { branch, checkout } = this;
    const { continuesHead, isNeeded } = this.next as NextTip;
    if (commit === branch.tip && !isNeeded) return undefined;
    const hasNewReceipts = async () => pathsOf(await diffTrees(checkout.repo, branch.tip, commit)).some(isRecordPath);
    if (!continuesHead && !(await this.isWorthProposing(commit)) && !(await hasNewReceipts())) return undefined;
    // The base's rules refuse no push of the head, but they would refuse the merge.
    if ((await this.baseRules()).requiresSignatures) checkout.publisher.startSigning?.(branch.ref);
    // To delete the head and create it again takes no right to force a push or to change workflows.
    if (!continuesHead && !isNeeded) await this.delete();
    await this.noteFork();
    return branch.pushOf(commit);
  }

  /** Once the base has been rewritten, only this note can tell the head's own commits from those that the base had. */
  async noteFork({ warns = false } = {}): Promise<void> {
    const { checkout, branch, next, scope } = this;
    // The run's records may have moved the base since the next tip was built.
    const base = (next && !next.continuesHead && branch.base) || checkout.source.tip;
    const fork = branch.exists ? next?.fork : base;
    if (!fork || branch.state.isUnknown) return;
    // A push that replaces the head may land or not, and may be the last request that the run can make.
    const nextFork = branch.exists && !next?.continuesHead ? base : undefined;
    const use = { branch: branch.name, paths: scope.paths, generated: scope.generated, fork, nextFork };
    await noteBranchUse(checkout, this.records, use, { warns });
  }

  async afterPush(updated: Updated<unknown>): Promise<void> {
    const commit = updated.status === 'landed' ? updated.commit : undefined;
    if (commit) {
      this.warnOfOutdatedFiles();
      const fork = await mergeBase(this.checkout.repo, commit, this.checkout.source.tip);
      this.next = { tip: commit, continuesHead: true, conflicts: this.conflicts, fork };
      await this.noteFork();
    }
    const pushed = commit ?? (updated.unanswered.length > 0 ? this.branch.remoteTip : undefined);
    this.hasPushed ||= pushed !== undefined;
    if (pushed) await this.backup.moveTo(pushed);
  }

  /** Call this once the head that had those files has been replaced or deleted. */
  warnOfOutdatedFiles(): void {
    const { outdated = [] } = this.next as NextTip;
    if (outdated.length > 0)
      log.warn(
        `The rewritten ${this.checkout.source.name} has changed ${listed(outdated)}, so the job's earlier version is no longer proposed.`,
      );
  }

  /** True if `commit` differs from the base, and not in the same way as a pull request that was closed unmerged. */
  async isWorthProposing(commit = this.branch.tip): Promise<boolean> {
    const changes = await this.changes(commit);
    const declined = changes.length > 0 && (await this.history.declinedAs(changes, this.pullRequests));
    if (declined)
      log.notice(`Nothing is proposed: pull request ${declined.number} had the same changes, and was closed.`);
    return changes.length > 0 && !declined;
  }

  /** Deletes the head, unless somebody has pushed to it since it was fetched. */
  async delete(): Promise<void> {
    const { branch, checkout } = this;
    const { name, ref, tip, base, remoteTip: lease } = branch;
    const moved = lease ? await checkout.publisher.move({ ref, lease }) : undefined;
    if (moved?.status === 'landed') branch.buildOn(tip, { base, history: [checkout.source.tip] });
    else if (moved?.rejection.kind === 'no-rewrite')
      log.warn(`${name} could not be deleted. ${describeError(moved.rejection)}`);
  }

  /** A pull request that has ended still counts as having what was pushed to it. */
  async contains(commit: string, parent: string): Promise<boolean> {
    const { repo, source } = this.checkout;
    for (const holder of new Set([this.branch.remoteTip ?? [], this.backup.tip ?? [], this.endedAt ?? []].flat())) {
      const isMerged = (await this.history.forkOf(holder)) === holder;
      if (await isAncestor(repo, commit, holder)) return true;
      if (isMerged && (await source.contains(commit, parent))) return true;
    }
    return false;
  }

  /** A job that has given up its pull request may have given up the permission too, and passes false. */
  async readPullRequests(isRequired = true): Promise<void> {
    const [head, base] = [this.branch.name, this.checkout.source.name];
    this.pullRequests = await listPullRequests(this.api, head).catch((error) => {
      // isolated.yml cannot ask for this permission, or it would not start for a caller that lacks it.
      if ((!isRequired || this.checkout.context.options.isReadOnly) && isForbidden(error)) return [];
      throw new RemoteError(apiRejection(error, 'list pull requests', PULL_REQUESTS_PERMISSION));
    });
    const { open } = this;
    // A trial on another branch reads the real pull request, and changes nothing.
    if (open && open.base !== base && !this.checkout.context.dryRun)
      throw new HeadInOtherUse(
        `Pull request ${open.number} proposes ${head} for ${open.base}, and this run is on ${base}.`,
        `Run the job on ${open.base}, or give \`pull-request\` another \`head\`.`,
      );
  }

  /** The commit at which the last pull request was merged or closed, unless one is open. */
  private get endedAt(): string | undefined {
    return this.open ? undefined : this.pullRequests[0]?.headSha;
  }

  private async fetchHead(): Promise<string | undefined> {
    const { repo, remote } = this.checkout;
    const refs = [this.branch.ref, this.backup.ref];
    // A fetch fails if it names a ref that is missing, so these are given as patterns.
    const patterns = refs.map((ref) => `${ref}*`);
    await remote.fetch(patterns, repo.isShallow && this.branch.state.isUnknown ? ['--depth=1'] : []);
    const found = await mirroredRefs(repo, refs);
    const [head, backup] = refs.map((ref) => found.find((one) => one.ref === ref)?.sha);
    this.backup.tip = backup;
    return head;
  }

  private async nextTipAfter(head: string | undefined): Promise<NextTip> {
    const { repo, source } = this.checkout;
    const ended = this.endedAt;
    // A head that was deleted at the merge may have had one more push, which only the backup still has.
    const last = head ?? (ended && (await this.backup.lastPush()));
    if (!last || last === ended) return { tip: source.tip };
    const fork = await this.history.forkOf(last);
    if (fork === last) return { tip: source.tip };
    const dropped = await this.history.droppedForkOf(last);
    const replay = async (since: string) => ({
      ...(await replayCommits(this.checkout, { ...this.scope, head: last, since, isBaseRewritten: Boolean(dropped) })),
      fork: dropped ?? fork,
    });
    // After a squash, a rebase or a close, git would take all of the head for new, and bring back what has gone since.
    if (ended && (await isAncestor(repo, ended, last)) && !(head && fork && (await isAncestor(repo, ended, fork)))) {
      const since = dropped && (await isAncestor(repo, ended, dropped)) ? dropped : ended;
      return { ...(await replay(since)), isNeeded: (await ownCommits(repo, last, [since, source.tip])).length > 0 };
    }
    if (!head) return { tip: source.tip };
    if (dropped) return { ...(await replay(dropped)), isNeeded: true };
    if (!fork)
      throw new HeadInOtherUse(
        `${this.branch.name} has no history in common with ${source.name}.`,
        `Delete ${this.branch.name}, or give \`pull-request\` another \`head\`.`,
      );
    const mustBeUpToDate = Boolean(this.settings['auto-merge']) && fork !== source.tip && (await this.isBehind());
    const merged = await mergeBaseBranch(this.checkout, { ...this.scope, head, fork, mustBeUpToDate });
    // If the base now has all of the changes, the merge is pushed before the pull request is closed. Otherwise the
    // closed pull request would look like changes that a person has declined.
    const isOvertaken = merged.tip !== head && (await this.changes(merged.tip)).length === 0;
    return {
      ...merged,
      continuesHead: true,
      fork,
      isNeeded: merged.isNeeded || (isOvertaken && this.open !== undefined),
    };
  }

  /** Whether a head that lacks the base's tip cannot be merged. Only an administrator can read a classic rule. */
  private async isBehind(): Promise<boolean> {
    const { api, open } = this;
    if ((await this.baseRules()).requiresUpToDate) return true;
    return open !== undefined && (await readMergeState(api, open).catch(() => undefined)) === 'behind';
  }

  private baseRules(): Promise<BranchRules> {
    this.rules ??= readRules(this.api, this.checkout.source.name).catch((error) => {
      this.rules = undefined;
      throw new RemoteError(apiRejection(error, "read the base's rules", 'contents: read'));
    });
    return this.rules;
  }
}
