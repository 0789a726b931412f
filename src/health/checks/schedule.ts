import type { SettingsOf } from '../../config/check-schema.js';
import type { Workflow } from '../../config/workflow.js';
import { NEVER_STARTED, WAITING, type WorkflowRun } from '../../github/workflows.js';
import { jobsWithTimes } from '../../records/times.js';
import { callsThatCatchUp } from '../../schedule/declared.js';
import { defaultJobName, isSchedulingEvent } from '../../system/environment.js';
import { count, didYouMean, listed, shellWord, UsageError, worstFirst } from '../../system/messages/index.js';
import { isTick, lastTick, longestGap } from '../../system/time/cron.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { jobsOf } from '../jobs.js';
import { RETENTION, type Scheduler, type WorkflowFacts } from '../scheduler.js';
import { ago, type Checker, type CheckResult } from './check.js';
import { ENOUGH_TICKS, type Firing, firingOf, LONGEST_DELAY_MS, periodFor } from './cron-firing.js';

const DISABLED_AFTER = 60 * DAY;
const STATES: Record<string, string> = {
  disabled_inactivity: 'disabled for inactivity',
  disabled_manually: 'disabled by hand',
  disabled_fork: 'disabled in this fork',
};

export interface ScheduleFacts extends WorkflowFacts {
  lastSuccess?: number;
  firing?: Firing;
  /** How many of the times in `firing` were done, if the workflow has `catch-up` and fired too seldom. */
  done?: number;
  /** When the cron last fired, or else when it could first have. Absent if an outside scheduler is relied on. */
  lastFired?: number;
  /** True if the cron's last time is older than GitHub's list of runs, so that a lack of runs shows nothing. */
  isTooRare?: boolean;
}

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
async function timesDone(workflow: Workflow, firing: Firing | undefined, context: CheckContext) {
  const calls = callsThatCatchUp(workflow);
  if (!firing || !isUnderHalf(firing.fired, firing) || calls.length === 0) return undefined;
  const recorded = jobsWithTimes(await context.records());
  const amounts = [];
  for (const job of new Set(calls.flatMap(({ names = recorded }) => names))) {
    const { rows = [], undone } = (await context.inputs.standingOf?.(job, firing.ticks[0])) ?? {};
    if (!undone || rows.at(-1)?.workflow !== workflow.file) continue;
    const done = new Set(rows.flatMap(({ event, at }) => (event === 'done' ? Date.parse(at) : [])));
    // A tick of another job's cron is nothing that this job had to do.
    amounts.push(firing.ticks.filter((tick) => done.has(tick) || !isTick(rows.at(-1)?.crons ?? [], tick)).length);
  }
  return amounts.length > 0 ? Math.min(...amounts) : 0;
}

function isUnderHalf(amount: number, { ticks }: Firing): boolean {
  return ticks.length >= ENOUGH_TICKS && 2 * amount < ticks.length;
}

/** GitHub delays and drops scheduled runs: hourly jobs have run six times a day, and daily jobs twelve hours late. */
export function allowedSilence(gap: number): number {
  return gap + Math.min(Math.max(gap, LONGEST_DELAY_MS), 48 * HOUR);
}

export function judgeSchedule(
  file: string,
  facts: ScheduleFacts,
  allowed: number,
  now: number,
  isSelf = false,
): CheckResult {
  const { workflow, runs, lastSuccess, lastCommit = now, firing, done, lastFired, isTooRare } = facts;
  if (!workflow) {
    const remedy = 'Push the workflow to the default branch, and turn Actions on.';
    return { level: 'error', summary: `GitHub does not know ${file}.`, brief: 'unknown to GitHub', remedy };
  }
  if (workflow.state !== 'active') {
    const state = STATES[workflow.state] ?? workflow.state;
    const remedy = `Choose "Enable workflow" on its page, or run \`gh workflow enable ${shellWord(file)}\`.`;
    return { level: 'alert', summary: `${file} is ${state}.`, brief: state, remedy };
  }

  const concerns: CheckResult[] = [];
  const silence = (since: number) => formatDuration(Math.min(now - since, RETENTION));
  if (!isSelf && !isTooRare && now - Math.max(lastSuccess ?? 0, workflow.changedAt) > allowed) {
    const age = silence(lastSuccess ?? workflow.changedAt);
    const summary = `${file} has had no scheduled success for ${lastSuccess ? '' : 'at least '}${age}.`;
    concerns.push({
      level: 'alert',
      summary,
      brief: `no success in ${age}`,
      remedy:
        'Open the workflow in the Actions tab. If its runs fail, correct the cause. If it has no runs, start one there, and have an outside scheduler dispatch it.',
    });
  } else if (!isTooRare && lastFired !== undefined && now - lastFired > allowed) {
    concerns.push({
      level: 'warn',
      summary: `The cron of ${file} has not fired for ${silence(lastFired)}, and only dispatches start the workflow.`,
      brief: `cron silent for ${silence(lastFired)}`,
      remedy:
        'Commit a change to the cron, so that GitHub schedules it afresh. If an outside scheduler starts the workflow, give it a `schedule` check with an `alert`.',
    });
  }
  const isDropped = ({ state, createdAt }: WorkflowRun) =>
    state === 'cancelled' || NEVER_STARTED.includes(state) || (WAITING.includes(state) && now - createdAt > 6 * HOUR);
  const dropped = runs.filter(isDropped);
  const [latest] = dropped;
  if (latest) {
    const named = dropped.map(({ id, state }) => `${id} (${state})`);
    concerns.push({
      level: !isSelf && latest.createdAt > (lastSuccess ?? 0) ? 'alert' : 'warn',
      summary: `${file} has ${count(dropped.length, 'run')} cancelled or never started: ${listed(named, 5)}.`,
      brief: `${count(dropped.length, 'run')} dropped`,
      run: String(latest.id),
      remedy:
        'Open one of these runs to find the cause. `holdfast doctor` finds missing permissions and concurrency groups that drop runs.',
    });
  }
  const left = DISABLED_AFTER - (now - lastCommit);
  if (left < 15 * DAY) {
    const summary = `The last commit was ${ago(lastCommit, now)}, and GitHub disables ${file} at 60 days.`;
    const level = left < 7 * DAY ? 'alert' : 'warn';
    concerns.push({ level, summary, brief: 'near the 60-day limit', remedy: 'Push any commit.' });
  }

  const counted = firing ? [`Its cron ${firing.words}.`] : [];
  const [worst, ...others] = worstFirst(concerns);
  if (worst) return { ...worst, evidence: [...others.map((other) => other.summary), ...counted] };
  if (firing && lastFired !== undefined && isUnderHalf(Math.max(firing.fired, done ?? 0), firing))
    return {
      level: 'warn',
      summary: `${file} ${firing.words}.`,
      brief: `fired ${firing.fired} of ${firing.ticks.length} times`,
      remedy: `GitHub drops scheduled runs. ${done === undefined ? 'Give the job `catch-up` to make up for them. ' : ''}To have each start on time, run \`holdfast catch-up\` from a crontab.`,
      // GitHub may drop this many for months, which must not keep the incident of all schedules from ending.
      incident: `fired:${file}`,
    };

  const succeeded = lastSuccess && `succeeded ${ago(lastSuccess, now)}`;
  const madeUp = firing && done && done > firing.fired ? `, and \`catch-up\` did ${done}` : '';
  const summary = `${file} is active${succeeded ? `, and last ${succeeded}` : ''}${firing ? `; it ${firing.words}${madeUp}` : ''}.`;
  return { level: 'ok', summary, brief: succeeded || 'active' };
}
