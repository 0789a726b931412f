import { tryParseJson } from '../json-syntax.js';
import type { RowFormat } from '../row-format.js';
import { fingerprint } from './keyed.js';
import { columnsDiffer, firstRowsDiffer, joinRows, type RawRow, type RowFile, splitRows } from './row-file.js';
import { withAdditions } from './sequence.js';

/** Adds to `before` the complete, well-formed rows that are certainly new in `after`, unless `except` has their id. */
export function withAddedRows(before: Buffer, after: Buffer, format: RowFormat, except: string[] = []): Buffer {
  return grow(before, after, format, except, (base, changed) => {
    if (columnsDiffer(base, changed)) return base.rows;
    const old = new Set(base.rows.map(({ content }) => fingerprint(content)));
    const complete = endsInTornRow(changed, format) ? changed.rows.slice(0, -1) : changed.rows;
    const isRow = (row: RawRow) =>
      old.has(fingerprint(row.content)) || !row.content.trim() || changed.isWellFormed(row);
    return withAdditions(base.rows, complete.filter(isRow), changed.idFieldsOf);
  });
}

/** Defines a receipt's `addedRows`, and so is part of a stored format. Any complete line counts as a row here. */
export function withReceiptedRows(before: Buffer, after: Buffer, format: RowFormat, except: string[] = []): Buffer {
  return grow(before, after, format, except, (base, changed) => {
    if (base.hasHeader && changed.hasHeader && firstRowsDiffer(base, changed)) return base.rows;
    const last = changed.rows.at(-1);
    const isObject = () => format === 'jsonl' && typeof tryParseJson(last?.content ?? '') === 'object';
    const isComplete = last?.end ? !changed.unclosed : isObject();
    return withAdditions(base.rows, isComplete ? changed.rows : changed.rows.slice(0, -1));
  });
}

function grow(
  before: Buffer,
  after: Buffer,
  format: RowFormat,
  except: string[],
  add: (base: RowFile, changed: RowFile) => RawRow[],
): Buffer {
  const [base, changed] = [splitRows(before, format), splitRows(after, format)];
  if (!base || !changed || base.unclosed) return before;
  const unwanted = new Set<string | undefined>(except);
  const old = new Set(base.rows);
  const rows = add(base, changed).filter((row) => old.has(row) || !unwanted.has(row.id));
  return rows.length > base.rows.length ? joinRows(base.rows.length > 0 ? base.mark : changed.mark, rows) : before;
}

/** A last row without a line end counts as cut off, unless it is valid JSON. */
function endsInTornRow({ rows, unclosed, isWellFormed }: RowFile, format: RowFormat): boolean {
  const last = rows.at(-1);
  if (!last || (last.end && !unclosed)) return false;
  return !(format === 'jsonl' && /[}\]]\s*$/.test(last.content) && isWellFormed(last));
}

/** Whether the file certainly ends inside a row. A file that is too large to split must end with a line end. */
export function endsMidRow(bytes: Buffer, format: RowFormat): boolean {
  const file = splitRows(bytes, format);
  if (!file) return bytes.toString('latin1', bytes.length - 1) !== '\n';
  return file.unclosed || (format === 'jsonl' && endsInTornRow(file, format));
}
