import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const MEGABYTE = 2 ** 20;
const RESERVED_MEGABYTES = 32;
const FILE_NAME = 'reserve';

/** Reserves space on the disk of each folder, so that a job which fills a disk still leaves room to commit. */
export async function reserveSpace(folders: string[]): Promise<void> {
  // The bytes are random, because zeros would take no space on a disk that compresses.
  const block = randomBytes(MEGABYTE);
  const disks = new Set<number>();
  try {
    for (const folder of folders) {
      mkdirSync(folder, { recursive: true });
      if (disks.size < disks.add(statSync(folder).dev).size)
        await writeFile(join(folder, FILE_NAME), Array(RESERVED_MEGABYTES).fill(block));
    }
  } catch {
    // The disk is nearly full already, so the job needs the space more than the reserve does.
    releaseSpace(folders);
  }
}

export function releaseSpace(folders: string[]): void {
  for (const file of folders.map((folder) => join(folder, FILE_NAME))) if (existsSync(file)) rmSync(file);
}

export function freeBytes(folder: string): number {
  const { bavail, bfree, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bsize * (process.getuid?.() === 0 ? bfree : bavail);
}
