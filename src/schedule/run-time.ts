// Which time a run was started for. GitHub says only which cron fired, and when it created the run.
import { workflowBranch } from '../config/context.js';
import { parseWorkflow, type Workflow } from '../config/workflow.js';
import type { Target } from '../destinations/destination.js';
import { explainReadFailure } from '../github/api.js';
import { otherRepository } from '../github/checkout.js';
import { readWorkflowFile } from '../github/workflows.js';
import { isSchedulingEvent } from '../system/environment.js';
import { Problem } from '../system/messages/index.js';
import { areSameCrons, type CronEntry, isTick, lastTick } from '../system/time/cron.js';
import { cronsOfJob, currentWorkflows } from './declared.js';

export interface Crons {
  /** The job's schedule as it is now. */
  current: CronEntry[];
  /** The entries that the run stands for. There are none on an event such as `push`. */
  fired: CronEntry[];
  /** True if `current` has all of the workflow's crons, because it is not known which of them are the job's. */
  isUnclear?: boolean;
}

/** The crons of the run's workflow. The clone usually has them, and otherwise GitHub is asked. */
export async function readCrons(target: Target): Promise<Crons> {
  const { context, records } = target;
  const { workflowFile, firedCron, event } = context;
  if (!workflowFile) return { current: [], fired: [] };
  const { name } = await records.defaultBranch.orCheckedOut();
  const isInClone = !otherRepository(target) && [context.defaultBranch ?? name, workflowBranch(context)].includes(name);
  const workflow = isInClone
    ? (await currentWorkflows(target)).find(({ file }) => file === workflowFile)
    : await askForWorkflow(target, workflowFile);
  const own = workflow ? cronsOfJob(workflow, target.identity.job) : [];
  const known = { current: own ?? workflow?.on.schedule ?? [], isUnclear: !own };
  if (event !== 'schedule' || !firedCron) return { ...known, fired: isSchedulingEvent(event) ? known.current : [] };

  const firedIn = (version?: Workflow) => {
    const entries = version?.on.schedule.filter(({ cron }) => areSameCrons([{ cron }], [{ cron: firedCron }]));
    return entries?.length ? entries : undefined;
  };
  // If the cron has been changed since it fired, only the run's own commit has its time zone.
  const fired = firedIn(workflow) ?? firedIn(await askForWorkflow(target, workflowFile, context.sha));
  return { ...known, fired: fired ?? [{ cron: firedCron }] };
}

/** A re-run has the inputs of its first attempt. True if the workflow has been edited since, or if that is not known. */
export async function hasOldInputs(target: Target): Promise<boolean> {
  const { attempt, workflowFile, sha } = target.context;
  if (attempt === '1' || !workflowFile) return false;
  const textAt = async (ref?: string) => (await askForWorkflow(target, workflowFile, ref).catch(() => undefined))?.text;
  const [then, now] = await Promise.all([textAt(sha), textAt(workflowBranch(target.context))]);
  return then === undefined || then !== now;
}

export function scheduledTime({ fired }: Crons, createdAt: number): number {
  return lastTick(fired, createdAt) ?? createdAt;
}

/** The `timezone` of the cron that ticks at `time`. For any other time, that of the first cron. */
export function zoneOf(crons: CronEntry[], time: number): string | undefined {
  return (crons.find((entry) => isTick([entry], time)) ?? crons[0])?.timezone;
}

async function askForWorkflow({ workflowApi }: Target, file: string, ref?: string): Promise<Workflow | undefined> {
  const text = await (workflowApi && readWorkflowFile(workflowApi, file, ref))?.catch((error) => {
    const explained = explainReadFailure(error, 'contents: read');
    throw explained
      ? new Problem(`The schedule in ${file} could not be read. ${explained.what}`, explained.remedy)
      : error;
  });
  return text ? parseWorkflow({ file, text }) : undefined;
}
