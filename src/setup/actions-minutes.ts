import { callsIsolated, isSelfHosted, matrixValues, type Workflow, type WorkflowJob } from '../config/workflow.js';
import { listed } from '../system/messages/index.js';
import { ticksBetween } from '../system/time/cron.js';
import { DAY } from '../system/time/duration.js';
import { amount } from '../tables/table-limits.js';
import { type Diagnosis, warningAt } from './diagnosis.js';

/** The monthly allowance for private repositories on the free plan. */
const FREE_MINUTES = 2000;

/** GitHub rounds each job up to a minute. When the minutes run out, no job starts, so no job can alert. */
export function diagnoseMinutes(workflows: Workflow[], now: number, isPrivate: boolean | undefined): Diagnosis[] {
  const costs = workflows
    .map((workflow) => ({
      workflow,
      minutes: ticksBetween(workflow.on.schedule, now, now + 30 * DAY).length * paidJobs(workflow),
    }))
    .filter(({ minutes }) => minutes > 0)
    .sort((one, other) => other.minutes - one.minutes);
  const total = costs.reduce((sum, { minutes }) => sum + minutes, 0);
  if (isPrivate === false || !costs[0] || total <= FREE_MINUTES) return [];
  const shares = costs.map(({ workflow, minutes }) => `${workflow.file} ${minutes}`);
  const what = `The crons cost at least ${amount(total, 'minutes')} a month (${listed(shares, 5)}). A private repository has ${amount(FREE_MINUTES, 'minutes')} on the free plan, and then no job starts.`;
  const fix = 'Run less often, unless the repository is public or its budget allows this.';
  return [warningAt(costs[0].workflow, ['on', 'schedule'], what, fix)];
}

/** The fewest jobs that a run starts on GitHub-hosted runners. If every job has an `if`, one is assumed to run. */
function paidJobs({ jobs }: Workflow): number {
  const hosted = Object.values(jobs).filter((job) => !isSelfHosted(job['runs-on'] ?? job.with['runs-on']));
  const legsOf = (job: WorkflowJob) => {
    const { matrix = {} } = job.strategy;
    const isPlain = typeof matrix === 'object' && !('include' in matrix || 'exclude' in matrix);
    return isPlain ? [...matrixValues(job).values()].reduce((legs, values) => legs * values.length, 1) : 1;
  };
  const sizeOf = (job: WorkflowJob) => (callsIsolated(job.uses) ? 2 : 1);
  const certain = hosted.filter((job) => job.if === undefined).reduce((sum, job) => sum + legsOf(job) * sizeOf(job), 0);
  return Math.max(certain, hosted.length > 0 ? Math.min(...hosted.map(sizeOf)) : 0);
}
