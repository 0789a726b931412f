import { guessDelimiter, recordsIn } from '../csv-syntax.js';
import { isJsonPath, rowFormatOf } from '../row-format.js';
import { openBytes, readable } from './bytes.js';
import { isIdLike, MAX_ID_FIELDS } from './id-fields.js';

export type Pair<T> = [before: T, after: T];

export interface Rows {
  /** The content of each row, without its layout. */
  contents: string[];
  /** The fields of one row that may be its id, the most likely first. */
  idFieldsAt: (place: number) => string[];
  valuesOf: (field: string) => unknown[];
  /** Everything in the file that is not a row, such as a header. */
  nonRows?: string;
}

/** Called with a number of rows before they are read. Throws once the total has passed a limit. */
export type RowCounter = (more: number) => void;

/** A row of JSON. `list` is the path of the array that holds the row. */
type Element = { list: string; value: unknown };
type Members = Record<string, unknown>;

/** How many objects deep an API may wrap its rows, as in `data.search.nodes`. */
const MOST_WRAPPERS = 4;

/** Undefined if the file's extension is not a format with rows, or the content does not parse as that format. */
export function rowsIn(path: string, versions: Pair<Buffer>, count: RowCounter): Pair<Rows> | undefined {
  const format = rowFormatOf(path);
  if (!format && !isJsonPath(path)) return undefined;
  const texts = both(versions, (bytes) => readable(openBytes(bytes).text));
  const each = (read: (text: string) => Rows) => unlessUnreadable(() => both(texts, read));
  if (format === 'csv') return each((text) => tableRows(text, guessDelimiter(text) ?? ',', count));
  if (format === 'tsv') return each((text) => tableRows(text, '\t', count));
  return (!format && unlessUnreadable(() => documentRows(texts, count))) || each((text) => lineRows(text, count));
}

export function linesIn(versions: Pair<Buffer>, count: RowCounter): Pair<Rows> | undefined {
  const read = (bytes: Buffer): Rows => {
    const contents = bytes.toString('latin1').split(/\r?\n/);
    count(contents.length);
    return { contents: contents.at(-1) ? contents : contents.slice(0, -1), idFieldsAt: () => [], valuesOf: () => [] };
  };
  return unlessUnreadable(() => both(versions, read));
}

function tableRows(text: string, delimiter: string, count: RowCounter): Rows {
  const records: string[][] = [];
  for (const { cells } of recordsIn(text, '', delimiter)) {
    count(1);
    if (cells.some((cell) => cell.trim())) records.push(cells);
  }
  // A header may name columns after years, so only a number in the first cell shows that there is no header.
  const hasHeader = !/^[-+]?\d/.test(records[0]?.[0] ?? '');
  const columns = (hasHeader && records.shift()?.map((name) => name.trim())) || [];
  return {
    contents: records.map((cells) => cells.join('\0')),
    idFieldsAt: () => idFieldsAmong(columns),
    valuesOf: (field) => records.map((cells) => cells[columns.indexOf(field)]),
    nonRows: columns.join('\0'),
  };
}

function lineRows(text: string, count: RowCounter): Rows {
  const lines = text.split('\n').filter((line) => line.trim());
  count(lines.length);
  return elementRows(lines.map((line) => ({ list: '', value: parseExactly(line) })));
}

/** A document's rows are the elements of its arrays. If neither version has any, they are its top-level members. */
function documentRows(texts: Pair<string>, count: RowCounter): Pair<Rows> {
  const documents = both(texts, (text) => parseExactly(text.trim() || '{}'));
  const listed = both(documents, (document) => {
    const elements: Element[] = [];
    const nonRows = JSON.stringify(takeElements(document, [], elements, count));
    return { ...elementRows(elements), nonRows };
  });
  const isFlat = (document: unknown) => isObject(document) && !Object.values(document).some(Array.isArray);
  const hasMembers = documents.every(isFlat) && listed.every(({ contents }) => contents.length === 0);
  return hasMembers ? both(documents as Pair<Members>, memberRows) : listed;
}

/** Moves the rows in `value` to `elements`, and returns what is left. A deep array of plain values is not rows. */
function takeElements(value: unknown, keys: string[], elements: Element[], count: RowCounter): unknown {
  if (Array.isArray(value) && (keys.length < 2 || isObject(value[0]))) {
    count(value.length);
    // The keys are shortened, because every row gets a copy of this path.
    const list = keys.map((key) => key.slice(0, 40)).join('.');
    for (const element of value) elements.push({ list, value: element });
    return [];
  }
  if (!isObject(value) || keys.length === MOST_WRAPPERS) return value;
  const members = Object.entries(value);
  count(keys.length === 0 ? members.length : 1);
  return members.map(([key, inner]) => [key, takeElements(inner, [...keys, key], elements, count)]);
}

function elementRows(elements: Element[]): Rows {
  // A row without the field gets a unique value, so that a second list without ids does not disqualify the field.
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
  const idFirst = (one: string, other: string) => Number(other === 'id') - Number(one === 'id');
  return names.filter(isIdLike).sort(idFirst).slice(0, MAX_ID_FIELDS);
}

/** Quotes long integers so that two ids are not rounded to one number, and quotes Python's NaN so that it parses. */
function parseExactly(json: string): unknown {
  if (!/[:,[]\s*-?(\d{16}|NaN|Infinity)/.test(json)) return JSON.parse(json);
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<![\d.])(-?(?:\d{16,}(?![\d.eE])|NaN|Infinity))/g;
  return JSON.parse(json.replace(tokens, (token, number) => (number ? `"${number}"` : token)));
}

function isObject(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function both<T, U>([before, after]: Pair<T>, read: (version: T) => U): Pair<U> {
  return [read(before), read(after)];
}

function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
