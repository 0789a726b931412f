import type { Api } from './api.js';

export interface WorkflowState {
  file: string;
  /** `active`, or why it is not. */
  state: string;
  /** When it was created, edited or enabled. */
  changedAt: number;
}

export interface WorkflowRun {
  id: number;
  createdAt: number;
  /** Its conclusion, or its status while it has none. */
  state: string;
}

export async function listWorkflows(api: Api): Promise<WorkflowState[]> {
  const octokit = await api.client();
  const workflows = await octokit.paginate(octokit.rest.actions.listRepoWorkflows, { ...api.repo, per_page: 100 });
  return workflows.map(({ path, state, updated_at }) => ({
    file: path.split('/').at(-1) as string,
    state,
    changedAt: Date.parse(updated_at),
  }));
}

/** The newest scheduled runs since a time, newest first. Filtered lists have come back stale, so the bound and the order are ours. */
export async function listScheduledRuns(
  api: Api,
  file: string,
  since: number,
  status?: 'success',
): Promise<WorkflowRun[]> {
  const octokit = await api.client();
  const created = `>=${new Date(since).toISOString().replace(/\.\d+/, '')}`;
  const query = { ...api.repo, workflow_id: file, event: 'schedule', created, per_page: 100, status };
  const { data } = await octokit.rest.actions.listWorkflowRuns(query);
  return data.workflow_runs
    .map((run) => ({ id: run.id, createdAt: Date.parse(run.created_at), state: `${run.conclusion ?? run.status}` }))
    .filter(({ createdAt }) => createdAt >= since)
    .sort((one, other) => other.createdAt - one.createdAt);
}
