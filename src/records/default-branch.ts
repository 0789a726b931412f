import { Branch } from '../git/branch.js';
import type { Checkout } from '../github/checkout.js';
import { defaultBranchOf } from '../github/checkout.js';

/** The branch that has the repository's settings. A job with `branch` has checked out an old copy of those. */
export class DefaultBranch {
  private found?: Promise<Branch | undefined>;

  constructor(private readonly checkout: Checkout) {}

  /** The default branch, if the job names another. It is fetched the first time. */
  unlessCheckedOut(): Promise<Branch | undefined> {
    this.found ??= this.find();
    return this.found;
  }

  /** The branch to read settings from. If the remote cannot be reached, that is the checked-out branch. */
  async orCheckedOut(): Promise<Branch> {
    return (await this.unlessCheckedOut().catch(() => undefined)) ?? this.checkout.source;
  }

  async refresh(): Promise<void> {
    const refreshed = async (branch?: Branch) => branch?.refresh().then(() => branch);
    this.found = this.found?.then(refreshed, () => this.find()) ?? this.find();
    await this.found;
  }

  private async find(): Promise<Branch | undefined> {
    const { source, context, base } = this.checkout;
    const name = context.options.branch ? await defaultBranchOf(this.checkout) : undefined;
    if (name === undefined || name === source.name) return undefined;
    const branch = Branch.unknown(this.checkout, name, base);
    await branch.refresh();
    return branch;
  }
}
