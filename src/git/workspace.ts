import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listCommits } from './commits.js';
import { decodeFields, encodeFields } from './paths.js';
import type { Repository } from './repository.js';
import { type Change, type Entry, editIndex, FILE, parseRawDiff } from './trees.js';

export interface Head {
  /** Undefined before the first commit. */
  commit?: string;
  /** Undefined when detached. */
  branch?: string;
}

export interface Status {
  /** Files that differ from HEAD, untracked ones included. */
  changed: string[];
  /** Those of them that differ from the index too. */
  unstaged: string[];
  unmerged: string[];
  nestedRepositories: string[];
  /** Files, and folders that a rule ignores whole. Listed only when pathspecs are given. */
  ignored: string[];
}

export async function readHead(repo: Repository): Promise<Head> {
  const { code, stdout } = await repo.attempt(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD']);
  const [commit, ref] = code === 0 ? stdout.toString().split('\n') : [];
  return { commit, branch: /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1] };
}

/** The newest commit of HEAD's line that came from the remote. What follows it was committed here. */
export async function lastSharedCommit(repo: Repository, head: string, alsoShared: string[]): Promise<string> {
  if (alsoShared.includes(head)) return head;
  const shared = ['--not', '--remotes=origin', ...alsoShared];
  const oldest = (await listCommits(repo, ['--first-parent', '--ignore-missing', head, ...shared])).at(-1);
  return oldest ? (oldest.parents[0] ?? oldest.sha) : head;
}

export async function readStatus(repo: Repository, pathspecs: string[] = []): Promise<Status> {
  const options = ['--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=dirty'];
  if (pathspecs.length > 0) options.push('--ignored=matching');
  const lines = decodeFields(await repo.bytes(['--no-optional-locks', 'status', ...options, '--', ...pathspecs]));
  const status: Status = { changed: [], unstaged: [], unmerged: [], nestedRepositories: [], ignored: [] };
  for (const line of lines) {
    const [state, path] = [line.slice(0, 2), line.slice(3)];
    if (state === '!!') status.ignored.push(path);
    else if (path.endsWith('/')) status.nestedRepositories.push(path);
    else {
      status.changed.push(path);
      if (state[1] !== ' ') status.unstaged.push(path);
      if (/U|AA|DD/.test(state)) status.unmerged.push(path);
    }
  }
  return status;
}

/** The rule that ignores each path, as `.gitignore:3: *.log`. */
export async function ignoreRules(repo: Repository, paths: string[]): Promise<string[]> {
  const { stdout } = await repo.attempt(['check-ignore', '-z', '-v', '-n', '--stdin'], { input: encodeFields(paths) });
  const fields = decodeFields(stdout);
  return paths.map((_path, index) => `${fields[index * 4]}:${fields[index * 4 + 1]}: ${fields[index * 4 + 2]}`);
}

/** Returns the paths that git would not take. One of them must not cost the job the rest. */
export async function stage(repo: Repository, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const args = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
  const { code, stderr } = await repo.attempt(args, { input: encodeFields(paths) });
  if (code === 0) return [...stderr.matchAll(/^Ignoring path (.+)$/gm)].map(([, path]) => path as string);
  // A file whose folder has become a link is gone, and staging the link replaces it.
  if (paths.length === 1) return stderr.includes('beyond a symbolic link') ? [] : paths;
  const half = paths.length >> 1;
  return [...(await stage(repo, paths.slice(0, half))), ...(await stage(repo, paths.slice(half)))];
}

export async function stagedChanges(repo: Repository, since: string, pathspecs: string[] = []): Promise<Change[]> {
  const options = ['--cached', '-z', '--no-renames', '--ita-invisible-in-index'];
  return parseRawDiff(await repo.bytes(['diff-index', ...options, since, '--', ...pathspecs]));
}

export function removeIndexLock(repo: Repository): void {
  rmSync(join(repo.gitDir, 'index.lock'), { force: true });
}

export interface Destination {
  branch: string;
  commit: string;
  /** What the index and files become, where that is more than the commit. */
  tree?: string;
  /** Files to leave on disk as they are. Every other change must be staged, and is overwritten. */
  keep: ReadonlySet<string>;
}

export async function moveWorkspace(repo: Repository, from: Head, to: Destination): Promise<void> {
  const { branch, commit, tree = commit, keep } = to;
  const differences = await stagedChanges(repo, tree);
  // Git leaves a file alone when the index already agrees with the destination about it.
  const kept = differences.filter(({ path }) => keep.has(path));
  if (kept.length > 0) await editIndex(repo, new Map(kept.map(({ path, before }) => [path, before])));
  if (differences.length > kept.length) {
    const staged = await repo.text(['write-tree', '--missing-ok']);
    await repo.bytes(['read-tree', '--reset', '-u', '--no-recurse-submodules', staged, tree]);
  }
  const ref = `refs/heads/${branch}`;
  if (from.commit !== commit || from.branch !== branch) await repo.bytes(['update-ref', '-m', 'holdfast', ref, commit]);
  if (from.branch !== branch) await repo.bytes(['symbolic-ref', 'HEAD', ref]);
}

/** Keeps `git status`, and the next look for local commits, true to what the remote holds. */
export async function recordRemoteTip(repo: Repository, branch: string, tip: string): Promise<void> {
  await repo.attempt(['update-ref', `refs/remotes/origin/${branch}`, tip]);
}

/** Forgets a merge that the job began, whose files have been dealt with. */
export async function forgetMerge(repo: Repository): Promise<void> {
  if (existsSync(join(repo.gitDir, 'MERGE_HEAD'))) await repo.bytes(['merge', '--quit']);
}

/** A file as git would store it, without staging it. */
export async function readWorkingFile(repo: Repository, path: string): Promise<Entry | undefined> {
  if (!existsSync(join(repo.root, path))) return undefined;
  return { mode: FILE, oid: await repo.text(['hash-object', '-w', '--', path]) };
}
