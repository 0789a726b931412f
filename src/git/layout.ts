import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface CloneLayout {
  root: string;
  gitDir: string;
  /** The folder that linked worktrees share. It holds objects, refs and the list of shallow commits. */
  commonDir: string;
  /** The folder for Holdfast's local files: unpushed records, archives and unfinished runs. */
  ownDir: string;
}

export function findRoot(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  for (let folder = realpathSync(path); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

export function layoutOf(root: string): CloneLayout {
  const dotGit = join(root, '.git');
  const gitDir = statSync(dotGit).isDirectory() ? dotGit : followPointer(dotGit);
  const common = join(gitDir, 'commondir');
  const commonDir = existsSync(common) ? followPointer(common) : gitDir;
  return { root, gitDir, commonDir, ownDir: join(commonDir, 'holdfast') };
}

function followPointer(file: string): string {
  return resolve(dirname(file), readFileSync(file, 'utf8').replace('gitdir:', '').trim());
}
