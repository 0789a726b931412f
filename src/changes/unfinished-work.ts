import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listCommits } from '../git/commits.js';
import { stoppedOperation } from '../git/job-history.js';
import type { Repository } from '../git/repository.js';
import { matchPaths } from '../git/trees.js';
import { readStatus } from '../git/workspace.js';
import type { Checkout } from '../github/checkout.js';
import { count, listed, shellWord, UsageError } from '../system/messages/index.js';
import { ignoredData } from './ignored.js';
import { isSideFile } from './sqlite.js';
import { isStartingCommit } from './starting-commit.js';

/** A run commits every change that it finds, so it must not start on top of a person's unfinished work. */
export async function refuseUnfinishedWork({ repo, source }: Checkout, paths: string[]): Promise<void> {
  await refuseStoppedOperation(repo);
  const left = existsSync(leftFile(repo)) ? readFileSync(leftFile(repo), 'utf8').split('\0').filter(Boolean) : [];
  const inScope = await matchPaths(repo, left, paths);
  const junk = new Set(left.filter((path) => paths.length > 0 && !inScope.has(path)));
  const changed = (await readStatus(repo)).changed.filter(
    (path) => !junk.has(path) && !isSideFile(join(repo.root, path)),
  );
  if (changed.length > 0) {
    throw new UsageError(
      `There are uncommitted changes: ${listed(changed)}.`,
      'Commit and push them, or run `git stash -u`. Delete any file that a run withheld because it holds a secret.',
    );
  }
  const unpushed = await listCommits(repo, ['--ignore-missing', 'HEAD', source.ref, '--not', '--remotes=origin']);
  if (unpushed.some(isStartingCommit)) {
    throw new UsageError(
      `A run that was killed has left the files of another branch on ${source.name}.`,
      `Do not push those files. Save your own changes, and run \`git reset --hard ${shellWord(`origin/${source.name}`)}\`.`,
    );
  }
  if (unpushed.length > 0) {
    throw new UsageError(
      `There is unpushed work: ${count(unpushed.length, 'commit')}.`,
      'Push the commits first, or move them to another branch.',
    );
  }
}

/** The destination's files would overwrite ignored files of the same names, which git could not restore. */
export async function refuseIgnoredData(repo: Repository, paths: string[]): Promise<void> {
  const files = await ignoredData(repo, paths);
  if (files.length > 0)
    throw new UsageError(
      `There are ignored files in \`paths\`: ${listed(files)}.`,
      'Move the files elsewhere, or run the job in a separate clone.',
    );
}

export async function refuseStoppedOperation(repo: Repository): Promise<void> {
  const operation = await stoppedOperation(repo);
  if (operation)
    throw new UsageError(`A \`git ${operation}\` is under way.`, 'Finish it, or cancel it with `--abort`.');
}

/** Notes the files that a job left outside `paths`, so that the next run does not take them for a person's work. */
export function recordLeftFiles(repo: Repository, paths: string[]): void {
  mkdirSync(repo.ownDir, { recursive: true });
  writeFileSync(leftFile(repo), paths.join('\0'));
}

function leftFile({ ownDir }: Repository): string {
  return join(ownDir, 'left');
}
