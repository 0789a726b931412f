import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { type CronEntry, lastTick, ticksBetween } from '../../src/system/time/cron.js';
import { DAY, HOUR, MINUTE } from '../../src/system/time/duration.js';
import { JobModel } from './model.js';

const SEEDED = { seed: 28, numRuns: 30 };
const DAYS = 6;

/** Each is three days before a change of the clocks in one of the zones, or before a leap day. */
const beginnings = fc
  .constantFrom('2027-03-11', '2027-03-25', '2027-10-28', '2027-11-04', '2027-04-01', '2027-09-30', '2028-02-26')
  .map((day) => Date.parse(day));

const cron = fc.record({
  cron: fc.constantFrom(
    '30 2 * * *',
    '30 1 * * *',
    '0 22 * * *',
    '15 */3 * * *',
    '0 2,3 * * *',
    '5 9 * * 1-5',
    '0 0 29 2 *',
  ),
  timezone: fc.constantFrom(undefined, 'America/New_York', 'Europe/Berlin', 'Australia/Lord_Howe'),
});
const crons = fc.array(cron, { minLength: 1, maxLength: 3 });

/** What GitHub and people do with one scheduled time: no start at all, or several, each created and run late. */
const minutes = (most: number) => fc.nat(most).map((amount) => amount * MINUTE);
const start = fc.record({ lateMs: minutes(12 * 60), waitMs: minutes(30 * 60), isAsked: fc.boolean() });
const fates = fc.infiniteStream(fc.array(start, { maxLength: 2 }));

/** The steps of a stretch of time, in the order in which they run. A wait stands for a queue, or for a re-run. */
function stepsOf(entries: CronEntry[], from: number, until: number, stream: Iterator<object[]>) {
  const steps = entries.flatMap((entry) =>
    ticksBetween([entry], from, until).flatMap((tick) =>
      stream.next().value.map(({ lateMs, waitMs, isAsked }) => ({
        now: tick + lateMs + waitMs,
        own: { time: lastTick(isAsked ? entries : [entry], tick + lateMs) as number, isAsked },
      })),
    ),
  );
  return steps.sort((one, other) => one.now - other.now);
}

const doneTimes = (job: JobModel) => job.starts.flatMap(({ time, isDone }) => (isDone ? time : []));
const ascending = (times: number[]) => times.toSorted((one, other) => one - other);

describe('in any order of late, doubled and dropped starts', () => {
  test('every time since the first is done once and in order, and the windows meet', () => {
    const property = fc.property(
      crons,
      beginnings,
      fates,
      fc.integer({ min: 1, max: 9 }),
      (entries, from, stream, most) => {
        const job = new JobModel({ crons: entries, catchUp: 30 * DAY });
        const steps = stepsOf(entries, from, from + DAYS * DAY, stream);
        const [first, last] = [steps[0], steps.at(-1)];
        fc.pre(first !== undefined);
        for (const { now, own } of steps) job.step(now, own, most);
        job.step(last.now, last.own);

        expect(doneTimes(job)).toEqual(ticksBetween(entries, first.own.time - 1, last.now));
        expect(job.starts.slice(1).map(({ previous }) => previous)).toEqual(doneTimes(job).slice(0, -1));
      },
    );
    fc.assert(property, SEEDED);
  });

  test('with failures, each time is done once or is missed, and crons try none more than three times', () => {
    const durations = fc.constantFrom(HOUR, 20 * HOUR, 3 * DAY);
    const property = fc.property(
      crons,
      beginnings,
      fates,
      durations,
      fc.func(fc.nat(4)),
      (entries, from, stream, catchUp, failuresOf) => {
        const job = new JobModel({ crons: entries, catchUp }, (time, tries) => tries >= failuresOf(time));
        const steps = stepsOf(entries, from, from + DAYS * DAY, stream);
        const [first, last] = [steps[0], steps.at(-1)];
        fc.pre(first !== undefined);
        for (const { now, own } of steps) {
          job.step(now, own);
          job.forgetSettled();
        }

        const missed = job.missed(last.now + catchUp + 1).filter((time) => time <= last.now);
        expect(ascending([...doneTimes(job), ...missed])).toEqual(ticksBetween(entries, first.own.time - 1, last.now));
        const asked = steps.flatMap(({ own }) => (own.isAsked ? own.time : []));
        const unasked = job.starts.filter(({ time }) => !asked.includes(time));
        for (const { time } of unasked)
          expect(unasked.filter((one) => one.time === time).length).toBeLessThanOrEqual(3);
      },
    );
    fc.assert(property, SEEDED);
  });

  test('`latest` runs only the newest time, once, and its windows meet', () => {
    const property = fc.property(crons, beginnings, fates, fc.func(fc.nat(1)), (entries, from, stream, failuresOf) => {
      const job = new JobModel({ crons: entries, catchUp: 'latest' }, (time, tries) => tries >= failuresOf(time));
      for (const { now, own } of stepsOf(entries, from, from + DAYS * DAY, stream)) {
        const { length } = job.starts;
        job.step(now, own);
        for (const { time } of job.starts.slice(length)) expect(time).toBe(lastTick(entries, now));
      }

      const done = job.starts.filter(({ isDone }) => isDone);
      expect(doneTimes(job)).toEqual(ascending([...new Set(doneTimes(job))]));
      expect(done.slice(1).map(({ previous }) => previous)).toEqual(doneTimes(job).slice(0, -1));
    });
    fc.assert(property, SEEDED);
  });

  test('a changed cron owes nothing from before its first run, repeats no time, and its windows meet', () => {
    const property = fc.property(crons, crons, beginnings, fates, (before, after, from, stream) => {
      const changedAt = from + 3 * DAY;
      const job = new JobModel({ crons: before, catchUp: 30 * DAY });
      const old = stepsOf(before, from, changedAt, stream).filter(({ now }) => now < changedAt);
      for (const { now, own } of old) job.step(now, own);
      const { length } = job.starts;
      job.schedule = { ...job.schedule, crons: after };
      const steps = stepsOf(after, changedAt, from + DAYS * DAY, stream);
      fc.pre(steps.length > 0 && JSON.stringify(before) !== JSON.stringify(after));
      for (const { now, own } of steps) job.step(now, own);

      expect(doneTimes(job).slice(length)).toEqual(ticksBetween(after, steps[0].own.time - 1, steps.at(-1).now));
      expect(job.starts.slice(1).map(({ previous }) => previous)).toEqual(doneTimes(job).slice(0, -1));
    });
    fc.assert(property, SEEDED);
  });
});

describe('when the clocks change', () => {
  test('a daily cron has one time on each date, and the newest time is the same from either side', () => {
    const daily = cron.filter((entry) => /^\d+ \d+ \* \* \*$/.test(entry.cron));
    const property = fc.property(daily, beginnings, minutes(DAYS * 24 * 60), (entry, from, later) => {
      const ticks = ticksBetween([entry], from - DAY, from + DAYS * DAY);
      const dates = ticks.map((tick) => DateTime.fromMillis(tick, { zone: entry.timezone ?? 'UTC' }).toISODate());

      expect(dates.slice(1).map((date, index) => Date.parse(date) - Date.parse(dates[index]))).toEqual(
        dates.slice(1).map(() => DAY),
      );
      expect(lastTick([entry], from + later)).toBe(ticks.findLast((tick) => tick <= from + later));
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test('02:30 in spring is 03:00, as on GitHub', () => {
    const entry = { cron: '30 2 * * *', timezone: 'America/New_York' };

    expect(lastTick([entry], Date.parse('2027-03-14T03:05:00-04:00'))).toBe(Date.parse('2027-03-14T03:00:00-04:00'));
  });
});
