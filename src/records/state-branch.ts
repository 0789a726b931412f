import { STATE_BRANCH } from '../config/values.js';
import { Branch } from '../git/branch.js';
import { commitEdits } from '../git/commits.js';
import type { Checkout } from '../github/checkout.js';
import { isTrial } from '../github/checkout.js';
import type { Problem } from '../system/messages/index.js';
import type { CommittedConfig } from './committed-config.js';
import type { Place } from './decision.js';
import type { DefaultBranch } from './default-branch.js';
import type { Notes } from './notes.js';
import { Marker } from './notes.js';

/** `holdfast/state`, and the setting that turns it on. The branch is fetched together with the notes. */
export class StateBranch {
  readonly branch: Branch;
  private readonly marker: Marker;
  private isMarked = false;
  private lastRead?: Map<string, string>;

  constructor(
    private readonly checkout: Checkout,
    private readonly notes: Notes,
    private readonly config: CommittedConfig,
    private readonly defaultBranch: DefaultBranch,
  ) {
    this.branch = Branch.unknown(checkout, STATE_BRANCH, checkout.base);
    this.marker = new Marker(checkout, 'state', STATE_BRANCH);
  }

  /** The setting is read from the default branch's tip, so that a run which began before a change follows it. */
  async isOn(): Promise<boolean> {
    // A trial keeps its records on its own branch.
    if (isTrial(this.checkout)) return false;
    const main = await this.defaultBranch.unlessCheckedOut().catch(() => undefined);
    // A repository may keep its only configuration on the branch that its jobs name.
    const { tip } = main && (await this.config.isAt(main.tip)) ? main : this.checkout.source;
    return (await this.config.switchAt(tip, ['state-branch'], false)) ?? this.branch.exists;
  }

  /** True if the branch is left over from when the setting was on. Its records return to no `branch`. */
  async wasTurnedOff(): Promise<boolean> {
    return this.branch.exists && !isTrial(this.checkout) && !this.checkout.source.state.isNamed && !(await this.isOn());
  }

  /** Present if the branch has been deleted, so that nobody knows what has been sent. */
  get deletion(): Problem | undefined {
    return this.isMarked && !this.branch.exists ? this.marker.deletion : undefined;
  }

  /** Takes in what the last fetch of the checked-out branch brought. */
  async refresh(): Promise<void> {
    const { branch } = this;
    const refs = await this.notes.refs();
    if (refs === this.lastRead) return;
    const tip = refs.get(branch.ref);
    this.isMarked = refs.has(this.marker.note.ref) || (branch.exists && !tip);
    this.lastRead = refs;
    if (tip) branch.moveTo(tip);
    else branch.forget();
  }

  /** Gives the branch a tip to build on, which for a new branch is an empty commit. */
  async open(): Promise<Place> {
    const { branch, checkout } = this;
    await this.notes.fetchUnlessArrived();
    await this.refresh();
    if (this.deletion) throw this.deletion;
    const message = `Start ${branch.name}\n\nHoldfast records here what has been sent. Do not delete or rewrite this branch.`;
    if (branch.state.isUnknown) branch.buildOn(await commitEdits(checkout.repo, undefined, new Map(), { message }));
    const mark = async () => {
      if (branch.exists) this.isMarked ||= await this.marker.push();
    };
    return {
      branch,
      maySkipCi: true,
      isStateBranch: true,
      ifProtected: `Leave ${branch.name} out of that rule.`,
      mark,
    };
  }
}
