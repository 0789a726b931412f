import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { UsageError } from '../../src/system/messages/problem.js';
import { parseTime } from '../../src/system/time/time.js';
import { rowJson, withRows, withValues } from '../../src/tables/edit-table.js';
import { readItems } from '../../src/tables/items.js';
import { readTable } from '../../src/tables/table.js';

const SEEDED = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };
const NAMES = fc.constantFrom('q.jsonl', 'q.json', 'q.csv', 'q.tsv');
const TIME = '2027-01-01T00:00:00Z';
const PIECES = [
  ...'{}[]",;:\t\n\r\\ a1-é😀\uFEFF',
  'id',
  'At',
  '"id":',
  'NaN',
  'Infinity',
  '__proto__',
  '//',
  '/*',
  '2026-07-01',
];
const SOUND = [
  '{"id":"a","at":"2026-07-01","n":[1,{"b":NaN}]}\n{"ID":2,"at":20260701}\n',
  '[{"id":"a","at":"2026-07-01"},\n{"id":"b\\"","at":1782877036}]',
  'id,text,at\r\na,"b, ""c""",2026-07-01\r\nd,2026-07-01,2026-07-01\r\n',
];

const soup = (maxLength: number) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength, size: 'max' });
const damaged = fc
  .tuple(fc.constantFrom(...SOUND), fc.nat(70), fc.nat(3), soup(3))
  .map(([text, at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length));
const bytes = fc.oneof(fc.uint8Array(), ...[soup(40), damaged, damaged].map((text) => text.map((t) => Buffer.from(t))));

function read(content: Uint8Array, name: string) {
  const table = readTable(content, name, 'id');
  return { table, ...readItems(table, { id: 'id', notBefore: 'at', timezone: 'UTC' }) };
}

test('any bytes give rows that can be passed on and rewritten, or an error that names the file', () => {
  const property = fc.property(bytes, NAMES, (content, name) => {
    let found: ReturnType<typeof read>;
    try {
      found = read(content, name);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      expect((error as UsageError).what).toContain(name);
      return;
    }
    const { table, items, malformed, repeated } = found;
    expect(items.length + malformed.length + repeated.length).toBe(table.rows.length);
    for (const { fields } of items) JSON.parse(rowJson(fields));
    const timed = items.filter(({ notBefore }) => notBefore !== undefined);
    const moved = withValues(table, 'at', new Map(timed.map(({ row }) => [row, TIME])));
    expect(read(Buffer.from(moved), name).items.map(({ id, notBefore }) => [id, notBefore])).toEqual(
      items.map(({ id, notBefore }) => [id, notBefore && Date.parse(TIME)]),
    );
    if (items.length > 0)
      expect(read(Buffer.from(withRows(table, [{ id: 'new' }])), name).table.rows.length).toBe(table.rows.length + 1);
  });
  fc.assert(property, SEEDED);
});

test('a long CSV reads back as it was written, wherever its rows end', () => {
  const cell = fc.tuple(soup(4), fc.constantFrom(1, 1, 999, 9000)).map(([text, times]) => `${text.repeat(times)}.`);
  const rows = fc.array(fc.record({ id: fc.constant('a'), text: cell }), { minLength: 5, maxLength: 12 });
  const property = fc.property(rows, fc.constantFrom('\n', '\r\n'), (written, newline) => {
    const table = readTable(Buffer.from(Papa.unparse(written, { newline })), 'q.csv', 'id');
    expect(table.rows.map(({ fields }) => fields)).toEqual(written);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('any text is a time or is named as none', () => {
  const unit = fc.constantFrom(...' ,-/:+TZ', '2026', '07', '1', '08:00', 'Jul', 'Wed', 'PM', 'UTC', '2026-07-01');
  const property = fc.property(fc.string({ unit }), (text) => {
    const parsed = parseTime(text, 'UTC');
    return 'flaw' in parsed ? parsed.flaw.includes(text) : Number.isFinite(parsed.time);
  });
  fc.assert(property, SEEDED);
});
