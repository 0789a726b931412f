import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeScratchFolder(): string {
  const parent = process.env.RUNNER_TEMP || tmpdir();
  // A job may have removed it.
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'holdfast-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = makeScratchFolder();
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}
