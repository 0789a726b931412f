import { commitEdits, listCommits } from '../../git/commits.js';
import { notePolicy } from '../../git/retry-policies.js';
import { filesAround } from '../../git/tree-objects.js';
import { updateRef } from '../../git/update-ref.js';
import type { Checkout } from '../../github/checkout.js';
import { type RecordLines, withLines } from '../../records/files.js';
import { log } from '../../system/messages/index.js';

const EMPTIED = 'Keep only the receipts of this head';

/**
 * A ref outside `refs/heads/` at the last commit that Holdfast pushed to a pull request's head branch. When GitHub
 * deletes that branch, the ref keeps the receipts, and any commit that was pushed just as the merge happened.
 */
export class HeadBackup {
  readonly ref: string;
  tip?: string;

  constructor(
    private readonly checkout: Checkout,
    head: string,
  ) {
    this.ref = backupRefOf(head);
  }

  /** The last commit that was pushed to the head, unless the head's work has since been dealt with. */
  async lastPush(): Promise<string | undefined> {
    const [commit] = this.tip ? await listCommits(this.checkout.repo, ['-1', this.tip]) : [];
    return commit?.message.trim() === EMPTIED ? undefined : commit?.sha;
  }

  /**
   * Says that nothing in the history of `commit` is to be proposed again, even once the base has lost that history.
   * Returns false if that could not be pushed.
   */
  async keepOnlyReceiptsOf(commit: string, more: RecordLines = {}): Promise<boolean> {
    const { repo } = this.checkout;
    const edits = await withLines(repo, await filesAround(repo, commit, Object.keys(more)), more);
    const emptied = await commitEdits(repo, commit, edits, { message: EMPTIED });
    await this.moveTo(emptied);
    return this.tip === emptied;
  }

  async moveTo(commit: string): Promise<void> {
    const { ref } = this;
    const { publisher, remote } = this.checkout;
    const updated = await updateRef({
      publisher,
      // A token that may not change workflows can still create a new ref with the base's workflows, so recreate it.
      policy: (rejection, attempts, ms) =>
        rejection.kind === 'workflow-file' && attempts.rejections.length === 1
          ? 0
          : notePolicy(rejection, attempts, ms),
      build: async ({ rejections }) => {
        if (rejections.at(-1)?.kind === 'workflow-file') await publisher.move({ ref, lease: this.tip });
        const lease = rejections.length > 0 ? (await remote.refs([ref])).get(ref) : this.tip;
        return { value: undefined, update: lease === commit ? undefined : { ref, commit, lease } };
      },
    });
    if (updated.status === 'landed') this.tip = commit;
    else
      log.warn(
        `${ref} could not be pushed, so a commit that just misses a merge could be lost when its branch is deleted. ${updated.rejection.what}`,
      );
  }
}

/** The name is encoded because git cannot have the refs `a` and `a/b` at the same time. */
export function backupRefOf(head: string): string {
  return `refs/holdfast/heads/${encodeURIComponent(head)}`;
}
