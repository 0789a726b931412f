import { posix } from 'node:path';
import { stringify } from 'lossless-json';
import { withMember } from './edit-table.js';
import { type Fields, fieldPath, fieldText } from './fields.js';
import { readMarkdown, withFrontMatterValue, writeMarkdown } from './front-matter.js';
import { compacted, parseRow } from './json-rows.js';
import { isJsonPath } from './row-format.js';
import type { Table, TableRow } from './table.js';
import { counter, MAX_VALUES } from './table-limits.js';
import { decodeText } from './text.js';

/** A file that holds one row: Markdown with front matter, or a JSON object. `content` may say why it was not read. */
export interface RowFile {
  path: string;
  content: Buffer | { flaw: string };
}

type Reading = { text: string } & Pick<TableRow, 'fields' | 'flaw'>;

/** A drain reads its files again when one changes, and a check reads them at several points of history. */
const lastRead = new Map<string, { bytes: Buffer; reading: Reading }>();

/** As people count, so that `part-10` follows `part-9`. */
export function byName(): (one: string, other: string) => number {
  return new Intl.Collator('en', { numeric: true }).compare;
}

/** The table's text is each file's path and content in turn. */
export function readRowFiles(name: string, files: RowFile[]): Table {
  const countValues = counter(name, MAX_VALUES, 'values');
  const compare = byName();
  let text = '';
  const rows = files
    .toSorted((one, other) => compare(one.path, other.path))
    .map(({ path, content }): TableRow => {
      const reading: Reading = 'flaw' in content ? { text: '', ...content } : readOnce(path, content, countValues);
      const start = text.length;
      text += `${path}\n${reading.text}\n`;
      return { fields: reading.fields, flaw: reading.flaw, path, line: 1, start, end: text.length };
    });
  return { name, format: 'files', text, rows, columns: [] };
}

export function rowFileText(path: string, fields: Fields): string {
  return isJsonPath(path) ? `${stringify(fields, null, 2)}\n` : writeMarkdown(fields);
}

/** The text of a row's file, with the value of one of its fields replaced. */
export function withValueInFile({ text }: Table, row: TableRow, field: string, value: string): string {
  const { path = '', fields = {}, start, end } = row;
  const edit = isJsonPath(path) ? withMember : withFrontMatterValue;
  return edit(text.slice(start + path.length + 1, end - 1), fieldPath(fields, field) as string[], value);
}

function readOnce(path: string, bytes: Buffer, countValues: (more: number) => void): Reading {
  const known = lastRead.get(path);
  const reading = known?.bytes.equals(bytes) ? known.reading : read(path, bytes, countValues);
  lastRead.set(path, { bytes, reading });
  return reading;
}

function read(path: string, bytes: Buffer, countValues: (more: number) => void): Reading {
  const text = textOf(bytes);
  if (text === undefined) return { text: '', flaw: 'it is not UTF-8 text; save it as UTF-8' };
  // An editor makes the file before its writer has typed anything.
  if (!text.trim()) return { text, flaw: 'it is empty' };
  const row = isJsonPath(path) ? parseRow(text.trim(), countValues) : compacted(readMarkdown(text), countValues);
  if (typeof row === 'string') return { text, flaw: row };
  if (fieldText(row, 'id') !== undefined) return { text, fields: row };
  const [id = 'id'] = fieldPath(row, 'id') ?? [];
  return { text, fields: { ...row, [id]: posix.parse(path).name } };
}

function textOf(bytes: Buffer): string | undefined {
  try {
    const text = decodeText(bytes, 'The file');
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
