import { cpSync, existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { resolveCommit } from './commits.js';
import { stoppedOperation } from './job-history.js';
import { decodeFields, encodeFields } from './paths.js';
import type { Repository } from './repository.js';
import { listFiles } from './tree-objects.js';
import { diffTrees, withTemporaryIndex } from './trees.js';
import { readHead } from './workspace.js';

/** Writes every file that is not ignored into a tree, without changing the index. */
export function treeOfFiles(repo: Repository): Promise<string> {
  return withTemporaryIndex(async (env) => {
    const index = join(repo.gitDir, 'index');
    // Git rereads a file that is no older than the index. A newer copy would hide an edit made in that same second.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE as string, { preserveTimestamps: true });
    await repo.attempt(['add', '--all', '--ignore-errors'], { env });
    return repo.text(['write-tree', '--missing-ok'], { env });
  });
}

/**
 * Returns a function that restores the files that are not ignored, the index, HEAD and `branch`. That function returns
 * the trees from before and after the job, so that the undone work can still be reached.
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
  // `ls-files` also lists a tracked file that the user had deleted, so `removeFilesBut` would keep it.
  const tracked = await listFiles(repo, 'HEAD');
  for (const { path, after } of changes) if (!after && tracked.has(path)) removeFile(repo, path);
}

async function removeFilesBut(repo: Repository, names: Set<string>): Promise<void> {
  const added = (await listUnignored(repo)).filter((path) => !names.has(path) && !path.endsWith('/'));
  // A new .gitignore may hide the job's files or expose the user's, so it is removed before anything else.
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
