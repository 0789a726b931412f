import type { Api } from './api.js';

export async function isBranchProtected(api: Api, branch: string): Promise<boolean> {
  const octokit = await api.client();
  return (await octokit.rest.repos.getBranch({ ...api.repo, branch })).data.protected;
}
