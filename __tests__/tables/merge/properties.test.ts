import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mergeJson, mergeRows, withAddedRows } from '../../../src/tables/merge/index.js';
import { SEEDED, shown, versions } from './versions.js';

interface Row {
  id: number;
  text: string;
}

const awkwardText = fc.string({ unit: fc.constantFrom('a', 'é', ',', ';', '|', '\t', '"', '\n', '\r\n', ' ') });
const fate = fc.constantFrom('kept', 'dropped by both', 'ours drops', 'theirs drops', 'ours edits', 'theirs edits');
const history = fc.record({
  old: fc.array(fc.record({ text: awkwardText, fate }), { maxLength: 6 }),
  oursAdds: fc.array(awkwardText, { maxLength: 3 }),
  theirsAdds: fc.array(awkwardText, { maxLength: 3 }),
});

/** The three versions of a history in which no row is changed twice, and what they must merge to. */
const story = history.map(({ old, oursAdds, theirsAdds }) => {
  const oldRows = (...actors: string[]): Row[] =>
    old.flatMap(({ text, fate }, id) => {
      const isDone = actors.some((actor) => fate.startsWith(actor) || fate.endsWith('both'));
      if (!isDone) return { id, text };
      return fate.endsWith('edits') ? { id, text: `${text}!` } : [];
    });
  const byOurs = oursAdds.map((text, index) => ({ id: 100 + index, text }));
  const byTheirs = theirsAdds.map((text, index) => ({ id: 200 + index, text }));
  return {
    base: oldRows(),
    ours: [...oldRows('ours'), ...byOurs],
    theirs: [...oldRows('theirs'), ...byTheirs],
    merged: [...oldRows('ours', 'theirs'), ...byOurs, ...byTheirs],
    byTheirs,
  };
});

const jsonl = (rows: Row[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const delimited = (delimiter: string, end: string) => (rows: Row[]) =>
  [`id${delimiter}text`, ...rows.map(({ id, text }) => `${id}${delimiter}"${text.replaceAll('"', '""')}"`), ''].join(
    end,
  );

describe.each([
  ['JSON lines', 'jsonl', jsonl],
  ['CSV', 'csv', delimited(',', '\n')],
  ['CSV with CRLF', 'csv', delimited(',', '\r\n')],
  ['CSV with semicolons', 'csv', delimited(';', '\n')],
  ['TSV', 'tsv', delimited('\t', '\n')],
] as const)('%s', (_name, format, print) => {
  test('no row is lost, doubled, revived or respelled', () => {
    const property = fc.property(story, ({ base, ours, theirs, merged }) => {
      expect(shown(mergeRows(versions(print(base), print(ours), print(theirs)), format))).toBe(print(merged));
    });
    fc.assert(property, SEEDED);
  });

  test('wherever an append is cut off, the complete rows are kept and no others', () => {
    const property = fc.property(story, fc.nat(), ({ base, byTheirs }, position) => {
      const [before, whole] = [print(base), print([...base, ...byTheirs])];
      const cut = whole.slice(0, before.length + (position % (whole.length - before.length + 1)));
      const complete = byTheirs.map((_row, index) => print([...base, ...byTheirs.slice(0, index + 1)]));
      const expected = complete.findLast((text) => cut.startsWith(text)) ?? before;
      // JSON that lacks only its line end is whole.
      const isWhole = format === 'jsonl' && complete.includes(`${cut}\n`);

      expect(withAddedRows(Buffer.from(before), Buffer.from(cut), format).toString()).toBe(isWhole ? cut : expected);
    });
    fc.assert(property, SEEDED);
  });
});

test('a JSON array of rows merges as the rows would, in its own indentation', () => {
  const property = fc.property(story, fc.constantFrom('', '  ', '\t'), ({ base, ours, theirs, merged }, indent) => {
    const print = (rows: Row[]) => `${JSON.stringify({ rows }, null, indent)}\n`;

    expect(shown(mergeJson(versions(print(base), print(ours), print(theirs))))).toBe(print(merged));
  });
  fc.assert(property, SEEDED);
});

const { value: json } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, 'a', null),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('id', 'a', 'b'), tie('value')),
  ),
}));
const jsonText = json.map((value) => JSON.stringify(value));

test('any three JSON values merge to JSON when a side is preferred', () => {
  const property = fc.property(jsonText, jsonText, jsonText, (base, ours, theirs) => {
    expect(() => JSON.parse(shown(mergeJson(versions(base, ours, theirs), 'theirs')))).not.toThrow();
  });
  fc.assert(property, SEEDED);
});

test('a JSON change that only one side made is the result', () => {
  const property = fc.property(jsonText, jsonText, (base, changed) => {
    expect(shown(mergeJson(versions(base, changed, base)))).toBe(changed);
    expect(JSON.parse(shown(mergeJson(versions(base, base, changed))))).toEqual(JSON.parse(changed));
  });
  fc.assert(property, SEEDED);
});

test('lines without ids, repeats included, are never invented or multiplied', () => {
  const lines = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', 'd\n'), { maxLength: 6 }).map((all) => all.join(''));
  const property = fc.property(lines, lines, (base, changed) => {
    for (const sides of [
      versions(base, changed, base),
      versions(base, base, changed),
      versions(base, changed, changed),
    ]) {
      expect(shown(mergeRows(sides, 'lines')).split('\n').sort()).toEqual(changed.split('\n').sort());
    }
  });
  fc.assert(property, SEEDED);
});
