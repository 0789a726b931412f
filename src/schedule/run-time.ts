// Which time a run was started for. GitHub says only which cron fired, and when it created the run.
import { workflowBranch } from '../config/context.js';
import { parseWorkflow } from '../config/workflow.js';
import type { Target } from '../destinations/destination.js';
import { explainReadFailure } from '../github/api.js';
import { otherRepository } from '../github/checkout.js';
import { readWorkflowFile } from '../github/workflows.js';
import { isSchedulingEvent } from '../system/environment.js';
import { Problem } from '../system/messages/index.js';
import { areSameCrons, type CronEntry, isTick, lastTick } from '../system/time/cron.js';
import { currentWorkflows } from './declared.js';

export interface Crons {
  /** The job's schedule as it is now. */
  current: CronEntry[];
  /** The entries that the run stands for. There are none on an event such as `push`. */
  fired: CronEntry[];
}

/** The crons of the run's workflow. The clone usually has them, and otherwise GitHub is asked. */
export async function readCrons(target: Target): Promise<Crons> {
  const { context, records } = target;
  const { workflowFile, firedCron, event } = context;
  if (!workflowFile) return { current: [], fired: [] };
  const { name } = await records.defaultBranch.orCheckedOut();
  const isInClone = !otherRepository(target) && [context.defaultBranch ?? name, workflowBranch(context)].includes(name);
  const current = isInClone
    ? ((await currentWorkflows(target)).find(({ file }) => file === workflowFile)?.on.schedule ?? [])
    : await askForCrons(target, workflowFile);
  if (event !== 'schedule' || !firedCron) return { current, fired: isSchedulingEvent(event) ? current : [] };

  const firedAmong = (crons: CronEntry[]) =>
    crons.filter(({ cron }) => areSameCrons([{ cron }], [{ cron: firedCron }]));
  if (firedAmong(current).length > 0) return { current, fired: firedAmong(current) };
  // The cron has been changed since it fired, and only the run's own commit has its time zone.
  const former = firedAmong(await askForCrons(target, workflowFile, context.sha));
  return { current, fired: former.length > 0 ? former : [{ cron: firedCron }] };
}

export function scheduledTime({ fired }: Crons, createdAt: number): number {
  return lastTick(fired, createdAt) ?? createdAt;
}

/** The `timezone` of the cron that ticks at `time`. For any other time, that of the first cron. */
export function zoneOf(crons: CronEntry[], time: number): string | undefined {
  return (crons.find((entry) => isTick([entry], time)) ?? crons[0])?.timezone;
}

async function askForCrons({ workflowApi }: Target, file: string, ref?: string): Promise<CronEntry[]> {
  const text = await (workflowApi && readWorkflowFile(workflowApi, file, ref))?.catch((error) => {
    const explained = explainReadFailure(error, 'contents: read');
    throw explained
      ? new Problem(`The schedule in ${file} could not be read. ${explained.what}`, explained.remedy)
      : error;
  });
  return text ? parseWorkflow({ file, text }).on.schedule : [];
}
