import type { Workflow } from '../config/workflow.js';
import { type Api, isGone } from '../github/api.js';
import { lastCommitTime, readSettings } from '../github/settings.js';
import { listRuns, listWorkflows, PAGE_SIZE, type WorkflowRun, type WorkflowState } from '../github/workflows.js';
import { runsUnreviewedCode } from '../system/environment.js';
import { DAY } from '../system/time/duration.js';

/** GitHub's default retention period for workflow runs. */
const RETENTION = 90 * DAY;

/** A cron, and the two events by which a scheduler outside GitHub can start a workflow. */
export const SCHEDULING_EVENTS = ['schedule', 'workflow_dispatch', 'repository_dispatch'];

export interface WorkflowFacts {
  /** Undefined if GitHub does not know the workflow. */
  workflow?: WorkflowState;
  /** Runs on the default branch, newest first. For a busy workflow: the latest runs, failures and successes. */
  runs: WorkflowRun[];
  /** Set only for a public repository, where GitHub disables schedules after 60 days without a commit. */
  lastCommit?: number;
}

export type Scheduler = (workflow: Workflow) => Promise<WorkflowFacts>;

/** Caches GitHub's answers, and makes no more requests after one has failed. */
export function githubScheduler(api: Api, now: number): Scheduler {
  const asked = new Map<string, Promise<WorkflowFacts>>();
  let common: ReturnType<typeof readCommon> | undefined;
  let outage: unknown;

  const ask = async ({ file, on }: Workflow): Promise<WorkflowFacts> => {
    if (outage) throw outage;
    common ??= readCommon(api);
    const { workflows, defaultBranch, lastCommit } = await common;
    const workflow = workflows.find((candidate) => candidate.file === file);
    const events = on.events.filter((event) => workflow && event !== 'workflow_call' && !runsUnreviewedCode(event));
    const runs = (await Promise.all(events.map((event) => runsOn(api, file, event, now - RETENTION)))).flat();
    const own = runs.filter(({ event, branch }) => event === 'schedule' || branch === defaultBranch);
    return { workflow, runs: own.sort((one, other) => other.createdAt - one.createdAt), lastCommit };
  };
  return (workflow) => {
    const facts =
      asked.get(workflow.file) ??
      ask(workflow).catch((error) => {
        if (!isGone(error)) outage = error;
        throw error;
      });
    asked.set(workflow.file, facts);
    return facts;
  };
}

async function readCommon(api: Api) {
  const [workflows, { isPrivate, defaultBranch }] = await Promise.all([listWorkflows(api), readSettings(api)]);
  return { workflows, defaultBranch, lastCommit: isPrivate ? undefined : await lastCommitTime(api) };
}

async function runsOn(api: Api, file: string, event: string, since: number): Promise<WorkflowRun[]> {
  const latest = await listRuns(api, file, { event, since });
  if (latest.length < PAGE_SIZE) return latest;
  const wanted: ('failure' | 'success')[] = ['failure'];
  if (!latest.some(({ state }) => state === 'success')) wanted.push('success');
  const older = await Promise.all(wanted.map((status) => listRuns(api, file, { event, since, status })));
  return [...new Map([latest, ...older].flat().map((run) => [run.id, run])).values()];
}
