import { notePolicy } from '../../git/retry-policies.js';
import { updateRef } from '../../git/update-ref.js';
import type { Checkout } from '../../github/checkout.js';
import { log } from '../../system/messages/index.js';

/**
 * A ref outside the branches, at the last commit that Holdfast pushed to a pull request's head. It outlives the head,
 * and with it do a commit that was pushed as the pull request was being merged, and the receipts.
 */
export class HeadBackup {
  readonly ref: string;
  tip?: string;

  constructor(
    private readonly checkout: Checkout,
    head: string,
  ) {
    // Encoded, so that the heads `a` and `a/b` can follow each other.
    this.ref = `refs/holdfast/heads/${encodeURIComponent(head)}`;
  }

  async moveTo(commit: string): Promise<void> {
    const { ref } = this;
    const { publisher, remote } = this.checkout;
    const updated = await updateRef({
      publisher,
      // A token that may not change workflows may still make a new ref that has the base's.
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
        `${ref} could not be pushed, so a commit that just misses a merge could go with its branch. ${updated.rejection.what}`,
      );
  }
}
