import { megabytes } from '../../system/messages/index.js';
import { dialectForMerge, scanRow } from '../csv-syntax.js';
import { tryParseJson } from '../json-syntax.js';
import type { RowFormat } from '../row-format.js';
import { amount } from '../table-limits.js';
import { MAX_ITEMS, MAX_JSON_BYTES, openBytes } from './bytes.js';
import { type IdFieldsOf, isDay, isIdLike, MAX_ID_FIELDS, plainId } from './id-fields.js';
import { jsonId, jsonIdFields } from './json-text.js';
import type { MergeItem } from './keyed.js';

export interface RawRow extends MergeItem {
  /** The row's line end. Only the last row can lack one. */
  end: string;
}

export interface RowFile {
  mark: string;
  rows: RawRow[];
  /** The cells of the first row, for CSV and TSV. */
  columns: string[];
  /** True if the first row is a header. */
  hasHeader: boolean;
  /** True if a quote never closes, so that the last row swallows the rest of the file. */
  unclosed: boolean;
  idFieldsOf: IdFieldsOf<RawRow>;
  /** Whether a row has the file's format, and so is not a fragment, a stack trace or an error page. */
  isWellFormed: (row: RawRow) => boolean;
}

const MAX_COLUMNS = 100_000;

export const rowLimits = (): string =>
  `${amount(MAX_ITEMS, 'lines')}, ${amount(MAX_COLUMNS, 'columns')}, or ${megabytes(MAX_JSON_BYTES)} in a line of JSON`;

/** Undefined if the file is past one of `rowLimits`. */
export function splitRows(bytes: Buffer, format: RowFormat): RowFile | undefined {
  const { mark, text } = openBytes(bytes);
  if (hasTooManyLines(text)) return undefined;
  if (format === 'csv' || format === 'tsv') return splitDelimited(mark, text, format);
  const rows: RawRow[] = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf('\n', start) + 1 || text.length;
    const row = rowOf(text.slice(start, next));
    if (format === 'jsonl' && row.content.length > MAX_JSON_BYTES) return undefined;
    if (format === 'jsonl') row.id = jsonId(row.content);
    rows.push(row);
    start = next;
  }
  return {
    mark,
    rows,
    columns: [],
    hasHeader: false,
    unclosed: false,
    idFieldsOf: ({ content }) => (format === 'jsonl' ? jsonIdFields(content) : new Map()),
    isWellFormed: ({ content }) => format !== 'jsonl' || isJsonLine(content),
  };
}

function rowOf(line: string, id?: string): RawRow {
  const end = line.endsWith('\r\n') ? '\r\n' : line.endsWith('\n') ? '\n' : '';
  return { content: line.slice(0, line.length - end.length), end, id };
}

function splitDelimited(mark: string, text: string, format: 'csv' | 'tsv'): RowFile | undefined {
  const dialect = dialectForMerge(text, format);
  const columns: string[] = [];
  const { width } = scanRow(text, 0, dialect, (column, read) => {
    if (text && column < MAX_COLUMNS) columns.push(read().trim());
  });
  if (width > MAX_COLUMNS) return undefined;

  const idColumn = columns.indexOf('id');
  const rows: RawRow[] = [];
  let unclosed = false;
  for (let start = 0; start < text.length; ) {
    let id: string | undefined;
    const scanned = scanRow(text, start, dialect, (column, read) => {
      if (column === idColumn) id = read().trim() || undefined;
    });
    rows.push(rowOf(text.slice(start, scanned.next), id));
    ({ next: start, unclosed } = scanned);
  }

  const idColumns = new Map([...columns.entries()].filter(([, name]) => isIdLike(name)).slice(0, MAX_ID_FIELDS));
  return {
    mark,
    rows,
    columns,
    hasHeader: rows.length > 0 && !columns.some((cell) => /^[-+]?\d/.test(cell)),
    unclosed,
    idFieldsOf({ content }) {
      const fields = new Map<string, string>();
      if (idColumns.size === 0 && !/^[" ]?\d/.test(content)) return fields;
      scanRow(content, 0, dialect, (column, read) => {
        const name = idColumns.get(column) ?? (column === 0 && isDay(read().trim()) ? 'day' : undefined);
        const value = name && read().trim();
        if (name && value) fields.set(name, plainId(value));
      });
      return fields;
    },
    isWellFormed({ content, end }) {
      const { width, hasStrayQuote } = scanRow(content + end, 0, dialect);
      return width === columns.length && !hasStrayQuote;
    },
  };
}

function hasTooManyLines(text: string): boolean {
  let seen = 0;
  for (let at = text.indexOf('\n'); at >= 0 && seen <= MAX_ITEMS; at = text.indexOf('\n', at + 1)) seen++;
  return seen > MAX_ITEMS;
}

/** Python writes NaN and Infinity, which are not JSON. Such a row still counts as complete. */
function isJsonLine(line: string): boolean {
  return tryParseJson(line.replace(/\b(NaN|Infinity)\b/g, '0')) !== undefined;
}

/** If one file has the other's first row further down, rows were only consumed or prepended, and no header changed. */
export function firstRowsDiffer(one: RowFile, other: RowFile): boolean {
  const lacksFirstRowOf = (file: RowFile, source: RowFile) =>
    file.rows.length > 0 && !file.rows.some((row) => row.content === source.rows[0]?.content);
  return lacksFirstRowOf(one, other) && lacksFirstRowOf(other, one);
}

export function columnsDiffer(one: RowFile, other: RowFile): boolean {
  const mayBeHeaders = (one.hasHeader && other.hasHeader) || one.columns.length !== other.columns.length;
  return mayBeHeaders && firstRowsDiffer(one, other);
}

export function joinRows(mark: string, rows: RawRow[]): Buffer {
  const firstEnd = rows.find((row) => row.end)?.end ?? '\n';
  const endOf = (row: RawRow, index: number) => row.end || (index < rows.length - 1 ? firstEnd : '');
  // Rows are written straight into the buffer, because joining them first would double the memory.
  const bytes = Buffer.alloc(
    rows.reduce((size, row, index) => size + row.content.length + endOf(row, index).length, mark.length),
  );
  let at = bytes.write(mark, 'latin1');
  for (const [index, row] of rows.entries()) at += bytes.write(row.content + endOf(row, index), at, 'latin1');
  return bytes;
}
