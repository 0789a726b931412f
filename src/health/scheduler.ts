import type { Workflow } from '../config/workflow.js';
import { type Api, isGone } from '../github/api.js';
import { lastCommitTime, readSettings } from '../github/settings.js';
import {
  listAllRuns,
  listLatestRuns,
  listWorkflows,
  PAGE_SIZE,
  type WorkflowRun,
  type WorkflowState,
} from '../github/workflows.js';
import { isSchedulingEvent, runsUnreviewedCode } from '../system/environment.js';
import { DAY } from '../system/time/duration.js';

/** GitHub's default retention period for workflow runs. */
export const RETENTION = 90 * DAY;

/** The conclusions of a failed run by which GitHub can filter a list. */
const FAILING = ['failure', 'timed_out'] as const;
/** How far back the status goes. */
export const DAYS_SHOWN = 30;

export interface WorkflowFacts {
  /** Undefined if GitHub does not know the workflow. */
  workflow?: WorkflowState;
  /** Runs on the default branch, newest first. Of a busy workflow's older runs, only failures and successes are here. */
  runs: WorkflowRun[];
  /** Set only for a public repository, where GitHub disables schedules after 60 days without a commit. */
  lastCommit?: number;
}

/** With `completeSince`, the answer has every run since that time that was scheduled or dispatched. */
export type Scheduler = (workflow: Workflow, completeSince?: number) => Promise<WorkflowFacts>;

/** Caches GitHub's answers, and makes no more requests after one has failed. */
export function githubScheduler(api: Api, now: number): Scheduler {
  const answers = new Map<string, Promise<unknown>>();
  let outage: unknown;
  const askOnce = <T>(question: unknown[], ask: () => Promise<T>): Promise<T> => {
    const key = JSON.stringify(question);
    const noteOutage = (error: unknown) => {
      if (!isGone(error)) outage = error;
      throw error;
    };
    if (!answers.has(key)) answers.set(key, outage ? Promise.reject(outage) : ask().catch(noteOutage));
    return answers.get(key) as Promise<T>;
  };

  const runsOn = async (file: string, event: string, completeSince = Infinity): Promise<WorkflowRun[]> => {
    const list = (lister: typeof listAllRuns, since: number, status?: 'success' | 'failure' | 'timed_out') =>
      askOnce([file, event, since, status], () => lister(api, file, { event, since, status }));
    const latest = await list(listLatestRuns, now - RETENTION);
    if (latest.length < PAGE_SIZE) return latest;
    const reaches = (time: number) => (latest.at(-1)?.createdAt ?? 0) < time;
    const shownSince = now - (DAYS_SHOWN + 1) * DAY;
    const older = await Promise.all([
      ...(reaches(shownSince) ? [] : FAILING.map((status) => list(listAllRuns, shownSince, status))),
      latest.some(({ state }) => state === 'success') ? [] : list(listLatestRuns, now - RETENTION, 'success'),
      reaches(completeSince) || !isSchedulingEvent(event) ? [] : list(listAllRuns, completeSince),
    ]);
    return [...new Map([latest, ...older].flat().map((run) => [run.id, run])).values()];
  };

  return async ({ file, on }, completeSince) => {
    const { workflows, defaultBranch, lastCommit } = await askOnce([], () => readCommon(api));
    const workflow = workflows.find((candidate) => candidate.file === file);
    const events = on.events.filter((event) => workflow && event !== 'workflow_call' && !runsUnreviewedCode(event));
    const runs = (await Promise.all(events.map((event) => runsOn(file, event, completeSince)))).flat();
    const own = runs.filter(({ event, branch }) => event === 'schedule' || branch === defaultBranch);
    return { workflow, runs: own.sort((one, other) => other.createdAt - one.createdAt), lastCommit };
  };
}

async function readCommon(api: Api) {
  const [workflows, { isPrivate, defaultBranch }] = await Promise.all([listWorkflows(api), readSettings(api)]);
  return { workflows, defaultBranch, lastCommit: isPrivate ? undefined : await lastCommitTime(api) };
}
