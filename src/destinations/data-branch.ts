import { changesInPaths, startingCommit } from '../changes/starting-commit.js';
import type { Inputs } from '../config/inputs.js';
import type { Branch } from '../git/branch.js';
import { matchPaths } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';
import type { Records } from '../records/records.js';
import { UsageError } from '../system/messages/index.js';
import type { Destination } from './destination.js';
import { flagFor } from './destination.js';
import { onBranch, secondBranch } from './on-branch.js';
import { Copies } from './switching/copies.js';
import { dataBranchUses, noteBranchUse } from './switching/uses.js';
import { onlyLooks } from './switching/writers.js';

/**
 * A branch that holds only the job's records and the files in `paths`. A run gives its `inputs`. An operator's command
 * does not know `paths`, and takes those of the jobs that use the branch.
 */
export function dataBranch(checkout: Checkout, records: Records, name: string, inputs?: Inputs): Destination {
  const { repo, source, context } = checkout;
  const { start = checkout.base } = context.options;
  const paths = context.options.paths ?? [];
  const branch = secondBranch(checkout, name, '`data-branch`');
  const plain = onBranch(checkout, branch);
  const copies = new Copies(checkout, records, branch);
  const noteUse = async (options?: { warns: boolean }) => {
    if (!inputs || onlyLooks(inputs.run)) return;
    await noteBranchUse(checkout, records, { branch: name, paths: inputs.paths, generated: inputs.generated }, options);
  };
  const destination: Destination = {
    ...plain,
    // The checked-out branch usually ignores the files that are kept on a data branch.
    does: { ...plain.does, takesIgnoredFiles: true },
    filesBranch: branch,
    flag: flagFor(checkout, branch, '--data-branch'),
    async refresh() {
      // A re-run has checked out an old commit, whose copies would look like edits.
      await source.refreshOnce();
      await branch.refresh();
      if (!branch.exists) await records.assertNeverClaimedOn(name);
      const kept = paths.length > 0 ? [paths] : await pathsKeptOn(checkout, records, branch);
      if (kept.length > 0) await copies.takeOver(kept);
      else if (!branch.exists)
        throw new UsageError(`There is no branch ${name}.`, 'Correct the name, or let its job run once.');
    },
    startingCommit: async (written) =>
      startingCommit(repo, source.tip, await changesInPaths(repo, source.tip, written, paths), name),
    async placeOfFiles(samples, areOn) {
      const areHere = paths.length > 0 ? (await matchPaths(repo, samples, paths)).size > 0 : await areOn(branch.tip);
      const here = { branch, base: start, takesIgnoredFiles: true, owner: destination };
      return areHere ? here : plain.placeOfFiles(samples, areOn);
    },
    editedCopies: () => copies.edited,
    noteUse,
    async preparePush(commit) {
      await noteUse();
      // Files that were taken over are pushed even if the job adds nothing, but they alone do not begin the branch.
      const isNeeded = commit !== (branch.remoteTip ?? branch.tip);
      return isNeeded ? branch.pushOf(commit) : undefined;
    },
    async afterPush() {
      await noteUse({ warns: true });
      await records.markHost();
    },
    // The push that creates the branch brings its first files, and a later one may bring files that were taken over.
    maySkipCi: () => !branch.state.unpushed,
    remedyFor: ({ kind }) =>
      kind === 'protected' ? `Leave ${name} out of that rule, or name another branch in \`data-branch\`.` : undefined,
  };
  return destination;
}

/**
 * The `paths` of each job that uses the branch. A branch that its workflow has given up takes nothing over, except for
 * the files that it would have begun with.
 */
async function pathsKeptOn(checkout: Checkout, records: Records, { name, exists }: Branch): Promise<string[][]> {
  const uses = (await dataBranchUses(checkout, records)).filter(({ branch }) => branch === name);
  const live = uses.filter(({ isCurrent, workflow }) => isCurrent || !workflow);
  return (live.length > 0 || exists ? live : uses).map(({ paths }) => paths);
}
