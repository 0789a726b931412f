import type { Repository } from '../git/repository.js';
import { Outbox } from '../state/outbox.js';
import { Receipts } from '../state/receipts.js';
import { RecordFiles } from '../state/records.js';
import type { Branch } from './branch.js';

/**
 * Reads `.holdfast/`. The ledger, effect events and coverage are on `branch`, which by default is the one that work
 * lands on. Receipts are always with the work, since each must share a commit with what it is for.
 */
export class Store {
  readonly outbox: Outbox;

  constructor(
    private readonly repo: Repository,
    private readonly workBranch: Branch,
    readonly branch = workBranch,
  ) {
    this.outbox = new Outbox(repo, branch.name);
  }

  records(commit = this.branch.tip): Promise<RecordFiles> {
    return RecordFiles.at(this.repo, commit);
  }

  async receipts(): Promise<Receipts> {
    return Receipts.read(await this.records(this.workBranch.tip));
  }
}
