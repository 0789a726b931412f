import { listed, shortened } from '../messages/phrases.js';
import type { RowFormat } from '../records/row-format.js';
import { type Merged, readable } from './bytes.js';
import { type Row, type RowFile, splitRows } from './row-file.js';
import { mapSides, mergeSequences, type Side, type Sides, withAdditions } from './sequence.js';

export function mergeRows(versions: Sides<Buffer>, format: RowFormat, prefer?: Side): Merged {
  const files = mapSides(versions, (bytes) => splitRows(bytes, format));
  if (files.ours.unclosed || files.theirs.unclosed) return { conflict: 'a quoted field never closes' };
  if (headersDiffer(files.ours, files.theirs)) return { conflict: 'the two sides have different columns' };

  const contested: Row[] = [];
  const rows = mergeSequences(
    mapSides(files, (file) => file.rows),
    (row) => {
      if (!prefer) contested.push((row.base ?? row.theirs) as Row);
      return row[prefer ?? 'ours'];
    },
  );
  if (contested.length === 0) return { bytes: joinRows(files.ours.mark || files.theirs.mark, rows) };
  const names = contested.map((row) => shortened(readable(row.id ?? row.content), 40));
  return { conflict: `row ${listed(names, 3)} was changed in two ways`, ids: contested.flatMap(({ id }) => id ?? []) };
}

/** `before` with the complete rows that `after` adds, but for those whose id is in `except`. */
export function withAddedRows(before: Buffer, after: Buffer, format: RowFormat, except: string[] = []): Buffer {
  const [base, changed] = [splitRows(before, format), splitRows(after, format)];
  if (base.unclosed || headersDiffer(base, changed)) return before;
  const unwanted = new Set<string | undefined>(except);
  const torn = tornRow(changed, format);
  const whole = changed.rows.filter((row) => row !== torn);
  const old = new Set(base.rows);
  const rows = withAdditions(base.rows, whole).filter((row) => old.has(row) || !unwanted.has(row.id));
  return rows.length > base.rows.length ? joinRows(base.rows.length > 0 ? base.mark : changed.mark, rows) : before;
}

/** Only JSON can show that a last row without a line end is whole. */
function tornRow({ rows, unclosed }: RowFile, format: RowFormat): Row | undefined {
  const last = rows.at(-1);
  if (!last || (last.end && !unclosed)) return undefined;
  try {
    return format === 'jsonl' && typeof JSON.parse(last.content) === 'object' ? undefined : last;
  } catch {
    return last;
  }
}

/** A first row that the other file holds further down is no header: that side only drained or prepended. */
function headersDiffer(one: RowFile, other: RowFile): boolean {
  const lacksFirstRowOf = (file: RowFile, source: RowFile) =>
    !file.rows.some((row) => row.content === source.rows[0]?.content);
  return one.hasHeader && other.hasHeader && lacksFirstRowOf(one, other) && lacksFirstRowOf(other, one);
}

function joinRows(mark: string, rows: Row[]): Buffer {
  const usualEnd = rows.find((row) => row.end)?.end ?? '\n';
  const endOf = (row: Row, index: number) => row.end || (index < rows.length - 1 ? usualEnd : '');
  // Written straight into the buffer, since joining them first would take the file's size again in memory.
  const bytes = Buffer.alloc(
    rows.reduce((size, row, index) => size + row.content.length + endOf(row, index).length, mark.length),
  );
  let at = bytes.write(mark, 'latin1');
  for (const [index, row] of rows.entries()) at += bytes.write(row.content + endOf(row, index), at, 'latin1');
  return bytes;
}

/** Whether the file provably stops in the middle of a row. */
export function endsMidRow(bytes: Buffer, format: RowFormat): boolean {
  const file = splitRows(bytes, format);
  return file.unclosed || (format === 'jsonl' && tornRow(file, format) !== undefined);
}
