import { readFileSync } from 'node:fs';
import { type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LosslessNumber, parse as parseLossless } from 'lossless-json';
import Papa from 'papaparse';
import { megabytes } from '../messages/phrases.js';
import { Misuse, messageOf } from '../messages/problem.js';
import { isJsonPath, rowFormatOf } from './row-format.js';
import { decodeText } from './text.js';

const MAX_TABLE_BYTES = 100 * 2 ** 20;

export type Fields = Record<string, unknown>;

export interface TableRow {
  line: number;
  /** Where it stands in the table's text, without its line end. */
  start: number;
  end: number;
  /** Each number is a `LosslessNumber`. Absent when the row is malformed. */
  fields?: Fields;
  flaw?: string;
  /** The columns that a short CSV row stops before. They read as empty. */
  lacks?: string[];
}

/** A user's file of rows: JSON lines, a JSON array, or CSV. */
export interface Table {
  name: string;
  format: 'jsonl' | 'json' | 'csv';
  text: string;
  rows: TableRow[];
  /** For CSV. */
  columns: string[];
  delimiter?: string;
}

export function readTableFile(file: string, knownColumn?: string): Table {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new Misuse(`Could not read ${file} (${messageOf(error)}).`, 'Check the path.');
  }
  return readTable(bytes, file, knownColumn);
}

/** `knownColumn` tells a CSV's header from any title above it. */
export function readTable(bytes: Uint8Array, name: string, knownColumn?: string): Table {
  if (bytes.length > MAX_TABLE_BYTES) {
    throw new Misuse(
      `${name} is past the limit of ${megabytes(MAX_TABLE_BYTES)}.`,
      'Move the rows that are done to another file.',
    );
  }
  const text = decodeText(bytes, name);
  if (text.includes('\0')) throw new Misuse(`${name} is not UTF-8 text.`, 'Save it as UTF-8.');
  const format = rowFormatOf(name);
  if (format === 'csv' || format === 'tsv')
    return { name, format: 'csv', text, ...delimitedRows(text, name, knownColumn) };
  if (isJsonPath(name)) return { name, format: 'json', text, rows: arrayRows(text, name), columns: [] };
  return { name, format: 'jsonl', text, rows: lineRows(text), columns: [] };
}

function lineRows(text: string): TableRow[] {
  const lineAt = lineCounter(text);
  return [...text.matchAll(/\S[^\r\n]*/g)].map(({ 0: row, index }) => jsonRow(row, index, lineAt(index)));
}

function arrayRows(text: string, name: string): TableRow[] {
  if (!text.trim()) return [];
  const lineAt = lineCounter(text);
  const errors: ParseError[] = [];
  const root = parseArray(text, name, errors);
  const [error] = errors;
  if (error) {
    const what = `${name}, line ${lineAt(error.offset)}, is not valid JSON (${printParseErrorCode(error.error)}).`;
    throw new Misuse(what, 'Correct it. A file with one object a line must be named .jsonl.');
  }
  if (root?.type !== 'array') throw new Misuse(`${name} is not a JSON array.`, 'Put its rows in one array at the top.');
  return (root.children ?? []).map(({ offset, length }) =>
    jsonRow(text.slice(offset, offset + length), offset, lineAt(offset)),
  );
}

function parseArray(text: string, name: string, errors: ParseError[]): ReturnType<typeof parseTree> {
  try {
    return parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    throw new Misuse(`${name} nests too deeply to read.`, 'Flatten its rows.');
  }
}

function jsonRow(text: string, start: number, line: number): TableRow {
  const row: TableRow = { line, start, end: start + text.length };
  try {
    const value = parseLossless(text, inOnePiece);
    if (text.startsWith('{')) row.fields = value as Fields;
    else row.flaw = 'it is not a JSON object';
  } catch (error) {
    row.flaw = `it is not valid JSON (${messageOf(error)})`;
  }
  return row;
}

/** The parser builds a string a character at a time, and V8 keeps that as a chain of thirty times its size. */
function inOnePiece(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? structuredClone(value) : value;
}

function delimitedRows(
  text: string,
  name: string,
  knownColumn?: string,
): Pick<Table, 'rows' | 'columns' | 'delimiter'> {
  const lineAt = lineCounter(text);
  const records: (TableRow & { cells: string[] })[] = [];
  let delimiter = rowFormatOf(name) === 'tsv' ? '\t' : ',';
  let start = 0;
  Papa.parse<string[]>(text, {
    delimitersToGuess: [',', ';', '\t', '|'],
    // So that rows which a script appended with LF, to a file that a spreadsheet saved with CRLF, stay rows.
    newline: text.includes('\n') ? '\n' : '\r',
    skipEmptyLines: 'greedy',
    step({ data, errors, meta }) {
      const raw = text.slice(start, meta.cursor);
      const skipped = /^([\s,;]*[\r\n])?/.exec(raw)?.[0].length ?? 0;
      const line = lineAt(start + skipped);
      if (errors.some(({ type }) => type === 'Quotes')) {
        throw new Misuse(
          `${name}, line ${line}, has a quote that does not close its field.`,
          'Close it, or double a quote that is text.',
        );
      }
      const cells = data.with(-1, (data.at(-1) as string).replace(/\r$/, ''));
      records.push({ line, start: start + skipped, end: start + raw.replace(/\r?\n?$/, '').length, cells });
      ({ delimiter, cursor: start } = meta);
    },
  });

  const headerAt = Math.max(
    0,
    records.findIndex(({ cells }) => cells.some((cell) => cell.trim() === knownColumn)),
  );
  const columns = records[headerAt]?.cells.map((cell) => cell.trim()) ?? [];
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (repeated) throw new Misuse(`${name} has two columns named ${repeated}.`, 'Rename one.');
  // Files that were joined have their header more than once.
  const isRow = ({ cells }: { cells: string[] }) => columns.some((column, index) => column !== cells[index]?.trim());
  const rows = records
    .slice(headerAt + 1)
    .filter(isRow)
    .map(({ cells, ...row }): TableRow => {
      const isCutOff = cells.length < columns.length && row.end === text.length;
      if (isCutOff || cells.slice(columns.length).some((cell) => cell.trim())) {
        return { ...row, flaw: `it has ${cells.length} fields where the header has ${columns.length}` };
      }
      return {
        ...row,
        lacks: columns.slice(cells.length),
        fields: Object.fromEntries(columns.flatMap((column, index) => (column ? [[column, cells[index] ?? '']] : []))),
      };
    });
  return { rows, columns, delimiter };
}

/** For offsets that only ever grow. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

/** A field by its name, or else by a dotted path. */
export function fieldValue(fields: Fields, name: string): unknown {
  return Object.hasOwn(fields, name) ? fields[name] : name.split('.').reduce<unknown>(step, fields);
}

/** A field as trimmed text. Undefined when it is absent, empty, or not a plain value. */
export function fieldText(fields: Fields, name: string): string | undefined {
  const value = fieldValue(fields, name);
  const isPlain = ['string', 'number', 'boolean'].includes(typeof value) || value instanceof LosslessNumber;
  return (isPlain && String(value).trim()) || undefined;
}

function step(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? (value as Fields)[key] : undefined;
}
