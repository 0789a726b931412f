import { netChanges, newChangeSet } from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { HANDOVER_SUBJECT } from '../../changes/commits/messages.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import { authoredAt } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, diffTrees, matchPaths, pathsOf, sameEntry } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { Displaced } from '../rescues/displaced.js';
import { haveSameChanges, type OwnCommit, ownCommits, withoutRecords } from './differences.js';

interface Replay {
  head: string;
  /** Where the head's pull request was merged or closed, or else the last commit that it got from a rewritten base. */
  since: string;
  isBaseRewritten?: boolean;
  generated: string[];
}

export interface Replayed {
  tip: string;
  displaced?: Displaced;
  /** The generated files of which the base's version has replaced the head's. */
  outdated?: string[];
}

/**
 * Replays onto the base what reached `head` after `since`. A file that conflicts with the base is left out, because the
 * head's side could bring back what a person has removed.
 */
export async function replayCommits(checkout: Checkout, replay: Replay): Promise<Replayed> {
  const { repo, source, identity } = checkout;
  const { head, since, isBaseRewritten } = replay;
  const commits = await commitsToReplay(checkout, head, since);
  const last = commits.at(-1);
  if (!last) return { tip: source.tip };
  const all = netChanges(commits);
  const moves = await findMoves(checkout, source, all);
  const moved = followMoves(all, moves);
  const generated = await matchPaths(repo, pathsOf(moved), replay.generated);
  const outdated = isBaseRewritten ? await changedOnBase(checkout, moved, generated) : new Set<string>();
  const options = { overwrites: async (path: string) => generated.has(path), neverMerged: moves.gone };
  const builder = new CommitBuilder(repo, source.tip);
  const { edits, conflicts } = await builder.merge(
    moved.filter(({ path }) => !outdated.has(path)),
    options,
  );

  const conflicting = new Set(pathsOf(conflicts));
  const rest = commits.map(({ message, author, changes }) => ({
    message,
    author,
    changes: followMoves(changes, moves).filter(({ path }) => !conflicting.has(path) && !outdated.has(path)),
  }));
  // The commits become one if only a version in between conflicts.
  const isReplayed = await builder.replay(rest, options);
  if (!isReplayed) await builder.apply(edits);
  await builder.commit(isReplayed ? last : asOne(commits));
  const replayed = { tip: builder.head, outdated: [...outdated] };
  if (conflicts.length === 0) return replayed;

  const changes = all.filter(({ path }) => conflicting.has(moves.to.get(path) ?? path));
  // The id comes from the head, so that a second attempt to replace that head saves no second result.
  const changeSet = newChangeSet(`head-0-${head.slice(0, 10)}`, identity.job, [{ message: last.message, changes }]);
  const createdAt = new Date(authoredAt(last)).toISOString();
  return { ...replayed, displaced: { changeSet: { ...changeSet, createdAt, copied: true }, conflicts } };
}

/** A rewritten base's version of a generated file wins, since the head's may have what was purged from that file. */
async function changedOnBase(
  { repo, source }: Checkout,
  changes: Change[],
  generated: Set<string>,
): Promise<Set<string>> {
  const files = await listFiles(repo, source.tip, [...generated]);
  const differs = ({ path, before, after }: Change) =>
    ![before, after].some((entry) => sameEntry(entry, files.get(path)));
  return new Set(pathsOf(changes.filter((change) => generated.has(change.path) && differs(change))));
}

/** Oldest first. A merge of the base may have moved or changed the files of earlier commits, which then become one. */
async function commitsToReplay({ repo, source }: Checkout, head: string, since: string): Promise<OwnCommit[]> {
  const commits = (await ownCommits(repo, head, [since, source.tip])).reverse();
  const last = commits.at(-1);
  const touched = new Set(commits.flatMap(({ changes }) => pathsOf(changes)));
  const whole = withoutRecords(await diffTrees(repo, since, head));
  const inTouched = whole.filter(({ path }) => touched.has(path));
  return !last || haveSameChanges(netChanges(commits), inTouched) ? commits : [{ ...asOne(commits), changes: whole }];
}

/** The commit whose message stands for all. A handover's message would say that the job wrote none of the changes. */
function asOne(commits: OwnCommit[]): OwnCommit {
  return (commits.findLast(({ message }) => !message.startsWith(HANDOVER_SUBJECT)) ?? commits.at(-1)) as OwnCommit;
}
