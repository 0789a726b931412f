import { expect, test } from '@jest/globals';
import { UsageError } from '../../src/system/messages/problem.js';
import { rowJson } from '../../src/tables/edit-table.js';
import { type FieldLayout, readItems } from '../../src/tables/items.js';
import { readTable } from '../../src/tables/table.js';

function read(name: string, content: string | Buffer, layout: Partial<FieldLayout> = {}) {
  return readItems(readTable(Buffer.from(content), name, 'id'), { id: 'id', timezone: 'UTC', ...layout });
}

const ID = '1860000000000000001';
const CSV = `id,at,text\n${ID},2026-07-01,"é, ""b"""\n007,,c\n`;
const [FIRST, SECOND] = [`{"id":${ID},"at":"2026-07-01","text":"é, \\"b\\""}`, '{"id":"007","at":null,"text":"c"}'];

test.each<[string, string, string | Buffer]>([
  ['JSON lines', 'q.jsonl', `${FIRST}\n${SECOND}\n`],
  ['JSON lines from Notepad', 'q.ndjson', `\uFEFF${FIRST}\r\n\r\n  ${SECOND} `],
  ['JSON lines from PowerShell', 'q.jsonl', Buffer.from(`\uFEFF${FIRST}\r\n${SECOND}\r\n`, 'utf16le')],
  ['a hand-written array', 'q.json', `[\n  ${FIRST}, // first\n  ${SECOND},\n]`],
  ['CSV', 'q.csv', CSV],
  ['CSV from Excel', 'Q.CSV', `\uFEFF${CSV.replaceAll('\n', '\r\n')},,\r\n`],
  ['CSV that a script appended to', 'q.csv', CSV.replace('\n', '\r\n')],
  ['CSV with carriage returns', 'q.csv', CSV.replaceAll('\n', '\r')],
  ['CSV under a title', 'q.csv', `July's posts,,\n,,\n${CSV}`],
  ['CSV joined from two files', 'q.csv', CSV.replace('007', 'id,at,text\n007')],
  ['CSV with semicolons', 'q.csv', `id;at;text\n${ID};2026-07-01;"é, ""b"""\n007;;c\n`],
  [
    'CSV with capitals in its header',
    'q.csv',
    `July,,\n${CSV.replace('id,at', 'ID,A t').replace('007', 'Id,At,Text\n007')}`,
  ],
  ['JSON lines with capitals', 'q.jsonl', `${FIRST.replace('"id"', '"ID"').replace('"at"', '"At"')}\n${SECOND}`],
  ['JSON lines from Python', 'q.jsonl', `${FIRST.replace('{', '{"n":-Infinity,')}\n${SECOND.replace('null', 'NaN')}`],
  ['an array from Python', 'q.json', `[${FIRST.replace('{', '{"n":-Infinity,')},${SECOND.replace('null', 'NaN')}]`],
  ['TSV with padding', 'q.tsv', `id \tat\ttext\n ${ID}\t2026-07-01 \t"é, ""b"""\n007\t\tc\n`],
])('%s is read, with its ids as they were written', (_kind, name, content) => {
  const { items, malformed } = read(name, content, { notBefore: 'at' });

  expect(malformed).toEqual([]);
  expect(items.map(({ id, notBefore, fields }) => [id, notBefore, fields.text])).toEqual([
    [ID, Date.parse('2026-07-01'), 'é, "b"'],
    ['007', undefined, 'c'],
  ]);
});

const AROUND: Record<string, [string, string]> = {
  'q.jsonl': ['{"id":"a","at":null}\n\n', '\n{"id":"z"}\n'],
  'q.json': ['[\n{"id":"a","at":null},\n', ',\n{"id":"z"}]'],
  'q.csv': ['id,text,at\na,,\n', '\nz,,\n'],
};

test.each([
  ['q.jsonl', '{"id":"b"', 'it is not valid JSON'],
  ['q.jsonl', '{"id":"b","id":"c"}', 'it is not valid JSON'],
  ['q.jsonl', '{"id":" "}', 'it has no `id`'],
  ['q.jsonl', '{"id":"b\\nc"}', 'its id is longer than 500 characters, or holds a control character'],
  ['q.jsonl', '{"id":"b","at":{"$date":"2030-01-01"}}', '`at` of b: "an object or a list" is not a time'],
  ['q.jsonl', '{"id":"b","_at":"2030-01-01"}', 'b has `_at` in place of `at`'],
  ['q.jsonl', '{"id":"b","At":"2030-01-01","AT":null}', 'b has `At` in place of `at`'],
  ['q.jsonl', '{"id":"b","at":Infinity}', '`at` of b: "1e999" is not a time'],
  ['q.jsonl', '{"id":NaN}', 'it has no `id`'],
  ['q.csv', 'Total,1207.25,', "it is a spreadsheet's line of totals"],
  ['q.csv', 'Grand total:,"$1,207.25",', "it is a spreadsheet's line of totals"],
  ['q.json', 'null', 'it is not a JSON object'],
  ['q.csv', 'b,,01/02/2026', '`at` of b: "01/02/2026" is ambiguous'],
  ['q.csv', 'b,2030-01-01', 'it ends before its `at` column'],
  ['q.csv', 'b,one, two,2030-01-01', 'it has 4 fields where the header has 3'],
  ['q.csv', '1.86E+18,,', 'a spreadsheet rounded its id'],
  ['q.jsonl', '{"id":1.86e+18}', 'a spreadsheet rounded its id'],
])('in %s, the row %s is named by its line and the rest go on', (name, row, why) => {
  const { items, malformed } = read(name, AROUND[name]?.join(row) ?? '', { notBefore: 'at' });

  expect(items.map(({ id }) => id)).toEqual(['a', 'z']);
  expect(malformed).toMatchObject([{ reason: expect.stringContaining(`${name}, line 3: ${why}`) }]);
});

test.each<[string, string, string | Buffer, Partial<FieldLayout>]>([
  ['has a field `planedFor`. Did you mean `plannedFor`?', 'q.csv', 'id,plannedFor\na,\n', { notBefore: 'planedFor' }],
  ['has a field `linkDate`. Did you mean `link_date`?', 'q.csv', 'id,link_date\na,\n', { freshFrom: 'linkDate' }],
  ['No row of q.csv can be read', 'q.csv', 'id,at\na,1/2/2026\nb,1/3/2026\n', { notBefore: 'at' }],
  ['q.csv, line 2, has a quote that does not close', 'q.csv', 'id,text\na,"open\nb,c\n', {}],
  ['two columns named id', 'q.csv', 'id,id\na,b\n', {}],
  ['not UTF-8', 'q.csv', Buffer.from('id\ncafé\n', 'latin1'), {}],
  ['must be named .jsonl', 'q.json', '{"id":"a"}\n{"id":"b"}\n', {}],
  ['is not a JSON array', 'q.json', '{"posts":[]}', {}],
])('a mistake of the whole file is an error that says: %s', (says, name, content, layout) => {
  expect(() => read(name, content, layout)).toThrow(UsageError);
  expect(() => read(name, content, layout)).toThrow(says);
});

test.each(['q.jsonl', 'q.json', 'q.csv'])('an empty %s is an empty queue', (name) => {
  expect(read(name, '\n', { notBefore: 'at' })).toEqual({ items: [], malformed: [], repeated: [] });
});

test('a dotted path reaches into a row, and an object at its end is no time', () => {
  const rows = '{"id":"a","plan":{"at":"2026-07-01"}}\n{"id":"b","plan":{"at":{"seconds":1}}}';

  expect(read('q.jsonl', rows, { notBefore: 'plan.at' })).toMatchObject({
    items: [{ id: 'a', notBefore: Date.parse('2026-07-01') }],
    malformed: [{ id: 'b' }],
  });
});

test('a number and a string with the same digits are one id', () => {
  expect(read('q.jsonl', '{"id":7}\n{"id":"7"}').repeated).toMatchObject([
    { reason: 'q.jsonl, line 2: 7 repeats line 1' },
  ]);
});

test("a spreadsheet's last line is no row, and a row that only has such a name is one", () => {
  const rows = 'id,text,at,price\nSum,A word,,3\ntotal,,,4\nTotal,,,1207.25\n';

  expect(read('q.csv', rows)).toMatchObject({
    items: [{ id: 'Sum' }, { id: 'total' }],
    malformed: [{ reason: expect.stringContaining('q.csv, line 4') }],
  });
});

test('the exact name wins over one in another case', () => {
  expect(read('q.csv', 'ID,id\na,b\n').items).toMatchObject([{ id: 'b' }]);
});

test('a value is not taken for the header', () => {
  expect(read('q.csv', 'ID,language\n1,en\n2,id\n3,fr\n').items).toHaveLength(3);
  expect(read('q.csv', 'id\nFR\nID\n').items).toHaveLength(2);
  expect(() => read('q.csv', 'key,country\n1,ID\n2,FR\n')).toThrow('has a field `id`');
});

test('a short row is found under a header in another case', () => {
  expect(read('q.csv', 'id,text,Not Before\na,,\nb,2030-01-01\n', { notBefore: 'notBefore' }).malformed).toMatchObject([
    { reason: expect.stringContaining('it ends before') },
  ]);
});

test("Python's words become JSON, except in text", () => {
  const [item] = read('q.jsonl', '{"id":"NaN \\" NaN\\\\","n":[NaN, Infinity, -Infinity]}').items;

  expect(rowJson(item?.fields ?? {})).toBe('{"id":"NaN \\" NaN\\\\","n":[null,1e999,-1e999]}');
});
