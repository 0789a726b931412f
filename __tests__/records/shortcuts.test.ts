import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'lossless-json';
import { DateTime } from 'luxon';
import { parseExactly } from '../../src/records/exact-json.js';
import { parseTime } from '../../src/records/time.js';

const seeded = { seed: 7, numRuns: 2000 };

function attempt(read: (text: string) => unknown, text: string): string | undefined {
  try {
    return stringify(read(text));
  } catch (error) {
    return `refused: ${error}`;
  }
}

test('the quick way to read a JSON row gives what the lossless parser gives', () => {
  const key = fc.constantFrom('"id"', '"a b"', '"1"', '"2"', '"\\u0069d"');
  const value = fc.constantFrom(
    ...['1', '1.0', '-0', '1e3', '0.1', '1234567890123456789', '9007199254740993', '1e999', 'null', '01', '[1, 2.50]'],
    ...['""', '"1.0"', '"\\\\"', '"\\" 1"', '"\\u00e9"', '{"a":1,"a":2}'],
  );
  const members = fc.array(fc.tuple(key, fc.constantFrom(':', ': '), value), { maxLength: 3 });
  fc.assert(
    fc.property(members, (parts) => {
      const text = `{${parts.map((member) => member.join('')).join(',')}}`;
      expect(attempt(parseExactly, text)).toBe(attempt(parse, text));
    }),
    seeded,
  );
});

test('the quick way to read a time gives what Luxon gives, on days that do not exist too', () => {
  const parts = fc.tuple(
    fc.constantFrom('2026-', '2028-'),
    fc.constantFrom('00', '01', '02', '04', '06', '09', '11', '12', '13'),
    fc.constantFrom('-00', '-01', '-28', '-29', '-30', '-31', '-32'),
    fc.constantFrom('T00:00:00', 'T23:59:59.5', 'T08:30:00.123456', 'T24:00:00', 'T24:30:00', 'T08:60:00', 'T08:00:60'),
    fc.constantFrom('Z', '+09:00', '-03:30'),
  );
  fc.assert(
    fc.property(parts, (pieces) => {
      const expected = DateTime.fromISO(pieces.join(''));
      expect(parseTime(pieces.join(''), 'Asia/Tokyo')).toEqual(
        expected.isValid ? { time: expected.toMillis() } : { flaw: expect.any(String) },
      );
    }),
    seeded,
  );
});
