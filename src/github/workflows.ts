import type { Api } from './api.js';

export interface WorkflowState {
  file: string;
  /** `active`, or the reason why the workflow is disabled. */
  state: string;
  /** When the workflow was last created, edited or enabled. */
  changedAt: number;
}

export interface WorkflowRun {
  id: number;
  event: string;
  branch: string | null;
  createdAt: number;
  /** The run's conclusion, or its status while it is unfinished. */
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

export const PAGE_SIZE = 100;

/** The newest runs since a time. GitHub's filtered lists have included older runs, so the time is checked here too. */
export async function listRuns(
  api: Api,
  file: string,
  { since, ...filter }: { event: string; since: number; status?: 'success' | 'failure' },
): Promise<WorkflowRun[]> {
  const octokit = await api.client();
  const created = `>=${new Date(since).toISOString().replace(/\.\d+/, '')}`;
  const query = { ...api.repo, ...filter, workflow_id: file, created, per_page: PAGE_SIZE };
  const { data } = await octokit.rest.actions.listWorkflowRuns(query);
  return data.workflow_runs
    .map(({ id, event, head_branch: branch, created_at, conclusion, status }) => ({
      id,
      event,
      branch,
      createdAt: Date.parse(created_at),
      state: `${conclusion ?? status}`,
    }))
    .filter(({ createdAt }) => createdAt >= since);
}
