import { isJsonPath, rowFormatOf } from '../tables/row-format.js';
import { openBytes, readable } from './bytes.js';
import { isIdLike, MAX_ID_FIELDS } from './id-fields.js';
import { splitRows } from './row-file.js';

// A merge keeps every byte, and so reads JSON with a scanner. Counting needs none, and the native parser is what keeps
// it a small part of a run.

export type Pair<T> = [before: T, after: T];

export interface Rows {
  /** What each says, without its layout. */
  contents: string[];
  /** The fields of one row that may be its id, the likeliest first. */
  idFieldsAt: (place: number) => string[];
  valuesOf: (field: string) => unknown[];
  /** Whatever is not a row. */
  rest?: string;
}

/** A row of JSON, and the place in its document of the array that holds it. */
type Element = { list: string; value: unknown };
type Members = Record<string, unknown>;

/** How many objects deep an API may wrap its rows, as in `data.search.nodes`. */
const MOST_WRAPPERS = 4;

/** Undefined for a file that has no rows, or is not what its name says. */
export function rowsIn(path: string, versions: Pair<Buffer>): Pair<Rows> | undefined {
  const format = rowFormatOf(path);
  if (format === 'csv' || format === 'tsv') {
    const [before, after] = both(versions, (bytes) => tableRows(bytes, format));
    return before && after && [before, after];
  }
  if (!format && !isJsonPath(path)) return undefined;
  const texts = both(versions, (bytes) => withLongNumbersQuoted(readable(openBytes(bytes).text)));
  return (
    (format ? undefined : unlessMalformed(() => documentRows(texts))) ?? unlessMalformed(() => both(texts, lineRows))
  );
}

export function linesIn(versions: Pair<Buffer>): Pair<Rows> {
  return both(versions, (bytes) => {
    const contents = bytes.toString('latin1').split(/\r?\n/);
    return { contents: contents.at(-1) ? contents : contents.slice(0, -1), idFieldsAt: () => [], valuesOf: () => [] };
  });
}

function tableRows(bytes: Buffer, format: 'csv' | 'tsv'): Rows | undefined {
  const file = splitRows(bytes, format);
  if (!file || file.unclosed) return undefined;
  const columns = file.hasHeader ? file.columns : [];
  const rows = file.rows.slice(file.hasHeader ? 1 : 0).filter(({ content }) => content.trim());
  return {
    contents: rows.map(({ content }) => content),
    idFieldsAt: () => idFieldsAmong(columns),
    valuesOf: (field) => rows.map((row) => (field === 'id' ? row.id : file.idFieldsOf(row).get(field))),
    rest: columns.join('\n'),
  };
}

function lineRows(text: string): Rows {
  return elementRows(text.split('\n').flatMap((line) => (line.trim() ? { list: '', value: JSON.parse(line) } : [])));
}

/** The elements of its arrays, or where neither version has any, its members. */
function documentRows(texts: Pair<string>): Pair<Rows> {
  const documents = both(texts, (text): unknown => JSON.parse(text.trim() || '{}'));
  const listed = both(documents, (document) => {
    const elements: Element[] = [];
    const rest = JSON.stringify(takeElements(document, [], elements));
    return { ...elementRows(elements), rest };
  });
  const isFlat = (document: unknown) => isObject(document) && !Object.values(document).some(Array.isArray);
  const hasMembers = documents.every(isFlat) && listed.every(({ contents }) => contents.length === 0);
  return hasMembers ? both(documents as Pair<Members>, memberRows) : listed;
}

/** Moves a value's rows to `elements`, and returns what is left. Further in, an array of plain values is only a field. */
function takeElements(value: unknown, keys: string[], elements: Element[]): unknown {
  if (Array.isArray(value) && (keys.length < 2 || isObject(value[0]))) {
    // Shortened, since each row gets a copy.
    const list = keys.map((key) => key.slice(0, 40)).join('.');
    for (const element of value) elements.push({ list, value: element });
    return [];
  }
  if (!isObject(value) || keys.length === MOST_WRAPPERS) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, takeElements(inner, [...keys, key], elements)]),
  );
}

function elementRows(elements: Element[]): Rows {
  // A row without the field gets a value that equals no other, so that a list of links does not spoil a list of fires.
  const idOf = ({ list, value }: Element, field: string) =>
    isObject(value) && field in value ? `${list}\0${JSON.stringify(value[field])}` : Symbol();
  return {
    contents: elements.map(({ list, value }) => `${list}\0${JSON.stringify(value)}`),
    idFieldsAt(place) {
      const value = elements[place]?.value;
      return isObject(value) ? idFieldsAmong(Object.keys(value)) : [];
    },
    valuesOf: (field) => elements.map((element) => idOf(element, field)),
  };
}

function memberRows(members: Members): Rows {
  const keys = Object.keys(members).map((key) => JSON.stringify(key));
  const contents = Object.values(members).map((value, place) => keys[place] + JSON.stringify(value));
  return { contents, idFieldsAt: () => ['key'], valuesOf: () => keys };
}

function idFieldsAmong(names: string[]): string[] {
  return names
    .filter(isIdLike)
    .sort((one, other) => Number(other === 'id') - Number(one === 'id'))
    .slice(0, MAX_ID_FIELDS);
}

/** The parser would round two long ids to one number, and refuse Python's NaN. */
function withLongNumbersQuoted(json: string): string {
  if (!/[:,[]\s*-?(\d{16}|NaN|Infinity)/.test(json)) return json;
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<![\d.])(-?(?:\d{16,}(?![\d.eE])|NaN|Infinity))/g;
  return json.replace(tokens, (token, number) => (number ? `"${number}"` : token));
}

function isObject(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function both<T, U>([before, after]: Pair<T>, read: (version: T) => U): Pair<U> {
  return [read(before), read(after)];
}

function unlessMalformed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
