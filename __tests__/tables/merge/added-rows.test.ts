import assert from 'node:assert/strict';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { endsMidRow, withAddedRows, withReceiptedRows } from '../../../src/tables/merge/index.js';
import type { RowFormat } from '../../../src/tables/row-format.js';
import { rows } from '../../destinations/delivery/rows.js';
import { type Entry, histories, type Item, nameOf, type Plan } from './model/histories.js';
import { rowNotations } from './model/notations.js';
import { readingsOf } from './model/readings.js';
import { SEEDED } from './versions.js';

interface Outcome {
  base: Item[];
  after: Item[];
  result: Entry[];
  /** Whether the last row has its line end, without which it may have been cut. */
  isEnded: boolean;
}

function check(plan: Plan, holds: (outcome: Outcome) => boolean): void {
  const property = fc.property(histories(plan), rowNotations(plan), ({ base, theirs: after }, notation) => {
    const [was, now] = [notation.print(base), notation.print(after)];
    const text = withAddedRows(Buffer.from(was), Buffer.from(now), notation.format as RowFormat).toString();
    const result = notation.read(text, [...base, ...after]);
    assert(holds({ base, after, result, isEnded: now.endsWith('\n') }), JSON.stringify([was, now, text]));
  });
  fc.assert(property, SEEDED);
}

const newIn = (items: Item[]) => items.filter(({ origin }) => origin === undefined).map(nameOf);

/** What is left of `all` without `part`, if it holds `part` in that order. */
function beside(part: string[], all: string[]): string[] | undefined {
  let found = 0;
  const rest = all.filter((name) => name !== part[found] || !++found);
  return found === part.length ? rest : undefined;
}

describe.each(['none', 'some', 'all'] as const)('with keys on %s of the rows', (keys) => {
  test.each(['repeated', 'distinct'] as const)('and %s texts, old rows all stay and only new ones join', (texts) => {
    check({ keys, texts }, ({ base, after, result }) => {
      const added = beside(base.map(nameOf), result.map(nameOf))?.sort();
      const readings = texts === 'distinct' ? [after] : readingsOf(base, after);
      return added !== undefined && readings.some((reading) => beside(added, newIn(reading).sort()));
    });
  });

  test('rows that were only appended or inserted are all added, in their places', () => {
    const isAll = ({ after, result, isEnded }: Outcome) =>
      !isEnded || String(result.map(nameOf)) === String(after.map(nameOf));
    check({ keys, texts: 'repeated', theirs: ['append'] }, isAll);
    check({ keys, texts: 'distinct', theirs: ['append', 'insert'] }, isAll);
  });
});

test('rows with new keys are added whatever else was done', () => {
  check(
    { keys: 'all', texts: 'repeated' },
    ({ after, result, isEnded }) => !isEnded || newIn(after).every((name) => result.map(nameOf).includes(name)),
  );
});

type Example = [name: string, format: RowFormat, before: string, after: string, expected: string];

const edited = (value: number) => `{"id":"a","n":${value}}\n`;
const grown = (add: typeof withAddedRows, before: string, after: string, format: RowFormat, except?: string[]) =>
  add(Buffer.from(before), Buffer.from(after), format, except).toString();

test.each<Example>([
  ['leave out removals', 'jsonl', rows('a'), rows('b'), rows('a', 'b')],
  ['leave out edits', 'jsonl', edited(1), edited(2) + rows('b'), edited(1) + rows('b')],
  ['leave out a torn line', 'jsonl', '', `${rows('a')}{"id":"b`, rows('a')],
  ['include whole JSON without a line end', 'jsonl', '', '{"id":"a"}', '{"id":"a"}'],
  ['leave out a CSV row that may be cut', 'csv', 'id\n', 'id\n1\n23', 'id\n1\n'],
  ['leave out an open quote', 'csv', 'id,t\n', 'id,t\n1,a\n2,"b\n', 'id,t\n1,a\n'],
  ['leave out a torn row that swallowed the next', 'csv', 'id,t\n', 'id,t\n1,"a\n2,"b"\n3,c\n', 'id,t\n3,c\n'],
  ['leave out a stack trace', 'csv', 'id,t\n', 'id,t\n1,a\nTraceback:\n', 'id,t\n1,a\n'],
  ['leave out an error page', 'jsonl', '', '<html>\n{"n":NaN}\n', '{"n":NaN}\n'],
  ['match by id although the last line is torn', 'jsonl', rows('a'), `${rows('b')}{"i`, rows('a', 'b')],
  ['double no edited row beside a torn line', 'jsonl', rows('z') + edited(1), `${edited(2)}{"i`, rows('z') + edited(1)],
  ['double no row whose id is respelled', 'csv', 'id,t\n12,a\n', 'id,t\n12.0,a\n13.0,b\n', 'id,t\n12,a\n13.0,b\n'],
  [
    'double no row that changed owner',
    'csv',
    't,user_id\na,1\nb,1\n',
    't,user_id\na,1\nb,2\n',
    't,user_id\na,1\nb,1\n',
  ],
])('added rows %s', (_name, format, before, after, expected) => {
  expect(grown(withAddedRows, before, after, format)).toBe(expected);
});

// Receipts that are already in repositories mean these results, sensible or not.
test.each<Example>([
  ['include any complete line', 'jsonl', rows('a'), `${rows('a')}<html>\n{"i`, `${rows('a')}<html>\n`],
  ['include a last null', 'jsonl', '1\n', '1\nnull', '1\nnull'],
  ['leave out a last row with NaN', 'jsonl', '1\n', '1\n[NaN]', '1\n'],
  ['leave out only what stands in the place of a row', 'lines', 'a\nb\n', 'x\ny\nb\nz\n', 'a\ny\nb\nz\n'],
  ['match ids as they are spelled', 'csv', 'id,t\n12,a\n', 'id,t\n12.0,a\n', 'id,t\n12,a\n12.0,a\n'],
  ['mind no width without a header', 'csv', '1\n', '2,a\n3,b\n', '1\n3,b\n'],
  ['are none under another header', 'csv', 'id\n1\n', 'id,t\n1,a\n2,b\n', 'id\n1\n'],
])('receipted rows %s', (_name, format, before, after, expected) => {
  expect(grown(withReceiptedRows, before, after, format)).toBe(expected);
});

test.each([withAddedRows, withReceiptedRows])('a disputed row stays as it was, or stays out if it is new', (add) => {
  expect(grown(add, edited(1), edited(2) + rows('b', 'c'), 'jsonl', ['"a"', '"c"'])).toBe(edited(1) + rows('b'));
});

test('a file ends mid-row only where that can be proved, or it is too large to tell', () => {
  const ends = (text: string, format: RowFormat) => endsMidRow(Buffer.from(text), format);
  const many = '1\n'.repeat(1_000_001);

  expect([ends('{"a"', 'jsonl'), ends('a,"b\n', 'csv'), ends(`${many}{"a"`, 'jsonl')]).toEqual([true, true, true]);
  expect([ends('{"a":1}', 'jsonl'), ends('a,b', 'csv'), ends(many, 'jsonl')]).toEqual([false, false, false]);
});
