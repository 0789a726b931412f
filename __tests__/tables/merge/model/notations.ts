import fc from 'fast-check';
import type { Merged } from '../../../../src/tables/merge/bytes.js';
import { mergeJson, mergeRows } from '../../../../src/tables/merge/index.js';
import type { Side } from '../../../../src/tables/merge/sides.js';
import type { RowFormat } from '../../../../src/tables/row-format.js';
import { versions } from '../versions.js';
import type { Entry, History, Plan } from './histories.js';

/** One way to write entries as a file. */
export interface Notation {
  /** Undefined for JSON. */
  format?: RowFormat;
  print: (entries: Entry[]) => string;
  /** Throws unless the text is made of `known` entries, spelled as `print` spells them. */
  read: (text: string, known: Entry[]) => Entry[];
}

const keyField = fc.constantFrom('id', 'UniqueId', 'tweet_id', 'url');
const mark = fc.constantFrom('', '\uFEFF');
const awkward = fc.string({ unit: fc.constantFrom(...'aé,;|\t"\n \\]}', '\r\n'), maxLength: 4 });
const layout = fc.record({ mark, end: fc.constantFrom('\n', '\r\n'), endsLastRow: fc.boolean() });

export function rowNotations({ keys }: Plan): fc.Arbitrary<Notation> {
  const jsonl = fc
    .tuple(layout, keyField, awkward)
    .map(([style, field, tail]) =>
      rowNotation('jsonl', style, [], ({ key, text }) => JSON.stringify({ text: text + tail, [field]: key })),
    );
  const delimited = fc
    .record({
      style: layout,
      field: keyField,
      tail: awkward,
      delimiter: fc.constantFrom(...',;|\t'),
      quotesAll: fc.boolean(),
      // Without a header nothing says that a column holds keys.
      hasHeader: keys === 'none' ? fc.boolean() : fc.constant(true),
    })
    .map(({ style, field, tail, delimiter, quotesAll, hasHeader }) => {
      const quoted = (cell: string) =>
        quotesAll || /[,;|\t"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
      const line = (...cells: string[]) => cells.map(quoted).join(delimiter);
      const header = hasHeader ? [line('text', keys === 'none' ? 'note' : field)] : [];
      const format = delimiter === '\t' ? 'tsv' : 'csv';
      return rowNotation(format, style, header, ({ key = '', text }) => line(text + tail, key));
    });
  const lines = layout.map((style) => rowNotation('lines', style, [], ({ text }) => text));
  return fc.oneof(jsonl, delimited, delimited, ...(keys === 'none' ? [lines] : []));
}

function rowNotation(
  format: RowFormat,
  { mark, end, endsLastRow }: { mark: string; end: string; endsLastRow: boolean },
  header: string[],
  rowOf: (entry: Entry) => string,
): Notation {
  return {
    format,
    print(entries) {
      const lines = [...header, ...entries.map(rowOf)];
      return mark + lines.join(end) + (endsLastRow && lines.length > 0 ? end : '');
    },
    read(text, known) {
      // Where no version has a line end, the merge cannot know which kind the writers use.
      const ends = endsLastRow ? [end] : [end, '\n'];
      let rest = text;
      const take = (line: string): boolean => {
        const found = ends.find((each) => rest.startsWith(line + each)) ?? (!endsLastRow && rest === line && '');
        if (found !== false) rest = rest.slice(line.length + found.length);
        return found !== false;
      };
      if (rest.startsWith(mark)) rest = rest.slice(mark.length);
      else throw new Error('The byte order mark is gone.');
      if (!header.every(take)) throw new Error(`The header is gone from ${JSON.stringify(text)}.`);
      const entries: Entry[] = [];
      while (rest) entries.push(known.find((entry) => take(rowOf(entry))) ?? invented(rest));
      return entries;
    },
  };
}

function jsonNotations({ keys }: Plan): fc.Arbitrary<Notation> {
  const shape = fc.constantFrom('object', ...(keys === 'none' ? ['number', 'string', 'array'] : []));
  return fc
    .record({ mark, shape, field: keyField, tail: awkward, indent: fc.constantFrom('', '  '), nested: fc.boolean() })
    .map(({ mark, shape, field, tail, indent, nested }) => {
      const elementOf = ({ key, text }: Entry) =>
        ({ number: Number(text), string: text + tail, array: [text, [tail]] })[shape] ?? {
          inner: { id: text + tail },
          [field]: key,
        };
      return {
        print(entries) {
          const list = entries.map(elementOf);
          return `${mark}${JSON.stringify(nested ? { v: 1, data: [{ id: 1, list }] } : list, null, indent)}\n`;
        },
        read(text, known) {
          const value = JSON.parse(text.slice(mark.length));
          return (nested ? value.data[0].list : value).map(
            (element: unknown) =>
              known.find((entry) => JSON.stringify(elementOf(entry)) === JSON.stringify(element)) ?? invented(text),
          );
        },
      };
    });
}

function invented(text: string): never {
  throw new Error(`No version has what stands in ${JSON.stringify(text)}.`);
}

export function notations(plan: Plan): fc.Arbitrary<Notation> {
  return fc.oneof(rowNotations(plan), jsonNotations(plan));
}

const told = (...texts: string[]) => JSON.stringify(texts);

/** Writes the three versions, merges them, and reads the result. `entries` is undefined after a conflict. */
export function mergeIn({ format, print, read }: Notation, { base, ours, theirs }: History, prefer?: Side) {
  const texts = [print(base), print(ours), print(theirs)] as const;
  const merged: Merged = format ? mergeRows(versions(...texts), format, prefer) : mergeJson(versions(...texts), prefer);
  if ('conflict' in merged) return { folded: false, story: told(...texts, merged.conflict) };
  const text = merged.bytes.toString();
  return {
    entries: read(text, [...base, ...ours, ...theirs]),
    folded: merged.folded === true,
    story: told(...texts, text),
  };
}
