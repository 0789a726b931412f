import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { History } from '../../src/effects/history.js';
import { drainOrder, isStale, sendable } from '../../src/effects/queue/plan.js';
import { readProgress } from '../../src/effects/queue/progress.js';
import { projectSendTimes } from '../../src/effects/queue/projection.js';
import { keepingOrder } from '../../src/effects/queue/realign.js';
import { type QueueRow, withStates } from '../../src/effects/queue/rows.js';
import { DAY, HOUR } from '../../src/system/time/duration.js';
import { isWithin } from '../../src/system/time/hours.js';
import { dayOf, formatTime } from '../../src/system/time/time.js';
import { SEEDED } from '../tables/merge/versions.js';
import { event, NOW, queueWith, tried } from './events.js';

const FEWER_RUNS = { ...SEEDED, numRuns: 80 };
const used = (queue: number) => ({
  usage: { queue, shared: 0 },
  history: new History([]),
  account: new Map(),
  group: new Map(),
});
const UNUSED = used(0);
const fresh = { field: 'seen', within: '3d' };

interface Sketch {
  notBefore?: number;
  freshFrom?: number;
  failures?: number;
  end?: 'sent' | 'rejected' | 'doubted';
}

function rowsOf(sketches: Sketch[]): QueueRow[] {
  const items = sketches.map(({ notBefore, freshFrom }, line) => {
    return { id: `r${line}`, row: { line, start: line, end: line }, fields: {}, notBefore, freshFrom };
  });
  const events = sketches.flatMap(({ failures = 0, end }, line) => [
    ...Array.from({ length: failures }, () => tried(`r${line}`, 'failed')).flat(),
    ...(end ? tried(`r${line}`, end) : []),
  ]);
  return withStates(items, { history: new History(events), group: new Map() }, NOW);
}

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
const someTime = maybe(fc.integer({ min: -8, max: 6 }).map((halves) => NOW + (halves * DAY) / 2));
const sketches = fc.array(
  fc.record({
    notBefore: someTime,
    freshFrom: someTime,
    failures: fc.nat(2),
    end: fc.constantFrom(undefined, undefined, undefined, 'sent', 'rejected', 'doubted'),
  }),
  { maxLength: 10 },
);
const limit = maybe(fc.integer({ min: 1, max: 3 }));
const order = fc.constantFrom('attempts', 'strict', 'deadline');
const limits = fc.record({ slots: fc.subarray(['20:00', '00:00', '08:00']), 'per-run': limit, 'per-day': limit });
const hours = maybe(fc.constantFrom('08:00-22:00', '20:00-08:00'));

test('a drain takes exactly the pending, due and fresh rows: by attempts, then time, then file order', () => {
  const queue = queueWith({ fresh });
  const property = fc.property(sketches, (all) => {
    const expected = all.flatMap(({ end, failures, notBefore = 0, freshFrom = NOW }, line) =>
      end || notBefore > NOW || freshFrom < NOW - 3 * DAY ? [] : `${failures} ${notBefore} r${line}`,
    );
    expect(sendable(rowsOf(all), queue, NOW).map(({ id }) => id)).toEqual(expected.sort().map((key) => key.slice(-2)));
  });
  fc.assert(property, FEWER_RUNS);
});

test('each row is projected to the slot in which drains that go well really send it', () => {
  const slotted = limits.filter(({ slots }) => slots.length > 0);
  const property = fc.property(
    sketches,
    slotted,
    fc.record({ order, hours }),
    fc.nat(3),
    (all, settings, more, sentToday) => {
      const queue = queueWith({ ...settings, ...more, slots: [...settings.slots, '21:00'], fresh });
      const rows = rowsOf(all);
      const { 'per-run': perRun = Infinity, 'per-day': perDay = Infinity } = settings;
      const sent = new Map<string, number>();
      for (let time = NOW, spent = sentToday; time < NOW + 15 * DAY; time += HOUR) {
        const clock = new Date(time).toISOString().slice(11, 16);
        if (clock === '00:00') spent = 0;
        if (!queue.slots.includes(clock) || !isWithin(queue.hours, clock)) continue;
        const waiting = sendable(rows, queue, time).filter(({ id }) => !sent.has(id));
        const batch = waiting.slice(0, Math.max(0, Math.min(perRun, perDay - spent)));
        for (const { id } of batch) sent.set(id, time);
        spent += batch.length;
      }

      const projected = [...projectSendTimes(rows, queue, used(sentToday), NOW)];
      expect(new Map(projected.flatMap(([row, time]) => (isStale(row, queue, time) ? [] : [[row.id, time]])))).toEqual(
        sent,
      );
    },
  );
  fc.assert(property, FEWER_RUNS);
});

test('realigned rows stay where they are when they are realigned again', () => {
  const property = fc.property(sketches, limits, (all, settings) => {
    const times = (rows: QueueRow[]) => {
      const projected = projectSendTimes(rows, queueWith(settings), UNUSED, NOW);
      return rows.map((row) => ({ ...row, notBefore: row.notBefore && (projected.get(row) ?? row.notBefore) }));
    };
    const realigned = times(rowsOf(all));
    expect(times(realigned)).toEqual(realigned);
  });
  fc.assert(property, FEWER_RUNS);
});

test('realigning a strict queue leaves its order as it was', () => {
  const property = fc.property(sketches, limits, (all, settings) => {
    const queue = queueWith({ ...settings, order: 'strict' });
    const rows = rowsOf(all);
    const times = new Map(keepingOrder([...projectSendTimes(rows, queue, UNUSED, NOW)], queue));
    const realigned = rows.map((row) => ({ ...row, notBefore: row.notBefore && times.get(row) }));
    expect(drainOrder(realigned, queue).map(({ id }) => id)).toEqual(drainOrder(rows, queue).map(({ id }) => id));
  });
  fc.assert(property, FEWER_RUNS);
});

test('without slots, rows are projected to the end of a rest and then to the next opening', () => {
  const queue = queueWith({ hours: '08:00-22:00', 'per-day': 1 });
  const rest = event('r0', 'withdrawn', { until: '2026-09-10T23:00:00Z' });
  const progress = { ...UNUSED, account: new Map([['posts', new History([rest])]]) };

  const projected = projectSendTimes(rowsOf([{}, {}]), queue, progress, NOW);

  expect([...projected.values()].map((time) => formatTime(time))).toEqual([
    '2026-09-11T08:00:00Z',
    '2026-09-12T08:00:00Z',
  ]);
});

test('slots keep to the clock on the wall when it changes', () => {
  const zone = 'America/New_York';
  const queue = queueWith({ slots: ['02:30'], 'per-run': 1 }, zone);

  const projected = projectSendTimes(rowsOf([{}, {}, {}]), queue, UNUSED, Date.parse('2026-03-07T00:00:00Z'));

  expect([...projected.values()].map((time) => formatTime(time, zone))).toEqual([
    '2026-03-07T02:30:00-05:00',
    '2026-03-08T03:30:00-04:00',
    '2026-03-09T02:30:00-04:00',
  ]);
});

test("today's usage starts at the queue's own midnight, and counts what may have gone out", async () => {
  const midnight = dayOf(NOW, 'Asia/Tokyo').start;
  const events = [
    ...tried('yesterday', 'sent', midnight - 1),
    ...tried('today', 'sent', midnight),
    ...tried('open'),
    ...tried('unsure', 'doubted'),
    ...tried('deferred', 'failed'),
  ];

  expect(formatTime(midnight)).toBe('2026-09-09T15:00:00Z');
  expect((await readProgress(async () => events, queueWith({}, 'Asia/Tokyo'), NOW)).usage.queue).toBe(3);
});
