import { describeObjects } from './objects.js';
import { mirrorOf, type Remote } from './remote.js';
import type { Repository } from './repository.js';

/**
 * A branch's tip on the remote. It is asked for in the background and the answer is kept, so a run can ask early, do
 * its local work meanwhile, and pay for the round trip once.
 */
export class BranchView {
  protected fetching?: Promise<string | undefined>;
  protected wasFetched = false;

  constructor(
    protected readonly clone: { repo: Repository; remote: Remote },
    private readonly branch: string,
    /** Whether the clone has history of this branch for a fetch to add to. */
    private readonly hasHistory: boolean,
  ) {}

  get hasSeenBranch(): boolean {
    return this.wasFetched;
  }

  /** Undefined if there is no such branch. */
  tip({ afresh = false } = {}): Promise<string | undefined> {
    if (afresh || !this.fetching) this.fetching = inBackground(this.fetchTip());
    return this.fetching;
  }

  /** The tip, if it has been asked for and that went well. */
  async knownTip(): Promise<string | undefined> {
    return this.fetching?.catch(() => undefined);
  }

  /** `alongside` are patterns of further refs, which cost no request of their own. */
  protected async fetchTip(alongside: string[] = []): Promise<string | undefined> {
    const { repo, remote } = this.clone;
    const ref = `refs/heads/${this.branch}`;
    // Otherwise no depth is given: it would cut the history between what the job read and the tip.
    const depth = repo.isShallow && !this.hasHistory && !this.wasFetched ? ['--depth=1'] : [];
    if (!(await remote.fetch([ref, ...alongside], depth))) return undefined;
    this.wasFetched = true;
    return (await describeObjects(repo, [mirrorOf(ref)]))[0]?.oid;
  }
}

/** Its failure is met by whoever awaits it later, and is of no interest if nobody does. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
