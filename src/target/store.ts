import type { Branch } from '../git/branch.js';
import { describeObjects } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import { Outbox } from '../records/outbox.js';
import { RecordFiles } from '../records/records.js';
import type { Problem } from '../system/messages/index.js';
import { CommittedConfig } from './committed-config.js';
import type { DataBranches } from './data-branches.js';
import type { StateBranch } from './state-branch.js';

/** The ledger, effect events and coverage. They are written to one branch, and read from all that may have any. */
export class Store {
  readonly outbox: Outbox;
  readonly config: CommittedConfig;

  constructor(
    private readonly repo: Repository,
    /** The checked-out branch. Its holdfast.yml says whether the state branch is on. */
    readonly source: Branch,
    /** Where records go when it is not: that same branch, or the data branch. */
    readonly usual: Branch,
    readonly state: StateBranch,
    readonly dataBranches: DataBranches,
    /** A job that is being tried out on another branch keeps its records there, apart from the repository's. */
    private readonly isTrial: boolean,
    /** For a command inside a job: the commits that its run has seen the branch at. */
    private readonly seenByRun: () => string[] = () => [],
  ) {
    this.outbox = new Outbox(repo, usual.name);
    this.config = new CommittedConfig(repo);
  }

  /** By the tip and not by the workspace, so that a run which began before the setting changed follows it. */
  async usesStateBranch(): Promise<boolean> {
    if (this.isTrial) return false;
    return (await this.config.switchAt(this.source.tip, ['state-branch'], false)) ?? this.state.exists;
  }

  /** For the whole repository. A branch that the user named may only have an older copy of the setting. */
  async isStateBranchOff(): Promise<boolean> {
    return !this.isTrial && !this.source.state.isNamed && !(await this.usesStateBranch());
  }

  /** The one that records are written to. */
  async branch(): Promise<Branch> {
    return (await this.usesStateBranch()) ? this.state.open() : this.usual;
  }

  /** The setting is read before the records, so every claim that was made under an earlier one is seen. */
  async refresh(): Promise<void> {
    await this.source.refresh();
    await this.state.refresh();
    if (this.usual !== this.source) await this.usual.refresh();
    await this.otherDataBranches({ afresh: true });
  }

  /** Those on which other jobs have claimed something. */
  async otherDataBranches(options?: { afresh: boolean }): Promise<Branch[]> {
    const names = (await this.dataBranches.marked()).filter((name) => name !== this.usual.name);
    const branches = [];
    for (const name of names) branches.push(await this.dataBranches.fetch(name, options));
    return branches;
  }

  /** The tips of the branches that have records, but for the checked-out one. */
  async tipsElsewhere(): Promise<string[]> {
    await this.state.refresh();
    const branches = [this.usual, this.state, ...(await this.otherDataBranches())];
    return branches.flatMap((branch) => (branch !== this.source && branch.exists ? branch.tip : []));
  }

  /** Present if one of them has been deleted, so that what has been sent is not known. */
  async deletion(): Promise<Problem | undefined> {
    await this.state.refresh();
    for (const name of await this.dataBranches.marked()) {
      const exists = (name === this.usual.name && this.usual.exists) || (await this.dataBranches.fetch(name)).exists;
      if (!exists) return this.dataBranches.deletionOf(name);
    }
    return this.state.deletion;
  }

  /** For a branch that records have just been pushed to. */
  async mark(branch: Branch): Promise<void> {
    if (branch === this.state) await this.state.mark();
    else if (branch !== this.source) await this.dataBranches.markIfClaimedOn(branch);
  }

  async records(checkedOut = this.source.tip): Promise<RecordFiles> {
    const tips = [checkedOut, ...(await this.tipsElsewhere())];
    // A job's own push may have taken records off the branch, and its run restores them only when it ends.
    const earlier = this.seenByRun().filter((commit) => !tips.includes(commit));
    const present = (await describeObjects(this.repo, earlier)).map(({ oid }) => oid);
    return RecordFiles.atAll(this.repo, [...tips, ...present]);
  }
}
