import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { isWholeJson, mergeJson, mergeRows, withAddedRows } from '../../../src/tables/merge/index.js';
import { splitRows } from '../../../src/tables/merge/row-file.js';
import { SEEDED, versions } from './versions.js';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const CELLS = [...'a1,,;|\t"""\n\n\r \xA0', 'id', 'url', '\xEF\xBB\xBF'];
const JSON_BITS = [...'{}[]:,"\\/*1-e\n \xFF\x01', '"id"', '"url"', '"\\u00', '"\\ud800"', 'null', '{"id":1}', '[1,1]'];
const soupOf = (bits: string[]) => fc.string({ unit: fc.constantFrom(...bits), maxLength: 16 });
const noise = fc.uint8Array({ maxLength: 12 }).map((bytes) => Buffer.from(bytes).toString('latin1'));
const format = fc.constantFrom('csv', 'tsv', 'jsonl', 'lines');
const prefer = fc.constantFrom(undefined, 'ours', 'theirs');

/** A text and two that are spliced from it, since unrelated texts would be refused at the door. */
function related(start: fc.Arbitrary<string>, patch: fc.Arbitrary<string>) {
  const splice = fc.tuple(fc.nat(), fc.nat(3), patch);
  return fc.tuple(start, splice, splice).map(([base, ...splices]) => {
    const [ours = '', theirs = ''] = splices.map(([position, length, text]) => {
      const at = position % (base.length + 1);
      return base.slice(0, at) + text + base.slice(at + length);
    });
    return versions(latin1(base), latin1(ours), latin1(theirs));
  });
}

const anything = fc.oneof(soupOf(CELLS), soupOf(JSON_BITS), noise);

test('splitting loses no byte', () => {
  const property = fc.property(anything, format, (text, format) => {
    const file = splitRows(latin1(text), format);

    expect([file?.mark, ...(file?.rows ?? []).map(({ content, end }) => content + end)].join('')).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test('CSV rows end where Papa Parse ends them', () => {
  const property = fc.property(soupOf(CELLS), (rest) => {
    const text = `a,b\n${rest}`;
    const ends = new Set<number>();
    Papa.parse(text, { delimiter: ',', newline: '\n', step: ({ meta }) => ends.add(meta.cursor) });
    const lengths = [...ends].map((end, index, all) => end - (all[index - 1] ?? 0));

    expect(splitRows(latin1(text), 'csv')?.rows.map(({ content, end }) => (content + end).length)).toEqual(lengths);
  });
  fc.assert(property, SEEDED);
});

test('any bytes merge as rows into lines that some side has, or conflict', () => {
  const linesOf = (bytes: Buffer) =>
    bytes
      .toString('latin1')
      .replaceAll('\xEF\xBB\xBF', '')
      .split(/\r*\n|\r+$/);
  const property = fc.property(related(anything, anything), format, prefer, (sides, format, prefer) => {
    const merged = mergeRows(sides, format, prefer);
    const known = ['', ...Object.values(sides).flatMap(linesOf)];

    if ('bytes' in merged) expect(known).toEqual(expect.arrayContaining(linesOf(merged.bytes)));
    expect(known).toEqual(expect.arrayContaining(linesOf(withAddedRows(sides.base, sides.theirs, format))));
  });
  fc.assert(property, SEEDED);
});

test('any bytes merge as JSON into JSON, or conflict', () => {
  const json = fc.json({ maxDepth: 3, stringUnit: fc.constantFrom('a', 'id', '"', ' ') });
  const patch = fc.oneof(fc.constantFrom('', ' ', '1', '1,', '"id":1,', '[],'), soupOf(JSON_BITS), noise);
  const parses = (bytes: Buffer) => {
    try {
      JSON.parse(bytes.toString('latin1'));
      return true;
    } catch {
      return false;
    }
  };
  const property = fc.property(related(json, patch), prefer, (sides, prefer) => {
    const merged = mergeJson(sides, prefer);

    expect(isWholeJson(sides.theirs)).toBe(parses(sides.theirs));
    if ('bytes' in merged) expect(parses(merged.bytes)).toBe(true);
    else if (prefer) expect(parses(sides.ours) && parses(sides.theirs)).toBe(false);
  });
  fc.assert(property, SEEDED);
});
