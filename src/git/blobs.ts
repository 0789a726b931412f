import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../messages/index.js';
import { withScratchFolder } from '../process/scratch.js';
import type { Repository } from './repository.js';

/** Called as each blob begins. Returns what receives its content, piece by piece. */
type BlobReader = (oid: string, size: number) => (piece: Buffer) => void;

/** Streams any number of blobs through one process, in constant memory. */
export async function streamBlobs(repo: Repository, oids: Iterable<string>, begin: BlobReader): Promise<void> {
  const wanted = [...new Set(oids)];
  if (wanted.length === 0) return;
  let header = '';
  let missing: string | undefined;
  /** What is left of the current blob, and of the line end that git puts after it. */
  let remaining = 0;
  let receive: ReturnType<BlobReader>;

  const stdout = (chunk: Buffer): void => {
    for (let at = 0; at < chunk.length; ) {
      if (remaining > 0) {
        const taken = Math.min(remaining, chunk.length - at);
        remaining -= taken;
        receive(chunk.subarray(at, at + taken - (remaining === 0 ? 1 : 0)));
        at += taken;
        continue;
      }
      const next = chunk.indexOf('\n', at) + 1 || chunk.length;
      header += chunk.toString('latin1', at, next);
      at = next;
      if (!header.endsWith('\n')) return;
      const [oid = '', , size] = header.split(' ');
      header = '';
      if (size === undefined) missing = oid;
      else [receive, remaining] = [begin(oid, Number(size)), Number(size) + 1];
    }
  };
  await repo.bytes(['cat-file', '--batch', '--buffer'], { input: `${wanted.join('\n')}\n`, stdout });
  if (missing) throw new Problem(`Object ${missing} is missing from the clone.`, 'Run the job again on a fresh one.');
}

/** Undefined stands for a file that does not exist, and reads as empty. */
export async function readBlobs(repo: Repository, oids: (string | undefined)[]): Promise<Buffer[]> {
  const blobs = new Map<string | undefined, Buffer>();
  const present = oids.filter((oid) => oid !== undefined);
  await streamBlobs(repo, present, (oid, size) => collect(size, (blob) => blobs.set(oid, blob)));
  return oids.map((oid) => blobs.get(oid) ?? Buffer.alloc(0));
}

/** Shows `visit` each item with its blob, and holds one at a time. Those past `mostBytes` are passed over. */
export async function forEachBlob<T>(
  repo: Repository,
  items: readonly [oid: string, item: T][],
  mostBytes: number,
  visit: (item: T, blob: Buffer) => void,
): Promise<void> {
  const byOid = new Map<string, T[]>();
  for (const [oid, item] of items) if (!byOid.get(oid)?.push(item)) byOid.set(oid, [item]);
  await streamBlobs(repo, byOid.keys(), (oid, size) => {
    if (size > mostBytes) return () => {};
    return collect(size, (blob) => {
      for (const item of byOid.get(oid) ?? []) visit(item, blob);
    });
  });
}

function collect(size: number, onWhole: (blob: Buffer) => void): ReturnType<BlobReader> {
  const blob = Buffer.allocUnsafe(size);
  let filled = 0;
  return (piece) => {
    filled += piece.copy(blob, filled);
    // The line end after a blob may come as a piece of its own, which is empty.
    if (filled === size && (piece.length > 0 || size === 0)) onWhole(blob);
  };
}

export async function readBlob(repo: Repository, oid: string | undefined): Promise<Buffer> {
  return (await readBlobs(repo, [oid]))[0] as Buffer;
}

/** Leaves out whatever is missing or is not a blob. */
export async function blobSizes(repo: Repository, oids: string[]): Promise<Map<string, number>> {
  if (oids.length === 0) return new Map();
  const report = await repo.text(['cat-file', '--batch-check', '--buffer'], { input: `${oids.join('\n')}\n` });
  const blobs = [...report.matchAll(/^(\w+) blob (\d+)$/gm)];
  return new Map(blobs.map(([, oid, size]) => [oid as string, Number(size)]));
}

export function writeBlob(repo: Repository, content: Buffer | string): Promise<string> {
  return repo.text(['hash-object', '-w', '--no-filters', '--stdin'], { input: content });
}

/** Any number of them through one process. */
export function writeBlobs(repo: Repository, contents: Buffer[]): Promise<string[]> {
  return withScratchFolder((folder) => {
    const files = contents.map((content, index) => {
      writeFileSync(join(folder, String(index)), content);
      return join(folder, String(index));
    });
    return storeFiles(repo, files);
  });
}

export async function storeFiles(repo: Repository, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const args = ['hash-object', '-w', '--no-filters', '--stdin-paths'];
  return (await repo.text(args, { input: `${files.join('\n')}\n` })).split('\n');
}

/** Git's own line merge. Undefined when it conflicts. */
export function mergeLines(
  repo: Repository,
  versions: Record<'base' | 'ours' | 'theirs', Buffer>,
  prefer?: 'ours' | 'theirs',
): Promise<Buffer | undefined> {
  return withScratchFolder(async (folder) => {
    const files = (['ours', 'base', 'theirs'] as const).map((side) => {
      writeFileSync(join(folder, side), versions[side]);
      return join(folder, side);
    });
    const { code, stdout } = await repo.attempt(['merge-file', '-p', ...(prefer ? [`--${prefer}`] : []), ...files]);
    return code === 0 ? stdout : undefined;
  });
}
