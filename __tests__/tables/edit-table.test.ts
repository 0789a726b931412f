import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { withRows, withValues } from '../../src/tables/edit-table.js';
import { type Fields, readTable } from '../../src/tables/table.js';
import { decodeText, encodeLike } from '../../src/tables/text.js';
import { SEEDED } from './merge/versions.js';

const [OLD, NEW] = ['2026-07-01', '2026-07-02T08:00:00Z'];
const COLUMNS = ['id', 'text', 'at'];

const tableOf = (name: string, text: string) => readTable(Buffer.from(text), name, 'id');
const fieldsOf = (name: string, text: string) => tableOf(name, text).rows.map(({ fields }) => fields);

const text = fc.string({ unit: fc.constantFrom('a', 'é', ',', ';', '|', '\t', '"', '\n', ' ', OLD), maxLength: 6 });
const rows = fc.array(fc.record({ id: fc.constant('r'), text, at: fc.constant(OLD) }), { maxLength: 4 });

const file = fc
  .tuple(rows, fc.constantFrom('q.jsonl', 'q.json', ',', ';', '\t'), fc.constantFrom('\n', '\r\n'), fc.boolean())
  .map(([content, kind, newline, isEnded]) => {
    const name = kind.length > 1 ? kind : 'q.csv';
    const cells = [COLUMNS, ...content.map((row: Fields) => COLUMNS.map((column) => row[column]))];
    const written = {
      'q.jsonl': content.map((row) => JSON.stringify(row)).join(newline),
      'q.json': JSON.stringify(content, null, 2).replaceAll('\n', newline),
      'q.csv': Papa.unparse(cells, { delimiter: kind, newline }),
    };
    return { name, content, text: written[name as keyof typeof written] + (isEnded ? newline : '') };
  });

test('a file reads back as its rows followed by the added ones', () => {
  const property = fc.property(file, rows, ({ name, content, text }, added) => {
    fc.pre(added.length > 0);
    expect(fieldsOf(name, withRows(tableOf(name, text), added))).toEqual([...content, ...added]);
  });
  fc.assert(property, SEEDED);
});

test('replacing a time changes that field of that row, and no other byte', () => {
  const property = fc.property(file, fc.nat(3), ({ name, content, text }, place) => {
    const table = tableOf(name, text);
    const edited = withValues(table, 'at', new Map(table.rows.slice(place, place + 1).map((row) => [row, NEW])));
    expect(fieldsOf(name, edited)).toEqual(content.map((row, index) => (index === place ? { ...row, at: NEW } : row)));
    expect(edited.replace(NEW, OLD)).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['q.csv', '', 'id,text\nb,c\n'],
  ['q.csv', 'text;id;at\r\n', 'text;id;at\r\nc;b;\r\n'],
  ['q.csv', 'id,text\ra,b\r', 'id,text\ra,b\rb,c\r'],
  ['q.csv', 'ID,Text\n', 'ID,Text\nb,c\n'],
  ['q.jsonl', '{"ID":"a","Text":""}\n', '{"ID":"a","Text":""}\n{"ID":"b","Text":"c"}\n'],
  ['q.tsv', '', 'id\ttext\nb\tc\n'],
  ['q.json', '[\n\t{"id": "a"}\n]\n', '[\n\t{"id": "a"},\n\t{"id":"b","text":"c"}\n]\n'],
  ['q.jsonl', '{"id":"a"}\r\n{"id":', '{"id":"a"}\r\n{"id":\r\n{"id":"b","text":"c"}\r\n'],
])('a row added to %s, %j, is written as the file is', (name, before, after) => {
  expect(withRows(tableOf(name, before), [{ id: 'b', text: 'c' }])).toBe(after);
});

test('a field for which a CSV has no column is refused rather than dropped', () => {
  expect(() => withRows(tableOf('q.csv', 'id,at\n'), [{ id: 'b', text: 'c' }])).toThrow('has no column `text`');
});

test('a file is written back in the encoding that it had', () => {
  const utf16 = () => Buffer.from('\uFEFFé', 'utf16le');
  const files = [Buffer.from('é'), Buffer.from('\uFEFFé'), utf16(), utf16().swap16()];

  expect(files.map((bytes) => encodeLike(bytes, decodeText(bytes, 'q.csv')))).toEqual(files);
});

test('two fields that fit one column are refused rather than folded', () => {
  expect(() => withRows(tableOf('q.csv', 'ID\n'), [{ id: 'a', Id: 'b' }])).toThrow('has no column `id`');
});

test.each([
  ['q.csv', 'notBefore', `ID,Not Before\na,${OLD}\n`],
  ['q.jsonl', 'plan.at', `{"id":"a","n":-Infinity,"m":[NaN],"Plan":{"\\u0041t":"${OLD}"}}\n`],
])('in %s, %s is replaced however the row spells it', (name, field, text) => {
  const table = tableOf(name, text);

  expect(withValues(table, field, new Map(table.rows.map((row) => [row, NEW])))).toBe(text.replace(OLD, NEW));
});
