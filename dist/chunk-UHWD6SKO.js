import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/github/workflows.ts
async function listWorkflows(api) {
  const octokit = await api.client();
  const workflows = await octokit.paginate(octokit.rest.actions.listRepoWorkflows, { ...api.repo, per_page: 100 });
  return workflows.map(({ path, state, updated_at }) => ({
    file: path.split("/").at(-1),
    state,
    changedAt: Date.parse(updated_at)
  }));
}
async function listScheduledRuns(api, file, since, status) {
  const octokit = await api.client();
  const created = `>=${new Date(since).toISOString().replace(/\.\d+/, "")}`;
  const query = {
    ...api.repo,
    workflow_id: file,
    event: "schedule",
    created,
    per_page: 100,
    ...status && { status }
  };
  const { data } = await octokit.rest.actions.listWorkflowRuns(query);
  return data.workflow_runs.map((run) => ({ id: run.id, createdAt: Date.parse(run.created_at), state: `${run.conclusion ?? run.status}` })).filter(({ createdAt }) => createdAt >= since).sort((one, other) => other.createdAt - one.createdAt);
}

export {
  listWorkflows,
  listScheduledRuns
};
