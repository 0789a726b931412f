import { isDeepStrictEqual } from 'node:util';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { type Commit, listCommits, mergeBase } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { type Change, diffTrees } from '../../git/trees.js';
import { isRecordPath, RecordFiles } from '../../records/files.js';
import { RECEIPTS_FOLDER, withoutHandovers } from '../../records/receipts.js';

export type OwnCommit = Commit & { changes: Change[] };

/** The changes that a pull request from `head` would show, without the files in `.holdfast/`. */
export async function proposedChanges(repo: Repository, head: string, base: string): Promise<Change[]> {
  return withoutRecords(await diffTrees(repo, (await mergeBase(repo, head, base)) ?? base, head));
}

/** The commits of `head` that change a job's files, newest first. Merges only bring in the base, and are skipped. */
export async function ownCommits(repo: Repository, head: string, without: string[], most = -1): Promise<OwnCommit[]> {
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

export function withoutRecords(changes: Change[]): Change[] {
  return changes.filter(({ path }) => !isRecordPath(path));
}
