// GitHub's schedules at the rates that users report, and a job that sometimes fails.
import { lastTick, ticksBetween } from '../../src/system/time/cron.js';
import { DAY, HOUR, MINUTE } from '../../src/system/time/duration.js';
import { Dice } from '../soak/dice.js';
import { JobModel } from './model.js';

export const BEGINNING = Date.parse('2026-03-01');
export const CATCH_UP = { text: '3d', ms: 3 * DAY };

export const KINDS = {
  daily: { cron: '0 22 * * *', droppedPercent: 3, leastLateMs: 3 * HOUR, mostLateMs: 12 * HOUR },
  hourly: { cron: '0 * * * *', droppedPercent: 75, leastLateMs: 5 * MINUTE, mostLateMs: 80 * MINUTE },
};

export type Kind = keyof typeof KINDS;

export interface Step {
  now: number;
  createdAt: number;
  isRerun: boolean;
}

/** One run in twenty is re-run, up to a day later. */
export function planSteps(kind: Kind, days: number, seed: number): Step[] {
  const { cron, droppedPercent, leastLateMs, mostLateMs } = KINDS[kind];
  const steps = ticksBetween([{ cron }], BEGINNING, BEGINNING + days * DAY).flatMap((tick) => {
    const dice = new Dice(`${seed}/${kind}/${tick}`);
    if (dice.percent(droppedPercent)) return [];
    // GitHub gives whole seconds, and never creates a run on the very second of its time.
    const createdAt = tick + leastLateMs + dice.below((mostLateMs - leastLateMs) / MINUTE) * MINUTE + 1000;
    const first = { now: createdAt, createdAt, isRerun: false };
    return dice.percent(5)
      ? [first, { now: createdAt + (1 + dice.below(24)) * HOUR, createdAt, isRerun: true }]
      : first;
  });
  return steps.sort((one, other) => one.now - other.now);
}

/** How often the job fails for a time before it works. Of 200 times, eight fail once, one twice and one always. */
export function failuresOf(time: number, seed: number): number {
  return Number(new Dice(`${seed}/fails/${time}`).weighted({ 0: 190, 1: 8, 2: 1, 99: 1 }));
}

export interface Count {
  times: number;
  once: number;
  twice: number;
  /** Never done, and named in an alert. */
  named: number;
  /** Never done, and nobody is told. */
  skipped: number;
}

export function countTimes(kind: Kind, steps: Step[], done: number[], named: number[]): Count {
  const crons = [{ cron: KINDS[kind].cron }];
  const ticks = ticksBetween(crons, (lastTick(crons, steps[0].createdAt) as number) - 1, steps.at(-1).now);
  const count = { times: ticks.length, once: 0, twice: 0, named: 0, skipped: 0 };
  const amounts = new Map<number, number>();
  for (const time of done) amounts.set(time, (amounts.get(time) ?? 0) + 1);
  for (const tick of ticks) {
    const amount = amounts.get(tick) ?? 0;
    count[amount > 1 ? 'twice' : amount === 1 ? 'once' : named.includes(tick) ? 'named' : 'skipped']++;
  }
  return count;
}

/** The owner lets go of what an alert has named, at most once a day. A failure's own alert names its time too. */
export function simulate(kind: Kind, days: number, seed: number, hasCatchUp: boolean): Count {
  const crons = [{ cron: KINDS[kind].cron }];
  const job = new JobModel({ crons, catchUp: CATCH_UP.ms }, (time, tries) => tries >= failuresOf(time, seed));
  const steps = planSteps(kind, days, seed);
  const named: number[] = [];
  let heededAt = BEGINNING;
  for (const { now, createdAt, isRerun } of steps) {
    const time = lastTick(crons, createdAt) as number;
    if (!hasCatchUp) {
      job.start(time);
      continue;
    }
    job.step(now, { time, isAsked: isRerun });
    const missed = job.missed(now);
    named.push(...missed);
    if (missed.length > 0 && now - heededAt > DAY) {
      job.skip(now, missed.at(-1));
      heededAt = now;
    }
    job.forgetSettled();
  }
  const timesThat = (isDone: boolean) => job.starts.flatMap((start) => (start.isDone === isDone ? start.time : []));
  // With `catch-up`, only a failure that is still being tried at the end may lack the alert about missed times.
  const failed = timesThat(false).filter((time) => !hasCatchUp || time > steps.at(-1).now - CATCH_UP.ms);
  return countTimes(kind, steps, timesThat(true), [...named, ...failed]);
}
