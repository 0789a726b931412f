import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { HOUR } from '../../../src/system/time/duration.js';
import { clockAt, isWithin, nextOpening, timeOutside } from '../../../src/system/time/hours.js';
import { parseRetryAfter } from '../../../src/system/time/retry-after.js';
import { SEEDED } from '../../tables/merge/versions.js';

const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

test('openings and closed time are what a watch on the wall shows, also when the clocks change', () => {
  const zone = 'America/New_York';
  const days = fc.constantFrom('2026-03-07', '2026-07-01').map(Date.parse);
  const property = fc.property(
    days,
    fc.nat(48),
    fc.nat(23),
    fc.integer({ min: 1, max: 23 }),
    (day, offset, from, length) => {
      const hours = { from: clock(from), to: clock((from + length) % 24) };
      const start = day + offset * HOUR;
      const ticks = Array.from({ length: 50 }, (_, index) => start + index * HOUR);
      const open = ticks.filter((tick) => isWithin(hours, clockAt(tick, zone)));

      expect(nextOpening(hours, start, zone)).toBe(open[0]);
      expect(timeOutside(hours, start, start + 50 * HOUR, zone)).toBe((50 - open.length) * HOUR);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('hours begin at their first minute, end before their last, and may cross midnight', () => {
  const clocks = ['00:00', '07:59', '08:00', '21:59', '22:00'];
  const within = (from: string, to: string) => clocks.filter((one) => isWithin({ from, to }, one));

  expect(within('08:00', '22:00')).toEqual(['08:00', '21:59']);
  expect(within('22:00', '08:00')).toEqual(['00:00', '07:59', '22:00']);
  expect(within('00:00', '24:00')).toEqual(clocks);
});

const NOW = Date.parse('2026-07-01T08:00:00Z');

test.each([
  '1h',
  '3600',
  '3600\r',
  '3599.9999',
  'Wed, 01 Jul 2026 09:00:00 GMT',
  '2026-07-01T18:00:00.000000+09:00',
  '1782896400',
])('a wait of %j ends in an hour', (text) => expect(parseRetryAfter(text, NOW)).toBe(NOW + HOUR));

test.each(['', '-1', 'soon 1', '2026-07-01 09:00', '1782896400000'])('%j is no wait', (text) => {
  expect(parseRetryAfter(text, NOW)).toBeUndefined();
});
