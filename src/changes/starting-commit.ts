import type { Commit } from '../git/commits.js';
import type { Repository } from '../git/repository.js';
import type { Change } from '../git/trees.js';
import { diffTrees, matchPaths, pathsOf } from '../git/trees.js';
import { isRecordPath } from '../records/files.js';
import { CommitBuilder } from './commits/commit-builder.js';

const SUBJECT = 'Read the files in `paths` from';

export async function changesInPaths(repo: Repository, from: string, to: string, paths: string[]): Promise<Change[]> {
  const all = await diffTrees(repo, from, to);
  const chosen = await matchPaths(repo, pathsOf(all), paths);
  return all.filter(({ path }) => chosen.has(path) && !isRecordPath(path));
}

/** What a job that writes a second branch is given: the checked-out commit, with that branch's `changes` on top. */
export async function startingCommit(
  repo: Repository,
  checkedOut: string,
  changes: Change[],
  branch: string,
): Promise<string> {
  const builder = new CommitBuilder(repo, checkedOut);
  // A blend of two versions that conflict would be a file that nobody wrote.
  await builder.force(changes, { keepsTextWhole: true });
  await builder.commit({ message: `${SUBJECT} ${branch}` });
  return builder.head;
}

export function isStartingCommit({ message }: Commit): boolean {
  return message.startsWith(SUBJECT);
}
