import { STATE_BRANCH } from '../config/values.js';
import type { FetchTip } from '../git/branch.js';
import { inBackground } from '../git/branch.js';
import { resolveCommit } from '../git/commits.js';
import { NOTES, RemoteNote } from '../git/note.js';
import { mirroredRefs, mirrorOf } from '../git/remote.js';
import type { Checkout } from '../github/checkout.js';
import { log, Problem, shellWord } from '../system/messages/index.js';

const STATE_REF = `refs/heads/${STATE_BRANCH}`;
/** These are patterns, because a fetch fails if it names a ref that is missing. */
const ALONGSIDE = [NOTES, `${STATE_REF}*`];

/** Holdfast's notes and the state branch arrive with each fetch of the checked-out branch, at no extra request. */
export class Notes {
  private fetching?: Promise<unknown>;
  private hasArrived = false;
  private mirrored?: Promise<Map<string, string>>;

  constructor(
    private readonly checkout: Checkout,
    private readonly expectsStateBranch: () => Promise<boolean>,
  ) {
    checkout.source.wrapFetches((fetchTip) => {
      const fetching = this.fetchWith(fetchTip);
      this.fetching = fetching;
      return fetching;
    });
  }

  /** The commits of the notes and the state branch, by ref. It is the same map until they are fetched again. */
  refs(): Promise<Map<string, string>> {
    this.mirrored ??= mirroredRefs(this.checkout.repo, [STATE_REF, NOTES.replace('*', '')]).then(
      (refs) => new Map(refs.map(({ ref, sha }) => [ref, sha])),
    );
    return this.mirrored;
  }

  /** Throws if the remote cannot be reached. */
  async fetchUnlessArrived(): Promise<void> {
    if (!this.hasArrived) await this.checkout.source.askForTip({ afresh: true });
  }

  /** Makes no request unless the last fetch failed. Throws if the remote still cannot be reached. */
  async retryFailedFetch(): Promise<void> {
    const { remote, source } = this.checkout;
    await this.fetching?.catch(() => remote.withRetry(async () => source.askForTip({ afresh: true })));
  }

  /** Waits until the notes have been fetched, or the fetch has failed. */
  async settled(): Promise<void> {
    this.fetching ??= this.checkout.remote.fetch([NOTES]).then(() => {
      this.mirrored = undefined;
    });
    await this.fetching.catch(() => {});
  }

  private async fetchWith(fetchTip: FetchTip): Promise<string | undefined> {
    const { repo, remote } = this.checkout;

    const isExpected = await this.expectsStateBranch();
    // The state branch has a commit for every claim ever made, and a fetch without a depth would bring them all.
    if (isExpected && repo.isShallow && !this.hasArrived && !(await resolveCommit(repo, mirrorOf(STATE_REF))))
      await remote.fetch(ALONGSIDE, ['--depth=1']);
    const tip = await fetchTip(ALONGSIDE);
    if (!tip && isExpected) await remote.fetch(ALONGSIDE);
    this.hasArrived = true;
    this.mirrored = undefined;
    inBackground(this.refs());
    return tip;
  }
}

/**
 * A note which says that a branch holds a record of what was sent. The note outlives the branch, so that a branch which
 * was deleted can be told from one that has not been created yet.
 */
export class Marker {
  readonly note: RemoteNote;

  constructor(
    { repo, remote }: Checkout,
    name: string,
    private readonly branch: string,
  ) {
    this.note = new RemoteNote(repo, remote, name);
  }

  /** The error for when the marker exists and its branch does not. */
  get deletion(): Problem {
    return new Problem(
      `The branch ${this.branch} has been deleted, and with it the record of what was sent.`,
      `Restore it from the repository's Activity page. To go on without that record, run \`git push origin ${shellWord(`:${this.note.ref}`)}\`.`,
    );
  }

  /** The branch must exist first, since a marker without its branch stops every side effect. False if refused. */
  async push(): Promise<boolean> {
    const { note, branch } = this;
    const isPushed = await note.update({}, () => '{"v":1}');
    if (!isPushed) log.warn(`${note.ref} could not be pushed, so other runs may miss what ${branch} records.`);
    return isPushed;
  }
}
