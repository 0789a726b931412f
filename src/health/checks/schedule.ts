import type { SettingsOf } from '../../config/check-schema.js';
import type { WorkflowRun } from '../../github/workflows.js';
import { defaultJobName } from '../../system/environment.js';
import { count, didYouMean, listed, shellWord, UsageError, worstFirst } from '../../system/messages/index.js';
import { longestGap } from '../../system/time/cron.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import { jobsOf } from '../jobs.js';
import { SCHEDULING_EVENTS, type Scheduler, type WorkflowFacts } from '../scheduler.js';
import { ago, type Checker, type CheckResult } from './check.js';

const DISABLED_AFTER = 60 * DAY;
const NEVER_STARTED = ['startup_failure', 'action_required', 'stale'];
const WAITING = ['queued', 'pending', 'waiting', 'requested'];
const STATES: Record<string, string> = {
  disabled_inactivity: 'disabled for inactivity',
  disabled_manually: 'disabled by hand',
  disabled_fork: 'disabled in this fork',
};

export interface ScheduleFacts extends WorkflowFacts {
  lastSuccess?: number;
}

export const schedule: Checker<SettingsOf<'schedule'>> = {
  async judge({ workflow: file, alert }, { inputs: { workflows, scheduler, workflowFile }, now }) {
    const workflow = workflows.find((candidate) => candidate.file === file);
    const files = workflows.map((other) => other.file);
    if (!workflow) throw new UsageError(`There is no workflow ${file}.`, didYouMean(file, files));
    if (workflow.flaw)
      throw new UsageError(
        `${file}, line ${workflow.flaw.line}: ${workflow.flaw.message}.`,
        'GitHub cannot run the workflow until that line is corrected.',
      );
    const { events, schedule: crons } = workflow.on;
    if (!events.some((event) => SCHEDULING_EVENTS.includes(event)))
      throw new UsageError(
        `${file} has no schedule, and cannot be dispatched.`,
        'Add a schedule, or remove the check.',
      );
    if (crons.length === 0 && alert === undefined)
      throw new UsageError(`${file} has no schedule that says how often it should run.`, 'Give its check an `alert`.');
    if (!scheduler) throw new UsageError('GitHub could not be asked.', 'Set GH_TOKEN to a token with `actions: read`.');

    const allowed = alert ?? allowedSilence(longestGap(crons, now));
    const facts = scheduledSince(now - Math.max(allowed, DAY), await scheduler(workflow), crons.length > 0);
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
  const recent = runs.filter(({ event, createdAt }) => SCHEDULING_EVENTS.includes(event) && createdAt >= since);
  const lastSuccess = recent.find(({ state }) => state === 'success')?.createdAt;
  if (!hasCron) return { workflow, runs: recent, lastSuccess };
  return { workflow, runs: recent.filter(({ event }) => event === 'schedule'), lastSuccess, lastCommit };
}

/** GitHub delays and drops scheduled runs: hourly jobs have run six times a day, and daily jobs twelve hours late. */
export function allowedSilence(gap: number): number {
  return gap + Math.min(Math.max(gap, 14 * HOUR), 48 * HOUR);
}

export function judgeSchedule(
  file: string,
  facts: ScheduleFacts,
  allowed: number,
  now: number,
  isSelf = false,
): CheckResult {
  const { workflow, runs, lastSuccess, lastCommit = now } = facts;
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
  if (!isSelf && now - (lastSuccess ?? workflow.changedAt) > allowed) {
    const summary = `${file} has had no scheduled success for over ${formatDuration(allowed)}.`;
    concerns.push({
      level: 'alert',
      summary,
      brief: `no success in ${formatDuration(allowed)}`,
      remedy:
        'Open the workflow in the Actions tab. If its runs fail, correct the cause. If it has no runs, start one there, and have an outside scheduler dispatch it.',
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

  const [worst, ...others] = worstFirst(concerns);
  const summary = `${file} is active${lastSuccess ? `, and last succeeded ${ago(lastSuccess, now)}` : ''}.`;
  const brief = lastSuccess ? `succeeded ${ago(lastSuccess, now)}` : 'active';
  return worst ? { ...worst, evidence: others.map((other) => other.summary) } : { level: 'ok', summary, brief };
}
