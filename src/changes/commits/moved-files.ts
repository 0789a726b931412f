import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { pathsOf } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';

/** With this many fetches, the search for a move covers over a thousand commits. */
const MOST_FETCHES = 3;

/** The start of the message of a commit that brings files from one branch to another. */
export const HANDOVER_SUBJECT = 'Take over the files of';

/** What people have done with files that some changes were made to, and that a branch no longer has. */
export interface Moves {
  /** The present path of each file that was moved. */
  to: ReadonlyMap<string, string>;
  /** The files that were not seen to move, each with the reason why a change must not bring it back unasked. */
  gone: ReadonlyMap<string, string>;
}

/** A job that moves or deletes a file has dealt with its rows, and expects new rows under the old name. */
export async function findMoves(checkout: Checkout, branch: Branch, changes: readonly Change[]): Promise<Moves> {
  const [to, gone] = [new Map<string, string>(), new Map<string, string>()];
  const seen = new Set<string>();
  let trails = [...new Set(pathsOf(changes.filter(({ before }) => before)))].map((path) => ({ from: path, path }));
  while (trails.length > 0) {
    const present = await listFiles(checkout.repo, branch.tip, pathsOf(trails));
    for (const { from, path } of trails) if (present.has(path) && path !== from) to.set(from, path);
    const missing = trails.filter(({ from, path }) => !present.has(path) && !seen.has(`${from}\0${path}`));
    if (missing.length === 0) break;
    const removals = await branch.removalsOf(pathsOf(missing), MOST_FETCHES);
    trails = missing.flatMap(({ from, path }) => {
      seen.add(`${from}\0${path}`);
      const { commit, movedTo } = removals.get(path) ?? {};
      if (commit && isByJob(checkout, commit)) return [];
      if (!movedTo) gone.set(from, 'it has been deleted or moved on the branch');
      return movedTo ? { from, path: movedTo } : [];
    });
  }
  // Two changes to one file cannot both be applied.
  const changed = new Set(pathsOf(changes));
  for (const [from, path] of to) if (changed.has(path) && to.delete(from)) gone.set(from, `it has moved to ${path}`);
  return { to, gone };
}

export function followMoves(changes: readonly Change[], { to }: Moves): Change[] {
  return changes.map((change) => ({ ...change, path: to.get(change.path) ?? change.path }));
}

function isByJob({ context }: Checkout, { author, message }: Commit): boolean {
  const isJobs = author.name.endsWith('[bot]') || author.email === context.options.author?.email;
  return isJobs && !message.startsWith(HANDOVER_SUBJECT);
}
