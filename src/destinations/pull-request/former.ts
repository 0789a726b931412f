import { Branch } from '../../git/branch.js';
import type { Checkout } from '../../github/checkout.js';
import type { Records } from '../../records/records.js';
import { log } from '../../system/messages/index.js';
import type { UseScope } from '../switching/uses.js';
import { withReceiptsOf } from './differences.js';
import { HeadInOtherUse, PullRequestHead } from './head.js';
import { parsePullRequest } from './settings.js';

/** The head of a pull request that its job no longer writes. */
export interface FormerHead {
  head: PullRequestHead;
  /** Names the work that the head has now. */
  id: string;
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
  return {
    head,
    id: `head-${(branch.remoteTip ?? backup.tip ?? source.tip).slice(0, 10)}`,
    async finish() {
      const last = branch.remoteTip ?? backup.tip;
      // The backup keeps only the receipts, or its commits would be proposed again if the job returned to this head.
      if (last) await backup.moveTo(await withReceiptsOf(repo, branch.tip, source.tip));
      await head.delete();
      if (!branch.exists) await records.uses.end(name);
    },
  };
}
