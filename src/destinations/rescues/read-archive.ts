import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { list } from 'tar';
import { everyChange } from '../../changes/commits/change-set.js';
import { hasLfsFilter, storeLfsContent } from '../../git/lfs.js';
import { storeFiles } from '../../git/objects.js';
import { readPack } from '../../git/packing.js';
import type { Repository } from '../../git/repository.js';
import { megabytes } from '../../system/messages/index.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { MAX_MANIFEST_BYTES, type Manifest, parseManifest } from './manifest.js';

const MAX_UNPACKED_BYTES = 8 * 2 ** 30;

/**
 * Stores an archive's file versions in git's object store, and returns the manifest. An archive is untrusted, so no
 * name in it is ever used as a path. Contents are stored by hash, and the manifest refers to those hashes.
 */
export function readArchive(repo: Repository, file: string): Promise<Manifest> {
  return withScratchFolder(async (folder) => {
    const [found] = unpack(file, join(folder, 'manifest'), MAX_MANIFEST_BYTES, (name) => name === 'manifest.json');
    if (!found) throw new Error('it has no manifest');
    const manifest = parseManifest(readFileSync(found.copy));

    const names = everyChange(manifest.changeSets).flatMap(({ path }) => [`tree/${path}`, `base/${path}`]);
    const versions = new Set(names);
    const isWanted = (name: string) => versions.has(name) || name === 'versions.pack' || name.startsWith('lfs/');
    const contents = unpack(file, join(folder, 'content'), MAX_UNPACKED_BYTES, isWanted);
    const copies = contents.flatMap(({ name, copy }) => (versions.has(name) ? copy : []));
    await storeFiles(repo, copies);
    for (const { name, copy } of contents.filter((content) => !versions.has(content.name))) {
      if (name === 'versions.pack') await readPack(repo, copy);
      else if (hasLfsFilter(repo)) await storeLfsContent(repo, copy);
      else throw new Error('it holds LFS files, and git-lfs is not installed here');
    }
    return manifest;
  });
}

/** Extracts the wanted regular files to `prefix-0`, `prefix-1` and so on. */
function unpack(file: string, prefix: string, mostBytes: number, isWanted: (name: string) => boolean) {
  const copies: { name: string; copy: string }[] = [];
  const seen = { all: 0, wanted: 0 };
  list({
    file,
    sync: true,
    strict: true,
    maxReadSize: 64 * 1024,
    // The unpacked size is limited below instead, because a harmless file of repeated rows can compress by any ratio.
    maxDecompressionRatio: Number.POSITIVE_INFINITY,
    onReadEntry(entry) {
      const wanted = entry.type === 'File' && isWanted(entry.path);
      seen.all += entry.size;
      seen.wanted += wanted ? entry.size : 0;
      const limit = seen.wanted > mostBytes ? mostBytes : seen.all > MAX_UNPACKED_BYTES && MAX_UNPACKED_BYTES;
      if (limit) throw new Error(`${entry.path} takes the archive past the limit of ${megabytes(limit)}`);
      if (!wanted) return;
      const copy = `${prefix}-${copies.length}`;
      copies.push({ name: entry.path, copy });
      writeFileSync(copy, '');
      entry.on('data', (piece) => appendFileSync(copy, piece));
    },
  });
  return copies;
}
