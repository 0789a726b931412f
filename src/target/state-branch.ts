import { STATE_BRANCH } from '../config/values.js';
import { Branch, unknownBranch } from '../git/branch.js';
import { commitEdits } from '../git/commits.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { Problem } from '../system/messages/index.js';
import { Marker } from './marker.js';
import type { RemoteView } from './remote-view.js';

/** `holdfast/state`. It arrives with each fetch of the checked-out branch, and makes no request of its own. */
export class StateBranch extends Branch {
  private readonly marker: Marker;
  private isMarked = false;
  private lastRead?: Map<string, string>;

  constructor(
    repo: Repository,
    remote: Remote,
    private readonly arrivesWith: RemoteView,
    standIn: string,
  ) {
    super(repo, remote, arrivesWith, unknownBranch(STATE_BRANCH, standIn));
    this.marker = new Marker(repo, remote, 'state', STATE_BRANCH);
  }

  /** What has been sent is not known while this is present. */
  get deletion(): Problem | undefined {
    return this.isMarked && !this.exists ? this.marker.deletion : undefined;
  }

  override async refresh(): Promise<void> {
    const refs = await this.arrivesWith.alongside();
    if (refs === this.lastRead) return;
    const tip = refs.get(this.ref);
    this.isMarked = refs.has(this.marker.ref) || (this.exists && !tip);
    this.lastRead = refs;
    if (tip) this.moveTo(tip);
    else this.seen = unknownBranch(this.name, this.tip);
  }

  /** Gives it a tip to build on. */
  async open(): Promise<this> {
    if (!this.arrivesWith.hasArrived) await this.arrivesWith.tip({ afresh: true });
    await this.refresh();
    if (this.deletion) throw this.deletion;
    const message = `Start ${this.name}\n\nHoldfast records here what has been sent. Do not delete or rewrite this branch.`;
    if (this.seen.isUnknown) this.startAsOrphan(await commitEdits(this.repo, undefined, new Map(), { message }));
    return this;
  }

  async mark(): Promise<void> {
    if (this.exists) this.isMarked ||= await this.marker.push();
  }
}
