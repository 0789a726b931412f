import { isAncestor, mergeBase } from '../git/commits.js';
import { wasRewritten } from '../git/job-history.js';
import type { Repository } from '../git/repository.js';
import { diffTrees } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';
import { CommitBuilder } from './commits/commit-builder.js';

/**
 * Finds the commit that the job's files are based on, which is `start` unless the job moved HEAD. A diff against any
 * other commit would add again the rows that the job pushed or pulled, or remove the rows that a reset dropped.
 */
export async function findBase(
  { repo, source: branch }: Checkout,
  start: string,
  head: string | undefined,
): Promise<string> {
  if (!head || head === start) return start;

  const keepsStart = (await isAncestor(repo, start, head)) || (await wasRewritten(repo, branch.name, start));
  let shared: string | undefined;
  for (const known of [`refs/remotes/origin/${branch.name}`, branch.tip, start]) {
    const common = keepsStart && known === start ? undefined : await mergeBase(repo, head, known);
    if (common && (!shared || (await isAncestor(repo, shared, common)))) shared = common;
  }
  if (!shared || !keepsStart) return shared ?? start;

  const fork = await mergeBase(repo, start, shared);
  if (!fork || fork === shared) return start;
  return fork === start ? shared : withChanges(repo, start, fork, shared);
}

/** For a job that pulled on top of results that are not on the branch yet: its base must include both. */
async function withChanges(repo: Repository, commit: string, from: string, to: string): Promise<string> {
  const builder = new CommitBuilder(repo, commit);
  await builder.force(await diffTrees(repo, from, to));
  await builder.commit({ message: 'What the job read' });
  return builder.head;
}
