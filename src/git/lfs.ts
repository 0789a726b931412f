import { createReadStream, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { blobSizes, readBlobs } from './blobs.js';
import type { Repository } from './repository.js';

const LARGEST_POINTER = 1024;

export function hasLfsFilter(repo: Repository): boolean {
  return repo.config.has('filter.lfs.clean') || repo.config.has('filter.lfs.process');
}

export function usesLfs(repo: Repository): boolean {
  return hasLfsFilter(repo) && existsSync(objectFolder(repo));
}

/** Maps each blob that is an LFS pointer to the local file with its content, if that file exists. */
export async function lfsContents(repo: Repository, oids: string[]): Promise<Map<string, string>> {
  return new Map(usesLfs(repo) ? [...(await lfsPointers(repo, oids))].filter(([, file]) => existsSync(file)) : []);
}

/** The blobs that are LFS pointers to content which this clone does not have. */
export async function danglingPointers(repo: Repository, oids: string[]): Promise<string[]> {
  return [...(await lfsPointers(repo, oids))].flatMap(([oid, file]) => (existsSync(file) ? [] : oid));
}

async function lfsPointers(repo: Repository, oids: string[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const small = [...(await blobSizes(repo, oids))].flatMap(([oid, size]) => (size < LARGEST_POINTER ? oid : []));
  for (const [index, blob] of (await readBlobs(repo, small)).entries()) {
    const hash = /^version https:\/\/git-lfs.*\noid sha256:([0-9a-f]{64})$/ms.exec(blob.toString())?.[1];
    if (hash) files.set(small[index] as string, join(objectFolder(repo), hash.slice(0, 2), hash.slice(2, 4), hash));
  }
  return files;
}

/** The size of the content of each blob that is an LFS pointer, if that content is here. */
export async function lfsBytes(repo: Repository, oids: string[]): Promise<Map<string, number>> {
  return new Map([...(await lfsContents(repo, oids))].map(([oid, file]) => [oid, statSync(file).size]));
}

/** LFS stores content under its hash, so a file from an archive cannot choose the path that is written. */
export async function storeLfsContent(repo: Repository, file: string): Promise<void> {
  await repo.bytes(['lfs', 'clean'], { input: createReadStream(file) });
}

function objectFolder(repo: Repository): string {
  return join(repo.commonDir, 'lfs', 'objects');
}
