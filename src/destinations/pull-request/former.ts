import { everyChange } from '../../changes/commits/change-set.js';
import { Branch } from '../../git/branch.js';
import type { Change } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { log } from '../../system/messages/index.js';
import type { UseScope } from '../switching/uses.js';
import { withReceiptsOf } from './differences.js';
import { HeadInOtherUse, PullRequestHead } from './head.js';
import { idOfHead } from './head-history.js';
import { parsePullRequest } from './settings.js';
import { takenOverBy } from './taken-over.js';

/** The head of a pull request that its job no longer writes. */
export interface FormerHead {
  head: PullRequestHead;
  /** Names the work that the head has now. */
  id: string;
  /** The head's work, without what it took over from `destination`, or what has reached `destination` since. */
  changesFor(destination: Branch): Promise<Change[]>;
  /** Deletes the head, which closes its pull request. */
  finish(): Promise<void>;
}

export async function readFormerHead(
  checkout: Checkout,
  records: Records,
  name: string,
  scope: UseScope,
): Promise<FormerHead | undefined> {
  const { repo, remote, source, writtenApi } = checkout;
  if (!writtenApi)
    return void log.warn(`${name} may have unmerged work of this job. Set GH_TOKEN, so that it is read.`);
  const settings = { ...parsePullRequest('true', 'job'), head: name };
  const head = new PullRequestHead(
    checkout,
    records,
    Branch.unknown(checkout, name, source.tip),
    writtenApi,
    settings,
    scope,
  );
  try {
    await remote.withRetry(() => head.refresh({ needsPullRequests: false }));
  } catch (error) {
    if (!(error instanceof HeadInOtherUse)) throw error;
    log.warn(`${name} is left as it is. ${error.what}`);
    return void (await records.uses.end(name));
  }
  const { branch, backup } = head;
  const id = idOfHead(branch.remoteTip ?? backup.tip ?? source.tip);
  return {
    head,
    id,
    async changesFor(destination) {
      const displaced = head.displaced.current ? everyChange([head.displaced.current.changeSet]) : [];
      const taken = await takenOverBy(checkout, records, branch, destination);
      return [...(await head.changes()), ...displaced].map((change) =>
        taken.has(change.path) ? { ...change, before: taken.get(change.path) } : change,
      );
    },
    async finish() {
      if (branch.remoteTip ?? backup.tip) {
        // What the head took over from other branches was never merged, and must be found there again.
        const kept = await withReceiptsOf(repo, branch.tip, source.tip, { handovers: false });
        const closing = head.open ? new Receipts().issue({ rescue: id, paths: [], settled: 'replaced' }) : {};
        // With an outdated backup a closed pull request would look declined, so closing is left to the next run.
        if (!(await backup.keepOnlyReceiptsOf(kept, closing)) && backup.tip) return;
      }
      await head.delete();
      if (branch.exists) return;
      head.warnOfOutdatedFiles();
      await records.uses.end(name);
    },
  };
}
