import type { SettingsOf } from '../../config/check-schema.js';
import type { Workflow } from '../../config/workflow.js';
import type { WorkflowRun } from '../../github/workflows.js';
import { doneTimes, jobsWithTimes } from '../../records/times.js';
import { callsThatCatchUp } from '../../schedule/declared.js';
import { defaultJobName, isSchedulingEvent } from '../../system/environment.js';
import { didYouMean, UsageError } from '../../system/messages/index.js';
import { isTick, lastTick, longestGap } from '../../system/time/cron.js';
import { DAY, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { jobsOf } from '../jobs.js';
import { RETENTION, type Scheduler, type WorkflowFacts } from '../scheduler.js';
import type { Checker } from './check.js';
import { type Firing, firingOf, isUnderHalf, LONGEST_DELAY_MS, periodFor } from './cron-firing.js';
import { judgeSchedule, type ScheduleFacts } from './judge-schedule.js';

export const schedule: Checker<SettingsOf<'schedule'>> = {
  async judge({ workflow: file, alert }, context) {
    const { workflows, scheduler, workflowFile, now } = context.inputs;
    const workflow = workflows.find((candidate) => candidate.file === file);
    const files = workflows.map((other) => other.file);
    if (!workflow) throw new UsageError(`There is no workflow ${file}.`, didYouMean(file, files));
    if (workflow.flaw)
      throw new UsageError(
        `${file}, line ${workflow.flaw.line}: ${workflow.flaw.message}.`,
        'GitHub cannot run the workflow until that line is corrected.',
      );
    const { events, schedule: crons } = workflow.on;
    if (!events.some(isSchedulingEvent))
      throw new UsageError(
        `${file} has no schedule, and cannot be dispatched.`,
        'Add a schedule, or remove the check.',
      );
    if (crons.length === 0 && alert === undefined)
      throw new UsageError(`${file} has no schedule that says how often it should run.`, 'Give its check an `alert`.');
    if (!scheduler) throw new UsageError('GitHub could not be asked.', 'Set GH_TOKEN to a token with `actions: read`.');

    const allowed = alert ?? allowedSilence(longestGap(crons, now));
    const period = periodFor(crons, now);
    const answer = await scheduler(workflow, crons.length > 0 ? period.since : undefined);
    const recent = scheduledSince(now - Math.max(allowed, DAY), answer, crons.length > 0);
    // A check with its own `alert` is how the manual sets up an outside scheduler, beside which the cron is a fallback.
    const isDispatched =
      alert !== undefined && answer.runs.some((run) => isDispatch(run) && now - run.createdAt <= alert);
    const changedAt = answer.workflow?.changedAt ?? now;
    const firing = firingOf(crons, answer.runs, period, changedAt, now);
    const lastFired = Math.max(changedAt, answer.runs.find(({ event }) => event === 'schedule')?.createdAt ?? 0);
    const ofCron = crons.length > 0 && !isDispatched && { lastFired, done: await timesDone(workflow, firing, context) };
    const isTooRare = (lastTick(crons, now - LONGEST_DELAY_MS) ?? now) < now - RETENTION;
    const facts = { ...recent, firing, isTooRare, ...ofCron };
    // A watchdog fails whenever it finds a problem. If it judged its own failed runs, it would never recover.
    const isSelf = workflowFile === file;
    const job = jobsOf(workflow)[0] ?? defaultJobName(file);
    return { ...judgeSchedule(file, facts, allowed, now, isSelf), job };
  },

  async sabotage({ workflow: file }, context) {
    const { scheduler: real } = context.inputs;
    const scheduler: Scheduler | undefined =
      real &&
      (async (...question) => {
        const { workflow } = await real(...question);
        return { workflow: workflow && { ...workflow, state: 'disabled_inactivity' }, runs: [] };
      });
    return { context: context.with({ scheduler }), how: `GitHub's answer was changed to say that ${file} is disabled` };
  },
};

/**
 * A dispatched run counts as a success too. Beside a cron, a cancelled dispatch was probably a person's choice.
 */
function scheduledSince(since: number, { workflow, runs, lastCommit }: WorkflowFacts, hasCron: boolean): ScheduleFacts {
  const all = runs.filter(({ event }) => isSchedulingEvent(event));
  const recent = all.filter(({ createdAt }) => createdAt >= since);
  const lastSuccess = all.find(({ state }) => state === 'success')?.createdAt;
  if (!hasCron) return { workflow, runs: recent, lastSuccess };
  return { workflow, runs: recent.filter(({ event }) => event === 'schedule'), lastSuccess, lastCommit };
}

function isDispatch({ event }: WorkflowRun): boolean {
  return event !== 'schedule' && isSchedulingEvent(event);
}

/** Undefined if no job of the workflow has `catch-up`. Otherwise the fewest times that any such job has done. */
async function timesDone(
  workflow: Workflow,
  firing: Firing | undefined,
  context: CheckContext,
): Promise<number | undefined> {
  const calls = callsThatCatchUp(workflow);
  if (!firing || !isUnderHalf(firing.fired, firing) || calls.length === 0) return undefined;
  const recorded = jobsWithTimes(await context.records());
  const amounts = [];
  for (const job of new Set(calls.flatMap(({ names = recorded }) => names))) {
    const { rows = [], undone } = (await context.inputs.standingOf?.(job, firing.ticks[0])) ?? {};
    if (!undone || rows.at(-1)?.workflow !== workflow.file) continue;
    const done = new Set(doneTimes(rows));
    // A tick of another job's cron is nothing that this job had to do.
    amounts.push(firing.ticks.filter((tick) => done.has(tick) || !isTick(rows.at(-1)?.crons ?? [], tick)).length);
  }
  return amounts.length > 0 ? Math.min(...amounts) : 0;
}

/** GitHub delays and drops scheduled runs: hourly jobs have run six times a day, and daily jobs twelve hours late. */
export function allowedSilence(gap: number): number {
  return gap + Math.min(Math.max(gap, LONGEST_DELAY_MS), 48 * HOUR);
}
