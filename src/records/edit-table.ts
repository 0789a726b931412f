import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { stringify } from 'lossless-json';
import Papa from 'papaparse';
import { Misuse } from '../messages/problem.js';
import { type Fields, fieldText, type Table, type TableRow } from './table.js';

/** A row as one line of JSON, with every number as it was written. */
export function rowJson(fields: Fields): string {
  return stringify(fields) as string;
}

/** The table's text with rows added at its end, and every other byte as it was. */
export function withRows(table: Table, rows: Fields[]): string {
  const { text, format } = table;
  const newline = ['\r\n', '\n', '\r'].find((end) => text.includes(end)) ?? '\n';
  if (format === 'json') return withElements(table, rows.map(rowJson), newline);
  const lines = format === 'csv' ? delimitedLines(table, rows) : rows.map(rowJson);
  const isEnded = text === '' || text.endsWith(newline.slice(-1));
  return (isEnded ? text : text + newline) + lines.map((line) => line + newline).join('');
}

function withElements({ text, rows }: Table, elements: string[], newline: string): string {
  const last = rows.at(-1);
  if (!last) return `[${newline}  ${elements.join(`,${newline}  `)}${newline}]${newline}`;
  const before = text.slice(0, last.start);
  const gap = before.slice(before.trimEnd().length);
  return text.slice(0, last.end) + elements.map((element) => `,${gap}${element}`).join('') + text.slice(last.end);
}

function delimitedLines({ name, columns: existing, delimiter }: Table, rows: Fields[]): string[] {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const columns = existing.length > 0 ? existing : names;
  const stray = names.find((field) => !columns.includes(field));
  if (stray) throw new Misuse(`${name} has no column \`${stray}\`.`, 'Add the column, or leave the field out.');
  const cell = (value: unknown) => (typeof value === 'string' ? value : value == null ? '' : stringify(value));
  const records = rows.map((fields) => columns.map((column) => cell(fields[column])));
  return [...(existing.length > 0 ? [] : [columns]), ...records].map((cells) => Papa.unparse([cells], { delimiter }));
}

/** The table's text with one field of some rows replaced. Each row must have the field. */
export function withValues(table: Table, field: string, values: Map<TableRow, string>): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const row of table.rows) {
    const value = values.get(row);
    if (value === undefined) continue;
    const text = table.text.slice(row.start, row.end);
    const old = fieldText(row.fields ?? {}, field) as string;
    const edited = table.format === 'csv' ? withCell(table, text, field, old, value) : withMember(text, field, value);
    pieces.push(table.text.slice(copied, row.start), edited);
    copied = row.end;
  }
  return pieces.join('') + table.text.slice(copied);
}

function withMember(row: string, field: string, value: string): string {
  const root = parseTree(row) as Node;
  const { offset, length, type } = (findNodeAtLocation(root, [field]) ??
    findNodeAtLocation(root, field.split('.'))) as Node;
  return row.slice(0, offset) + (type === 'number' ? value : JSON.stringify(value)) + row.slice(offset + length);
}

/** The same text may stand in other cells, so each place is tried until the right cell changes. Quoting is left alone. */
function withCell({ columns, delimiter }: Table, row: string, field: string, old: string, value: string): string {
  for (let at = row.indexOf(old); at >= 0; at = row.indexOf(old, at + 1)) {
    const edited = row.slice(0, at) + value + row.slice(at + old.length);
    const [cells] = Papa.parse<string[]>(edited, { delimiter, newline: '\n' }).data;
    if (cells?.[columns.indexOf(field)]?.trim() === value) return edited;
  }
  throw new Error(`${field} was not found in its row`);
}
