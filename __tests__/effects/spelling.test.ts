import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { datesIn } from '../../src/effects/spelling.js';
import { SEEDED } from '../tables/merge/versions.js';

const SAVED_AS = [
  'M/d/yyyy',
  'dd/MM/yyyy',
  'd.M.yy',
  'yyyy/M/d',
  'd-MMM-yy',
  'MMMM d, yyyy',
  'yyyy-MM-dd 00:00:00',
  'M/d/yy 0:00',
];

test('a date is known however a spreadsheet saves it, and is no other day', () => {
  fc.assert(
    fc.property(fc.nat(9000), fc.constantFrom(...SAVED_AS), (days, format) => {
      const day = DateTime.utc(2010, 1, 1, { locale: 'en-US' }).plus({ days });
      const [iso, nextDay] = [day, day.plus({ days: 1 })].map((one) => datesIn(one.toISODate() ?? '')?.dayFirst);
      const readings = Object.values(datesIn(day.toFormat(format)) ?? {});
      expect({ isKnown: readings.includes(iso), isNextDay: readings.includes(nextDay) }).toEqual({
        isKnown: true,
        isNextDay: false,
      });
    }),
    SEEDED,
  );
});

test.each(['launch', 'part-1', '12', '13/13/2026', 'v1.2.3', 'post-12-2026'])('%s is no date', (id) => {
  expect(datesIn(id)).toBeUndefined();
});
