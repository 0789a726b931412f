import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listCommits } from '../git/commits.js';
import { readPack, writePack } from '../git/packing.js';
import { decodeFields } from '../git/paths.js';
import { treeOfFiles } from '../git/preserve.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { blobsOf, type Change, diffTrees, emptyTree, matchPaths, pathsOf, SUBMODULE } from '../git/trees.js';
import { webAddressOf } from '../git/visibility.js';
import { readHead } from '../git/workspace.js';
import { withScratchFolder } from '../system/process/scratch.js';

export interface SubmoduleWork {
  path: string;
  /** True if the submodule's HEAD is a commit that nobody else could fetch. */
  isUnpushed: boolean;
  /** The web address of the submodule's remote. */
  origin?: string;
  /** The paths are relative to the outer repository, and the blobs are copied into its object store. */
  changes: Change[];
}

/** Finds what the job changed inside submodules. Holdfast writes only one repository, so that work cannot land. */
export async function workInSubmodules(
  repo: Repository,
  base: string,
  changes: Change[],
  paths: string[],
): Promise<SubmoduleWork[]> {
  const files = existsSync(join(repo.root, '.gitmodules')) ? await listFiles(repo, base) : [];
  const known = [...files].flatMap(([path, { mode }]) => (mode === SUBMODULE ? path : []));
  // Git does not match the submodule `sub` against the pathspec `sub/file`, so `isInScope` tests for that.
  const selected = await matchPaths(repo, known, paths);
  const isInScope = (path: string) =>
    paths.length === 0 || selected.has(path) || paths.some((pathspec) => pathspec.startsWith(`${path}/`));
  const moved = new Map(changes.flatMap((change) => (change.after?.mode === SUBMODULE ? [[change.path, change]] : [])));

  const found: SubmoduleWork[] = [];
  for (const path of new Set([...known.filter(isInScope), ...moved.keys()])) {
    if (!existsSync(join(repo.root, path, '.git'))) continue;
    const inner = await repo.openInside(path);
    const { commit: head } = await readHead(inner);
    if (!head) continue;
    const published = ['--remotes', '--tags', 'FETCH_HEAD', ...[moved.get(path)?.before?.oid ?? []].flat()];
    const unpushed = moved.has(path) ? await listCommits(inner, ['--ignore-missing', head, '--not', ...published]) : [];
    const since = unpushed.length > 0 ? (unpushed.at(-1)?.parents[0] ?? emptyTree(inner)) : head;
    const inside = await diffTrees(inner, since, await treeOfFiles(inner));
    if (inside.length + unpushed.length === 0) continue;
    await copyBlobs(inner, repo, inside);
    const prefixed = inside.map((change) => ({ ...change, path: `${path}/${change.path}` }));
    found.push({ path, isUnpushed: unpushed.length > 0, origin: webAddressOf(inner.originUrl), changes: prefixed });
  }
  return found;
}

function copyBlobs(from: Repository, to: Repository, changes: Change[]): Promise<void> {
  const blobs = changes.flatMap(({ path, before, after }) =>
    blobsOf([before, after]).map((oid) => [oid, path] as const),
  );
  return withScratchFolder(async (folder) => {
    await writePack(from, new Map(blobs), join(folder, 'pack'));
    await readPack(to, join(folder, 'pack'));
  });
}

/** Finds changed gitlinks that the resulting `.gitmodules` does not name. No clone could check those out. */
export async function strayGitlinks(repo: Repository, base: string, changes: readonly Change[]): Promise<string[]> {
  const links = pathsOf(changes.filter(({ after }) => after?.mode === SUBMODULE));
  if (links.length === 0) return [];
  const changed = changes.findLast(({ path }) => path === '.gitmodules');
  const list = changed ? changed.after : (await listFiles(repo, base, ['.gitmodules'])).get('.gitmodules');
  const query = ['config', '-z', `--blob=${list?.oid}`, '--get-regexp', '^submodule\\..*\\.path$'];
  const named = list ? decodeFields((await repo.attempt(query)).stdout).map((pair) => pair.replace(/^.*\n/, '')) : [];
  return links.filter((path) => !named.includes(path));
}
