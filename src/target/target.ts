import { type Context, gitAccess } from '../context/context.js';
import { Remote } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { type Head, lastSharedCommit, readHead } from '../git/workspace.js';
import { type Api, apiFor } from '../github/api.js';
import { isSameRepository, repositoryOf } from '../github/repository-name.js';
import { UsageError } from '../messages/index.js';
import { gitPublisher } from '../publish/git-publisher.js';
import { dryRunPublisher, type Publisher } from '../publish/publisher.js';
import type { RunIdentity } from '../state/run-identity.js';
import { Branch, type BranchState } from './branch.js';
import { RemoteView } from './remote-view.js';
import { Store } from './store.js';

/** Where work lands: a clone, its remote and one branch there, and who is writing. */
export interface Target {
  readonly context: Context;
  readonly identity: RunIdentity;
  readonly repo: Repository;
  readonly remote: Remote;
  readonly view: RemoteView;
  readonly publisher: Publisher;
  readonly branch: Branch;
  readonly store: Store;
  /** What was checked out when the target was opened. */
  readonly head: Head;
  /** The last commit of that which came from the remote. */
  readonly base: string;
  /** For the workflow's repository, which has the issues and the artifacts. */
  readonly workflowApi?: Api;
  /** For the repository that is written, which `repository-path` can make another one. */
  readonly writtenApi?: Api;
  /** Whether the branch is that of the pull request which started the run. It is its author's, and gets no records. */
  readonly isPullRequest: boolean;
}

/**
 * The branch's tip is taken to be the last commit that the clone had from the remote, so that it takes no request
 * unless HEAD is detached.
 */
export async function openTarget(context: Context): Promise<Target> {
  const { root, branch: chosen } = context.options;
  const repo = await Repository.open(root, gitAccess(context));
  if (!repo.originUrl) {
    await repo.assertUsable();
    throw new UsageError(`${repo.root} has no remote named origin.`, 'Add it with `git remote add origin URL`.');
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new UsageError(`${repo.root} has no commit checked out.`, 'Push a first commit, and check it out.');
  const eventsBranch = isWorkflowsRepository(context, repo)
    ? /^refs\/heads\/(.+)/.exec(context.ref ?? '')?.[1]
    : undefined;
  const name = chosen ?? head.branch ?? eventsBranch;
  if (!name) throw noBranch('as with a tag or a pull request');

  const tip = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const state = { name, tip, exists: true, isNamed: Boolean(chosen), wasThere: name === eventsBranch };
  const target = targetOn(context, repo, head, state, Boolean(chosen) && name !== head.branch);
  if (chosen || head.branch) return target;
  await target.branch.refreshWithRetry();
  if (!(await target.branch.contains(head.commit, head.commit)))
    throw noBranch(`and HEAD is not in the history of ${name}`);
  return target;
}

/** For a clone and a branch that are known already. `isNew` is whether the clone has no history of that branch. */
export function targetOn(context: Context, repo: Repository, head: Head, state: BranchState, isNew = false): Target {
  const { options, run, attempt, pullRequest } = context;
  const { name, tip: base } = state;
  const written = repositoryOf(repo.originUrl);
  const isPullRequest = pullRequest !== undefined && name === (pullRequest.head ?? name) && name !== pullRequest.base;
  const remote = new Remote(repo, options.pushRetries);
  const workflowApi = apiFor(context, repo.originUrl, options.token);
  const view = new RemoteView({ repo, remote, workflowApi }, name, !isNew);
  // A pull request's branch that has gone was merged or given up, whatever the workflow calls it.
  const branch = new Branch(repo, remote, view, isPullRequest ? { ...state, wasThere: true, isNamed: false } : state);
  return {
    context,
    identity: { job: options.job, run, attempt, repository: context.repository ?? written },
    repo,
    remote,
    view,
    publisher: context.dryRun ? dryRunPublisher : gitPublisher(remote),
    branch,
    store: new Store(repo, branch),
    head,
    base,
    workflowApi,
    writtenApi: apiFor(context, repo.originUrl, options.token, written),
    isPullRequest,
  };
}

export function isWorkflowsRepository(context: Context, repo: Repository): boolean {
  return isSameRepository(context.repository, repositoryOf(repo.originUrl));
}

function noBranch(why: string): UsageError {
  return new UsageError(`No branch is checked out, ${why}.`, 'Name the one to write in `branch`.');
}
