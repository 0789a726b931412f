import { Branch } from '../git/branch.js';
import { Remote } from '../git/remote.js';
import { type Identity, Repository } from '../git/repository.js';
import { type Head, lastSharedCommit, readHead } from '../git/workspace.js';
import { type Api, apiFor } from '../github/api.js';
import { ambientToken, type Context, defaultJobName, readContext, repositoryOf } from '../github/context.js';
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
}

export interface SiteOptions {
  root: string;
  job: string;
  branch?: string;
  token?: string;
  author?: Identity;
  pushRetries: number;
}

/** Touches no network: the branch's tip is taken to be the last commit that the clone had from the remote. */
export async function openSite({ root, job, branch: chosen, token, author, pushRetries }: SiteOptions): Promise<Site> {
  const context = readContext();
  if (token) addSecret(token);
  const repo = await Repository.open(root, { serverUrl: context.serverUrl, token, identity: author });
  if (!repo.originUrl) {
    throw new Misuse(`${repo.root} has no remote named origin.`, 'Add it with `git remote add origin URL`.');
  }
  const head = await readHead(repo);
  if (!head.commit)
    throw new Misuse(`${repo.root} has no commit checked out.`, 'Push a first commit, and check it out.');
  const name = chosen ?? head.branch;
  if (!name) {
    throw new Misuse(
      'No branch is checked out, as with a tag or a pull request.',
      'Name the one to write in `branch`.',
    );
  }

  const remote = new Remote(repo, pushRetries);
  const base = await lastSharedCommit(repo, head.commit, context.sha ? [context.sha] : []);
  const { run, attempt, repository = repositoryOf(repo.originUrl) } = context;
  return {
    repo,
    remote,
    branch: new Branch(repo, remote, name, base, name !== head.branch),
    head,
    base,
    origin: { job, run, attempt, repository },
    context,
    api: apiFor(context, repo.originUrl, token),
  };
}

/** The site of the run that this process is part of, or else of the clone that it stands in. */
export function openCurrentSite(branch?: string): Promise<Site> {
  const alone = { root: '.', job: defaultJobName(readContext()), token: ambientToken(), pushRetries: 3 };
  const session = joinSession();
  return openSite({ ...alone, ...session, branch: branch ?? session?.branch });
}
