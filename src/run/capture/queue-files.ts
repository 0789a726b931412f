import { loadConfig } from '../../config/config.js';
import type { Target } from '../../destinations/destination.js';
import { readBlob } from '../../git/blobs.js';
import { findRoot } from '../../git/layout.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';

/** Picks the queues out of the `.json` files that a job emptied. A last row that was kept would be sent again. */
export async function queuesAmong(target: Target, emptied: Change[], generated: string[]): Promise<Set<string>> {
  const config = await loadConfig(target.repo.root, findRoot('.')).catch(() => undefined);
  const queues = new Set(Object.values(config?.queues ?? {}).map(({ file }) => file));
  for (const change of emptied) {
    if (queues.has(change.path) || generated.includes(change.path)) continue;
    if (await heldOneRow(target, change).catch(() => false)) queues.add(change.path);
  }
  return queues;
}

/**
 * A single JSON line could be a row or a whole document. It is a row if the version before was empty, or had that line
 * among others.
 */
async function heldOneRow({ repo, destination: { branch } }: Target, { path, before }: Change): Promise<boolean> {
  const row = /^(\{.*\})\r?\n$/.exec((await readBlob(repo, before?.oid)).toString())?.[1];
  const [parent] = (row && (await branch.lastChangeOf(path))?.parents) || [];
  const earlier = parent && (await listFiles(repo, parent, [path])).get(path);
  if (!row || !earlier) return false;
  const text = (await readBlob(repo, earlier.oid)).toString().trim();
  return text === '' || (text !== row && text.split(/\r?\n/).includes(row));
}
