import type { SettingsOf } from '../../config/check-schema.js';
import { defaultJobName } from '../../config/environment.js';
import type { WorkflowRun } from '../../github/workflows.js';
import { count, didYouMean, listed, shellWord, UsageError, worstFirst } from '../../messages/index.js';
import { longestGap } from '../../time/cron.js';
import { DAY, formatDuration, HOUR } from '../../time/duration.js';
import { jobsOf } from '../jobs.js';
import type { ScheduleFacts, Scheduler } from '../scheduler.js';
import { ago, type Checker, type CheckResult } from './check.js';

const DISABLED_AFTER = 60 * DAY;
const NEVER_STARTED = ['startup_failure', 'action_required', 'stale'];
const WAITING = ['queued', 'pending', 'waiting', 'requested'];
const STATES: Record<string, string> = {
  disabled_inactivity: 'disabled for inactivity',
  disabled_manually: 'disabled by hand',
  disabled_fork: 'disabled in this fork',
};

export const schedule: Checker<SettingsOf<'schedule'>> = {
  async judge({ workflow: file, alert }, { inputs: { workflows, scheduler, workflowFile }, now }) {
    const workflow = workflows.find((candidate) => candidate.file === file);
    const files = workflows.map((other) => other.file);
    if (!workflow) throw new UsageError(`There is no workflow ${file}.`, didYouMean(file, files));
    if (workflow.flaw)
      throw new UsageError(
        `${file}, line ${workflow.flaw.line}: ${workflow.flaw.message}.`,
        'GitHub cannot run it until that is corrected.',
      );
    if (workflow.on.schedule.length === 0)
      throw new UsageError(`${file} has no schedule.`, 'Add one, or remove the check.');
    if (!scheduler)
      throw new UsageError(`GitHub could not be asked about ${file}.`, 'Set GH_TOKEN to a token with `actions: read`.');

    const allowed = alert ?? allowedSilence(longestGap(workflow.on.schedule, now));
    const facts = await scheduler(file, now - Math.max(allowed, DAY));
    // A watchdog is red whenever it finds something, and would otherwise go on finding that.
    const isSelf = workflowFile === file;
    const job = jobsOf(workflow)[0] ?? defaultJobName(file);
    return { ...judgeSchedule(file, facts, allowed, now, isSelf), job, signal: 'scheduled' };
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

/** Ticks come hours late or not at all: hourly jobs have fired six times a day, and daily ones twelve hours late. */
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
    const remedy = 'Push it to the default branch, and turn Actions on.';
    return { level: 'error', summary: `GitHub does not know ${file}.`, brief: 'unknown to GitHub', remedy };
  }
  if (workflow.state !== 'active') {
    const state = STATES[workflow.state] ?? workflow.state;
    const remedy = `Run \`gh workflow enable ${shellWord(file)}\`.`;
    return { level: 'alert', summary: `${file} is ${state}.`, brief: state, remedy };
  }

  const concerns: CheckResult[] = [];
  if (!isSelf && now - (lastSuccess ?? workflow.changedAt) > allowed) {
    const summary = `${file} has had no scheduled success for over ${formatDuration(allowed)}.`;
    concerns.push({
      level: 'alert',
      summary,
      brief: `no success in ${formatDuration(allowed)}`,
      remedy: `See \`gh run list --workflow ${shellWord(file)}\`. No runs at all means that its cron is not firing.`,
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
      remedy: 'Open one of them for the cause. `holdfast doctor` finds missing permissions and groups that drop runs.',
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
