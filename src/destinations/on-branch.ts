import { Branch } from '../git/branch.js';
import type { Checkout } from '../github/checkout.js';
import { assertNotReserved } from '../records/records.js';
import { UsageError } from '../system/messages/index.js';
import { toArchive, toBranch, toRescueBranch } from './delivery/ladder.js';
import type { Destination } from './destination.js';
import { flagFor } from './destination.js';

/** The default destination: commits go straight to `branch`, which is the checked-out one unless `other` is given. */
export function onBranch(checkout: Checkout, other?: Branch): Destination {
  const branch = other ?? checkout.source;
  return {
    branch,
    isCheckedOut: !other,
    holdsRecords: true,
    does: {
      pushes: true,
      recovers: true,
      rescues: true,
      keepsFailedWork: true,
      keepsLedger: true,
      checks: true,
      alerts: true,
      takesIgnoredFiles: false,
      takesLeftWork: false,
      endsWithItsBranch: false,
    },
    flag: flagFor(checkout, branch),
    refresh: () => branch.refresh(),
    startingCommit: async (written) => written,
    placeOfFiles: async () => ({ branch: checkout.source, base: checkout.base, takesIgnoredFiles: false }),
    awaitingReview: async () => new Set(),
    ladder: [toBranch, toRescueBranch, toArchive],
    preparePush: async (commit) => (commit === branch.tip ? undefined : branch.pushOf(commit)),
    contains: (commit, parent) => branch.contains(commit, parent),
    maySkipCi: () => true,
  };
}

/** A branch that is written beside the checked-out one. `input` is where the user named it. */
export function secondBranch(checkout: Checkout, name: string, input: string): Branch {
  assertNotReserved(name, input);
  if (name === checkout.source.name)
    throw new UsageError(`${input} is ${name}, which is the branch that is checked out.`, 'Choose another name.');
  return Branch.unknown(checkout, name, checkout.source.tip);
}
