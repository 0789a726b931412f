import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { blobSizes, storeFiles } from '../git/blobs.js';
import { lfsContents } from '../git/lfs.js';
import { writePack, writeTarball } from '../git/packing.js';
import { isUnicode } from '../git/paths.js';
import type { Repository } from '../git/repository.js';
import {
  applyEdits,
  blobsOf,
  type Edits,
  editsOf,
  FILE,
  type Files,
  isRegular,
  listFiles,
  writeFileEntry,
  writeTree,
} from '../git/trees.js';
import { uploadArtifact } from '../github/artifacts.js';
import { repositoryOf } from '../github/context.js';
import { messageOf } from '../messages/problem.js';
import { withScratchFolder } from '../process/scratch.js';
import { netChanges } from './parcel.js';
import { type Manifest, type Place, printManifest, versionsOf } from './rescue.js';
import type { Site } from './site.js';

const MAX_WHOLE_TREE_BYTES = 100 * 2 ** 20;

export type Shelf = 'rescue' | 'aside';

export interface Archived {
  place: Place;
  /** Why it is only on this machine although there is an artifact service. */
  uploadError?: string;
}

/** The third rung, and the way that work is set aside. `localOnly` is for what may hold a secret. */
export async function archive(site: Site, manifest: Manifest, localOnly = false): Promise<Archived> {
  const shelf = manifest.setAside ? 'aside' : 'rescue';
  const folder = shelfFolder(site.repo, shelf);
  const file = join(folder, `${manifest.parcels.at(-1)?.id}.tar.gz`);
  mkdirSync(folder, { recursive: true });
  await writeTarball(site.repo, await layOut(site, manifest), `${file}.part`);
  renameSync(`${file}.part`, file);
  try {
    const id = localOnly ? undefined : await uploadArtifact(artifactFamily(site, shelf), file);
    if (id === undefined) return { place: { kind: 'local', file } };
    rmSync(file);
    return { place: { kind: 'artifact', id } };
  } catch (error) {
    return { place: { kind: 'local', file }, uploadError: messageOf(error) };
  }
}

/** Named for what is written, so that a run never downloads what belongs to another branch or checkout. */
export function artifactFamily({ repo, branch, rescuedFrom }: Site, shelf: Shelf): string {
  const target = `${repositoryOf(repo.originUrl).toLowerCase()}:${rescuedFrom ?? branch.name}`;
  return `holdfast-${shelf}-${createHash('sha256').update(target).digest('hex').slice(0, 8)}`;
}

export function localArchives(repo: Repository, shelf: Shelf): string[] {
  const folder = shelfFolder(repo, shelf);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.tar.gz')).map((name) => join(folder, name));
}

function shelfFolder(repo: Repository, shelf: Shelf): string {
  return join(repo.ownDir, shelf);
}

/** The archive's contents as a git tree. Made from objects, it cannot hold `.git`, an ignored file or a withheld one. */
async function layOut(site: Site, manifest: Manifest): Promise<string> {
  const { repo } = site;
  const changes = netChanges(manifest.parcels.flatMap(({ steps }) => steps));
  const tree: Files = manifest.setAside ? new Map() : await unchangedFiles(site);
  applyEdits(tree, editsOf(changes));
  const layout: Edits = new Map([...tree].map(([path, entry]) => [`tree/${path}`, entry]));

  const versions = versionsOf(manifest);
  const loose = new Map(versions);
  for (const { path, before, after } of changes) {
    if (before) layout.set(`base/${path}`, before);
    for (const entry of [before, after])
      if (isRegular(entry) && isUnicode(path) && !path.includes('\n')) loose.delete(entry.oid);
  }
  // The pack holds what tar would not give back exactly, and the versions between the first and the last.
  if (loose.size > 0) layout.set('versions.pack', { mode: FILE, oid: await packed(repo, loose) });
  const lfs = await lfsContents(repo, [...versions.keys()]);
  for (const oid of await storeFiles(repo, [...lfs.values()])) layout.set(`lfs/${oid}`, { mode: FILE, oid });
  layout.set('manifest.json', await writeFileEntry(repo, printManifest(manifest)));
  return writeTree(repo, undefined, layout);
}

async function unchangedFiles({ repo, branch }: Site): Promise<Files> {
  // A partial clone would have to download them, and this rung is reached when the network may be gone.
  if (repo.isEnabled('remote.origin.promisor')) return new Map();
  const files = await listFiles(repo, branch.tip);
  const blobs = blobsOf([...files.values()]);
  const sizes = await blobSizes(repo, blobs);
  const total = blobs.reduce((sum, oid) => sum + (sizes.get(oid) ?? 0), 0);
  return total > MAX_WHOLE_TREE_BYTES ? new Map() : files;
}

function packed(repo: Repository, blobs: Map<string, string>): Promise<string> {
  return withScratchFolder(async (folder) => {
    await writePack(repo, blobs, join(folder, 'pack'));
    return (await storeFiles(repo, [join(folder, 'pack')]))[0] as string;
  });
}
