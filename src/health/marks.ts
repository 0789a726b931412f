// What became of each of a job's scheduled times. Everything here is a pure function.
import { FAILED, NEVER_STARTED, WAITING, type WorkflowRun } from '../github/workflows.js';
import type { TimeRow } from '../records/times.js';
import { ON_TIME_MS, type Undone } from '../schedule/owed.js';
import { isSchedulingEvent } from '../system/environment.js';
import { areSameCrons, type CronEntry, lastTick, ticksBetween } from '../system/time/cron.js';
import { SECOND } from '../system/time/duration.js';
import { LONGEST_DELAY_MS } from './checks/cron-firing.js';

/** From best to worst. A time is `due` while a run may still do it. */
export const MARK_KINDS = ['on time', 'due', 'late', 'made up', 'missed', 'failed'] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  time: number;
  kind: MarkKind;
  run?: string;
  /** How long after `time` the run started. */
  delayMs?: number;
}

export interface Evidence {
  crons: CronEntry[];
  /** The records of a job that has or had `catch-up`, oldest first. `undone` is present while it has. */
  rows: TimeRow[];
  undone?: Undone;
  /** What GitHub says, unless it could not be asked. `changedAt` is when the workflow was made, or later. */
  github?: { runs: WorkflowRun[]; changedAt: number };
  /** The ids of the runs in which this job failed, or may not have been reached. Another job failed any other run. */
  failedRuns: Set<string>;
}

/** Oldest first. A time of which nothing is known has no mark. */
export function marksSince(since: number, { crons, rows, undone, github, failedRuns }: Evidence, now: number): Mark[] {
  const marks = recordedMarks(rows);
  const lastOther = rows.findLastIndex((row) => row.event === 'stopped' || !areSameCrons(row.crons, crons));
  const recordedSince = undone ? Date.parse(rows[lastOther + 1]?.settled ?? '') : Infinity;
  const otherCronUntil = Date.parse(rows.findLast((row) => !areSameCrons(row.crons, crons))?.timestamp ?? '') || 0;
  const owed = new Set(undone?.times.flatMap(({ time, isMissed }) => (isMissed ? [] : time)));
  const runs = runsByTime(crons, github?.runs ?? []);
  const knownSince = [...runs.keys()].reduce((oldest, time) => Math.min(oldest, time), github?.changedAt ?? Infinity);

  const ticks = ticksBetween(crons, since - 1, now);
  for (const time of ticks.filter((tick) => !marks.has(tick))) {
    const seen = markOfRuns(time, runs.get(time) ?? [], failedRuns);
    if (time >= recordedSince) {
      // A run that failed before its job, or that lost its runner, has left no record of its time.
      marks.set(time, seen?.kind === 'failed' ? seen : { time, kind: owed.has(time) ? 'due' : 'missed' });
    } else if (time > otherCronUntil && time >= knownSince) {
      const mayStillCome = now - time < LONGEST_DELAY_MS && crons.some((entry) => lastTick([entry], now) === time);
      marks.set(time, seen ?? { time, kind: mayStillCome ? 'due' : 'missed' });
    }
  }
  return [...marks.values()].filter(({ time }) => time >= since).sort((one, other) => one.time - other.time);
}

/** The runs that started, by the time that each was for, oldest first. GitHub's list does not say which cron fired. */
function runsByTime(crons: CronEntry[], runs: WorkflowRun[]): Map<number, WorkflowRun[]> {
  const byTime = new Map<number, WorkflowRun[]>();
  const started = runs.filter(
    ({ event, state }) => isSchedulingEvent(event) && ![...WAITING, 'skipped'].includes(state),
  );
  for (const run of started.sort((one, other) => other.createdAt - one.createdAt)) {
    const times = crons.flatMap((entry) => lastTick([entry], run.createdAt) ?? []).sort((one, other) => other - one);
    // If a later run has taken the newest time, this run was a late one of another cron.
    const isFree = (time: number) =>
      run.createdAt - time <= LONGEST_DELAY_MS && !byTime.get(time)?.some(({ event }) => event === 'schedule');
    const time = (run.event === 'schedule' && times.find(isFree)) || times[0];
    if (time) byTime.set(time, [run, ...(byTime.get(time) ?? [])]);
  }
  return byTime;
}

function recordedMarks(rows: TimeRow[]): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const { event, at, id, delay = 0, madeUp } of rows) {
    const time = Date.parse(at);
    const earlier = marks.get(time);
    if ((event !== 'done' && event !== 'failed') || (earlier && earlier.kind !== 'failed')) continue;
    const delayMs = delay * SECOND;
    const kind = event === 'failed' ? event : earlier ? 'made up' : kindOfStart(delayMs, madeUp);
    marks.set(time, { time, kind, run: /^\d+/.exec(id)?.[0], delayMs });
  }
  return marks;
}

function markOfRuns(time: number, runs: WorkflowRun[], failedRuns: Set<string>): Mark | undefined {
  const hasFailed = ({ id, state }: WorkflowRun) =>
    state === 'cancelled' || NEVER_STARTED.includes(state) || (FAILED.includes(state) && failedRuns.has(String(id)));
  const good = runs.find((run) => !hasFailed(run));
  const run = good ?? runs.at(-1);
  if (!run) return undefined;
  const delayMs = run.createdAt - time;
  // A run that has succeeded and is among the failed ones was re-run.
  const isSecondTry = run !== runs[0] || failedRuns.has(String(run.id));
  const kind = !good ? 'failed' : isSecondTry ? 'made up' : kindOfStart(delayMs, run.event !== 'schedule');
  return { time, kind, run: String(run.id), delayMs };
}

function kindOfStart(delayMs: number, isByAnotherRun = false): MarkKind {
  return delayMs <= ON_TIME_MS ? 'on time' : isByAnotherRun ? 'made up' : 'late';
}
