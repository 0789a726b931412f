import { describe, expect, test } from '@jest/globals';
import { isMergeable, mergeRows } from '../../../src/tables/merge/index.js';
import type { RowFormat } from '../../../src/tables/row-format.js';
import { rows } from '../../destinations/delivery/rows.js';
import { shown, versions } from './versions.js';

type Example = [name: string, base: string, ours: string, theirs: string, merged: string];

const edited = (value: number) => `{"id":"a","n":${value}}\n`;
const long = (last: number, rest = '') => `{"id":123456789012345678${last}${rest}}\n`;
const examples: Partial<Record<RowFormat, Example[]>> = {
  jsonl: [
    ["the branch's additions come first", rows('a'), rows('a', 'b'), rows('a', 'c'), rows('a', 'b', 'c')],
    ['an identical addition is kept once', '', rows('a', 'b'), rows('a', 'c'), rows('a', 'b', 'c')],
    ['the only row, drained by the branch, stays gone', rows('a'), '', rows('a', 'b'), rows('b')],
    ['the only row, drained by the job, stays gone', rows('a'), rows('a', 'b'), '', rows('b')],
    ['an edited last row has one version', edited(1), edited(2), edited(1) + rows('b'), edited(2) + rows('b')],
    ['so has one without an id', '[1]\n', '[1]\n[9]\n', '[2]\n', '[2]\n[9]\n'],
    [
      'an insertion keeps its place among rows of which only some have ids',
      `[1]\n${edited(1)}[2]\n`,
      `${edited(2)}[3]\n`,
      `[0]\n[1]\n${edited(1)}[2]\n`,
      `[0]\n${edited(2)}[3]\n`,
    ],
    ['two edits conflict', edited(1), edited(2), edited(3), 'conflict: row "a" was changed in two ways'],
    [
      'two edits conflict without an id',
      '[1]\n',
      '[2]\n',
      '[3]\n',
      'conflict: row [1] has no unique `id`, and may have been changed in two ways',
    ],
    ['an edit does not revive a drained row', edited(1), '', edited(2), 'conflict: row "a" was changed in two ways'],
    ['19-digit ids are not rounded', '', long(1), long(2, ', "n": 1.0'), long(1) + long(2, ', "n": 1.0')],
    [
      'a nested id is no id',
      '',
      '{"by":{"id":1}}\n',
      '{"by":{"id":1},"n":2}\n',
      '{"by":{"id":1}}\n{"by":{"id":1},"n":2}\n',
    ],
    ['equal rows stay two', '1\n1\n', '1\n1\n2\n', '1\n1\n1\n', '1\n1\n2\n1\n'],
    ['a missing last line end joins no rows', '1', '1\n2', '1\n3', '1\n2\n3'],
    ['a byte order mark stays first', '\uFEFF1\n', '\uFEFF1\n', '\uFEFF0\n1\n', '\uFEFF0\n1\n'],
    ['a new order is kept', rows('b', 'a'), rows('b', 'a', 'c'), rows('a', 'b'), rows('a', 'b', 'c')],
  ],
  csv: [
    ['CRLF stays', 'id\r\n1\r\n', 'id\r\n1\r\n2\r\n', 'id\r\n3\r\n', 'id\r\n2\r\n3\r\n'],
    ['a file that both made has one header', '', 'id,t\n1,a\n', 'id,t\n2,b\n', 'id,t\n1,a\n2,b\n'],
    [
      'a quoted line break is no row end',
      'id,t\n',
      'id,t\n1,"a\nz"\n',
      'id,t\n2,"b\nz"\n',
      'id,t\n1,"a\nz"\n2,"b\nz"\n',
    ],
    [
      'a new column conflicts',
      'id\n1\n',
      'id,t\n1,a\n',
      'id\n1\n2\n',
      'conflict: the two sides have different columns',
    ],
    ['an open quote conflicts', 'id,t\n', 'id,t\n1,"a\n', 'id,t\n2,b\n', 'conflict: a quoted field never closes'],
  ],
  tsv: [
    ['rows match by id', 'id\tt\n1\ta\n', 'id\tt\n1\tb\n', 'id\tt\n1\ta\n2\tc\n', 'id\tt\n1\tb\n2\tc\n'],
    [
      'a field may begin with a quotation',
      '1\t"Hi" she said\n',
      '1\t"Hi" she said\n2\tb\n',
      '1\t"Hi" she said\n3\tc\n',
      '1\t"Hi" she said\n2\tb\n3\tc\n',
    ],
  ],
};

describe.each(Object.entries(examples))('in %s', (format, cases) => {
  test.each(cases)('%s', (_name, base, ours, theirs, merged) => {
    expect(shown(mergeRows(versions(base, ours, theirs), format as RowFormat))).toBe(merged);
  });
});

test('a preference settles only the row in dispute', () => {
  const sides = versions(edited(1), edited(2) + rows('b'), edited(3) + rows('c'));

  expect(shown(mergeRows(sides, 'jsonl', 'ours'))).toBe(edited(2) + rows('b', 'c'));
  expect(shown(mergeRows(sides, 'jsonl', 'theirs'))).toBe(edited(3) + rows('b', 'c'));
});

test('bytes that are not UTF-8 come back as they were', () => {
  const latin1 = (text: string) => Buffer.from(text, 'latin1');
  const merged = mergeRows(versions(latin1('é\n'), latin1('é\nÿ\n'), latin1('é\nþ\n')), 'lines');

  expect(merged).toEqual({ bytes: latin1('é\nÿ\nþ\n') });
});

test('binary files and LFS pointers are never merged', () => {
  const contents = ['a\0b', 'version https://git-lfs.github.com/spec/v1\n', 'text\n'];

  expect(contents.map((text) => isMergeable(Buffer.from(text)))).toEqual([false, false, true]);
});
