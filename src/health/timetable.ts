import cronstrue from 'cronstrue';
import { callsIn, type Workflow } from '../config/workflow.js';
import { FAILED } from '../github/workflows.js';
import { currentRow } from '../records/times.js';
import { cronsOfJob } from '../schedule/declared.js';
import { minuteIn, tally } from '../system/messages/index.js';
import { type CronEntry, nextTick } from '../system/time/cron.js';
import { DAY, formatDuration } from '../system/time/duration.js';
import { type Day, dayOf } from '../system/time/time.js';
import type { CheckContext } from './check-context.js';
import { ago } from './checks/check.js';
import { type FailedRun, readFailedRuns } from './failed-runs.js';
import { workflowOf } from './jobs.js';
import { MARK_KINDS, type Mark, marksSince } from './marks.js';
import { DAYS_SHOWN, RETENTION } from './scheduler.js';
import { withoutStoppedRuns } from './stopped-runs.js';

/** When a job should run, and when it did. */
export interface Timetable {
  /** In words. Absent if the job has no cron. */
  schedule?: string;
  next?: number;
  lastSuccess?: number;
  /** False if the job may have run without leaving a trace that could be read. */
  isComplete: boolean;
  marks: Mark[];
  /** The failed runs of the days shown, oldest first. */
  failed: FailedRun[];
}

export function daysShown({ now, config: { timezone } }: CheckContext): Day[] {
  const days = [dayOf(now, timezone)];
  while (days.length < DAYS_SHOWN) days.unshift(dayOf((days[0] as Day).start - DAY / 2, timezone));
  return days;
}

/** Whatever cannot be read is left out, since a check reports it. */
export async function readTimetable(context: CheckContext, job: string): Promise<Timetable> {
  const { workflows, scheduler, standingOf, now } = context.inputs;
  const since = (daysShown(context)[0] as Day).start;
  const workflow = workflowOf(workflows, job);
  const history = await readFailedRuns(context, job).catch(() => undefined);
  const { rows = [], undone } = (await standingOf?.(job, since).catch(() => undefined)) ?? {};
  const crons = workflow ? (cronsOfJob(workflow, job) ?? workflow.on.schedule) : (currentRow(rows)?.crons ?? []);
  const facts = workflow && crons.length > 0 ? await scheduler?.(workflow, since).catch(() => undefined) : undefined;

  // With `catch-up`, a run that skips the job is green too, so only the records say when the job succeeded.
  const lastDone = Date.parse(rows.findLast(({ event }) => event === 'done')?.timestamp ?? '') || undefined;
  const failed = [...(history?.failed ?? []), ...(history?.red ?? [])].filter(({ time }) => time >= since);
  const known = {
    lastSuccess: (undone && lastDone) || history?.lastSuccess,
    isComplete: undone !== undefined || (workflow !== undefined && Boolean(history?.isComplete)),
    failed: failed.sort((one, other) => one.time - other.time),
  };
  try {
    const runs = await withoutStoppedRuns(context, job, facts?.runs ?? []).catch(() => facts?.runs ?? []);
    const github = facts?.workflow && { runs, changedAt: facts.workflow.changedAt };
    const mayBeUnreached = workflow && needsOtherJob(workflow, job) ? (facts?.runs ?? []) : [];
    const failedRuns = new Set([
      ...(history?.failed ?? []).flatMap(({ run }) => run ?? []),
      ...mayBeUnreached.flatMap(({ id, state }) => (FAILED.includes(state) ? String(id) : [])),
    ]);
    const marks = marksSince(since, { crons, rows, undone, github, failedRuns }, now);
    const isActive = (facts?.workflow?.state ?? 'active') === 'active';
    const schedule = crons.map(inWords).join('; ') || undefined;
    return { ...known, schedule, next: isActive ? nextTick(crons, now) : undefined, marks };
  } catch {
    return { ...known, schedule: crons.map(({ cron }) => cron).join('; '), marks: [] };
  }
}

function needsOtherJob(workflow: Workflow, job: string): boolean {
  return callsIn(workflow).some(({ names, place }) => names?.includes(job) && workflow.jobs[place.id]?.needs.length);
}

function inWords({ cron, timezone = 'UTC' }: CronEntry): string {
  const words = cronstrue.toString(cron, { use24HourTimeFormat: true });
  return `${words.replace(/^At (?=[\d:]{5}((, | and )[\d:]{5})*$)/, 'Every day at ')} (${timezone})`;
}

/** The words that `holdfast status` and the page both use. */
export function describeTimetable(
  timetable: Timetable,
  { now, config }: CheckContext,
): Record<'schedule' | 'next' | 'lastSuccess' | 'history', string> {
  const { schedule = 'none', next, lastSuccess, isComplete, marks } = timetable;
  const withoutSuccess = isComplete ? `none in ${formatDuration(RETENTION)}` : 'not known';
  return {
    schedule,
    next: next === undefined ? 'none' : minuteIn(config.timezone, next),
    lastSuccess: lastSuccess ? `${ago(lastSuccess, now)}${isComplete ? '' : ', or later'}` : withoutSuccess,
    history: countMarks(marks) || (isComplete ? 'none' : 'not known'),
  };
}

/** Such as "20 on time, 3 late, 1 missed". */
export function countMarks(marks: Mark[]): string {
  const amounts = new Map(tally(marks.map(({ kind }) => kind)));
  return MARK_KINDS.flatMap((kind) => (amounts.has(kind) ? `${amounts.get(kind)} ${kind}` : [])).join(', ');
}
