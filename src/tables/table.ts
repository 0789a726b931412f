import { readFileSync } from 'node:fs';
import { megabytes, messageOf, UsageError } from '../system/messages/index.js';
import { csvRows } from './csv-rows.js';
import type { TableRow } from './fields.js';
import { arrayRows, lineRows } from './json-rows.js';
import { isJsonPath, rowFormatOf } from './row-format.js';
import { MAX_TABLE_BYTES, pastLimit } from './table-limits.js';
import { decodeText } from './text.js';

export { type Fields, fieldText, fieldValue, type TableRow } from './fields.js';

/** A user's rows: a file of JSON lines, a JSON array or CSV, or files of one row each. */
export interface Table {
  name: string;
  format: 'jsonl' | 'json' | 'csv' | 'files';
  text: string;
  rows: TableRow[];
  /** For CSV. */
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

/** `knownColumn` tells a CSV's header from any title above it. */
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

/** As when rows are pasted from a chat, perhaps with a sentence above them. A cell may hold a fence, but no file ends in one. */
function isFenced(text: string): boolean {
  return /^\s*(```|~~~)/.test(text.slice(0, 100)) || /[\r\n](```|~~~)$/.test(text.trimEnd().slice(-4));
}
