import { STATE_BRANCH } from '../config/values.js';
import { BranchView, inBackground } from '../git/branch-view.js';
import { resolveCommit } from '../git/commits.js';
import { NOTES } from '../git/note.js';
import { mirroredRefs, mirrorOf } from '../git/remote.js';
import { findRescues, type RescueLocations, type RescueSource } from './rescue-locations.js';

const STATE_REF = `refs/heads/${STATE_BRANCH}`;

/** Patterns, since a fetch fails for a missing ref that it names. */
const ALONGSIDE = [NOTES, `${STATE_REF}*`];

/** The checked-out branch's tip, with which the notes and the state branch arrive, and the rescues. */
export class RemoteView extends BranchView {
  hasArrived = false;
  private arrived?: Promise<Map<string, string>>;
  private listing?: Promise<RescueLocations>;

  constructor(
    private readonly source: RescueSource,
    branch: string,
    hasHistory: boolean,
    private readonly expectsStateBranch: () => Promise<boolean>,
  ) {
    super(source, branch, hasHistory);
  }

  rescues(forBranch: string, { afresh = false } = {}): Promise<RescueLocations> {
    if (afresh || !this.listing) this.listing = inBackground(findRescues(this.source, forBranch));
    return this.listing;
  }

  /** Ends when the clone has the notes, or cannot get them. */
  async notes(): Promise<void> {
    if (this.fetching) return void (await this.fetching.catch(() => {}));
    await this.source.remote.fetch([NOTES]).catch(() => {});
    this.arrived = undefined;
  }

  /** The notes and the state branch, by ref. It is the same map until they are fetched again. */
  alongside(): Promise<Map<string, string>> {
    this.arrived ??= mirroredRefs(this.source.repo, [STATE_REF, NOTES.replace('*', '')]).then(
      (refs) => new Map(refs.map(({ ref, sha }) => [ref, sha])),
    );
    return this.arrived;
  }

  protected override async fetchTip(): Promise<string | undefined> {
    const { repo, remote } = this.source;
    const isExpected = await this.expectsStateBranch();
    // With the other branch it would come whole, and it has a commit for every claim that was ever made.
    if (isExpected && repo.isShallow && !this.wasFetched && !(await resolveCommit(repo, mirrorOf(STATE_REF))))
      await remote.fetch(ALONGSIDE, ['--depth=1']);
    const tip = await super.fetchTip(ALONGSIDE);
    if (!tip && isExpected) await remote.fetch(ALONGSIDE);
    this.hasArrived = true;
    this.arrived = undefined;
    inBackground(this.alongside());
    return tip;
  }
}
