import { listCommits } from '../git/commits.js';
import { commitsMadeHere, localTips, STASH } from '../git/job-history.js';
import type { Repository } from '../git/repository.js';
import { type Change, diffTrees, emptyTree, pathsOf, withinPaths } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';

/** Work that the job left outside its branch's files, such as a stash. It is set aside, and lands only on request. */
export interface Leftover {
  /** Completes the phrase "Set aside from". */
  from: string;
  changes: readonly Change[];
  /** True if the leftover fails the run. Jobs make stashes and scratch branches on purpose, so those only warn. */
  isFailure?: boolean;
  /** Why `recover --apply` could not land these changes. */
  obstacle?: string;
  /** The web address of the other repository that the files come from, which may be private. */
  origin?: string;
}

/** Finds unpushed work that the job stashed, or committed on another branch or in another worktree. */
export async function workElsewhere(checkout: Checkout, accountedFor: string[], paths: string[]): Promise<Leftover[]> {
  const { repo, remote, source } = checkout;
  const known = [...accountedFor, source.tip];
  const tips = Object.entries(await localTips(repo)).filter(([sha]) => !known.includes(sha));
  // A push to a URL, as deploy scripts make, updates no remote-tracking ref. So the remote is asked for its tips.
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
  // Commits that the job only fetched may come from a private repository, and must not end up in an artifact.
  const made = unpushed.length > 0 ? await commitsMadeHere(repo) : undefined;
  const oldest = unpushed.findLast(({ sha }) => made?.has(sha));
  return oldest ? since(repo, oldest.parents[0], tip) : [];
}

/** A stash's first parent is its base, and its third parent holds the untracked files. */
async function stashedIn(repo: Repository, stash: string): Promise<Change[]> {
  const [base, , untracked] = (await listCommits(repo, ['-1', stash]))[0]?.parents ?? [];
  return [...(await since(repo, base, stash)), ...(untracked ? await since(repo, undefined, untracked) : [])];
}

async function since(repo: Repository, base: string | undefined, commit: string): Promise<Change[]> {
  return diffTrees(repo, base ?? emptyTree(repo), commit);
}
