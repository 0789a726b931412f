import { Branch, type BranchState } from '../git/branch.js';
import { Remote } from '../git/remote.js';
import { type Access, type Identity, Repository } from '../git/repository.js';
import { type Head, lastSharedCommit, readHead } from '../git/workspace.js';
import { type Api, apiFor } from '../github/api.js';
import {
  ambientToken,
  type Context,
  defaultJobName,
  isSameRepository,
  readContext,
  repositoryInEvent,
  repositoryOf,
} from '../github/context.js';
import { Misuse } from '../messages/problem.js';
import { addSecret } from '../messages/secrets.js';
import { joinSession } from '../state/session.js';
import type { Origin } from '../state/stamp.js';

/** Where work lands: a clone, its remote and one branch there, and who is writing. */
export interface Site {
  repo: Repository;
  remote: Remote;
  branch: Branch;
  /** What was checked out when the site was opened. */
  head: Head;
  /** The last commit of that which came from the remote. */
  base: string;
  origin: Origin;
  context: Context;
  api?: Api;
  /** Whether the branch is that of the pull request which started the run. It is its author's, and gets no records. */
  isPullRequest: boolean;
  /** The branch that rescues were meant for, where that is another one. */
  rescuedFrom?: string;
}

export interface SiteOptions {
  root: string;
  job: string;
  branch?: string;
  token?: string;
  author?: Identity;
  pushRetries: number;
}

/**
 * The branch's tip is taken to be the last commit that the clone had from the remote, so that it takes no request
 * unless HEAD is detached.
 */
export async function openSite(options: SiteOptions): Promise<Site> {
  const { root, branch: chosen } = options;
  const context = readContext();
  const repo = await Repository.open(root, accessFor(options));
  if (!repo.originUrl) {
    await repo.assertUsable();
    throw new Misuse(`${repo.root} has no remote named origin.`, 'Add it with `git remote add origin URL`.');
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new Misuse(`${repo.root} has no commit checked out.`, 'Push a first commit, and check it out.');
  const isEventsRepository = isSameRepository(context.repository, repositoryOf(repo.originUrl));
  const eventsBranch = isEventsRepository ? /^refs\/heads\/(.+)/.exec(context.ref ?? '')?.[1] : undefined;
  const name = chosen ?? head.branch ?? eventsBranch;
  if (!name) throw noBranch('as with a tag or a pull request');

  const base = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const state = { name, tip: base, exists: true, isNamed: Boolean(chosen), wasThere: name === eventsBranch };
  const site = siteOn(repo, head, state, options, Boolean(chosen) && name !== head.branch);
  if (chosen || head.branch) return site;
  await site.remote.persist(() => site.branch.refresh());
  if (!(await site.branch.contains(head.commit, head.commit)))
    throw noBranch(`and HEAD is not in the history of ${name}`);
  return site;
}

/** For a clone and a branch that are known already. `unseen` is whether the clone has no history of that branch. */
export function siteOn(repo: Repository, head: Head, state: BranchState, options: SiteOptions, unseen = false): Site {
  const context = readContext();
  const { run, attempt, pullRequest, repository = repositoryOf(repo.originUrl) } = context;
  const { head: proposed = state.name, base: target = pullRequest && repositoryInEvent().default_branch } =
    pullRequest ?? {};
  const isPullRequest = pullRequest !== undefined && state.name === proposed && state.name !== target;
  const remote = new Remote(repo, options.pushRetries);
  // A pull request's branch that has gone was merged or given up, whatever the workflow calls it.
  const known = isPullRequest ? { ...state, wasThere: true, isNamed: false } : state;
  return {
    repo,
    remote,
    branch: new Branch(repo, remote, known, unseen),
    head,
    base: state.tip,
    origin: { job: options.job, run, attempt, repository },
    context,
    api: apiFor(context, repo.originUrl, options.token),
    isPullRequest,
  };
}

export function accessFor({ token, author }: SiteOptions): Access {
  if (token) addSecret(token);
  return { serverUrl: readContext().serverUrl, token, identity: author };
}

function noBranch(why: string): Misuse {
  return new Misuse(`No branch is checked out, ${why}.`, 'Name the one to write in `branch`.');
}

/** The site of the run that this process is part of, or else of the clone that it stands in. */
export function openCurrentSite(branch?: string): Promise<Site> {
  const alone = { root: '.', job: defaultJobName(readContext()), token: ambientToken(), pushRetries: 3 };
  const session = joinSession();
  return openSite({ ...alone, ...session, branch: branch ?? session?.branch });
}
