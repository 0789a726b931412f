import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { History } from '../../src/effects/history.js';
import type { EffectEvent } from '../../src/records/events.js';
import { DAY, MINUTE } from '../../src/system/time/duration.js';
import { SEEDED } from '../tables/merge/versions.js';
import { event, NOW, tried } from './events.js';

const KEYS = ['a', 'b', 'c'];

const key = fc.constantFrom(...KEYS);
const outcome = fc.constantFrom(undefined, 'sent', 'rejected', 'failed', 'withdrawn', 'doubted', 'reset');
const anyEvents = fc
  .array(fc.tuple(key, outcome), { maxLength: 8 })
  .map((tries) => tries.flatMap(([row, end]) => tried(row, end)));
const inAnyOrder = anyEvents.chain((events) => fc.shuffledSubarray(events, { minLength: events.length }));
const anyTime = fc.integer({ min: NOW, max: NOW + 20 * MINUTE });

const statusOf = (events: EffectEvent[], now = NOW, maxAttempts?: number) =>
  new History(events, maxAttempts).stateOf('a', now).status;

test('a row is sent exactly when a success is recorded, whatever else is and in whatever order', () => {
  const property = fc.property(inAnyOrder, anyTime, (events, now) => {
    expect(statusOf(events, now, 2) === 'sent').toBe(events.some((one) => one.key === 'a' && one.event === 'sent'));
  });
  fc.assert(property, SEEDED);
});

test('a claim without an outcome keeps its row from being sent again, and counts towards limits', () => {
  const property = fc.property(inAnyOrder, fc.nat(16), anyTime, (others, place, now) => {
    const history = new History(others.toSpliced(place, 0, ...tried('a')), 2);
    expect(['claimed', 'in-doubt', 'sent']).toContain(history.stateOf('a', now).status);
    const mayHaveGone = KEYS.filter((row) => /claimed|in-doubt|sent/.test(history.stateOf(row, now).status));
    expect(history.sendTimes(true)).toHaveLength(mayHaveGone.length);
  });
  fc.assert(property, SEEDED);
});

test('events that stand twice, pushed and also rescued, change nothing', () => {
  const twice = anyEvents.chain((events) => fc.tuple(fc.constant(events), fc.shuffledSubarray(events)));
  const property = fc.property(twice, key, anyTime, ([events, again], row, now) => {
    expect(new History([...events, ...again], 2).stateOf(row, now)).toEqual(new History(events, 2).stateOf(row, now));
  });
  fc.assert(property, SEEDED);
});

test('an outage of any length exhausts no row, during it or after', () => {
  const property = fc.property(fc.array(key), fc.integer({ min: 2, max: 5 }), (failures, maxAttempts) => {
    const events = [...tried('before', 'sent'), ...failures.flatMap((row) => tried(row, 'failed'))];
    expect(statusOf(events, NOW, 1)).toBe('pending');
    expect(statusOf([...events, ...tried('after', 'sent')], NOW, maxAttempts)).toBe('pending');
  });
  fc.assert(property, SEEDED);
});

test('failures with other rows sent between them exhaust a row at the limit, until it is reset', () => {
  const rounds = (count: number) =>
    Array.from({ length: count }, (_, round) => [...tried('a', 'failed'), ...tried(`other${round}`, 'sent')]).flat();

  expect([statusOf(rounds(2), NOW, 3), statusOf(rounds(3), NOW, 3)]).toEqual(['pending', 'exhausted']);
  expect(statusOf([...rounds(3), event('a', 'reset')], NOW, 3)).toBe('pending');
});

test('imported rows are no sign that the platform works', () => {
  const events = [...tried('a', 'failed'), event('imported', 'sent'), ...tried('a', 'failed')];

  expect(statusOf(events, NOW, 2)).toBe('pending');
});

test('a claim is in doubt from ten minutes past its deadline', () => {
  const events = tried('a');

  expect([statusOf(events, NOW + 11 * MINUTE), statusOf(events, NOW + 11 * MINUTE + 1)]).toEqual([
    'claimed',
    'in-doubt',
  ]);
});

test('a send counts on the day of its claim, however late it was settled', () => {
  expect(new History(tried('a', 'sent', NOW - DAY)).sendTimes()).toEqual([NOW - DAY]);
});
