import { listCommits } from '../git/commits.js';
import { commitsMadeHere, localTips, STASH } from '../git/job-history.js';
import type { Repository } from '../git/repository.js';
import { emptyTree } from '../git/tree-objects.js';
import { type Change, diffTrees, pathsOf, withinPaths } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';

/** Work that the job left somewhere other than in its branch's files. It is set aside, and never lands unasked. */
export interface Leftover {
  /** As it reads after "Set aside from". */
  from: string;
  changes: readonly Change[];
  /** Whether it fails the run. Jobs do stash junk and make scratch branches on purpose, so those only warn. */
  isFailure?: boolean;
  /** Why `recover --apply` could not land it. */
  obstacle?: string;
  /** The web address of another repository that its files come from, which may be a private one. */
  origin?: string;
}

/** What the job stashed, or committed on another branch or in another worktree, and has not pushed. */
export async function workElsewhere(checkout: Checkout, accountedFor: string[], paths: string[]): Promise<Leftover[]> {
  const { repo, remote, source } = checkout;
  const known = [...accountedFor, source.tip];
  const tips = Object.entries(await localTips(repo)).filter(([sha]) => !known.includes(sha));
  // A push to a URL, as deploy scripts make, leaves no trace in the clone.
  if (tips.some(([, name]) => name !== STASH)) known.push(...(await remote.tips().catch(() => [])));

  const leftovers: Leftover[] = [];
  for (const [sha, from] of tips) {
    const changes = await (from === STASH ? stashedIn(repo, sha) : unpushedIn(repo, sha, known));
    const selected = await withinPaths(repo, pathsOf(changes), paths);
    leftovers.push({ from, changes: changes.filter(({ path }) => selected.has(path)) });
  }
  return leftovers;
}

async function unpushedIn(repo: Repository, tip: string, known: string[]): Promise<Change[]> {
  const unpushed = await listCommits(repo, ['--first-parent', '--ignore-missing', tip, '--not', '--remotes', ...known]);
  // What the job only fetched, perhaps from a private repository, is not its work and must reach no artifact.
  const made = unpushed.length > 0 ? await commitsMadeHere(repo) : undefined;
  const oldest = unpushed.findLast(({ sha }) => made?.has(sha));
  return oldest ? since(repo, oldest.parents[0], tip) : [];
}

/** A stash stands on its first parent, and keeps untracked files in its third. */
async function stashedIn(repo: Repository, stash: string): Promise<Change[]> {
  const [base, , untracked] = (await listCommits(repo, ['-1', stash]))[0]?.parents ?? [];
  return [...(await since(repo, base, stash)), ...(untracked ? await since(repo, undefined, untracked) : [])];
}

async function since(repo: Repository, base: string | undefined, commit: string): Promise<Change[]> {
  return diffTrees(repo, base ?? (await emptyTree(repo)), commit);
}
