import { type Context, gitAccess } from '../config/context.js';
import type { RunIdentity } from '../config/run-identity.js';
import { readJobMessages } from '../config/session.js';
import { STATE_BRANCH } from '../config/values.js';
import { Branch, type BranchState } from '../git/branch.js';
import { dryRunPublisher, type Publisher } from '../git/publisher.js';
import { Remote } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { isSameRepository, repositoryOf } from '../git/repository-name.js';
import { type Head, lastSharedCommit, readHead } from '../git/workspace.js';
import { type Api, apiFor } from '../github/api.js';
import { Links } from '../github/links.js';
import { OwnRepository } from '../github/own-repository.js';
import { SigningPublisher } from '../github/signing-publisher.js';
import { Receipts } from '../records/receipts.js';
import { shellWord, UsageError } from '../system/messages/index.js';
import { DataBranch } from './data-branch.js';
import { DataBranches } from './data-branches.js';
import { RemoteView } from './remote-view.js';
import { StateBranch } from './state-branch.js';
import { Store } from './store.js';

/** Where work lands: a clone, its remote and one branch there, and who is writing. */
export interface Target {
  readonly context: Context;
  readonly identity: RunIdentity;
  readonly own: OwnRepository;
  readonly repo: Repository;
  readonly remote: Remote;
  readonly view: RemoteView;
  readonly publisher: Publisher;
  /** The branch that is checked out, and has the job's code. */
  readonly source: Branch;
  /** The branch that is written: the same one, a data branch, or a pull request's head. */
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
  /** The same, with a token for which GitHub signs if there is one. */
  readonly signingApi?: Api;
  /** Whether the branch is that of the pull request which started the run. It is its author's, and gets no records. */
  readonly isPullRequest: boolean;
}

/**
 * The branch's tip is taken to be the last commit that the clone had from the remote, so that it takes no request
 * unless HEAD is detached.
 */
export async function openTarget(context: Context): Promise<Target> {
  const { root, branch: chosen, dataBranch } = context.options;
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
  if (dataBranch) assertOwnBranch(dataBranch, name, '`data-branch`');
  if (chosen || head.branch) return target;
  await target.source.refreshWithRetry();
  if (!(await target.source.contains(head.commit, head.commit)))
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
  const writtenApi = apiFor(context, repo.originUrl, options.writeToken ?? options.token, written);
  const signingApi = (writtenApi?.isPersonal && apiFor(context, repo.originUrl, options.token, written)) || writtenApi;
  const identity = {
    job: options.job,
    run,
    attempt,
    repository: context.repository ?? written,
    repositoryId: context.repositoryId,
  };
  const signing = new SigningPublisher({ repo, remote, api: signingApi }, identity, options.sign ?? 'auto');

  const view: RemoteView = new RemoteView({ context, repo, remote, workflowApi }, name, !isNew, () =>
    store.usesStateBranch(),
  );
  // A pull request's branch that has gone was merged or given up, whatever the workflow calls it.
  const source = new Branch(repo, remote, view, isPullRequest ? { ...state, wasThere: true, isNamed: false } : state);
  const dataBranches = new DataBranches(repo, remote, view, base);
  const { dataBranch, paths } = options;
  const branch = dataBranch ? new DataBranch(repo, remote, dataBranch, source, dataBranches, paths) : source;
  const isTrial = !options.branch && isWorkflowsRepository(context, repo) && name !== (context.defaultBranch ?? name);
  const stateBranch = new StateBranch(repo, remote, view, base);
  const store = new Store(repo, source, branch, stateBranch, dataBranches, isTrial, () => lastSeenByRun(context, name));
  return {
    context,
    identity,
    own: new OwnRepository(identity.repository, identity.repositoryId, workflowApi),
    repo,
    remote,
    view,
    publisher: context.dryRun ? dryRunPublisher : signing,
    source,
    branch,
    store,
    head,
    base,
    workflowApi,
    writtenApi,
    signingApi,
    isPullRequest,
  };
}

/** The commit that a command in this job last pushed to the branch, or else the one that the job started on. */
function lastSeenByRun({ session, runFolder, dryRun }: Context, branch: string): string[] {
  if (!session?.start || dryRun) return [];
  const pushed = readJobMessages(runFolder).findLast(({ push }) => push?.branch === branch && push.commit)?.push
    ?.commit;
  return [...new Set([session.start, pushed ?? session.start])];
}

/** Each shares a commit with what it is for: the work, or the records of a result that has no files. */
export async function readReceipts({ repo, branch, store: { state } }: Target): Promise<Receipts> {
  await state.refresh();
  return Receipts.read(repo, [branch.tip, ...(state.exists ? [state.tip] : [])]);
}

/** What `holdfast recover` needs after its other words, in a clone of the default branch, to mean this target. */
export function branchFlag({ branch, context }: Target): string {
  if (!branch.state.isNamed || branch.name === context.defaultBranch) return '';
  return ` ${branch instanceof DataBranch ? '--data-branch' : '--branch'} ${shellWord(branch.name)}`;
}

/** For a branch that is written beside the checked-out one. `input` is where it was named. */
export function assertOwnBranch(name: string, checkedOut: string, input: string): void {
  const use = { [checkedOut]: 'the branch that is checked out', [STATE_BRANCH]: 'kept for `state-branch`' };
  if (Object.hasOwn(use, name))
    throw new UsageError(`${input} is ${name}, which is ${use[name]}.`, 'Choose another name.');
}

export function isWorkflowsRepository(context: Context, repo: Repository): boolean {
  return isSameRepository(context.repository, repositoryOf(repo.originUrl));
}

/** The admin form acts on the workflow's repository, so it is of no use for another that a job writes. */
export function linksFor({ context, repo }: Pick<Target, 'context' | 'repo'>): Links | undefined {
  const isOwn = !context.repository || isWorkflowsRepository(context, repo);
  return Links.of(context, repo.originUrl, isOwn ? repo.root : undefined);
}

function noBranch(why: string): UsageError {
  return new UsageError(`No branch is checked out, ${why}.`, 'Name the one to write in `branch`.');
}
