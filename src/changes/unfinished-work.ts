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

/** A run commits whatever it finds changed, and a person's half-finished work is not its to publish. */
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
      'Commit and push them, or `git stash -u`. Delete any that a run has withheld for a secret.',
    );
  }
  const unpushed = await listCommits(repo, ['--ignore-missing', 'HEAD', source.ref, '--not', '--remotes=origin']);
  if (unpushed.some(isStartingCommit)) {
    throw new UsageError(
      `A run that was killed has left the files of another branch on ${source.name}.`,
      `Do not push them. Save what is yours, and run \`git reset --hard ${shellWord(`origin/${source.name}`)}\`.`,
    );
  }
  if (unpushed.length > 0) {
    throw new UsageError(
      `There is unpushed work: ${count(unpushed.length, 'commit')}.`,
      'Push it first, or move it to another branch.',
    );
  }
}

/** The destination's files would replace ignored files of the same names, and git has no copy of those. */
export async function refuseIgnoredData(repo: Repository, paths: string[]): Promise<void> {
  const files = await ignoredData(repo, paths);
  if (files.length > 0)
    throw new UsageError(
      `There are ignored files in \`paths\`: ${listed(files)}.`,
      'Move them away, or use a clone of its own for the job.',
    );
}

export async function refuseStoppedOperation(repo: Repository): Promise<void> {
  const operation = await stoppedOperation(repo);
  if (operation)
    throw new UsageError(`A \`git ${operation}\` is under way.`, 'Finish it, or give it up with `--abort`.');
}

/** What a run leaves outside its `paths` is its job's, and not a person's. */
export function recordLeftFiles(repo: Repository, paths: string[]): void {
  mkdirSync(repo.ownDir, { recursive: true });
  writeFileSync(leftFile(repo), paths.join('\0'));
}

function leftFile({ ownDir }: Repository): string {
  return join(ownDir, 'left');
}
