import { loadConfig } from '../config/config.js';
import { readBlob } from '../git/blobs.js';
import { findRoot } from '../git/layout.js';
import { listFiles } from '../git/tree-objects.js';
import type { Change } from '../git/trees.js';
import type { Target } from '../target/target.js';

/** Those of the `.json` files that a job emptied which are queues. Keeping a last row on the branch would have it sent again. */
export async function queuesAmong(target: Target, emptied: Change[], generated: string[]): Promise<Set<string>> {
  const config = await loadConfig(target.repo.root, findRoot('.')).catch(() => undefined);
  const queues = new Set(Object.values(config?.queues ?? {}).map(({ file }) => file));
  for (const change of emptied) {
    if (queues.has(change.path) || generated.includes(change.path)) continue;
    if (await heldOneRow(target, change).catch(() => false)) queues.add(change.path);
  }
  return queues;
}

/** One JSON line is a whole document too. It was a row if the version before had it among others, or had none. */
async function heldOneRow({ repo, branch }: Target, { path, before }: Change): Promise<boolean> {
  const row = /^(\{.*\})\r?\n$/.exec((await readBlob(repo, before?.oid)).toString())?.[1];
  const [parent] = (row && (await branch.lastChangeOf(path))?.parents) || [];
  const earlier = parent && (await listFiles(repo, parent, [path])).get(path);
  if (!row || !earlier) return false;
  const text = (await readBlob(repo, earlier.oid)).toString().trim();
  return text === '' || (text !== row && text.split(/\r?\n/).includes(row));
}
