import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/github/settings.ts
async function isBranchProtected(api, branch) {
  const octokit = await api.client();
  return (await octokit.rest.repos.getBranch({ ...api.repo, branch })).data.protected;
}
async function readSettings(api) {
  const octokit = await api.client();
  const { data } = await octokit.rest.repos.get(api.repo);
  return { defaultBranch: data.default_branch, isPrivate: data.private, hasIssues: data.has_issues };
}
async function lastCommitTime(api) {
  const octokit = await api.client();
  const { data } = await octokit.rest.repos.listCommits({ ...api.repo, per_page: 1 });
  return Date.parse(data[0]?.commit.committer?.date ?? "");
}

export {
  isBranchProtected,
  readSettings,
  lastCommitTime
};
