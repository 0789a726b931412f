import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { resolveCommit } from './commits.js';
import type { Repository } from './repository.js';
import { type Change, parseRawDiff } from './trees.js';

/** By the file that git keeps while each is under way. `git am` shares its folder with a rebase. */
const OPERATIONS = {
  'rebase-apply/applying': 'am',
  'rebase-apply': 'rebase',
  'rebase-merge': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
};

/** The git command that stopped halfway in this clone, if one did. */
export function stoppedOperation({ gitDir }: Repository): string | undefined {
  return Object.entries(OPERATIONS).find(([file]) => existsSync(join(gitDir, file)))?.[1];
}

/** Whether a command that can write conflict markers has run: a merge, a rebase, a pull or a stash. */
export function hasMerged({ gitDir }: Repository): boolean {
  return existsSync(join(gitDir, 'ORIG_HEAD'));
}

/** Gives up a stopped operation and every uncommitted change, and checks out a branch, made at `otherwise` if it has gone. */
export async function forceCheckout(repo: Repository, branch: string | undefined, otherwise: string): Promise<void> {
  const operation = stoppedOperation(repo);
  if (operation && (await repo.attempt([operation, '--abort'])).code === 0 && operation === 'rebase') {
    // The rebase has put back its branch, and with it any changes that it had stashed.
    const { stdout } = await repo.attempt(['symbolic-ref', '--short', 'HEAD']);
    if (!branch || stdout.toString().trim() === branch) return;
  }
  if (operation && stoppedOperation(repo)) await repo.attempt([operation, '--quit']);
  const tip = branch && (await resolveCommit(repo, `refs/heads/${branch}`));
  await repo.bytes(['checkout', '-q', '--force', ...(branch ? ['-B', branch] : ['--detach']), tip || otherwise]);
}

/** Whether the last thing to move a branch other than forwards was an amend or a rebase, which keep their changes. */
export async function wasRewritten(repo: Repository, branch: string): Promise<boolean> {
  const { stdout } = await repo.attempt([
    'log',
    '-g',
    '--no-show-signature',
    '--format=%gs',
    `refs/heads/${branch}`,
    '--',
  ]);
  const move = /^(?:reset:|branch:|holdfast|(commit \(amend\)|[^:\n]*(?:\(finish\)|rebase finished)))/m.exec(
    stdout.toString(),
  );
  return move?.[1] !== undefined;
}

/** Where else a clone can hold work: its stash, its branches and its other worktrees. Names by commit. */
export async function localTips(repo: Repository): Promise<Record<string, string>> {
  const listings = await Promise.all([
    existsSync(join(repo.commonDir, 'worktrees')) ? repo.text(['worktree', 'list', '--porcelain']) : '',
    repo.text(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/stash']),
  ]);
  const refs = [...listings[1].matchAll(/^(\w+) refs\/(?:heads\/(.+)|stash)$/gm)];
  const stashes = refs.some(([, , branch]) => !branch) ? await repo.text(['stash', 'list', '--format=%H']) : '';
  return Object.fromEntries([
    ...[...listings[0].matchAll(/^worktree (.+)\nHEAD (\w+)$/gm)].map(([, path, sha]) => [sha, `the worktree ${path}`]),
    ...refs.flatMap(([, sha, branch]) => (branch ? [[sha, `branch ${branch}`]] : [])),
    ...(stashes.match(/\w+/g) ?? []).map((sha) => [sha, STASH]),
  ]);
}

export const STASH = 'the stash';

/** Every change to a folder in a range of commits, oldest first. */
export async function changesIn(repo: Repository, range: string, folder: string): Promise<Change[]> {
  const options = ['--reverse', '--format=', '--raw', '-z', '--no-abbrev', '--no-renames', '--no-show-signature'];
  return parseRawDiff(await repo.bytes(['log', ...options, '--full-history', range, '--', folder]));
}
