import { netChanges } from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { rowFormats } from '../../changes/commits/file-kinds.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { findMoves, followMoves } from '../../changes/commits/moved-files.js';
import { type Commit, listCommits, mergeBase } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { type Change, diffTrees, pathsOf } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { isRecordPath, RecordFiles } from '../../records/files.js';
import { RECEIPTS_FOLDER } from '../../records/receipts.js';
import { listed, log } from '../../system/messages/index.js';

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

/**
 * Replays onto the base the commits that reached `head` after `since`. That is where its pull request was merged or
 * closed, or else the commit of a rewritten base that it was built on.
 */
export async function replayCommits(
  checkout: Checkout,
  head: string,
  since: string,
  { isBaseRewritten = false } = {},
): Promise<string> {
  const { repo, source } = checkout;
  const commits = (await ownCommits(repo, head, [since, source.tip])).reverse();
  const moves = await findMoves(checkout, source, netChanges(commits), true);
  // A new version of a purged file would bring back what was purged. A row file gets only the rows that were added.
  const gone = isBaseRewritten ? netChanges(commits).filter(({ path, after }) => after && moves.gone.has(path)) : [];
  const formats = await rowFormats(repo, gone);
  const purged = new Set(pathsOf(gone).filter((path) => !formats.has(path)));
  if (purged.size > 0)
    log.warn(`Changes to ${listed([...purged])} are no longer proposed, since ${source.name} has dropped those files.`);
  const builder = new CommitBuilder(repo, source.tip);
  for (const { changes: made, ...description } of commits) {
    const changes = followMoves(
      made.filter(({ path }) => !purged.has(path)),
      moves,
    );
    const { conflicts } = await builder.merge(changes);
    if (conflicts.length > 0)
      log.warn(
        isBaseRewritten
          ? `The pull request is built again on the rewritten ${source.name}, and overrides it in ${describeConflicts(conflicts)}.`
          : `A commit that missed the last pull request is proposed again, and overrides the base branch in ${describeConflicts(conflicts)}.`,
      );
    await builder.force(changes);
    await builder.commit(description);
  }
  return builder.head;
}

/** Copies the receipts of a closed pull request. Without them, discarded work would be recovered from an artifact. */
export async function withReceiptsOf(repo: Repository, earlier: string, tip: string): Promise<string> {
  const [had, has] = await Promise.all([RecordFiles.at(repo, earlier), RecordFiles.at(repo, tip)]);
  const builder = new CommitBuilder(repo, tip);
  await builder.append(await had.missingFrom(has, RECEIPTS_FOLDER));
  await builder.commit({ message: 'Keep the receipts of an earlier pull request' });
  return builder.head;
}

function withoutRecords(changes: Change[]): Change[] {
  return changes.filter(({ path }) => !isRecordPath(path));
}
