// What became of each of a job's scheduled times. Everything here is a pure function.
import { FAILED, NEVER_STARTED, type WorkflowRun } from '../github/workflows.js';
import type { TimeRow } from '../records/times.js';
import { ON_TIME_MS, type Undone } from '../schedule/owed.js';
import { isSchedulingEvent } from '../system/environment.js';
import { areSameCrons, type CronEntry, ticksBetween } from '../system/time/cron.js';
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
  /** What GitHub says, unless it could not be asked. Before `changedAt` the cron may have been another. */
  github?: { runs: WorkflowRun[]; changedAt: number };
  /** The ids of the runs in which this job failed. Another job may have failed any other run. */
  failedRuns: Set<string>;
}

/** Oldest first. A time of which nothing is known has no mark. */
export function marksSince(since: number, { crons, rows, undone, github, failedRuns }: Evidence, now: number): Mark[] {
  const marks = recordedMarks(rows);
  const lastOther = rows.findLastIndex((row) => row.event === 'stopped' || !areSameCrons(row.crons, crons));
  const recordedSince = undone ? Date.parse(rows[lastOther + 1]?.settled ?? '') : Infinity;
  const otherCronUntil = Date.parse(rows.findLast((row) => !areSameCrons(row.crons, crons))?.timestamp ?? '') || 0;
  const owed = new Set(undone?.times.flatMap(({ time, isMissed }) => (isMissed ? [] : time)));
  const runs = github?.runs.filter(({ event }) => isSchedulingEvent(event)) ?? [];

  const ticks = ticksBetween(crons, since - 1, now);
  const unclaimed = runs.toSorted((one, other) => other.createdAt - one.createdAt);
  for (const [index, time] of ticks.entries()) {
    const own: WorkflowRun[] = [];
    while ((unclaimed.at(-1)?.createdAt ?? Infinity) < (ticks[index + 1] ?? Infinity))
      own.push(unclaimed.pop() as WorkflowRun);
    const seen = markOfRuns(
      time,
      own.filter(({ createdAt }) => createdAt >= time),
      failedRuns,
    );
    if (marks.has(time)) continue;
    if (time >= recordedSince) {
      // A run that failed before its job, or that lost its runner, has left no record of its time.
      marks.set(time, seen?.kind === 'failed' ? seen : { time, kind: owed.has(time) ? 'due' : 'missed' });
    } else if (github && time > otherCronUntil && (seen || time >= github.changedAt)) {
      const mayStillCome = index === ticks.length - 1 && now - time < LONGEST_DELAY_MS;
      marks.set(time, seen ?? { time, kind: mayStillCome ? 'due' : 'missed' });
    }
  }
  return [...marks.values()].filter(({ time }) => time >= since).sort((one, other) => one.time - other.time);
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

/** `runs` were created between `time` and the next scheduled time, and are oldest first. */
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
