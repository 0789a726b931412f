import { changesInPaths, startingCommit } from '../changes/starting-commit.js';
import type { Inputs } from '../config/inputs.js';
import { mergeBase } from '../git/commits.js';
import { matchPaths } from '../git/trees.js';
import type { Checkout } from '../github/checkout.js';
import type { Records } from '../records/records.js';
import { UsageError } from '../system/messages/index.js';
import type { Destination } from './destination.js';
import { onBranch, secondBranch } from './on-branch.js';
import { PullRequestHead } from './pull-request/head.js';
import { propose } from './pull-request/propose.js';
import { parsePullRequest } from './pull-request/settings.js';
import { waitFinding } from './pull-request/waiting.js';
import { problemOfDisplaced } from './rescues/displaced.js';

/**
 * The job's own pull request. The work goes to its head, and the records to the base, since records in a pull request
 * would be lost if it were closed. A command inside the job has no `inputs`, and works on the base alone.
 */
export function pullRequest(checkout: Checkout, records: Records, inputs?: Inputs): Destination {
  const { repo, source, identity, writtenApi, context } = checkout;
  const { paths = [] } = context.options;
  const review = { holdsRecords: false, awaitingReview: (files: string[]) => matchPaths(repo, files, paths) };
  if (!inputs?.['pull-request']) return { ...onBranch(checkout), ...review };

  const settings = parsePullRequest(inputs['pull-request'], identity.job);
  const branch = secondBranch(checkout, settings.head, 'The `head` of `pull-request`');
  if (!writtenApi)
    throw new UsageError(
      '`pull-request` needs a token, and an origin on GitHub.',
      'Set GH_TOKEN, or the input `token`.',
    );
  const head = new PullRequestHead(checkout, records, branch, writtenApi, settings, inputs);
  const plain = onBranch(checkout, branch);
  return {
    ...plain,
    ...review,
    does: { ...plain.does, takesLeftWork: true },
    refresh: () => head.refresh(),

    /** The head may lack what the base has changed since they forked, and the job reads the changes of both. */
    async startingCommit(written) {
      const fork = (await mergeBase(repo, written, source.tip)) || source.tip;
      return startingCommit(repo, source.tip, await changesInPaths(repo, fork, written, paths), branch.name);
    },

    noteBase: () => head.noteFork(),
    rescueDisplacedWork: (target) => head.displaced.rescue(target),
    preparePush: (commit) => head.preparePush(commit),
    afterPush: (updated) => head.afterPush(updated),
    contains: (commit, parent) => head.contains(commit, parent),
    // A pull request whose last commit skips its required checks cannot be merged.
    maySkipCi: () => false,

    remedyFor({ kind, remedy }) {
      if (kind === 'protected')
        return `Leave ${branch.name} out of that rule, or give \`pull-request\` another \`head\`.`;
      if (kind !== 'workflow-file') return undefined;
      return `If the base changed the workflow, press "Update branch" on the pull request. Otherwise: ${remedy}`;
    },

    async conclude(target, hasJobFailed) {
      const { pullRequest: open, error, withdrawal } = await propose(target, head, hasJobFailed);
      if (branch.exists) await head.noteFork({ warns: true });
      const displaced = await head.displaced.outstanding(target);
      const problem = error ?? (displaced && problemOfDisplaced(target, displaced));
      return {
        withdrawal,
        displaced,
        proposal: open && { noun: 'pull request', number: open.number, url: open.url },
        problem: problem && { ...problem, kind: 'pull-request', brief: 'has work that cannot be merged' },
        findings: error && !open ? [] : [waitFinding(identity.job, settings, open, Date.now())],
      };
    },
  };
}
