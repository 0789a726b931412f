import type { Repository } from '../git/repository.js';
import { Outbox } from '../state/outbox.js';
import { RecordFiles } from '../state/records.js';
import type { Branch } from './branch.js';
import type { StateBranch } from './state-branch.js';

/** The ledger, effect events and coverage. They are written to one branch, and read from all that may have any. */
export class Store {
  readonly outbox: Outbox;

  constructor(
    private readonly repo: Repository,
    /** The checked-out branch. Its holdfast.yml says whether the state branch is on. */
    readonly source: Branch,
    /** Where records go when it is not: that same branch, or the data branch. */
    readonly usual: Branch,
    readonly state: StateBranch,
    /** A job that is being tried out on another branch keeps its records there, apart from the repository's. */
    private readonly isTrial: boolean,
  ) {
    this.outbox = new Outbox(repo, usual.name);
  }

  /** By the tip and not by the workspace, so that a run which began before the setting changed follows it. */
  async usesStateBranch(): Promise<boolean> {
    return !this.isTrial && this.state.isOnAt(this.source.tip);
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
  }

  /** The tips of the branches that have records, but for the checked-out one. */
  async tipsElsewhere(): Promise<string[]> {
    await this.state.refresh();
    return [this.usual, this.state].flatMap((branch) => (branch !== this.source && branch.exists ? branch.tip : []));
  }

  async records(checkedOut = this.source.tip): Promise<RecordFiles> {
    return RecordFiles.atAll(this.repo, [checkedOut, ...(await this.tipsElsewhere())]);
  }
}
