import { Branch, unknownBranch } from '../git/branch.js';
import { BranchView } from '../git/branch-view.js';
import { NOTES } from '../git/note.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { eventScopes } from '../records/events.js';
import { RecordFiles } from '../records/records.js';
import type { Problem } from '../system/messages/index.js';
import { Marker } from './marker.js';
import type { RemoteView } from './remote-view.js';

const MARKERS = NOTES.replace('*', 'data/');

/**
 * The repository's data branches, whichever job writes them. One on which something has been claimed gets a marker, and
 * every job then reads it: otherwise a job without that `data-branch` would send the same again.
 */
export class DataBranches {
  private readonly fetched = new Map<string, Branch>();
  private readonly markedHere = new Set<string>();

  constructor(
    private readonly repo: Repository,
    private readonly remote: Remote,
    private readonly view: RemoteView,
    private readonly standIn: string,
  ) {}

  /** As of the last fetch of the checked-out branch. */
  async marked(): Promise<string[]> {
    const refs = [...(await this.view.alongside()).keys()].filter((ref) => ref.startsWith(MARKERS));
    return [...new Set([...refs.map((ref) => decodeURIComponent(ref.slice(MARKERS.length))), ...this.markedHere])];
  }

  /** For reading. It may not exist. */
  async fetch(name: string, { afresh = false } = {}): Promise<Branch> {
    const { repo, remote } = this;
    const known = this.fetched.get(name);
    const branch =
      known ??
      new Branch(repo, remote, new BranchView({ repo, remote }, name, false), unknownBranch(name, this.standIn));
    if (afresh || !known) await branch.refresh();
    this.fetched.set(name, branch);
    return branch;
  }

  async markIfClaimedOn({ name, tip }: Branch): Promise<void> {
    if ((await this.marked()).includes(name)) return;
    const hasClaims = eventScopes(await RecordFiles.at(this.repo, tip)).length > 0;
    if (hasClaims && (await this.markerOf(name).push())) this.markedHere.add(name);
  }

  /** For a branch that has been found missing. */
  async deletionOf(name: string): Promise<Problem | undefined> {
    await this.view.notes();
    return (await this.marked()).includes(name) ? this.markerOf(name).deletion : undefined;
  }

  private markerOf(name: string): Marker {
    return new Marker(this.repo, this.remote, `data/${encodeURIComponent(name)}`, name);
  }
}
