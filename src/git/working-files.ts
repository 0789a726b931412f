import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeFields } from './paths.js';
import type { Repository } from './repository.js';
import { type Edits, type Entry, FILE, pathsOf } from './trees.js';
import { stagedChanges } from './workspace.js';

/** Few enough that the longest paths fit on one command line. */
const PATHS_AT_ONCE = 200;

/** Hashes files as git would store them, without staging them. A missing file gets an undefined entry. */
export async function readWorkingFiles(repo: Repository, paths: string[]): Promise<Edits> {
  const isFile = (file: string) => existsSync(file) && statSync(file).isFile();
  const present = paths.filter((path) => isFile(join(repo.root, path)));
  const entries = new Map<string, Entry | undefined>(paths.map((path) => [path, undefined]));
  for (let start = 0; start < present.length; start += PATHS_AT_ONCE) {
    const some = present.slice(start, start + PATHS_AT_ONCE);
    const oids = (await repo.text(['hash-object', '-w', '--', ...some])).split('\n');
    for (const [index, path] of some.entries()) entries.set(path, { mode: FILE, oid: oids[index] as string });
  }
  return entries;
}

/** The files in a folder that may differ from a commit. Files outside a sparse checkout count as unchanged. */
export async function touchedSince(
  repo: Repository,
  commit: string,
  folder: string,
  withIgnored: boolean,
): Promise<string[]> {
  const pathspec = `:(literal)${folder}`;
  const options = ['-z', '--others', '--modified', ...(withIgnored ? [] : ['--exclude-standard'])];
  const [unstaged, staged] = await Promise.all([
    repo.bytes(['ls-files', ...options, '--', pathspec]),
    stagedChanges(repo, commit, [pathspec]),
  ]);
  return [...new Set([...decodeFields(unstaged), ...pathsOf(staged)])];
}
