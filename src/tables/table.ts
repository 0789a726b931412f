import { readFileSync } from 'node:fs';
import { megabytes, messageOf, UsageError } from '../system/messages/index.js';
import { csvRows } from './csv-rows.js';
import type { TableRow } from './fields.js';
import { arrayRows, lineRows } from './json-rows.js';
import { isJsonPath, rowFormatOf } from './row-format.js';
import { MAX_TABLE_BYTES, pastLimit } from './table-limits.js';
import { decodeText } from './text.js';

export { type Fields, fieldText, fieldValue, type TableRow } from './fields.js';

/** A user's rows: a file of JSON lines, a JSON array or CSV, or a set of files that hold one row each. */
export interface Table {
  name: string;
  format: 'jsonl' | 'json' | 'csv' | 'files';
  text: string;
  rows: TableRow[];
  /** `columns` and `delimiter` are only for CSV. */
  columns: string[];
  delimiter?: string;
}

export function placeOf({ name }: Table, { path, line }: TableRow): string {
  return path ?? `${name}, line ${line}`;
}

export function readTableFile(file: string, knownColumn?: string): Table {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new UsageError(`Could not read ${file} (${messageOf(error)}).`, 'Check the path.');
  }
  return readTable(bytes, file, knownColumn);
}

/** `knownColumn` is used to find a CSV file's header below any title lines. */
export function readTable(bytes: Uint8Array, name: string, knownColumn?: string): Table {
  if (bytes.length > MAX_TABLE_BYTES) throw pastLimit(name, megabytes(MAX_TABLE_BYTES));
  const text = decodeText(bytes, name);
  if (text.includes('\0')) throw new UsageError(`${name} is not UTF-8 text.`, 'Save it as UTF-8.');

  if (isFenced(text))
    throw new UsageError(`${name} has a Markdown fence around its rows.`, 'Remove the lines of backticks or tildes.');
  const format = rowFormatOf(name);
  if (format === 'csv' || format === 'tsv') return { name, format: 'csv', text, ...csvRows(text, name, knownColumn) };
  if (isJsonPath(name)) return { name, format: 'json', text, rows: arrayRows(text, name), columns: [] };
  return { name, format: 'jsonl', text, rows: lineRows(text, name), columns: [] };
}

/** Rows pasted from a chat may keep their code fence. A cell may hold a fence too, so only the file's ends count. */
function isFenced(text: string): boolean {
  return /^\s*(```|~~~)/.test(text.slice(0, 100)) || /[\r\n](```|~~~)$/.test(text.trimEnd().slice(-4));
}
