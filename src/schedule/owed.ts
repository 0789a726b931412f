// Which scheduled times a job owes. Everything here is a pure function of the schedule, the records and the time.
import type { CatchUp } from '../config/values.js';
import { currentRow, doneTimes, type TimeRow } from '../records/times.js';
import { areSameCrons, type CronEntry, isTick, lastTick, ticksBetween } from '../system/time/cron.js';
import { MINUTE } from '../system/time/duration.js';

/** How often runs try a time by themselves. */
export const MOST_TRIES = 3;

/** A run that starts within this long of its time is on time. */
export const ON_TIME_MS = 15 * MINUTE;

/** The ledger's reasons for a job that did not end by itself. */
const STOPPED = ['timeout', 'cancelled', 'killed'];

export interface Schedule {
  crons: CronEntry[];
  catchUp: CatchUp;
}

export interface UndoneTime {
  time: number;
  failures: number;
  /** True if the job had to be stopped when it last ran for this time. */
  wasStopped: boolean;
  /** True if the time has used up its tries or is older than `catch-up`, so that only a person can have it run. */
  isMissed: boolean;
}

export interface Undone {
  /** Oldest first. */
  times: UndoneTime[];
  /** No time up to this one is owed. */
  settled: number;
  /** The newest scheduled time, done or not. */
  newest: number;
}

/** The scheduled time that a run was started for. `isAsked` is true for a dispatch or a re-run. */
export interface OwnTime {
  time: number;
  isAsked: boolean;
}

/** False if `catch-up` has just been turned on, or the cron has changed since the job's last record. */
export function isRecorded(crons: CronEntry[], rows: TimeRow[]): boolean {
  const current = currentRow(rows);
  return current !== undefined && areSameCrons(current.crons, crons);
}

/** `rows` are oldest first. A schedule that has no records owes no past, and begins at `own` or at its newest time. */
export function undoneTimes({ crons, catchUp }: Schedule, rows: TimeRow[], now: number, own?: OwnTime): Undone {
  const newest = lastTick(crons, now) ?? 0;
  const done = new Set(doneTimes(rows));
  const first = own && isTick(crons, own.time) ? own.time : newest;
  const past = isRecorded(crons, rows) ? [] : [first - MINUTE, ...[...done].filter((time) => time <= now)];
  const settled = latestOf([...rows.map((row) => Date.parse(row.settled)), ...past]);
  const ticks = ticksBetween(crons, catchUp === 'latest' ? Math.max(settled, newest - MINUTE) : settled, now);

  const failures = new Map<number, TimeRow[]>();
  let retriedUntil = 0;
  for (const row of rows) {
    const at = Date.parse(row.at);
    if (row.event === 'failed') failures.set(at, [...(failures.get(at) ?? []), row]);
    if (row.event !== 'retried') continue;
    retriedUntil = Math.max(retriedUntil, at);
    for (const time of failures.keys()) if (time <= at) failures.delete(time);
  }
  const judge = (time: number): UndoneTime => {
    const failed = failures.get(time) ?? [];
    const isTooOld = catchUp !== 'latest' && time < now - catchUp && time > retriedUntil;
    const wasStopped = STOPPED.includes(failed.at(-1)?.reason ?? '');
    return { time, failures: failed.length, wasStopped, isMissed: isTooOld || failed.length >= MOST_TRIES };
  };
  return { times: ticks.filter((time) => !done.has(time)).map(judge), settled, newest };
}

/**
 * The times that a run should do, in order. Its own time is among them however late the run is, and a person may try
 * that time again and again. A time for which the job hung goes last, since it could use up the whole step again.
 */
export function timesToRun({ times }: Undone, own?: OwnTime): number[] {
  const isOwed = ({ time, failures, isMissed }: UndoneTime) =>
    !isMissed || (time === own?.time && (own.isAsked || failures < MOST_TRIES));
  return times
    .filter(isOwed)
    .sort((one, other) => Number(one.wasStopped) - Number(other.wasStopped))
    .map(({ time }) => time);
}

/** The `settled` of the next row. `done` is the time that the row records as done, if it does. */
export function settledAfter({ times, settled, newest }: Undone, done?: number): number {
  const oldest = times.find(({ time }) => time !== done);
  return Math.max(settled, oldest ? oldest.time - MINUTE : newest);
}

/** Where the window that ends at `time` begins, so that the windows of a job have no gap and no overlap. */
export function previousTime({ crons, catchUp }: Schedule, rows: TimeRow[], time: number): number | undefined {
  const earlier = rows
    .slice(rows.findLastIndex(({ event }) => event === 'stopped') + 1)
    .filter(({ at }) => Date.parse(at) < time);
  const lastDone = latestOf(doneTimes(earlier));
  const isFirstOfCron = !earlier.some((row) => Date.parse(row.at) >= lastDone && areSameCrons(row.crons, crons));
  return lastDone > 0 && (catchUp === 'latest' || isFirstOfCron) ? lastDone : lastTick(crons, time - 1);
}

/** `Math.max` takes too few arguments for the rows of a five-minute job. */
function latestOf(times: number[]): number {
  return times.reduce((latest, time) => Math.max(latest, time), 0);
}
