import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { defaultMessages } from '../../changes/commits/messages.js';
import { asRejection } from '../../git/update-ref.js';
import { apiRejection, httpStatusOf } from '../../github/api.js';
import { log, mask, messageOf, Problem, type ProblemDetails, shortened } from '../../system/messages/index.js';
import { pushToBranch } from '../delivery/push.js';
import type { Conclusion, Target } from '../destination.js';
import {
  addLabels,
  createPullRequest,
  editPullRequest,
  enableAutoMerge,
  MAY_OPEN_SETTING,
  mergePullRequest,
  type PullRequest,
  type PullRequestText,
  readMergeState,
  requestReviews,
} from './api.js';
import { ownCommits } from './differences.js';
import { PULL_REQUESTS_PERMISSION, type PullRequestHead } from './head.js';

const LONGEST_TITLE = 256;
const LONGEST_BODY = 65_536;
const MOST_TEXTS = 10;

export interface Proposal {
  /** Absent if there is nothing to propose, or if the pull request could not be opened. */
  pullRequest?: PullRequest;
  error?: ProblemDetails;
  withdrawal?: Conclusion['withdrawal'];
}

/** Opens, updates or closes the pull request to match its head branch, after the run's work has been pushed. */
export async function propose(target: Target, head: PullRequestHead, hasFailed: boolean): Promise<Proposal> {
  const { mayHavePushed } = head;
  try {
    if (mayHavePushed) await catchUp(target, head);
    // A person may have reopened the pull request. If this run pushed nothing, it stays open while it has any change.
    const isWanted =
      head.open && !mayHavePushed
        ? (await head.changes()).length > 0
        : head.branch.exists && (await head.isWorthProposing());
    if (!isWanted) return await withdraw(head);

    const { open } = head;
    const pullRequest = open ?? (await openPullRequest(target, head));
    // The commit message of a failed job must not become the pull request's title.
    if (open && mayHavePushed && !hasFailed) await describe(target, head, open);
    if (head.conflicts.length > 0) return { pullRequest, error: conflictOf(target, head, pullRequest) };
    return { pullRequest: await autoMerge(head, pullRequest) };
  } catch (error) {
    const { what, remedy } = asRejection(error);
    const { open, branch } = head;
    // Without a pull request, nothing else tells anybody where the work is.
    const place = branch.exists && !open ? ` The work is safe on ${branch.name}.` : '';
    return { pullRequest: open, error: { what: what + place, remedy } };
  }
}

/** The pull request may have been merged or closed during the push, so the head branch is read again. */
async function catchUp(target: Target, head: PullRequestHead): Promise<void> {
  await target.remote.withRetry(() => head.refresh());
  const { rejection } = await pushToBranch(target, { rescues: [] });
  if (rejection)
    throw new Problem(`${head.branch.name} could not be brought up to date. ${rejection.what}`, rejection.remedy);
}

async function withdraw(head: PullRequestHead): Promise<Proposal> {
  const { api, open, backup } = head;
  if (open) {
    await editPullRequest(api, open, { state: 'closed' }).catch((error) => {
      const { what, remedy } = apiRejection(error, `close pull request ${open.number}`, PULL_REQUESTS_PERMISSION);
      throw new Problem(what, remedy);
    });
    log.notice(`Pull request ${open.number} is closed, since it has nothing new for ${open.base}.`);
  }
  // Move the backup past late commits that changed nothing, or they would be replayed once the base has moved.
  if (backup.tip && head.hasUnpushedWork) await backup.keepOnlyReceiptsOf(head.branch.tip);
  if (head.isKnown) await head.delete();
  return { withdrawal: { closed: open && `pull request ${open.number}` } };
}

async function openPullRequest(target: Target, head: PullRequestHead): Promise<PullRequest> {
  const { api, branch, settings } = head;
  const [text] = await textsOf(target, head);
  const fields = {
    title: defaultMessages(target.identity.job).update,
    body: '',
    ...text,
    head: branch.name,
    base: target.source.name,
    draft: settings.draft,
  };
  const pullRequest = await createPullRequest(api, fields).catch(async (error) => {
    // The pull request may exist anyway, if GitHub's reply was lost or another run opened it first.
    await head.readPullRequests().catch(() => {});
    if (head.open) return head.open;
    throw notOpened(target, head, error);
  });
  const { labels, reviewers } = settings;
  if (labels.length > 0) await addLabels(api, pullRequest, labels).catch(warned('add the `labels`'));
  if (reviewers.length > 0) await requestReviews(api, pullRequest, reviewers).catch(warned('ask the `reviewers`'));
  return pullRequest;
}

function notOpened({ context, source }: Target, { api, branch: { name } }: PullRequestHead, error: unknown): Problem {
  const { what, remedy } = apiRejection(error, 'open the pull request', PULL_REQUESTS_PERMISSION);
  const isOff = httpStatusOf(error) === 403 && messageOf(error).includes('not permitted to create');
  const range = [source.name, name].map((branch) => branch.split('/').map(encodeURIComponent).join('/')).join('...');
  return new Problem(
    what,
    `${isOff ? `Turn on ${MAY_OPEN_SETTING}, or use an App.` : remedy} The next run tries again, or open the pull request yourself: ${context.serverUrl}/${api.repo.owner}/${api.repo.repo}/compare/${range}?expand=1`,
  );
}

/** Makes a title and a body from each of the head branch's commit messages, newest first. */
async function textsOf({ repo, source }: Target, head: PullRequestHead): Promise<PullRequestText[]> {
  return (await ownCommits(repo, head.branch.tip, [source.tip], MOST_TEXTS)).map(({ message }) => {
    const [subject = '', ...rest] = mask(message).trim().split('\n');
    return { title: shortened(subject, LONGEST_TITLE), body: shortened(rest.join('\n').trim(), LONGEST_BODY) };
  });
}

/** Updates the title and body from the newest commit, unless a person has edited them. */
async function describe(target: Target, head: PullRequestHead, open: PullRequest): Promise<void> {
  const texts = await textsOf(target, head);
  const shown = texts.findIndex(({ title, body }) => title === open.title && body === open.body);
  if (shown > 0)
    await editPullRequest(head.api, open, texts[0] as PullRequestText).catch(warned('update the title and body'));
}

async function autoMerge(
  { api, settings, branch: { remoteTip } }: PullRequestHead,
  pullRequest: PullRequest,
): Promise<PullRequest> {
  const method = settings['auto-merge'];
  if (!method || !remoteTip || pullRequest.hasAutoMerge || pullRequest.isDraft) return pullRequest;
  try {
    return await enableAutoMerge(api, pullRequest, method, remoteTip).then(
      () => pullRequest,
      async (error) => {
        // GitHub refuses auto-merge if nothing required is pending. An optional check may still be running, or be red.
        if (!/(clean|unstable) status|Protected branch rules not configured/.test(messageOf(error))) throw error;
        const state = /(clean|unstable) status/.exec(messageOf(error))?.[1] ?? (await readMergeState(api, pullRequest));
        if (state === 'unstable' || state === 'unknown') {
          log.notice(
            `Pull request ${pullRequest.number} is left for a later run to merge, once its checks have passed.`,
          );
          return pullRequest;
        }
        await mergePullRequest(api, pullRequest, method, remoteTip);
        return { ...pullRequest, state: 'merged' };
      },
    );
  } catch (error) {
    const isOff = messageOf(error).includes('Auto merge is not allowed');
    const remedy = isOff ? 'Turn on "Allow auto-merge", under Settings > General.' : 'The next run tries again.';
    log.warn(`${apiRejection(error, `have pull request ${pullRequest.number} merged`, '').what} ${remedy}`);
    return pullRequest;
  }
}

function conflictOf(
  { source }: Target,
  { conflicts, branch: { name } }: PullRequestHead,
  { number, url }: PullRequest,
): ProblemDetails {
  return {
    what: `Pull request ${number} conflicts with ${source.name}: ${describeConflicts(conflicts)}. The work is safe on ${name}.`,
    remedy: `Resolve the conflict at ${url}, or close the pull request to discard its changes. List a file that the job always rewrites in \`generated\`.`,
  };
}

function warned(doing: string): (error: unknown) => void {
  return (error) => log.warn(apiRejection(error, doing, PULL_REQUESTS_PERMISSION).what);
}
