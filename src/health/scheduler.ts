import type { Api } from '../github/api.js';
import { lastCommitTime, readSettings } from '../github/settings.js';
import { listScheduledRuns, listWorkflows, type WorkflowRun, type WorkflowState } from '../github/workflows.js';

export interface ScheduleFacts {
  /** Undefined if GitHub does not know the workflow. */
  workflow?: WorkflowState;
  /** Newest first. */
  runs: WorkflowRun[];
  lastSuccess?: number;
  /** For a public repository, whose schedules GitHub turns off after 60 days without one. */
  lastCommit?: number;
}

export type Scheduler = (file: string, since: number) => Promise<ScheduleFacts>;

/** Asks GitHub, and asks what is common to all workflows once. */
export function githubScheduler(api: Api): Scheduler {
  let common: Promise<[WorkflowState[], number | undefined]> | undefined;
  return async (file, since) => {
    common ??= Promise.all([
      listWorkflows(api),
      readSettings(api).then(({ isPrivate }) => (isPrivate ? undefined : lastCommitTime(api))),
    ]);
    const [workflows, lastCommit] = await common;
    const workflow = workflows.find((candidate) => candidate.file === file);
    const runs = workflow ? await listScheduledRuns(api, file, since) : [];
    const hasOlderRuns = runs.length === 100;
    const success =
      runs.find(({ state }) => state === 'success') ??
      (hasOlderRuns ? (await listScheduledRuns(api, file, since, 'success'))[0] : undefined);
    return { workflow, runs, lastSuccess: success?.createdAt, lastCommit };
  };
}
