import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { Problem } from '../system/messages/index.js';
import { freeBytes } from '../system/process/disk-space.js';
import { listCommits } from './commits.js';
import { decodeFields, encodeFields, fromBytes } from './paths.js';
import type { Repository } from './repository.js';
import { type Change, editIndex, parseRawDiff } from './trees.js';

export interface Head {
  /** Undefined before the first commit. */
  commit?: string;
  /** Undefined when detached. */
  branch?: string;
}

export interface WorkspaceStatus {
  /** Files that differ from HEAD, untracked ones included. */
  changed: string[];
  /** The changed files that also differ from the index. */
  unstaged: string[];
  untracked: string[];
  unmerged: string[];
  nestedRepositories: string[];
  /** Ignored files. A folder that is ignored as a whole is listed once. */
  ignored: string[];
}

export async function readHead(repo: Repository): Promise<Head> {
  const { code, stdout } = await repo.attempt(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD']);
  const [commit, ref] = code === 0 ? stdout.toString().split('\n') : [];
  return { commit, branch: /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1] };
}

/** The newest first-parent ancestor of `head` that came from the remote. Later commits were made in this clone. */
export async function lastSharedCommit(repo: Repository, head: string, alsoShared: string[]): Promise<string> {
  if (alsoShared.includes(head)) return head;
  const shared = ['--not', '--remotes=origin', ...alsoShared];
  const oldest = (await listCommits(repo, ['--first-parent', '--ignore-missing', head, ...shared])).at(-1);
  return oldest ? (oldest.parents[0] ?? oldest.sha) : head;
}

export async function readStatus(repo: Repository, pathspecs: string[] = []): Promise<WorkspaceStatus> {
  const format = ['--porcelain', '-z', '--no-renames'];
  const scope = ['--untracked-files=all', '--ignore-submodules=dirty', '--ignored=matching', '--', ...pathspecs];
  const lines = decodeFields(await repo.bytes(['--no-optional-locks', 'status', ...format, ...scope]));
  const status: WorkspaceStatus = {
    changed: [],
    unstaged: [],
    untracked: [],
    unmerged: [],
    nestedRepositories: [],
    ignored: [],
  };
  for (const line of lines) {
    const [state, path] = [line.slice(0, 2), line.slice(3)];
    if (state === '!!') status.ignored.push(path);
    else if (path.endsWith('/')) status.nestedRepositories.push(path);
    else {
      status.changed.push(path);
      if (state[1] !== ' ') status.unstaged.push(path);
      if (state === '??') status.untracked.push(path);
      if (/U|AA|DD/.test(state)) status.unmerged.push(path);
    }
  }
  return status;
}

/** The rule that ignores each path, as `.gitignore:3: *.log`. */
export async function ignoreRules(repo: Repository, paths: string[], options: string[] = []): Promise<string[]> {
  const { stdout } = await repo.attempt(['check-ignore', '-z', '-v', '-n', ...options, '--stdin'], {
    input: encodeFields(paths),
  });
  const fields = decodeFields(stdout);
  return paths.map((_path, index) => `${fields[index * 4]}:${fields[index * 4 + 1]}: ${fields[index * 4 + 2]}`);
}

export interface Unstaged {
  path: string;
  why: string;
}

/** Git's errors that concern the whole clone and not a single file. */
const CLONE_FAULT = /into database|repository database|temporary file|No space left|index file|Unable to create '/;
const IGNORED_PATH = /^Ignoring path (.+)$/gm;
const ROOM_TO_COMMIT = 4 * 2 ** 20;
/** Git compresses what it stores, so a file up to this size is compressed to see whether it fits after all. */
const LARGEST_TRIED = 100 * 2 ** 20;

/** Returns the paths that git refused or that do not fit on the disk. All the other paths are still staged. */
export async function stage(repo: Repository, paths: string[]): Promise<Unstaged[]> {
  let room = freeBytes(repo.commonDir) - ROOM_TO_COMMIT;
  const bySize = paths.map((path) => ({ path, size: sizeOf(join(repo.root, path)) })).sort((a, b) => a.size - b.size);
  const tooLarge = new Set<string>();
  for (const { path, size } of bySize) {
    const isTight = size > room && size > ROOM_TO_COMMIT / 4;
    const needed =
      isTight && size <= LARGEST_TRIED ? deflateSync(readFileSync(join(repo.root, path)), { level: 1 }).length : size;
    if (isTight && needed > room) tooLarge.add(path);
    else room -= needed;
  }
  const fitting = paths.filter((path) => !tooLarge.has(path));
  const refused = await stageAll(repo, fitting);
  return [...refused, ...[...tooLarge].map((path) => ({ path, why: 'the disk has no room for a copy of it' }))];
}

async function stageAll(repo: Repository, paths: string[]): Promise<Unstaged[]> {
  if (paths.length === 0) return [];
  const args = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
  const { code, stderr } = await repo.attempt(args, { input: encodeFields(paths) });
  if (code === 0)
    return [...stderr.matchAll(IGNORED_PATH)].map(([, path = '']) => ({ path, why: 'git refuses its name' }));
  const why = stderr
    .trim()
    .replace(/^(error|fatal): /gm, '')
    .replaceAll('\n', '; ');
  if (CLONE_FAULT.test(why))
    throw new Problem(`Git cannot add files: ${why}.`, 'Correct the problem that git reports.');
  // If a file's folder has become a symbolic link, the file is gone, and staging the link removes it.
  if (paths.length === 1) return why.includes('beyond a symbolic link') ? [] : [{ path: paths[0] as string, why }];
  const half = paths.length >> 1;
  return [...(await stageAll(repo, paths.slice(0, half))), ...(await stageAll(repo, paths.slice(half)))];
}

function sizeOf(file: string): number {
  try {
    return lstatSync(file).size;
  } catch {
    return 0;
  }
}

export async function stagedChanges(repo: Repository, since: string, pathspecs: string[] = []): Promise<Change[]> {
  const options = ['--cached', '-z', '--no-renames', '--ita-invisible-in-index'];
  return parseRawDiff(await repo.bytes(['diff-index', ...options, since, '--', ...pathspecs]));
}

/** The tracked files among these that something other than git has written since git last looked at them. */
export async function touchedFiles(repo: Repository, paths: string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  // Git's own comparison ignores fractions of a second, so the index's times are read and compared here.
  const listing = (await repo.bytes(['ls-files', '-z', '--debug'])).toString('latin1');
  const entries = listing.matchAll(/([^\0]+)\0 {2}ctime: .*\n {2}mtime: (\d+):(\d+)\n(?: {2}.*\n){3}/g);
  const wanted = new Set(paths);
  const touched = new Set<string>();
  for (const [, name = '', seconds = '', nanoseconds = ''] of entries) {
    const path = fromBytes(name);
    const stat = wanted.has(path) && lstatSync(join(repo.root, path), { bigint: true, throwIfNoEntry: false });
    if (stat && seconds !== '0' && stat.mtimeNs > BigInt(seconds) * 10n ** 9n + BigInt(nanoseconds)) touched.add(path);
  }
  return touched;
}

export function removeIndexLock(repo: Repository): void {
  rmSync(join(repo.gitDir, 'index.lock'), { force: true });
}

interface WorkspaceMove {
  branch: string;
  commit: string;
  /** The tree for the index and the files, if it differs from the commit's tree. */
  tree?: string;
  /** Files to leave unchanged on disk. Every other change must be staged, and is overwritten. */
  keep: ReadonlySet<string>;
}

export async function moveWorkspace(repo: Repository, to: WorkspaceMove, head?: Head): Promise<void> {
  const { branch, commit, tree = commit, keep } = to;
  const [from, differences] = await Promise.all([head ?? readHead(repo), stagedChanges(repo, tree)]);
  // Git does not touch a file whose index entry already matches the new tree.
  const kept = differences.filter(({ path }) => keep.has(path));
  if (kept.length > 0) await editIndex(repo, new Map(kept.map(({ path, before }) => [path, before])));
  if (differences.length > kept.length) await checkOutTree(repo, tree);
  const ref = `refs/heads/${branch}`;
  if (from.commit !== commit || from.branch !== branch) await repo.bytes(['update-ref', '-m', 'holdfast', ref, commit]);
  if (from.branch !== branch) await repo.bytes(['symbolic-ref', 'HEAD', ref]);
}

export function stagedTree(repo: Repository): Promise<string> {
  return repo.text(['write-tree', '--missing-ok']);
}

/** Sets the index to `tree`, and rewrites only the files that differ. HEAD does not move. */
export async function checkOutTree(repo: Repository, tree: string): Promise<void> {
  await repo.bytes(['read-tree', '--reset', '-u', '--no-recurse-submodules', await stagedTree(repo), tree]);
}

/** Updates the remote-tracking ref, so that `git status` and later steps do not take pushed commits for local ones. */
export async function recordRemoteTip(repo: Repository, branch: string, tip: string): Promise<void> {
  await repo.attempt(['update-ref', `refs/remotes/origin/${branch}`, tip]);
}

/** The pathspecs that select no file, tracked or untracked. */
export async function unmatchedPathspecs(repo: Repository, pathspecs: string[]): Promise<string[]> {
  const listings = await Promise.all(pathspecs.map((pathspec) => repo.text(['ls-files', '-co', '--', pathspec])));
  return pathspecs.filter((_pathspec, index) => !listings[index]);
}
