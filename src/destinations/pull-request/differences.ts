import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { type Commit, listCommits, mergeBase } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { type Change, diffTrees } from '../../git/trees.js';
import { isRecordPath, RecordFiles } from '../../records/files.js';
import { RECEIPTS_FOLDER } from '../../records/receipts.js';
import { log } from '../../system/messages/index.js';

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
    const changes = withoutRecords(await diffTrees(repo, `${commit.sha}^`, commit.sha));
    if (changes.length > 0) found.push({ ...commit, changes });
  }
  return found;
}

/** Replays onto `base` the commits that reached `head` after its pull request was merged or closed at `ended`. */
export async function replayLateCommits(repo: Repository, head: string, ended: string, base: string): Promise<string> {
  const builder = new CommitBuilder(repo, base);
  for (const { changes, ...description } of (await ownCommits(repo, head, [ended, base])).reverse()) {
    const { conflicts } = await builder.merge(changes);
    if (conflicts.length > 0)
      log.warn(
        `A commit that missed the last pull request is proposed again, and overrides the base branch in ${describeConflicts(conflicts)}.`,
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
