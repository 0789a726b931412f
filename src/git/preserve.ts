import { copyFileSync, existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { resolveCommit } from './commits.js';
import { stoppedOperation } from './job-history.js';
import { decodeFields, encodeFields } from './paths.js';
import type { Repository } from './repository.js';
import { listFiles } from './tree-objects.js';
import { diffTrees, withTemporaryIndex } from './trees.js';
import { readHead } from './workspace.js';

/** Every file that is not ignored, as a tree. The index is left as it is. */
export function treeOfFiles(repo: Repository): Promise<string> {
  return withTemporaryIndex(async (env) => {
    const index = join(repo.gitDir, 'index');
    if (existsSync(index)) copyFileSync(index, env.GIT_INDEX_FILE as string);
    await repo.attempt(['add', '--all', '--ignore-errors'], { env });
    return repo.text(['write-tree', '--missing-ok'], { env });
  });
}

/**
 * Returns how to put back the files that are not ignored, the index, HEAD and `branch`.
 * That in turn returns the trees before and after, so that nothing which it undoes is out of reach.
 */
export async function preserveWorkspace(repo: Repository, branch?: string): Promise<() => Promise<[string, string]>> {
  const head = await readHead(repo);
  const refs = [...new Set([head.branch, branch])].flatMap((name) => (name ? `refs/heads/${name}` : []));
  const tips = await Promise.all(refs.map((ref) => resolveCommit(repo, ref)));
  const indexFile = join(repo.gitDir, 'index');
  const index = existsSync(indexFile) ? readFileSync(indexFile) : undefined;
  const names = new Set(await listUnignored(repo));
  const before = await treeOfFiles(repo);

  return async () => {
    const operation = await stoppedOperation(repo);
    if (operation) await repo.attempt([operation, '--quit']);
    const after = await treeOfFiles(repo);
    await checkOut(repo, before, after);
    if (index) writeFileSync(indexFile, index);
    await removeFilesBut(repo, names);
    if (head.branch) await repo.bytes(['symbolic-ref', 'HEAD', `refs/heads/${head.branch}`]);
    else if (head.commit) await repo.bytes(['update-ref', '--no-deref', 'HEAD', head.commit]);
    for (const [position, ref] of refs.entries()) {
      const tip = tips[position];
      await repo.bytes(['update-ref', '-m', 'holdfast', ...(tip ? [ref, tip] : ['-d', ref])]);
    }
    return [before, after];
  };
}

async function checkOut(repo: Repository, tree: string, current: string): Promise<void> {
  const changes = await diffTrees(repo, current, tree);
  await withTemporaryIndex(async (env) => {
    await repo.bytes(['read-tree', tree], { env });
    const input = encodeFields(changes.flatMap(({ path, after }) => (after ? path : [])));
    await repo.bytes(['checkout-index', '--force', '-z', '--stdin'], { env, input });
  });
  // A tracked file that the user had deleted is listed all the same, so it is removed here.
  const tracked = await listFiles(repo, 'HEAD');
  for (const { path, after } of changes) if (!after && tracked.has(path)) removeFile(repo, path);
}

async function removeFilesBut(repo: Repository, names: Set<string>): Promise<void> {
  const added = (await listUnignored(repo)).filter((path) => !names.has(path) && !path.endsWith('/'));
  // A new .gitignore may hide the job's files, or expose the user's.
  const rules = added.filter((path) => basename(path) === '.gitignore');
  for (const path of rules.length > 0 ? rules : added) removeFile(repo, path);
  if (rules.length > 0) await removeFilesBut(repo, names);
}

function removeFile({ root }: Repository, path: string): void {
  if (lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() === false) rmSync(join(root, path));
}

async function listUnignored(repo: Repository): Promise<string[]> {
  return decodeFields(await repo.bytes(['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
}
