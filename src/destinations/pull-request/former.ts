import { everyChange } from '../../changes/commits/change-set.js';
import { handoverMessage } from '../../changes/commits/messages.js';
import { Branch } from '../../git/branch.js';
import type { Change } from '../../git/trees.js';
import { sameEntry } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { Records } from '../../records/records.js';
import { log } from '../../system/messages/index.js';
import type { UseScope } from '../switching/uses.js';
import { ownCommits, withReceiptsOf } from './differences.js';
import { HeadInOtherUse, PullRequestHead } from './head.js';
import { parsePullRequest } from './settings.js';

/** The head of a pull request that its job no longer writes. */
export interface FormerHead {
  head: PullRequestHead;
  /** Names the work that the head has now. */
  id: string;
  /** The head's work, without what the head had taken over from the branch `destination`. */
  changesFor(destination: string): Promise<Change[]>;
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
    async changesFor(destination) {
      const displaced = head.displaced.current ? everyChange([head.displaced.current.changeSet]) : [];
      const commits = await ownCommits(repo, branch.tip, [source.tip]);
      const handovers = commits.filter(({ message }) => message.trim() === handoverMessage(destination));
      const taken = new Map(handovers.flatMap(({ changes }) => changes.map((change) => [change.path, change])));
      return [...(await head.changes()), ...displaced].map((change) => {
        const first = taken.get(change.path);
        return first && sameEntry(first.before, change.before) ? { ...change, before: first.after } : change;
      });
    },
    async finish() {
      const last = branch.remoteTip ?? backup.tip;
      // What the head took over from other branches was never merged, and must be found there again.
      if (last)
        await backup.keepOnlyReceiptsOf(await withReceiptsOf(repo, branch.tip, source.tip, { handovers: false }));
      await head.delete();
      if (!branch.exists) await records.uses.end(name);
    },
  };
}
