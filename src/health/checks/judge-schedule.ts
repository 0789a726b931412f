import { NEVER_STARTED, WAITING, type WorkflowRun } from '../../github/workflows.js';
import { count, listed, shellWord, worstFirst } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import { RETENTION, type WorkflowFacts } from '../scheduler.js';
import { ago, type CheckResult } from './check.js';
import { type Firing, isUnderHalf } from './cron-firing.js';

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
