import { type Api, isForbidden } from './api.js';

export async function isBranchProtected(api: Api, branch: string): Promise<boolean> {
  const octokit = await api.client();
  return (await octokit.rest.repos.getBranch({ ...api.repo, branch })).data.protected;
}

export interface RepositorySettings {
  defaultBranch: string;
  isPrivate: boolean;
  hasIssues: boolean;
  /** Absent for a token that may only read. */
  allowsAutoMerge?: boolean;
}

export async function readSettings(api: Api): Promise<RepositorySettings> {
  const octokit = await api.client();
  const { data } = await octokit.rest.repos.get(api.repo);
  return {
    defaultBranch: data.default_branch,
    isPrivate: data.private,
    hasIssues: data.has_issues,
    allowsAutoMerge: data.allow_auto_merge,
  };
}

/** Undefined for a token that is not an administrator's. */
export async function mayActionsOpenPullRequests(api: Api): Promise<boolean | undefined> {
  const octokit = await api.client();
  const reply = await octokit.rest.actions
    .getGithubActionsDefaultWorkflowPermissionsRepository(api.repo)
    .catch(unlessForbidden);
  return reply?.data.can_approve_pull_request_reviews;
}

export async function lastCommitTime(api: Api): Promise<number> {
  const octokit = await api.client();
  const { data } = await octokit.rest.repos.listCommits({ ...api.repo, per_page: 1 });
  return Date.parse(data[0]?.commit.committer?.date ?? '');
}

/** Whether the repository's policy lets only actions run that are pinned to a commit. Only an administrator can tell. */
export async function requiresPinnedActions(api: Api): Promise<boolean> {
  const octokit = await api.client();
  const reply = await octokit.rest.actions.getGithubActionsPermissionsRepository(api.repo).catch(unlessForbidden);
  return reply?.data.sha_pinning_required ?? false;
}

/** Whether an account made one of the latest deployments. */
export async function hasDeployed(api: Api, login: string): Promise<boolean> {
  const octokit = await api.client();
  const reply = await octokit.rest.repos.listDeployments({ ...api.repo, per_page: 30 }).catch(unlessForbidden);
  return reply?.data.some(({ creator }) => creator?.login === login) ?? false;
}

function unlessForbidden(error: unknown): undefined {
  if (!isForbidden(error)) throw error;
}
