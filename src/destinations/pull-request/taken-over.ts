import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { handoverMessage } from '../../changes/commits/messages.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import type { Branch } from '../../git/branch.js';
import { mergeBase } from '../../git/commits.js';
import type { Edits } from '../../git/trees.js';
import { pathsOf } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { ownCommits } from './differences.js';

/**
 * The base's files with the changes that `head` took over from a data branch, and that `destination` has had too. To
 * land those changes a second time would bring back rows that a person has removed since.
 */
export async function takenOverBy(
  checkout: Checkout,
  records: Records,
  head: Branch,
  destination: Branch,
): Promise<Edits> {
  const { repo, source } = checkout;
  const settled = await settledSince(checkout, records, head, destination);
  const builder = new CommitBuilder(repo, (await mergeBase(repo, head.tip, source.tip)) ?? source.tip);
  for (const { message, changes } of (await ownCommits(repo, head.tip, [source.tip])).reverse()) {
    const isFrom = (branch: string) => message.trim() === handoverMessage(branch);
    const paths = (how: string) => new Set(pathsOf(settled.filter((one) => isFrom(one.from) && one.how === how)));
    const [landed, discarded] = [paths('landed'), paths('discarded')];
    // A data branch whose work was discarded has begun again from the base's files.
    const shared = changes.filter(({ path }) => (isFrom(destination.name) ? !discarded.has(path) : landed.has(path)));
    if (shared.length === 0) continue;
    const { edits } = await builder.merge(followMoves(shared, await findMoves(checkout, source, shared)));
    await builder.apply(edits);
  }
  return new Map(builder.changes.map(({ path, after }) => [path, after]));
}

/** The files of data branches that `head` took over, and that have been landed or discarded since. */
async function settledSince({ repo }: Checkout, records: Records, head: Branch, destination: Branch) {
  const here = (await records.receiptsWith([destination.tip])).handovers;
  // The head has its base's receipts too.
  const known = new Set(here.map(({ timestamp }) => timestamp));
  const taken = (await Receipts.read(repo, [head.tip])).handovers.filter(({ timestamp }) => !known.has(timestamp));
  return here.flatMap(({ from, versions, timestamp, settled }) => {
    const isLater = taken.every((one) => one.from !== from || Date.parse(one.timestamp) < Date.parse(timestamp));
    return from && isLater ? Object.keys(versions).map((path) => ({ from, path, how: settled })) : [];
  });
}
