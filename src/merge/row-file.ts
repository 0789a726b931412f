import Papa from 'papaparse';
import type { RowFormat } from '../records/row-format.js';
import { MAX_ITEMS, openBytes } from './bytes.js';
import { type IdFieldsOf, isIdLike } from './id-fields.js';
import { jsonId, jsonIdFields } from './json-text.js';
import type { Item } from './keyed.js';

export interface Row extends Item {
  /** Its line end, which only the last row can lack. */
  end: string;
}

export interface RowFile {
  mark: string;
  rows: Row[];
  /** The cells of the first row, in CSV. */
  columns: string[];
  /** Whether those are names. */
  hasHeader: boolean;
  /** Whether a quote never closes, so that the last row swallows what follows it. */
  unclosed: boolean;
  idFieldsOf: IdFieldsOf<Row>;
  /** Whether a row has the form of the file's rows, and so is no fragment, stack trace or error page. */
  isWellFormed: (row: Row) => boolean;
}

const MAX_COLUMNS = 100_000;

/** Undefined if the file has more lines or columns than can be held. */
export function splitRows(bytes: Buffer, format: RowFormat): RowFile | undefined {
  const { mark, text } = openBytes(bytes);
  if (hasMoreThan(MAX_ITEMS, '\n', text)) return undefined;
  if (format === 'csv' || format === 'tsv') return splitDelimited(mark, text, format);
  const rows: Row[] = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf('\n', start) + 1 || text.length;
    const row = rowOf(text.slice(start, next));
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

function rowOf(line: string): Row {
  const end = line.endsWith('\r\n') ? '\r\n' : line.endsWith('\n') ? '\n' : '';
  return { content: line.slice(0, line.length - end.length), end, id: undefined };
}

function splitDelimited(mark: string, text: string, format: 'csv' | 'tsv'): RowFile | undefined {
  const delimiter = format === 'tsv' ? '\t' : delimiterOf(text);
  if (text.split('\n').some((line) => line.length > MAX_COLUMNS && hasMoreThan(MAX_COLUMNS, delimiter, line)))
    return undefined;
  // Most TSV is not quoted at all, which a quote that ends in mid-field proves.
  const dialect = {
    delimiter,
    newline: '\n',
    fastMode: (format === 'tsv' && hasBareQuote(text)) || undefined,
  } as const;
  const rows: Row[] = [];
  let columns: string[] = [];
  let idColumn = -1;
  let unclosed = false;
  let start = 0;
  Papa.parse<string[]>(text, {
    ...dialect,
    step({ data: cells, errors, meta }) {
      if (meta.cursor === start) return;
      if (start === 0) {
        columns = cells.map((cell) => cell.trim());
        idColumn = columns.indexOf('id');
      }
      unclosed ||= errors.some(({ code }) => code === 'MissingQuotes');
      rows.push({ ...rowOf(text.slice(start, meta.cursor)), id: cells[idColumn]?.trim() || undefined });
      start = meta.cursor;
    },
  });

  const cellsOf = ({ content }: Row) => Papa.parse<string[]>(content, dialect).data[0] ?? [];
  const idColumns = [...columns.entries()].filter(([, name]) => isIdLike(name));
  return {
    mark,
    rows,
    columns,
    hasHeader: rows.length > 0 && !columns.some((cell) => /^[-+]?\d/.test(cell)),
    unclosed,
    idFieldsOf(row) {
      const cells = idColumns.length > 0 ? cellsOf(row) : [];
      return new Map(idColumns.flatMap(([index, name]) => (cells[index]?.trim() ? [[name, cells[index].trim()]] : [])));
    },
    isWellFormed: (row) => cellsOf(row).length === columns.length,
  };
}

/** From the first row alone, so that every version of a file is split alike. */
function delimiterOf(text: string): string {
  const counts = new Map([',', ';', '\t', '|'].map((delimiter) => [delimiter, 0]));
  let isQuoted = false;
  for (const character of text) {
    if (character === '"') isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (character === '\n') break;
    if (counts.has(character)) counts.set(character, Number(counts.get(character)) + 1);
  }
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function hasBareQuote(text: string): boolean {
  let found = false;
  Papa.parse(text, {
    delimiter: '\t',
    newline: '\n',
    step({ errors }, parser) {
      found = errors.some(({ code }) => code === 'InvalidQuotes');
      if (found) parser.abort();
    },
  });
  return found;
}

function hasMoreThan(most: number, character: string, text: string): boolean {
  let seen = 0;
  for (let at = text.indexOf(character); at >= 0 && seen <= most; at = text.indexOf(character, at + 1)) seen++;
  return seen > most;
}

/** Python writes NaN and Infinity, and such a row is whole all the same. */
function isJsonLine(line: string): boolean {
  try {
    JSON.parse(line.replace(/\b(NaN|Infinity)\b/g, '0'));
    return true;
  } catch {
    return false;
  }
}
