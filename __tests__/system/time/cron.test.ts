import { isValidCron } from '@actions/workflow-parser/model/converter/cron';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { longestGap, ticksBetween } from '../../../src/system/time/cron.js';
import { DAY, HOUR, MINUTE } from '../../../src/system/time/duration.js';

const MONDAY = Date.parse('2026-07-06T00:00:00Z');

test.each([
  ['20/15 * * * *', HOUR, [20, 35, 50].map((minutes) => minutes * MINUTE)],
  ['0 3/8 * * *', DAY, [3, 11, 19].map((hours) => hours * HOUR)],
  ['0 0 * * TUE/2', 7 * DAY, [1, 3, 5].map((days) => days * DAY)],
  ['0 0 * * MON/2', 7 * DAY, [2, 4, 7].map((days) => days * DAY)],
  ['0 0 * * SUN-SUN', 7 * DAY, [6 * DAY]],
  ['0 */48 * * *', 2 * DAY, [DAY, 2 * DAY]],
])('%s ticks when it should', (cron, span, ticks) => {
  expect(ticksBetween([{ cron }], MONDAY, MONDAY + span).map((tick) => tick - MONDAY)).toEqual(ticks);
});

function field(least: number, most: number, names: string[] = []) {
  const number = fc.integer({ min: least, max: most });
  const value = fc.oneof(
    number.map(String),
    number.map((n) => String(n).padStart(2, '0')),
    ...names.map((name) => fc.constant(name)),
  );
  const range = fc.oneof(
    fc.constant('*'),
    value,
    fc.tuple(value, value).map((ends) => ends.join('-')),
  );
  const stepped = fc.tuple(range, number).map((parts) => parts.join('/'));
  return fc.array(fc.oneof(range, stepped), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(','));
}

test("every cron that GitHub's parser accepts is read", () => {
  const crons = fc
    .tuple(field(0, 59), field(0, 23), field(1, 31), field(1, 12, ['JAN', 'jul']), field(0, 6, ['SUN', 'wed', 'Sat']))
    .map((fields) => fields.join(' '))
    .filter(isValidCron);

  fc.assert(
    fc.property(crons, (cron) => longestGap([{ cron }], MONDAY) > 0),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['0 0 31 2 *', '0 0 29 2 *'])('%s, which is rare or never, rests for a year at least', (cron) => {
  expect(longestGap([{ cron }], MONDAY)).toBeGreaterThan(365 * DAY);
});

test.each(['61 * * * *', '* * * *', '*/0 * * * *', '@daily', '0 0 L * *', '0 0 * * 5#2'])('%s is refused', (cron) => {
  expect(() => longestGap([{ cron }], MONDAY)).toThrow(`The schedule "${cron}" cannot be read`);
});
