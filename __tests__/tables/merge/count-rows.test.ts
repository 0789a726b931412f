import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countRows } from '../../../src/tables/merge/index.js';
import { SEEDED } from './versions.js';

const count = (path: string, before: string, after: string) =>
  countRows(path, [Buffer.from(before), Buffer.from(after)], () => {});
const lines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

type Row = { id: number; text: string };

test.each<[string, string, (rows: Row[]) => string]>([
  ['an array', 'a.json', (rows) => JSON.stringify(rows, null, 2)],
  ['a wrapped array', 'a.json', (rows) => JSON.stringify({ data: { search: { nodes: rows } }, links: ['a'] })],
  [
    'rows with another id',
    'a.json',
    (rows) => JSON.stringify(rows.map(({ id, text }) => ({ owner_id: 1, UniqueId: id, text }))),
  ],
  [
    'an object by key',
    'a.json',
    (rows) => JSON.stringify(Object.fromEntries(rows.map(({ id, text }) => [id, { text, tags: ['a'] }]))),
  ],
  ['JSON lines', 'a.jsonl', lines],
  ['JSON lines in a .json', 'a.json', lines],
  ['long ids', 'a.jsonl', (rows) => lines(rows).replace(/^\{"id":/gm, '$&1234567890123456789')],
  [
    'CSV from a spreadsheet',
    'a.csv',
    (rows) => `\uFEFFslug;text\r\n${rows.map(({ id, text }) => `${id};${quoted(text)}\r\n`).join('')}`,
  ],
])('what was done to %s is what is counted', (_name, path, write) => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', ',', ';', '"', '\n', '\\', ' ') });
  const fate = fc.constantFrom('kept', 'added', 'changed', 'removed');
  fc.assert(
    fc.property(fc.array(fc.record({ text, fate })), (drawn) => {
      const kept = { text: '', fate: 'kept' };
      const all = [kept, kept, ...drawn].map((row, id) => ({ ...row, id }));
      const before = all.flatMap(({ id, text, fate }) => (fate === 'added' ? [] : { id, text }));
      const after = all.flatMap(({ id, text, fate }) =>
        fate === 'removed' ? [] : { id, text: fate === 'changed' ? `${text}!` : text },
      );
      const [added, changed, removed] = ['added', 'changed', 'removed'].map(
        (verb) => all.filter(({ fate }) => fate === verb).length,
      );

      expect(count(path, write(before), write(after.toReversed()))).toEqual({
        added,
        changed,
        removed,
        isText: false,
        hasOtherChanges: false,
      });
    }),
    SEEDED,
  );
});

test.each([
  ['an edit without ids', 'a.jsonl', '{"n":1}\n{"n":1}\n', '{"n":1}\n{"n":2}\n', { added: 1, changed: 0, removed: 1 }],
  ['a row that gained an id', 'a.json', '[1, {"n":1}]', '[1, {"id":1}]', { added: 1, changed: 0, removed: 1 }],
  ['new layout', 'a.json', '[{"a":NaN}]', '\uFEFF[\r\n {"a": NaN}\r\n]', { added: 0, changed: 0, isText: false }],
  ['a timestamp', 'a.json', '{"at":1,"rows":[{}]}', '{"at":2,"rows":[{}]}', { changed: 0, hasOtherChanges: true }],
  [
    'a timestamp beside no rows',
    'a.json',
    '{"at":1,"rows":[]}',
    '{"at":2,"rows":[]}',
    { changed: 0, hasOtherChanges: true },
  ],
  ['a list that was empty', 'a.json', '{"a":{"b":[]}}', '{"a":{"b":[{},{}]}}', { added: 2, hasOtherChanges: false }],
  ['a new file', 'a.csv', '', 'id,n\n1,2\n  \n', { added: 1, hasOtherChanges: false }],
  ['columns of years', 'a.csv', '', 'name,2020\na,1\n', { added: 1 }],
  ['new quoting', 'a.csv', 'id,n\n1,2\n', '"id","n"\r\n"1","2"', { added: 0, changed: 0, hasOtherChanges: false }],
  ['a new header', 'a.csv', 'id,n\n1,2\n', 'id,m\n1,2\n', { added: 0, hasOtherChanges: true }],
  ['text', 'a.md', 'a\nb\n', 'a\r\nc\r\n\r\nd', { added: 3, removed: 1, isText: true }],
  ['JSON with comments', 'a.json', '// a\n[]', '// b\n[]', { added: 1, removed: 1, isText: true }],
  ['nesting without end', 'a.json', '[]', '['.repeat(200_000) + ']'.repeat(200_000), { isText: true }],
])('%s', (_name, path, before, after, expected) => {
  expect(count(path, before, after)).toMatchObject(expected);
});
