import { isDeepStrictEqual } from 'node:util';
import { netChanges, newChangeSet } from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import { authoredAt, type Commit, listCommits, mergeBase } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, diffTrees, matchPaths, pathsOf, sameEntry } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { isRecordPath, RecordFiles } from '../../records/files.js';
import { RECEIPTS_FOLDER, withoutHandovers } from '../../records/receipts.js';
import type { Displaced } from '../rescues/displaced.js';

/** The changes that a pull request from `head` would show, without the files in `.holdfast/`. */
export async function proposedChanges(repo: Repository, head: string, base: string): Promise<Change[]> {
  return withoutRecords(await diffTrees(repo, (await mergeBase(repo, head, base)) ?? base, head));
}

/** The commits of `head` that change a job's files, newest first. Merges only bring in the base, and are skipped. */
export async function ownCommits(
  repo: Repository,
  head: string,
  without: string[],
  most = -1,
): Promise<(Commit & { changes: Change[] })[]> {
  const range = [`--max-count=${most}`, head, '--not', ...without];
  const commits = await listCommits(repo, ['--first-parent', '--no-merges', ...range]);
  const found = [];
  for (const commit of commits) {
    const [parent] = commit.parents;
    const changes = parent ? withoutRecords(await diffTrees(repo, parent, commit.sha)) : [];
    if (changes.length > 0) found.push({ ...commit, changes });
  }
  return found;
}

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
export async function replayCommits(
  checkout: Checkout,
  { head, since, isBaseRewritten, generated }: Replay,
): Promise<Replayed> {
  const { repo, source, identity } = checkout;
  const commits = await commitsToReplay(checkout, head, since);
  const last = commits.at(-1);
  if (!last) return { tip: source.tip };
  const all = netChanges(commits);
  const moves = await findMoves(checkout, source, all);
  const moved = followMoves(all, moves);
  const whole = await matchPaths(repo, pathsOf(moved), generated);
  const outdated = isBaseRewritten ? await changedOnBase(checkout, moved, whole) : new Set<string>();
  const options = { overwrites: async (path: string) => whole.has(path), neverMerged: moves.gone };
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
  if (!(await builder.replay(rest, options))) await builder.apply(edits);
  await builder.commit(last);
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
async function commitsToReplay({ repo, source }: Checkout, head: string, since: string) {
  const commits = (await ownCommits(repo, head, [since, source.tip])).reverse();
  const [last, net] = [commits.at(-1), netChanges(commits)];
  const touched = new Set(commits.flatMap(({ changes }) => pathsOf(changes)));
  const whole = withoutRecords(await diffTrees(repo, since, head));
  if (
    !last ||
    haveSameChanges(
      net,
      whole.filter(({ path }) => touched.has(path)),
    )
  )
    return commits;
  return [{ ...last, changes: whole }];
}

export function haveSameChanges(some: Change[], others: Change[]): boolean {
  const byPath = (changes: Change[]) => new Map(changes.map((change) => [change.path, change]));
  return isDeepStrictEqual(byPath(some), byPath(others));
}

/** Copies the receipts of a closed pull request. Without them, discarded work would be recovered from an artifact. */
export async function withReceiptsOf(
  repo: Repository,
  earlier: string,
  tip: string,
  { handovers = true } = {},
): Promise<string> {
  const [had, has] = await Promise.all([RecordFiles.at(repo, earlier), RecordFiles.at(repo, tip)]);
  const builder = new CommitBuilder(repo, tip);
  const missing = await had.missingFrom(has, RECEIPTS_FOLDER);
  await builder.append(handovers ? missing : withoutHandovers(missing));
  await builder.commit({ message: 'Keep the receipts of an earlier pull request' });
  return builder.head;
}

function withoutRecords(changes: Change[]): Change[] {
  return changes.filter(({ path }) => !isRecordPath(path));
}
