import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { recordsIn } from '../../src/tables/csv-syntax.js';
import { MAX_ROW_LENGTH } from '../../src/tables/table-limits.js';
import { SEEDED } from './merge/versions.js';

const cellsIn = (text: string) => [...recordsIn(text, 'a.csv', ',')].map(({ cells }) => cells);
/** The reader takes a CR at the end of a row's last cell for part of a CRLF. */
const withoutLastCr = (cells: string[]) => cells.with(-1, String(cells.at(-1)).replace(/\r$/, ''));

test.each(['\n', '\r'] as const)(
  'with the line end %j, cells and broken quotes are read as by Papa Parse',
  (newline) => {
    const body = fc.string({ unit: fc.constantFrom(...'aé,,"" \t\u3000', newline), maxLength: 16 });
    const property = fc.property(body, (rows) => {
      const text = `a,b${newline}${rows}${newline}`;
      const { data, errors } = Papa.parse<string[]>(text, { delimiter: ',', newline });

      if (errors.length > 0) expect(() => cellsIn(text)).toThrow('has a quote that does not close');
      else expect(cellsIn(text)).toEqual(data.slice(0, -1).map(withoutLastCr));
    });
    fc.assert(property, SEEDED);
  },
);

test('a row may be as long as the limit, including its line end', () => {
  const fileWith = (length: number) => `id\n${'a'.repeat(length - 1)}\nb\n`;

  expect(cellsIn(fileWith(MAX_ROW_LENGTH))).toHaveLength(3);
  expect(() => cellsIn(fileWith(MAX_ROW_LENGTH + 1))).toThrow('line 2, is longer than 4,000,000 characters');
});
