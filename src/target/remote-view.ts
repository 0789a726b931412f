import { resolveCommit } from '../git/commits.js';
import { mirrorOf } from '../git/remote.js';
import { NOTES } from '../publish/note.js';
import { findRescues, type RescueLocations, type RescueSource } from './rescue-locations.js';

/**
 * What the remote holds: the branch's tip, the notes and the rescues. Each is asked for in the background and the
 * answer is kept, so a run can ask early, do its local work meanwhile, and pay for the round trip once.
 */
export class RemoteView {
  private fetching?: Promise<string | undefined>;
  private listing?: Promise<RescueLocations>;
  private wasFetched = false;

  constructor(
    private readonly source: RescueSource,
    private readonly branch: string,
    /** Whether the clone has history of this branch for a fetch to add to. */
    private readonly hasHistory: boolean,
  ) {}

  get hasSeenBranch(): boolean {
    return this.wasFetched;
  }

  /** Undefined if there is no such branch. The notes arrive with it. */
  tip({ afresh = false } = {}): Promise<string | undefined> {
    if (afresh || !this.fetching) this.fetching = inBackground(this.fetchTip());
    return this.fetching;
  }

  rescues({ afresh = false } = {}): Promise<RescueLocations> {
    if (afresh || !this.listing) this.listing = inBackground(findRescues(this.source, this.branch));
    return this.listing;
  }

  /** The tip, if it has been asked for and that went well. */
  async knownTip(): Promise<string | undefined> {
    return this.fetching?.catch(() => undefined);
  }

  /** Ends when the clone has the notes, or cannot get them. */
  async notes(): Promise<void> {
    await (this.fetching ?? this.source.remote.fetch([NOTES])).catch(() => {});
  }

  private async fetchTip(): Promise<string | undefined> {
    const { repo, remote } = this.source;
    const ref = `refs/heads/${this.branch}`;
    // Otherwise no depth is given: it would cut the history between what the job read and the tip.
    const depth = repo.isShallow && !this.hasHistory && !this.wasFetched ? ['--depth=1'] : [];
    if (!(await remote.fetch([ref, NOTES], depth))) return undefined;
    this.wasFetched = true;
    return resolveCommit(repo, mirrorOf(ref));
  }
}

/** Its failure is met by whoever awaits it later, and is of no interest if nobody does. */
function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
