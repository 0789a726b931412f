import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { diffTrees, pathsOf } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { HANDOVER_SUBJECT } from './messages.js';
import { findSimilarFiles, isNear, MOST_COMPARED } from './similar-files.js';

/** With this many fetches, the search for a move covers over a thousand commits. */
const MOST_FETCHES = 3;

/** What people have done with files that some changes were made to, and that a branch no longer has. */
export interface Moves {
  /** The present path of each file that was moved. */
  to: ReadonlyMap<string, string>;
  /** The files that were not seen to move, each with the reason why a change must not bring it back unasked. */
  gone: ReadonlyMap<string, string>;
  /** For some of those, the file that the missing one seems to have become. Only a person can confirm such a move. */
  guessed: ReadonlyMap<string, string>;
  /** Those of `gone` whose removal a rewrite has hidden, or that went in the commit which brought a file nearby. */
  replaced: ReadonlySet<string>;
  /** The files that the changes themselves have moved too, each with its new name in the changes. */
  renamed: ReadonlyMap<string, string>;
}

/** A job that moves or deletes a file has dealt with its rows, and expects new rows under the old name. */
export async function findMoves(checkout: Checkout, branch: Branch, changes: readonly Change[]): Promise<Moves> {
  const { to, untraced } = await trace(checkout, branch, pathsOf(changes.filter(({ before }) => before)));
  const lost = changes.filter(({ path }) => untraced.has(path));
  const replaced = new Set<string>();
  for (const [path, removal] of untraced.size > MOST_COMPARED ? [] : untraced)
    if (await mayBeReplaced(checkout, path, removal)) replaced.add(path);
  const guessed = await findSimilarFiles(checkout.repo, branch.tip, lost, {
    checkedOut: checkout.source.tip,
    replaced,
  });
  const renamed = renamesAmong(changes, new Map([...to, ...guessed]));
  // To follow such a deletion would delete what the same changes write under the file's new name.
  for (const path of renamed.keys()) for (const moves of [to, guessed]) moves.delete(path);
  const gone = new Map<string, string>();
  for (const path of untraced.keys()) {
    const guess = guessed.get(path);
    gone.set(path, guess ? `it seems to have moved to ${guess}` : 'it has been deleted or moved on the branch');
  }
  return { to, gone, guessed, replaced, renamed };
}

/** A handover only repeats a removal, and may come later than the file that took the removed one's place. */
async function mayBeReplaced({ repo }: Checkout, path: string, removal?: Commit): Promise<boolean> {
  if (!removal || removal.message.startsWith(HANDOVER_SUBJECT)) return true;
  const changes = await diffTrees(repo, removal.parents[0] as string, removal.sha);
  return changes.some((change) => !change.before && isNear(path, change.path));
}

function renamesAmong(changes: readonly Change[], moves: ReadonlyMap<string, string>): Map<string, string> {
  const written = new Map(changes.flatMap(({ path, after }) => (after ? [[moves.get(path) ?? path, path]] : [])));
  const renamed = new Map<string, string>();
  for (const { path, after } of changes) {
    const other = after ? undefined : written.get(moves.get(path) ?? path);
    if (other) renamed.set(path, other);
  }
  return renamed;
}

/** Takes each guess for a move. */
export function withGuesses({ to, gone, guessed, ...rest }: Moves): Moves {
  const stillGone = [...gone].filter(([path]) => !guessed.has(path));
  return { to: new Map([...to, ...guessed]), gone: new Map(stillGone), guessed: new Map(), ...rest };
}

/** Follows each missing file through as many moves as it has had. */
async function trace(checkout: Checkout, branch: Branch, paths: string[]) {
  const { repo, source } = checkout;
  const [to, untraced, seen] = [new Map<string, string>(), new Map<string, Commit | undefined>(), new Set<string>()];
  for (let trails = [...new Set(paths)].map((path) => ({ from: path, path })); trails.length > 0; ) {
    const present = await listFiles(repo, branch.tip, pathsOf(trails));
    for (const { from, path } of trails) if (present.has(path) && path !== from) to.set(from, path);
    const missing = trails.filter(({ from, path }) => !present.has(path) && !seen.has(`${from}\0${path}`));
    if (missing.length === 0) break;
    const removals = await branch.removalsOf(pathsOf(missing), MOST_FETCHES);
    // A branch that began after the move never had the old name, which only the checked-out branch remembers.
    const unknown = branch.name === source.name ? [] : pathsOf(missing).filter((path) => !removals.has(path));
    const onSource = unknown.length > 0 ? await source.removalsOf(unknown, MOST_FETCHES) : undefined;
    trails = missing.flatMap(({ from, path }) => {
      seen.add(`${from}\0${path}`);
      const { commit, movedTo } = removals.get(path) ?? onSource?.get(path) ?? {};
      if (commit && isByJob(checkout, commit)) return [];
      if (!movedTo) untraced.set(from, commit);
      return movedTo ? { from, path: movedTo } : [];
    });
  }
  return { to, untraced };
}

export function followMoves(changes: readonly Change[], { to }: Moves): Change[] {
  return changes.map((change) => ({ ...change, path: to.get(change.path) ?? change.path }));
}

function isByJob({ context }: Checkout, { author, message, parents }: Commit): boolean {
  const isJobs = author.name.endsWith('[bot]') || author.email === context.options.author?.email;
  // Holdfast's merges and handovers only repeat what was done on another branch.
  return isJobs && parents.length < 2 && !message.startsWith(HANDOVER_SUBJECT);
}
