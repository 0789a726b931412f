// A job's runs as calls of the pure functions, with its records in an array.
import type { TimeRow } from '../../src/records/times.js';
import type { OwnTime, Schedule } from '../../src/schedule/owed.js';
import { previousTime, settledAfter, timesToRun, undoneTimes } from '../../src/schedule/owed.js';
import { isoTime } from '../../src/system/time/iso.js';

export interface Start {
  time: number;
  previous?: number;
  isDone: boolean;
}

export class JobModel {
  rows: TimeRow[] = [];
  readonly starts: Start[] = [];
  readonly #tries = new Map<number, number>();

  /** `succeeds` is told how often the job has been started for that time before. */
  constructor(
    public schedule: Schedule,
    private readonly succeeds: (time: number, tries: number) => boolean = () => true,
  ) {}

  /** One step, which does at most `most` times. Returns false if any of them failed. */
  step(now: number, own: OwnTime, most = Infinity): boolean {
    const tried: Start[] = [];
    while (tried.length < most) {
      const undone = undoneTimes(this.schedule, this.rows, now, own);
      const time = timesToRun(undone, own).find((owed) => !tried.some((start) => start.time === owed));
      if (time === undefined) break;
      const start = this.start(time, previousTime(this.schedule, this.rows, time));
      tried.push(start);
      const settled = isoTime(settledAfter(undone, start.isDone ? time : undefined));
      this.record(now, { event: start.isDone ? 'done' : 'failed', at: isoTime(time), settled });
    }
    return tried.every(({ isDone }) => isDone);
  }

  start(time: number, previous?: number): Start {
    const tries = this.#tries.get(time) ?? 0;
    this.#tries.set(time, tries + 1);
    this.starts.push({ time, previous, isDone: this.succeeds(time, tries) });
    return this.starts.at(-1) as Start;
  }

  /** The times that an alert names. */
  missed(now: number): number[] {
    return undoneTimes(this.schedule, this.rows, now).times.flatMap(({ time, isMissed }) => (isMissed ? time : []));
  }

  /** What a person does with the alert's second line. */
  skip(now: number, until: number): void {
    this.record(now, { event: 'skipped', at: isoTime(until), settled: isoTime(until) });
  }

  /** Keeps only the rows that a run reads at the least: the newest, and those about times that are not settled. */
  forgetSettled(): void {
    const settled = isoTime(Math.max(0, ...this.rows.map((row) => Date.parse(row.settled))));
    const lastDone = this.rows.findLast(({ event, at }) => event === 'done' && at <= settled)?.at ?? '';
    this.rows = this.rows.filter((row) => row.at >= lastDone || row.settled === settled);
  }

  private record(now: number, entry: Pick<TimeRow, 'event' | 'at' | 'settled'>): void {
    const stamp = { v: 1, id: String(this.starts.length), timestamp: isoTime(now), repository: 'acme/data' } as const;
    this.rows.push({ ...stamp, ...entry, ...this.schedule });
  }
}
