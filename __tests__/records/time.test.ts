import { expect, test } from '@jest/globals';
import { formatLike, parseTime } from '../../src/records/time.js';

test.each([
  ['2026-07-01T03:37:16Z', '2026-07-01T03:37:16Z'],
  ['2026-07-01T03:37:16.250Z', '2026-07-01T03:37:16.250Z'],
  ['2026-07-01T12:37:16.250999+09:00', '2026-07-01T03:37:16.250Z'],
  ['2026-07-01 03:37:16', '2026-06-30T18:37:16Z'],
  ['2026-07-01', '2026-06-30T15:00:00Z'],
  ['2026/7/1 8:05', '2026-06-30T23:05:00Z'],
  ['2026-07-01 03:37:16 UTC', '2026-07-01T03:37:16Z'],
  ['2026-07-01 03:37:16-05', '2026-07-01T08:37:16Z'],
  ['Wed, 01 Jul 2026 03:37:16 GMT', '2026-07-01T03:37:16Z'],
  ['1782877036', '2026-07-01T03:37:16Z'],
  ['1782877036250', '2026-07-01T03:37:16.250Z'],
])('in Tokyo, %s is %s', (text, instant) => {
  expect(parseTime(text, 'Asia/Tokyo')).toEqual({ time: Date.parse(instant) });
});

test.each(['01/02/2026', '25/12/2026 08:00', '1.2.26'])('%s is ambiguous', (text) => {
  expect(parseTime(text, 'UTC')).toEqual({ flaw: expect.stringContaining('is ambiguous') });
});

test.each(['tomorrow', '08:00', '46204', '2026', '2026-02-30', '2026-02-30T08:00:00Z', '2026-07-01 08:00 JST'])(
  '%s is not a time',
  (text) => {
    expect(parseTime(text, 'UTC')).toEqual({ flaw: expect.stringContaining('is not a time') });
  },
);

test.each([
  ['2020-01-01T00:00:00.000Z', '2026-07-01T03:37:16Z'],
  ['2020.01.01', '2026-07-01T12:37:16+09:00'],
  ['1577836800', '1782877036'],
  ['1577836800000', '1782877036000'],
])('a time that replaces %s is written %s', (sample, written) => {
  expect(formatLike(sample, Date.parse('2026-07-01T03:37:16Z'), 'Asia/Tokyo')).toBe(written);
});
