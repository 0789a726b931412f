import { changesInPaths, startingCommit } from '../changes/starting-commit.js';
import type { Commit } from '../git/commits.js';
import { commitEdits, listCommits } from '../git/commits.js';
import { listFiles } from '../git/tree-objects.js';
import { isExcluding, matchPaths, pathsOf } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';
import { isRecordPath } from '../records/files.js';
import type { Records } from '../records/records.js';
import { listed, log, UsageError } from '../system/messages/index.js';
import type { Destination } from './destination.js';
import { flagFor } from './destination.js';
import { onBranch, secondBranch } from './on-branch.js';

/** A branch that holds only the job's records and the files in `paths`. An operator's command does not know `paths`. */
export function dataBranch(checkout: Checkout, records: Records, name: string): Destination {
  const { repo, source, context } = checkout;
  const { paths = [], start = checkout.base } = context.options;
  const branch = secondBranch(checkout, name, '`data-branch`');
  const plain = onBranch(checkout, branch);
  return {
    ...plain,
    // The checked-out branch usually ignores the files that are kept on a data branch.
    does: { ...plain.does, takesIgnoredFiles: true },
    filesBranch: branch,
    flag: flagFor(checkout, branch, '--data-branch'),

    async refresh() {
      await branch.refresh();
      if (branch.exists) return;
      await records.assertNeverClaimedOn(name);
      branch.buildOn(await firstCommit(checkout, name, paths));
    },

    async startingCommit(written) {
      const changes = await changesInPaths(repo, source.tip, written, paths);
      await warnOfFilesNeverCopied(checkout, name, written, pathsOf(changes.filter(({ after }) => !after)));
      return startingCommit(repo, source.tip, changes, name);
    },

    async placeOfFiles(samples, areOn) {
      const areHere = paths.length > 0 ? (await matchPaths(repo, samples, paths)).size > 0 : await areOn(branch.tip);
      return areHere ? { branch, base: start, takesIgnoredFiles: true } : plain.placeOfFiles(samples, areOn);
    },

    // The push that creates the branch also brings its first files.
    maySkipCi: () => branch.exists,
    remedyFor: ({ kind }) =>
      kind === 'protected' ? `Leave ${name} out of that rule, or name another branch in \`data-branch\`.` : undefined,
  };
}

/** A root commit with the checked-out branch's files in `paths`. */
async function firstCommit({ repo, source }: Checkout, name: string, paths: string[]): Promise<string> {
  if (paths.length === 0)
    throw new UsageError(`There is no branch ${name}.`, 'Correct the name, or let its job run once.');
  const checkedOut = await listFiles(repo, source.tip);
  const chosen = await matchPaths(repo, [...checkedOut.keys()], paths);
  const files = new Map([...checkedOut].filter(([path]) => chosen.has(path) && !isRecordPath(path)));
  // The commit gets the date of its files, so that a rescued result does not seem older than those files.
  const [{ author }] = (await listCommits(repo, ['-1', source.tip])) as [Commit];
  return commitEdits(repo, undefined, files, {
    message: `Start ${name} from ${source.name}`,
    author: { date: author.date },
  });
}

/** Only the job that creates a data branch copies files to it, and only the files in the `paths` that it had then. */
async function warnOfFilesNeverCopied(
  { repo, source, context }: Checkout,
  name: string,
  written: string,
  missing: string[],
): Promise<void> {
  if (missing.length === 0) return;
  const present = [...(await listFiles(repo, written)).keys()];
  for (const pathspec of (context.options.paths ?? []).filter((one) => !isExcluding(one))) {
    const [lacks, has] = [await matchPaths(repo, missing, [pathspec]), await matchPaths(repo, present, [pathspec])];
    if (lacks.size > 0 && has.size === 0)
      log.warn(
        `${name} has no file in ${pathspec}, so the job starts without ${listed([...lacks])}. Copy what the job needs to ${name}, or remove those files from ${source.name}.`,
      );
  }
}
