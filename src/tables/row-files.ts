import { stringify } from 'lossless-json';
import { megabytes } from '../system/messages/index.js';
import { withMember } from './edit-table.js';
import { type Fields, fieldPath, fieldText } from './fields.js';
import type { FilePattern } from './file-pattern.js';
import { readMarkdown, withFrontMatterValue, writeMarkdown } from './front-matter.js';
import { compacted, parseRow } from './json-rows.js';
import { isJsonPath } from './row-format.js';
import type { Table, TableRow } from './table.js';
import { counter, MAX_ROW_FILE_BYTES, MAX_VALUES } from './table-limits.js';
import { decodeText } from './text.js';

/** A Markdown file with front matter, or a JSON object. For a file that was not read, `content` gives the reason. */
interface RowFile {
  path: string;
  content: Buffer | { flaw?: string };
}

type Reading = { text: string } & Pick<TableRow, 'fields' | 'flaw'>;

/** A cache: `drain` rereads all the files when one changes, and a check reads them at several commits. */
const lastRead = new Map<string, { bytes: Buffer; reading: Reading }>();

/** Compares numbers by value, so that `part-10` follows `part-9`. */
export function byName(): (one: string, other: string) => number {
  return new Intl.Collator('en', { numeric: true }).compare;
}

/** The table's `text` is each file's path and content in turn. */
export function readRowFiles(pattern: FilePattern, files: RowFile[]): Table {
  const { text: name } = pattern;
  const countValues = counter(name, MAX_VALUES, 'values');
  const compare = byName();
  let text = '';
  const rows = files
    .toSorted((one, other) => compare(one.path, other.path))
    .map(({ path, content }): TableRow => {
      const reading: Reading = Buffer.isBuffer(content)
        ? readOnce(path, content, countValues)
        : { text: '', ...content };
      const start = text.length;
      text += `${path}\n${reading.text}\n`;
      const fields = reading.fields && withId(reading.fields, () => pattern.idOf(path));
      return { fields, flaw: reading.flaw, path, line: 1, start, end: text.length };
    });
  return { name, format: 'files', text, rows, columns: [] };
}

export function rowFileText(path: string, fields: Fields): string {
  return isJsonPath(path) ? `${stringify(fields, null, 2)}\n` : writeMarkdown(fields);
}

/** The reason why the row could not be read back after being written to `path`, if there is one. */
export function flawAsFile(path: string, fields: Fields): string | undefined {
  const bytes = Buffer.from(rowFileText(path, fields));
  return sizeFlaw(bytes.length) ?? read(path, bytes, () => {}).flaw;
}

export function sizeFlaw(bytes: number): string | undefined {
  return bytes > MAX_ROW_FILE_BYTES ? `it is larger than ${megabytes(MAX_ROW_FILE_BYTES)}` : undefined;
}

/** Returns the text of a row's file, with the value of one field replaced. */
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
  // An editor creates the file before its author has typed anything.
  if (!text.trim()) return { text, flaw: 'it is empty' };
  const row = isJsonPath(path) ? parseRow(text.trim(), countValues) : compacted(readMarkdown(text), countValues);
  return typeof row === 'string' ? { text, flaw: row } : { text, fields: row };
}

function withId(fields: Fields, defaultId: () => string): Fields {
  if (fieldText(fields, 'id') !== undefined) return fields;
  const [name = 'id'] = fieldPath(fields, 'id') ?? [];
  return { ...fields, [name]: defaultId() };
}

function textOf(bytes: Buffer): string | undefined {
  try {
    const text = decodeText(bytes, 'The file');
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
