import type { RestEndpointMethodTypes } from '@octokit/rest';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import { isoTime } from '../system/time/iso.js';
import { type Api, isGone } from './api.js';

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

/** The states of a run that failed, of one that never got a runner, and of one that still may. */
export const FAILED = ['failure', 'timed_out', 'startup_failure'];
export const NEVER_STARTED = ['startup_failure', 'action_required', 'stale'];
export const WAITING = ['queued', 'pending', 'waiting', 'requested'];

export const PAGE_SIZE = 100;
/** GitHub gives no more results than this for a list that has a filter. */
const MOST_RESULTS = 1000;

interface RunFilter {
  since: number;
  event?: string;
  status?: RestEndpointMethodTypes['actions']['listWorkflowRuns']['parameters']['status'];
}

type ListedRun = RestEndpointMethodTypes['actions']['getWorkflowRun']['response']['data'];

/** One page of the newest runs. */
export async function listLatestRuns(api: Api, file: string, filter: RunFilter): Promise<WorkflowRun[]> {
  const octokit = await api.client();
  const { data } = await octokit.rest.actions.listWorkflowRuns(queryFor(api, file, filter));
  return runsSince(filter.since, data.workflow_runs);
}

/** Every run, newest first. A run may be listed twice. */
export async function listAllRuns(api: Api, file: string, filter: RunFilter, until?: number): Promise<WorkflowRun[]> {
  const octokit = await api.client();
  const listed = await octokit.paginate(octokit.rest.actions.listWorkflowRuns, queryFor(api, file, filter, until));
  const runs = runsSince(filter.since, listed);
  const oldest = runs.at(-1)?.createdAt;
  const hasMore = runs.length >= MOST_RESULTS && oldest !== until;
  return hasMore ? [...runs, ...(await listAllRuns(api, file, filter, oldest))] : runs;
}

function queryFor(api: Api, file: string, { since, ...filter }: RunFilter, until?: number) {
  const created = until ? `${isoTime(since)}..${isoTime(until)}` : `>=${isoTime(since)}`;
  return { ...api.repo, ...filter, workflow_id: file, created, per_page: PAGE_SIZE };
}

/** GitHub's filtered lists have included older runs, so the time is checked here too. */
function runsSince(since: number, listed: ListedRun[]): WorkflowRun[] {
  return listed
    .map(({ id, event, head_branch: branch, created_at, conclusion, status }) => ({
      id,
      event,
      branch,
      createdAt: Date.parse(created_at),
      state: `${conclusion ?? status}`,
    }))
    .filter(({ createdAt }) => createdAt >= since);
}

/** A re-run keeps the time at which its first attempt was created. */
export async function runCreatedAt(api: Api, id: string): Promise<number> {
  const run =
    (await api.getWithoutClient<ListedRun>(`actions/runs/${id}`)) ??
    (await (await api.client()).rest.actions.getWorkflowRun({ ...api.repo, run_id: Number(id) })).data;
  return Date.parse(run.created_at);
}

/** The workflow's text at `ref`, or else on the default branch. Undefined if there is no such file. */
export async function readWorkflowFile(api: Api, file: string, ref?: string): Promise<string | undefined> {
  const octokit = await api.client();
  try {
    const { data } = await octokit.rest.repos.getContent({ ...api.repo, path: `${WORKFLOW_FOLDER}/${file}`, ref });
    return 'content' in data ? Buffer.from(data.content, 'base64').toString() : undefined;
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

/** Returns the new run's address. A server that does not know `return_run_details` answers 204, with no address. */
export async function dispatchWorkflow(api: Api, file: string, ref: string): Promise<string | undefined> {
  const octokit = await api.client();
  const request = { ...api.repo, workflow_id: file, ref, return_run_details: true };
  const { data } = await octokit.rest.actions.createWorkflowDispatch(request);
  return (data as { html_url?: string } | undefined)?.html_url;
}
