import { isDeepStrictEqual } from 'node:util';
import { everyChange } from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { handoverMessage } from '../../changes/commits/messages.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import { Branch } from '../../git/branch.js';
import { mergeBase } from '../../git/commits.js';
import type { Change } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { log } from '../../system/messages/index.js';
import type { UseScope } from '../switching/uses.js';
import { ownCommits, withReceiptsOf } from './differences.js';
import { HeadInOtherUse, PullRequestHead } from './head.js';
import { idOfHead } from './head-history.js';
import { parsePullRequest } from './settings.js';

/** The head of a pull request that its job no longer writes. */
export interface FormerHead {
  head: PullRequestHead;
  /** Names the work that the head has now. */
  id: string;
  /** The head's work, without what it took over from `destination`, or from a branch whose work is settled there. */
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
      const taken = await takenOver(checkout, branch, await settledOn(checkout, records, destination, branch));
      return [...(await head.changes()), ...displaced].map((change) =>
        taken.hasChanged(change.path) ? { ...change, before: taken.entryAt(change.path) } : change,
      );
    },
    async finish() {
      if (branch.remoteTip ?? backup.tip) {
        // What the head took over from other branches was never merged, and must be found there again.
        const kept = await withReceiptsOf(repo, branch.tip, source.tip, { handovers: false });
        const closing = head.open ? new Receipts().issue({ rescue: id, paths: [], settled: 'replaced' }) : {};
        await backup.keepOnlyReceiptsOf(kept, closing);
      }
      await head.delete();
      if (branch.exists) return;
      head.warnOfOutdatedFiles();
      await records.uses.end(name);
    },
  };
}

/** The branches whose work `destination` has been offered since `head` last took any over, and `destination` itself. */
async function settledOn({ repo }: Checkout, records: Records, destination: Branch, head: Branch): Promise<string[]> {
  const here = (await records.receiptsWith([destination.tip])).handovers;
  const there = (await Receipts.read(repo, [head.tip])).handovers;
  const isShared = (one: (typeof here)[number]) => here.some((other) => isDeepStrictEqual(other, one));
  const taken = there.filter((one) => !isShared(one));
  const later = here.filter(({ from, timestamp }) =>
    taken.every((one) => one.from !== from || Date.parse(one.timestamp) < Date.parse(timestamp)),
  );
  return [destination.name, ...later.flatMap(({ from }) => from ?? [])];
}

/** The head's base, with only what the head has taken over from these branches. */
async function takenOver(checkout: Checkout, head: Branch, branches: string[]): Promise<CommitBuilder> {
  const { repo, source } = checkout;
  const builder = new CommitBuilder(repo, (await mergeBase(repo, head.tip, source.tip)) ?? source.tip);
  for (const { message, changes } of (await ownCommits(repo, head.tip, [source.tip])).reverse()) {
    if (!branches.some((name) => message.trim() === handoverMessage(name))) continue;
    const { edits } = await builder.merge(followMoves(changes, await findMoves(checkout, source, changes)));
    await builder.apply(edits);
  }
  return builder;
}
