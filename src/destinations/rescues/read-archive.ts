import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { everyChange } from '../../changes/commits/change-set.js';
import { hasLfsFilter, storeLfsContent } from '../../git/lfs.js';
import { storeFiles } from '../../git/objects.js';
import { readPack } from '../../git/packing.js';
import type { Repository } from '../../git/repository.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { type ArchiveLimits, TRUSTED } from './archive-limits.js';
import { type Manifest, parseManifest } from './manifest.js';
import { unpack } from './unpack.js';

/** No honest manifest has more values than this for each file, and the schema would make an error of each wrong one. */
const VALUES_PER_FILE = 10;
const COMMA = 0x2c;

/**
 * Stores an archive's file versions in git's object store, and returns the manifest. No name in an archive is ever used
 * as a path. Contents are stored by hash, and the manifest refers to those hashes.
 */
export function readArchive(repo: Repository, file: string, limits = TRUSTED): Promise<Manifest> {
  return withScratchFolder(async (folder) => {
    const manifest = parseManifest(await readJsonMember(file, 'manifest', limits));
    if (everyChange(manifest.changeSets).length > limits.files) throw tooManyFiles(limits);
    const names = everyChange(manifest.changeSets).flatMap(({ path }) => [`tree/${path}`, `base/${path}`]);
    const versions = new Set(names);
    const isWanted = (name: string) =>
      versions.has(name) || name.startsWith('lfs/') || (name === 'versions.pack' && limits.allowsPack);
    const contents = await unpack(file, join(folder, 'content'), limits, { isWanted });
    const others = contents.filter(({ name }) => !versions.has(name));
    if (!limits.allowsPack && others.length > versions.size) throw new Error('it has more LFS files than changes');

    const copies = contents.flatMap(({ name, copy }) => (versions.has(name) ? copy : []));
    await storeFiles(repo, copies);
    for (const { name, copy } of others) {
      if (name === 'versions.pack') await readPack(repo, copy);
      else if (hasLfsFilter(repo)) await storeLfsContent(repo, copy);
      else throw new Error('it holds LFS files, and git-lfs is not installed here');
    }
    return manifest;
  });
}

/** Reads no further than the member that it wants, which is JSON. */
export function readJsonMember(file: string, name: string, limits: ArchiveLimits): Promise<Buffer> {
  return withScratchFolder(async (folder) => {
    const wanted = { isWanted: (one: string) => one === `${name}.json`, mostBytes: limits.manifestBytes, most: 1 };
    const [found] = await unpack(file, join(folder, name), limits, wanted);
    if (!found) throw new Error(`it has no ${name}`);
    const bytes = readFileSync(found.copy);
    const values = Number.isFinite(limits.files) ? bytes.reduce((sum, byte) => sum + Number(byte === COMMA), 0) : 0;
    if (values > VALUES_PER_FILE * limits.files) throw tooManyFiles(limits);
    return bytes;
  });
}

function tooManyFiles({ files }: ArchiveLimits): Error {
  return new Error(`it is past the limit of ${files} files`);
}
