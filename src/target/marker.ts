import { RemoteNote } from '../git/note.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { log, Problem, shellWord } from '../system/messages/index.js';

/**
 * A note that says that a branch has a record of what was sent. It outlives the branch, and so tells one that was
 * deleted from one that has yet to be made.
 */
export class Marker {
  readonly ref: string;
  private readonly note: RemoteNote;

  constructor(
    repo: Repository,
    remote: Remote,
    name: string,
    private readonly branch: string,
  ) {
    this.note = new RemoteNote(repo, remote, name);
    this.ref = this.note.ref;
  }

  /** For when it stands and its branch does not. */
  get deletion(): Problem {
    return new Problem(
      `The branch ${this.branch} has been deleted, and with it the record of what was sent.`,
      `Restore it from the repository's Activity page. To go on without that record, run \`git push origin ${shellWord(`:${this.ref}`)}\`.`,
    );
  }

  /** Only once the branch exists, or it would stop every side effect. False if the remote did not take it. */
  async push(): Promise<boolean> {
    const isPushed = await this.note.update({}, () => '{"v":1}');
    if (!isPushed) log.warn(`${this.ref} could not be pushed, so other runs may miss what ${this.branch} records.`);
    return isPushed;
  }
}
