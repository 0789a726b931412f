import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { machineSettings } from '../environment.js';

export function makeScratchFolder(): string {
  const parent = machineSettings().tempFolder;
  // A job may have removed the temporary folder.
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'holdfast-'));
}

/** Sorted by name. Empty if the folder does not exist. */
export function filesIn(folder: string, ending: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
  return names.sort().map((name) => join(folder, name));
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
