import type { RowFormat } from '../../../src/tables/row-format.js';

const MB = 2 ** 20;
const ROWS = 999_990;

export interface LargeInput {
  format: RowFormat | 'json';
  /** The base is side 0. */
  version: (side: number) => string;
}

const times = (count: number, part: (index: number) => string, separator = '') =>
  Array.from({ length: count }, (_, index) => part(index)).join(separator);
const filling = (megabytes: number, part: string) => part.repeat((megabytes * MB) / part.length - 100);
const appending = (format: RowFormat, body: () => string): LargeInput => ({
  format,
  version: (side) => body() + (side ? `${side}${format === 'csv' ? ',x' : ''}\n` : ''),
});
const json = (version: LargeInput['version']): LargeInput => ({ format: 'json', version });

/** What costs most for its size, at or near the limits. */
export const LARGE_INPUTS = {
  'nine million numbers': json((side) => `[${filling(18, '0,')}0${side ? `,${side}` : ''}]`),
  'a million numbers, all rewritten': json((side) => `[${times(ROWS, (n) => String(n * 3 + side), ',')}]`),
  'a million keys in dispute': json((side) => `{${times(ROWS, (n) => `"${n}":${side}`, ',')}}`),
  'many disputes under one long key': json(
    (side) => `{"${filling(10, 'k')}":{${times(100_000, (n) => `"${n}":${side}`, ',')}}}`,
  ),
  'a large value under 99 levels': json(
    (side) => `${'{"a": '.repeat(99)}["${filling(19, 'x ')}",${side}]${'}'.repeat(99)}`,
  ),
  'a string of escapes': json((side) => `["${filling(20, '\\n')}"${side ? `,${side}` : ''}]`),
  'nothing but brackets': json((side) => filling(20, '[') + side),
  'fifty million lines': appending('lines', () => filling(100, 'a\n')),
  'a million equal lines': appending('lines', () => `${'a'.repeat(100)}\n`.repeat(ROWS)),
  'a million lines, all rewritten': {
    format: 'lines',
    version: (side) => times(ROWS, (n) => `${`${side} ${n}`.padEnd(100)}\n`),
  },
  'a million rows with ids, all in dispute': {
    format: 'jsonl',
    version: (side) => times(ROWS, (n) => `{"id":${n + 1},"text":"${String(side).padEnd(75)}"}\n`),
  },
  'a million rows of id-like fields, all rewritten': {
    format: 'csv',
    version: (side) =>
      `${times(12, (n) => `c${n}_id`, ',')}\n${times(ROWS, (n) => `${times(12, () => String(n * 3 + side), ',')}\n`)}`,
  },
  'a million rows that each name other id-like fields': {
    format: 'jsonl',
    version: (side) => times(ROWS, (n) => `{${times(6, (field) => `"${n}${field}id":${side}`, ',')}}\n`),
  },
  'long lines that differ only at their ends': appending('lines', () =>
    times(6000, (n) => `${String(n).padStart(17_000)}\n`),
  ),
  'one line of 100 MB': appending('lines', () => `${filling(100, 'a')}\n`),
  'one new row of empty objects': {
    format: 'jsonl',
    version: (side) => (side ? `[${filling(99, '{},')}${side}]\n` : ''),
  },
  'new rows of empty objects': {
    format: 'jsonl',
    version: (side) => (side ? times(5, (n) => `[${filling(19, '{},')}${side}${n}]\n`) : ''),
  },
  'one row of escapes before its id': appending('jsonl', () => `{"text":"${filling(99, '\\n')}","id":1}\n`),
  'an id of doubled quotes': appending('csv', () => `id,text\n"${filling(99, '""')}",x\n`),
  'a cell of stray quotes': appending('csv', () => `a,b\n"${filling(99, 'a"')}a",x\n`),
  'a hundred million columns': appending('csv', () => `${filling(99, ',')}\n`),
  'as many columns, between quoted line breaks': appending(
    'csv',
    () => `${`${','.repeat(99_000)}"\n"`.repeat(1000)}\n`,
  ),
  'a thousand rows of 99,000 columns': appending('csv', () => `${','.repeat(99_000)}\n`.repeat(1000)),
  'a million quoted cells without a delimiter': {
    format: 'tsv',
    version: (side) => times(ROWS, (n) => `"${String(n).padEnd(95)}"\n`) + (side ? `${side}\n` : ''),
  },
} satisfies Record<string, LargeInput>;
