import { loadConfig } from '../config/config.js';
import { readBlobs } from '../git/blobs.js';
import { findRoot } from '../git/repository.js';
import { type Change, listFiles } from '../git/trees.js';
import type { Target } from '../target/target.js';

/** Whether a `.json` that the job emptied is a queue. Keeping its last row on the branch would have that sent again. */
export async function isQueueFile(target: Target, change: Change): Promise<boolean> {
  const config = await loadConfig(target.repo.root, findRoot('.')).catch(() => undefined);
  if (Object.values(config?.queues ?? {}).some(({ file }) => file === change.path)) return true;
  return isLastOfSeveralLines(target, change).catch(() => false);
}

/** One JSON line is a whole document too. Only the version before can show that it was a row among others. */
async function isLastOfSeveralLines({ repo, branch }: Target, { path, before }: Change): Promise<boolean> {
  const [parent] = (await branch.lastChangeOf(path))?.parents ?? [];
  if (!parent) return false;
  const versions = await readBlobs(repo, [before?.oid, (await listFiles(repo, parent, [path])).get(path)?.oid]);
  const [last = [], earlier = []] = versions.map((bytes) => bytes.toString().trim().split(/\r?\n/));
  return last.length === 1 && earlier.length > 1 && earlier.includes(last[0] as string);
}
