import type { Context } from '../config/context.js';
import { gitAccess, isTriedOut, readOnlyError, workflowBranch } from '../config/context.js';
import type { RunIdentity } from '../config/run-identity.js';
import type { BranchState } from '../git/branch.js';
import { Branch } from '../git/branch.js';
import type { Publisher } from '../git/publisher.js';
import { dryRunPublisher, refusingPublisher } from '../git/publisher.js';
import { Remote } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { isSameRepository, repositoryOf } from '../git/repository-name.js';
import type { Head } from '../git/workspace.js';
import { lastSharedCommit, readHead } from '../git/workspace.js';
import { UsageError } from '../system/messages/index.js';
import type { Api } from './api.js';
import { apiFor } from './api.js';
import { Links } from './links.js';
import { OwnRepository } from './own-repository.js';
import { SigningPublisher } from './signing-publisher.js';

/** A clone, the branch that it has checked out, and the means to write to its remote. */
export interface Checkout {
  readonly context: Context;
  readonly identity: RunIdentity;
  readonly own: OwnRepository;
  readonly repo: Repository;
  readonly remote: Remote;
  readonly publisher: Publisher;
  /** The branch that is checked out, and has the job's code. */
  readonly source: Branch;
  /** What HEAD was when the checkout was opened. */
  readonly head: Head;
  /** The newest commit under `head` that came from the remote. */
  readonly base: string;
  /** For the workflow's repository, which has the issues and the artifacts. */
  readonly workflowApi?: Api;
  /** For the repository that is written, which `repository-path` can make another one. */
  readonly writtenApi?: Api;
  /** Like `writtenApi`, but with a token for which GitHub signs commits, if there is such a token. */
  readonly signingApi?: Api;
}

/** Makes no request: the branch's tip is taken to be the last commit that the clone fetched. */
export async function openCheckout(context: Context): Promise<Checkout> {
  const { root, branch: named } = context.options;
  const repo = await Repository.open(root, gitAccess(context));
  if (!repo.originUrl) {
    await repo.assertUsable();
    throw new UsageError(`${repo.root} has no remote named origin.`, 'Add it with `git remote add origin URL`.');
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new UsageError(`${repo.root} has no commit checked out.`, 'Push a first commit, and check it out.');
  const eventBranch = isWorkflowsRepository({ context, repo }) ? workflowBranch(context) : undefined;
  const name = named ?? head.branch ?? eventBranch;
  if (!name) throw noBranch('and the workflow was not started on one');

  const tip = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const state = { name, tip, exists: true, isNamed: Boolean(named), wasThere: name === eventBranch };
  return checkoutOf(context, repo, head, state, !named || name === head.branch);
}

/** A detached HEAD stands for the workflow's branch only if that branch has the commit. */
export async function assertHeadIsOnBranch({ context, remote, source, head }: Checkout): Promise<void> {
  if (context.options.branch || head.branch || !head.commit) return;
  await remote.withRetry(() => source.refresh());
  if (!(await source.contains(head.commit, head.commit)))
    throw noBranch(`and HEAD is not in the history of ${source.name}`);
}

/** For a clone and a branch that are known already, as they are to a post step. */
export function checkoutOf(
  context: Context,
  repo: Repository,
  head: Head,
  branch: BranchState,
  hasHistory = true,
): Checkout {
  const { options, run, attempt, repositoryId } = context;
  const written = repositoryOf(repo.originUrl);
  const remote = new Remote(repo, options.pushRetries);
  const workflowApi = apiFor(context, repo.originUrl, options.token);
  const writtenApi = apiFor(context, repo.originUrl, options.writeToken ?? options.token, written);
  const signingApi = (writtenApi?.isPersonal && apiFor(context, repo.originUrl, options.token, written)) || writtenApi;
  const identity = { job: options.job, run, attempt, repository: context.repository ?? written, repositoryId };
  const signing = new SigningPublisher({ repo, remote, api: signingApi }, identity, options.sign ?? 'auto');
  const writing = context.dryRun ? dryRunPublisher : signing;
  const publisher = options.isReadOnly ? refusingPublisher(readOnlyError()) : writing;
  const own = new OwnRepository(identity.repository, repositoryId, workflowApi);
  const source = new Branch({ repo, remote }, branch, hasHistory);
  const apis = { workflowApi, writtenApi, signingApi };
  return { context, identity, own, repo, remote, publisher, source, head, base: branch.tip, ...apis };
}

/** Whether the run tries a change out on another branch than the default of its workflow's repository. */
export function isTrial(checkout: Checkout): boolean {
  return isWorkflowsRepository(checkout) && isTriedOut(checkout.context, checkout.source.name);
}

/** Like `isTrial`, but also knows a person's clone, where git has noted the default branch. It makes no request. */
export async function isOnTrialBranch(checkout: Checkout): Promise<boolean> {
  const { context, repo, source } = checkout;
  if (context.inActions) return isTrial(checkout);
  const { stdout } = await repo.attempt(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  const defaultBranch = /^refs\/remotes\/origin\/(.+)/.exec(stdout.toString())?.[1];
  return isTriedOut({ ...context, defaultBranch }, source.name);
}

/** The event names the default branch of the workflow's repository. Elsewhere the remote is asked. */
export async function defaultBranchOf({ context, repo, remote }: Checkout): Promise<string | undefined> {
  return (isWorkflowsRepository({ context, repo }) && context.defaultBranch) || remote.defaultBranch();
}

export function isWorkflowsRepository({ context, repo }: Pick<Checkout, 'context' | 'repo'>): boolean {
  return isSameRepository(context.repository, repositoryOf(repo.originUrl));
}

/** The name of the repository that is written, if `repository-path` has made that another than the workflow's. */
export function otherRepository(checkout: Pick<Checkout, 'context' | 'repo'>): string | undefined {
  const isOther = checkout.context.repository && !isWorkflowsRepository(checkout);
  return isOther ? repositoryOf(checkout.repo.originUrl) : undefined;
}

/** The admin form acts on the workflow's repository, so it is left out where a job writes another. */
export function linksFor({ context, repo }: Pick<Checkout, 'context' | 'repo'>): Links | undefined {
  return Links.of(context, repo.originUrl, otherRepository({ context, repo }) ? undefined : repo.root);
}

function noBranch(why: string): UsageError {
  return new UsageError(`No branch is checked out, ${why}.`, 'Name the one to write in `branch`.');
}
