import { cpSync, existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchFolder } from '../system/process/scratch.js';
import { resolveCommit } from './commits.js';
import { describeObjects } from './objects.js';
import type { Repository } from './repository.js';
import { editIndex } from './trees.js';

/** Each operation, by the file that git keeps while it is under way. `git am` shares its folder with a rebase. */
const OPERATIONS = {
  'rebase-apply/applying': 'am',
  'rebase-apply': 'rebase',
  'rebase-merge': 'rebase',
  MERGE_HEAD: 'merge',
};

/** These markers are refs, so a clone with a reftable has no files for them. */
const OPERATIONS_BY_REF = { CHERRY_PICK_HEAD: 'cherry-pick', REVERT_HEAD: 'revert' };

/** The git command that stopped halfway in this clone, if one did. */
export async function stoppedOperation(repo: Repository): Promise<string | undefined> {
  for (const [file, operation] of Object.entries(OPERATIONS)) if (existsSync(join(repo.gitDir, file))) return operation;
  for (const [ref, operation] of Object.entries(OPERATIONS_BY_REF)) if (await hasRef(repo, ref)) return operation;
  return undefined;
}

/** Whether a command that can write conflict markers has run: a merge, a rebase, a pull or a stash. */
export function hasMerged(repo: Repository): Promise<boolean> {
  return hasRef(repo, 'ORIG_HEAD');
}

async function hasRef(repo: Repository, ref: string): Promise<boolean> {
  return (await describeObjects(repo, [ref])).length > 0;
}

/** When HEAD last moved, or zero if HEAD has no reflog. */
export async function headMovedAt(repo: Repository): Promise<number> {
  const options = ['-g', '-1', '--no-show-signature', '--date=unix', '--format=%gd'];
  const { stdout } = await repo.attempt(['log', ...options, 'HEAD', '--']);
  return 1000 * Number(/\d+/.exec(stdout.toString())?.[0] ?? 0);
}

/**
 * Aborts any stopped operation, discards uncommitted changes, and checks out `branch`. If the branch no longer exists,
 * it is created at `otherwise`. The files in `keep` stay on disk unchanged.
 */
export function forceCheckout(
  repo: Repository,
  branch: string | undefined,
  otherwise: string,
  keep: Record<'untracked' | 'edited', string[]>,
): Promise<void> {
  const copy = (paths: string[], from: string, to: string): void => {
    for (const path of paths) cpSync(join(from, path), join(to, path));
  };
  return withScratchFolder(async (folder) => {
    const edited = keep.edited.filter((path) => lstatSync(join(repo.root, path), { throwIfNoEntry: false })?.isFile());
    copy(edited, repo.root, folder);
    await editIndex(repo, new Map(keep.untracked.map((path) => [path, undefined])));
    await abortAndCheckOut(repo, branch, otherwise).finally(() => copy(edited, folder, repo.root));
  });
}

async function abortAndCheckOut(repo: Repository, branch: string | undefined, otherwise: string): Promise<void> {
  const operation = await stoppedOperation(repo);
  if (operation && (await repo.attempt([operation, '--abort'])).code === 0 && operation === 'rebase') {
    // Aborting the rebase has restored its branch, and any changes that the rebase had stashed.
    const { stdout } = await repo.attempt(['symbolic-ref', 'HEAD']);
    if (!branch || stdout.toString().trim() === `refs/heads/${branch}`) return;
  }
  if (operation && (await stoppedOperation(repo))) await repo.attempt([operation, '--quit']);
  const tip = branch && (await resolveCommit(repo, `refs/heads/${branch}`));
  await repo.bytes(['checkout', '-q', '--force', ...(branch ? ['-B', branch] : ['--detach']), tip || otherwise]);
}

/** Whether the branch left `start` through an amend or a rebase, which keep its changes, and not through a reset. */
export async function wasRewritten(repo: Repository, branch: string, start: string): Promise<boolean> {
  const moves = await reflog(repo, `refs/heads/${branch}`);
  const left = moves.findIndex(({ sha }) => sha === start);
  const since = moves.slice(0, Math.max(0, left));
  const has = (pattern: RegExp) => since.some(({ subject }) => pattern.test(subject));
  return has(/^commit \(amend\)|^[^:]*(\(finish\)|rebase finished)/) && !has(/^(reset|branch):/);
}

/** The commits that were created in this clone and not fetched. */
export async function commitsMadeHere(repo: Repository): Promise<Set<string>> {
  const isMade = /^(commit|cherry-pick|revert|am)\b|^[^:]*\((pick|continue|finish)\)|: Merge made/;
  return new Set((await reflog(repo, '--all')).flatMap(({ sha, subject }) => (isMade.test(subject) ? sha : [])));
}

/** Newest first. */
async function reflog(repo: Repository, refs: string): Promise<{ sha: string; subject: string }[]> {
  const { stdout } = await repo.attempt(['log', '-g', '--no-show-signature', '--format=%H %gs', refs, '--']);
  return [...stdout.toString().matchAll(/^(\w+) (.*)$/gm)].map(([, sha = '', subject = '']) => ({ sha, subject }));
}

/** Describes, by commit, the other places where a clone can hold work: the stash, branches and other worktrees. */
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
