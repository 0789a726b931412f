import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../system/messages/index.js';
import { withScratchFolder } from '../system/process/scratch.js';
import { readBlobs, writeBlob } from './blobs.js';
import { writeObject } from './objects.js';
import { decodeFields } from './paths.js';
import type { Repository } from './repository.js';
import { listFiles, writeTree } from './tree-objects.js';
import { FILE } from './trees.js';

/** The blobs of one text file. `base` is absent if both sides added the file. */
export interface Versions {
  base?: string;
  ours: string;
  theirs: string;
}

/**
 * Merges files line by line, in one git process. Gives each file's new blob, or nothing if its lines conflict and no
 * side is preferred.
 */
export async function mergeLines(
  repo: Repository,
  files: Versions[],
  prefer?: 'ours' | 'theirs',
): Promise<(string | undefined)[]> {
  if (files.length === 0) return [];
  // The files are numbered, so that git applies no merge driver that `.gitattributes` gives their real names.
  const commitOf = async (side: keyof Versions, parent?: string) => {
    const entries = files.map(
      ({ [side]: oid }, index) => [String(index), oid ? { mode: FILE, oid } : undefined] as const,
    );
    const tree = await writeTree(repo, undefined, new Map(entries));
    const headers = [
      `tree ${tree}`,
      ...(parent ? [`parent ${parent}`] : []),
      'author - <-> 0 +0000',
      'committer - <-> 0 +0000',
    ];
    return writeObject(repo, 'commit', `${headers.join('\n')}\n\n${side}\n`);
  };
  const base = await commitOf('base');
  const sides = [await commitOf('ours', base), await commitOf('theirs', base)];
  const { code, stdout, stderr } = await repo.attempt([
    'merge-tree',
    '--write-tree',
    '--name-only',
    '--no-messages',
    '-z',
    ...sides,
  ]);
  const [tree, ...conflicting] = decodeFields(stdout);
  if (code > 1 || !tree)
    throw new Problem(`Git could not merge: ${stderr.trim()}.`, 'Correct the problem that git reports.');
  const merged = new Map(await listFiles(repo, tree));
  for (const name of conflicting) merged.delete(name);
  const results: (string | undefined)[] = [];
  for (const [index, versions] of files.entries())
    results.push(merged.get(String(index))?.oid ?? (prefer && (await settle(repo, versions, prefer))));
  return results;
}

/** `git merge-tree` can prefer a side only from git 2.43 on. */
function settle(repo: Repository, { ours, base, theirs }: Versions, prefer: string): Promise<string | undefined> {
  return withScratchFolder(async (folder) => {
    const files = (await readBlobs(repo, [ours, base, theirs])).map((content, index) => {
      writeFileSync(join(folder, String(index)), content);
      return join(folder, String(index));
    });
    const { code, stdout } = await repo.attempt(['merge-file', '-p', `--${prefer}`, ...files]);
    return code === 0 ? writeBlob(repo, stdout) : undefined;
  });
}
