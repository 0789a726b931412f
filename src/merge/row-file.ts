import { createScanner } from 'jsonc-parser';
import Papa from 'papaparse';
import type { RowFormat } from '../records/row-format.js';
import { openBytes } from './bytes.js';
import type { Item } from './keyed.js';

export interface Row extends Item {
  /** Its line end, which only the last row can lack. */
  end: string;
}

export interface RowFile {
  mark: string;
  rows: Row[];
  /** Whether the first row names columns. */
  hasHeader: boolean;
  /** Whether a quote never closes, so that the last row swallows what follows it. */
  unclosed: boolean;
}

/** The usual case, for which a scanner a row would be most of the cost of splitting. */
const LEADING_ID = /^\{"id": ?("[\w .:/@-]*"|[1-9]\d*)[,}]/;

export function splitRows(bytes: Buffer, format: RowFormat): RowFile {
  const { mark, text } = openBytes(bytes);
  if (format === 'csv' || format === 'tsv') return { mark, ...splitDelimited(text, format) };
  const rows: Row[] = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf('\n', start) + 1 || text.length;
    const row = rowOf(text.slice(start, next));
    if (format === 'jsonl') row.id = jsonId(row.content);
    rows.push(row);
    start = next;
  }
  return { mark, rows, hasHeader: false, unclosed: false };
}

function rowOf(line: string): Row {
  const end = line.endsWith('\r\n') ? '\r\n' : line.endsWith('\n') ? '\n' : '';
  return { content: line.slice(0, line.length - end.length), end, id: undefined };
}

function splitDelimited(text: string, format: 'csv' | 'tsv'): Omit<RowFile, 'mark'> {
  const file = { rows: [] as Row[], hasHeader: false, unclosed: false };
  let idColumn = -1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter: format === 'tsv' ? '\t' : delimiterOf(text),
    // Most TSV is not quoted at all, which a quote that ends in mid-field proves.
    fastMode: (format === 'tsv' && hasBareQuote(text)) || undefined,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      if (meta.cursor === start) return;
      if (start === 0) {
        idColumn = cells.findIndex((cell) => cell.trim() === 'id');
        file.hasHeader = !cells.some((cell) => /^\s*[-+]?\d/.test(cell));
      }
      file.unclosed ||= errors.some(({ code }) => code === 'MissingQuotes');
      file.rows.push({ ...rowOf(text.slice(start, meta.cursor)), id: cells[idColumn]?.trim() || undefined });
      start = meta.cursor;
    },
  });
  return file;
}

/** From the first row alone, so that every version of a file is split alike. */
function delimiterOf(text: string): string {
  const first = /^(?:"[^"]*"|[^"\n])*/.exec(text)?.[0].replace(/"[^"]*"/g, '') ?? '';
  return [',', ';', '\t', '|'].reduce((best, next) =>
    first.split(next).length > first.split(best).length ? next : best,
  );
}

function hasBareQuote(text: string): boolean {
  return Papa.parse(text, { delimiter: '\t', newline: '\n' }).errors.some(({ code }) => code === 'InvalidQuotes');
}

/** The top-level `id` as it is spelled. Scanning stops there, and never rounds a long number. */
function jsonId(line: string): string | undefined {
  if (!line.includes('"id"')) return undefined;
  const leading = LEADING_ID.exec(line)?.[1];
  if (leading) return leading;
  const scanner = createScanner(line, true);
  const next = (): string => {
    scanner.scan();
    return line.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  let depth = 0;
  for (let previous = '', token = next(); token !== ''; previous = token, token = next()) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (token === ':' && depth === 1 && previous === '"id"') {
      const value = next();
      return /^["\d-]/.test(value) ? value : undefined;
    }
  }
  return undefined;
}
