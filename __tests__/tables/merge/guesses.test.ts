import { expect, test } from '@jest/globals';
import { mergeJson, mergeRows } from '../../../src/tables/merge/index.js';
import type { Side } from '../../../src/tables/merge/sides.js';
import type { RowFormat } from '../../../src/tables/row-format.js';
import { shown, versions } from './versions.js';

type Texts = [base: string, ours: string, theirs: string];

function merge(format: RowFormat | 'json', texts: Texts, prefer?: Side) {
  return format === 'json' ? mergeJson(versions(...texts), prefer) : mergeRows(versions(...texts), format, prefer);
}

const unique = (...values: string[]) => `[${['{"UniqueId":"a"}', ...values.map((n) => `{"UniqueId":"b","n":${n}}`)]}]`;

test.each<[string, RowFormat | 'json', ...Texts]>([
  ['each side sets another of six zeros', 'json', '[0,0,0,0,0,0]', '[1,0,0,0,0,0]', '[0,0,0,0,0,2]'],
  [
    'a row without an id is deleted, and edited',
    'csv',
    'to,n\na@x,1\nb@x,1\n',
    'to,n\na@x,1\n',
    'to,n\na@x,1\nb@x,2\n',
  ],
  ['each side adds one `UniqueId` in its own way', 'json', unique(), unique('1'), unique('2')],
  ['a deleted row gets another owner', 'csv', 't,user_id\na,1\nb,1\n', 't,user_id\na,1\n', 't,user_id\na,1\nb,2\n'],
  ['a deleted row has its id respelled', 'csv', 'id,t\n12,a\n', 'id,t\n', 'id,t\n12.0,a\n'],
  ['a deleted row has its URL escaped', 'jsonl', '{"url":"a/b"}\n', '', '{"url":"a\\/b"}\n'],
  ['one key is added in two spellings', 'json', '{}', '{"é":1}', '{"\\u00e9":2}'],
  ['rows are put in two orders', 'csv', 'id\na\nb\nc\n', 'id\nb\na\nc\n', 'id\na\nc\nb\n'],
])('it is a conflict, which a preference settles, when %s', (_name, format, ...texts) => {
  expect(merge(format, texts)).toHaveProperty('conflict');
  expect([merge(format, texts, 'ours'), merge(format, texts, 'theirs')].map(shown)).toEqual(texts.slice(1));
});

test('a consumed first row is not taken for a header, nor a header dropped', () => {
  expect(merge('csv', ['ann\nbob\n', '', 'ann\nbob\ncat\n'])).toHaveProperty('conflict');
  expect(shown(merge('csv', ['url\na\n', '', 'url\na\nb\n']))).toBe('url\nb\n');
});

test('past 100,000 rows that both sides replaced, ids are not compared', () => {
  const base = `url\n${Array.from({ length: 100_001 }, (_, row) => `${row}\n`).join('')}`;

  expect(merge('csv', [base, 'url\na\n', 'url\nb\n'])).toHaveProperty('conflict');
});

test('a move is not lost where both sides made one edit to the moved row', () => {
  expect(merge('csv', ['url,n\na,1\nb,1\n', 'url,n\na,2\nb,1\n', 'url,n\nb,1\na,2\n'])).toHaveProperty('conflict');
});

test('keys in two orders are no conflict', () => {
  const texts: Texts = ['{"a":1,"b":1,"c":1}', '{"b":1,"a":2,"c":1}', '{"a":1,"c":2,"b":1}'];

  expect(shown(merge('json', texts))).toBe('{"b":1,"a":2,"c":2}');
});

test("a preference for a new order keeps the other side's edits and removals", () => {
  expect(shown(merge('lines', ['a\nb\nc\nd\n', 'd\na\nb\nc\n', 'b\nC\nd\ne\n'], 'ours'))).toBe('d\nb\nC\ne\n');
});

test('what both wrote is kept once and reported, unlike what both removed', () => {
  const folded = (bytes: string) => ({ bytes: Buffer.from(bytes), folded: true });

  expect(merge('lines', ['', 'start\nx\nend\n', 'start\ny\nend\n'])).toEqual(folded('start\nx\ny\nend\n'));
  expect(merge('json', ['{"n":5}', '{"n":6,"a":1}', '{"n":6}'])).toEqual(folded('{"n":6,"a":1}'));
  expect(merge('csv', ['id\n1\n', 'id\n2\n', 'id\n3\n'])).toEqual({ bytes: Buffer.from('id\n2\n3\n') });
});
