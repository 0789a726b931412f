import { type Node, parseTree } from 'jsonc-parser';
import { stringify } from 'lossless-json';
import Papa from 'papaparse';
import { UsageError } from '../system/messages/index.js';
import { scanRow } from './csv-syntax.js';
import { type Fields, fieldPath, fieldText, nameFinder } from './fields.js';
import { outlineOf } from './json-rows.js';
import type { Table, TableRow } from './table.js';

/** Keeps every number as it was written. */
export function rowJson(fields: Fields): string {
  return stringify(fields) as string;
}

/** Returns the table's text with rows appended, and every other byte unchanged. */
export function withRows(table: Table, added: Fields[]): string {
  const { text, format } = table;
  const rows = spelledAsIn(table, added);
  const newline = ['\r\n', '\n', '\r'].find((end) => text.includes(end)) ?? '\n';
  if (format === 'json') return withElements(table, rows.map(rowJson), newline);
  const lines = format === 'csv' ? delimitedLines(table, rows) : rows.map(rowJson);
  const isEnded = text === '' || text.endsWith(newline.slice(-1));
  return (isEnded ? text : text + newline) + lines.map((line) => line + newline).join('');
}

/** Spells the new rows' field names as the file does, because the commands that read the file expect those names. */
function spelledAsIn({ columns, rows }: Table, added: Fields[]): Fields[] {
  const names = new Set(columns);
  for (const { fields = {} } of rows) for (const name of Object.keys(fields)) names.add(name);
  const findInTable = nameFinder(names);
  return added.map((fields) => {
    const findInRow = nameFinder(Object.keys(fields));
    const spelled = (name: string) => {
      const inTable = findInTable(name) ?? name;
      // Two fields of one row must not end up with the same name.
      return findInRow(inTable) === name ? inTable : name;
    };
    return Object.fromEntries(Object.entries(fields).map(([name, value]) => [spelled(name), value]));
  });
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
  const known = new Set(columns);
  const stray = names.find((field) => !known.has(field));
  if (stray) throw new UsageError(`${name} has no column \`${stray}\`.`, 'Add the column, or leave the field out.');
  const cell = (value: unknown) => (typeof value === 'string' ? value : value == null ? '' : stringify(value));
  const records = rows.map((fields) => columns.map((column) => cell(fields[column])));
  return [...(existing.length > 0 ? [] : [columns]), ...records].map((cells) => Papa.unparse([cells], { delimiter }));
}

/** Returns the table's text with `field` replaced in the given rows, each of which must have that field. */
export function withValues(table: Table, field: string, values: Map<TableRow, string>): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const row of table.rows) {
    const value = values.get(row);
    if (value === undefined) continue;
    const text = table.text.slice(row.start, row.end);
    const { fields = {} } = row;
    const path = fieldPath(fields, field) as string[];
    const edited =
      table.format === 'csv'
        ? withCell(table, text, path[0] as string, fieldText(fields, field) as string, value)
        : withMember(text, path, value);
    pieces.push(table.text.slice(copied, row.start), edited);
    copied = row.end;
  }
  return pieces.join('') + table.text.slice(copied);
}

export function withMember(row: string, path: string[], value: string): string {
  const keyOf = ({ offset, length }: Node): string => JSON.parse(row.slice(offset, offset + length));
  const member = ({ type, children = [] }: Node, key: string) =>
    type === 'array'
      ? children[Number(key)]
      : children.find((property) => keyOf(property.children?.[0] as Node) === key)?.children?.[1];
  const outline = parseTree(outlineOf(row)) as Node;
  const { offset, length, type } = path.reduce((node, key) => member(node, key) as Node, outline);
  const isNumber = type === 'number' && Number.isFinite(Number(value));
  return row.slice(0, offset) + (isNumber ? value : JSON.stringify(value)) + row.slice(offset + length);
}

/** Searches from the start of the cell, since an earlier cell may hold the same text. Quoting is unchanged. */
function withCell(
  { columns, delimiter = ',' }: Table,
  row: string,
  column: string,
  old: string,
  value: string,
): string {
  const starts: number[] = [];
  scanRow(row, 0, { delimiter, newline: '\n', hasQuoting: true }, (_column, _read, offset) => starts.push(offset));
  const at = row.indexOf(old, starts[columns.indexOf(column)]);
  return row.slice(0, at) + value + row.slice(at + old.length);
}
