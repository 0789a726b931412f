import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchFolder } from '../system/process/scratch.js';
import { collect, describeObjects, storeFiles, streamObjects, writeObject } from './objects.js';
import type { Repository } from './repository.js';

/** An undefined id stands for a file that does not exist, and reads as an empty buffer. */
export async function readBlobs(repo: Repository, oids: (string | undefined)[]): Promise<Buffer[]> {
  const blobs = new Map<string | undefined, Buffer>();
  const present = [...new Set(oids)].filter((oid) => oid !== undefined);
  await streamObjects(repo, present, ({ oid, size }) => collect(size, (blob) => blobs.set(oid, blob)));
  return oids.map((oid) => blobs.get(oid) ?? Buffer.alloc(0));
}

/** Calls `visit` with each item and its blob, holding one blob at a time. Skips blobs larger than `mostBytes`. */
export async function forEachBlob<T>(
  repo: Repository,
  items: readonly [oid: string, item: T][],
  mostBytes: number,
  visit: (item: T, blob: Buffer) => void,
): Promise<void> {
  const byOid = new Map<string, T[]>();
  for (const [oid, item] of items) if (!byOid.get(oid)?.push(item)) byOid.set(oid, [item]);
  await streamObjects(repo, [...byOid.keys()], ({ oid, size }) => {
    if (size > mostBytes) return () => {};
    return collect(size, (blob) => {
      for (const item of byOid.get(oid) ?? []) visit(item, blob);
    });
  });
}

/** The first bytes of each blob. */
export async function readHeads(repo: Repository, oids: string[], bytes: number): Promise<Map<string, Buffer>> {
  const heads = new Map<string, Buffer>();
  await streamObjects(repo, [...new Set(oids)], ({ oid, size }) =>
    collect(Math.min(size, bytes), (head) => heads.set(oid, head)),
  );
  return heads;
}

export async function readBlob(repo: Repository, oid: string | undefined): Promise<Buffer> {
  return (await readBlobs(repo, [oid]))[0] as Buffer;
}

/** Ids that are missing, or that are not blobs, are left out. */
export async function blobSizes(repo: Repository, oids: string[]): Promise<Map<string, number>> {
  const objects = await describeObjects(repo, oids);
  return new Map(objects.filter(({ type }) => type === 'blob').map(({ oid, size }) => [oid, size]));
}

export function writeBlob(repo: Repository, content: Buffer | string): Promise<string> {
  return writeObject(repo, 'blob', content);
}

export function writeBlobs(repo: Repository, contents: Buffer[]): Promise<string[]> {
  return withScratchFolder((folder) => {
    const files = contents.map((content, index) => {
      writeFileSync(join(folder, String(index)), content);
      return join(folder, String(index));
    });
    return storeFiles(repo, files);
  });
}
