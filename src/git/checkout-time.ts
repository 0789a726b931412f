import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from './repository.js';

const RESTORED = 'restored.json';

/** Notes that git has just written these files for Holdfast, so that they do not pass for the work of a later step. */
export function noteRestoredFiles(repo: Repository, paths: string[]): void {
  mkdirSync(repo.ownDir, { recursive: true });
  writeFileSync(join(repo.ownDir, RESTORED), JSON.stringify(paths));
}

/** Tells from a file's times whether something has written it since it was checked out. A checkout writes HEAD last. */
export function writtenSinceCheckout(repo: Repository): (path: string) => boolean {
  const statOf = (...path: string[]) => lstatSync(join(...path), { throwIfNoEntry: false });
  const checkedOutAt = statOf(repo.gitDir, 'HEAD')?.mtimeMs ?? 0;
  const clonedAt = statOf(repo.gitDir)?.birthtimeMs ?? 0;
  const restoredAt = statOf(repo.ownDir, RESTORED)?.mtimeMs ?? 0;
  const restored = new Set(
    restoredAt > checkedOutAt ? JSON.parse(readFileSync(join(repo.ownDir, RESTORED), 'utf8')) : [],
  );
  return (path) => {
    const { mtimeMs = 0, ctimeMs = 0 } = statOf(repo.root, path) ?? {};
    const since = restored.has(path) ? restoredAt : checkedOutAt;
    // `wget` and `cp -p` give a file the time of its original, which no file of this clone could otherwise have.
    return mtimeMs > since || (ctimeMs > since && mtimeMs < clonedAt);
  };
}
