import { listed, shortened } from '../messages/phrases.js';
import type { RowFormat } from '../records/row-format.js';
import { MAX_ITEMS, type Merged, readable } from './bytes.js';
import { type Row, type RowFile, splitRows } from './row-file.js';
import { mergeSequences, withAdditions } from './sequence.js';
import { mapSides, type Side, type Sides } from './sides.js';

export function mergeRows(versions: Sides<Buffer>, format: RowFormat, prefer?: Side): Merged {
  const { base, ours, theirs } = mapSides(versions, (bytes) => splitRows(bytes, format));
  if (!base || !ours || !theirs)
    return {
      conflict: `it is past the limit of ${MAX_ITEMS.toLocaleString('en')} lines, or 100,000 columns, for merging`,
    };
  if (ours.unclosed || theirs.unclosed) return { conflict: 'a quoted field never closes' };
  if (columnsDiffer(ours, theirs)) return { conflict: 'the two sides have different columns' };

  // The header is no row: it is neither added twice nor consumed with the last of them.
  const model = ours.rows.length > 0 ? ours : theirs;
  const [header] = model.rows;
  const files = { base, ours, theirs };
  const hasIt = ({ rows }: RowFile) => rows.length === 0 || rows[0]?.content === header?.content;
  const isHeaded = model.hasHeader && Object.values(files).every(hasIt);

  const contested: Row[] = [];
  const { items, folded, disputed, hasRivalOrders } = mergeSequences(
    mapSides(files, ({ rows }) => (isHeaded ? rows.slice(1) : rows)),
    {
      prefer,
      idFieldsOf: model.idFieldsOf,
      settle(row) {
        contested.push((row.base ?? row.theirs) as Row);
        return row[prefer ?? 'ours'];
      },
    },
  );
  if (!prefer && contested.length + disputed.length > 0) {
    const names = [
      ...new Set([...contested, ...disputed].map((row) => shortened(readable(row.id ?? row.content), 40))),
    ];
    const conflict = `row ${listed(names, 3)} ${disputed.length > 0 ? 'has no unique `id`, and may have been' : 'was'} changed in two ways`;
    return { conflict, ids: disputed.length > 0 ? undefined : contested.flatMap(({ id }) => id ?? []) };
  }
  if (!prefer && hasRivalOrders) return { conflict: 'its rows were put in two different orders' };
  const isEmptied = items.length === 0 && base.rows.length > 0 && Math.min(ours.rows.length, theirs.rows.length) === 0;
  const bytes = joinRows(ours.mark || theirs.mark, header && isHeaded && !isEmptied ? [header, ...items] : items);
  return folded ? { bytes, folded } : { bytes };
}

/** `before` with the whole, well-formed rows that `after` certainly adds, but for those whose id is in `except`. */
export function withAddedRows(before: Buffer, after: Buffer, format: RowFormat, except: string[] = []): Buffer {
  return grow(before, after, format, except, (base, rows, file) => {
    const old = new Set(base.map(({ content }) => content));
    const wellFormed = rows.filter((row) => old.has(row.content) || !row.content.trim() || file.isWellFormed(row));
    return withAdditions(base, wellFormed, file.idFieldsOf);
  });
}

/** What a receipt's `addedRows` stands for. Being part of a stored format, it takes any complete line for a row. */
export function withReceiptedRows(before: Buffer, after: Buffer, format: RowFormat, except: string[] = []): Buffer {
  return grow(before, after, format, except, (base, rows) => withAdditions(base, rows));
}

function grow(
  before: Buffer,
  after: Buffer,
  format: RowFormat,
  except: string[],
  add: (base: Row[], complete: Row[], file: RowFile) => Row[],
): Buffer {
  const [base, changed] = [splitRows(before, format), splitRows(after, format)];
  if (!base || !changed || base.unclosed || columnsDiffer(base, changed)) return before;
  const unwanted = new Set<string | undefined>(except);
  const complete = endsInTornRow(changed, format) ? changed.rows.slice(0, -1) : changed.rows;
  const old = new Set(base.rows);
  const rows = add(base.rows, complete, changed).filter((row) => old.has(row) || !unwanted.has(row.id));
  return rows.length > base.rows.length ? joinRows(base.rows.length > 0 ? base.mark : changed.mark, rows) : before;
}

/** Only JSON can show that a last row without a line end is whole. */
function endsInTornRow({ rows, unclosed, isWellFormed }: RowFile, format: RowFormat): boolean {
  const last = rows.at(-1);
  if (!last || (last.end && !unclosed)) return false;
  return !(format === 'jsonl' && /[}\]]\s*$/.test(last.content) && isWellFormed(last));
}

/** A first row that the other file holds further down is no header: that side only drained or prepended. */
function columnsDiffer(one: RowFile, other: RowFile): boolean {
  const lacksFirstRowOf = (file: RowFile, source: RowFile) =>
    file.rows.length > 0 && !file.rows.some((row) => row.content === source.rows[0]?.content);
  const mayBeHeaders = (one.hasHeader && other.hasHeader) || one.columns.length !== other.columns.length;
  return mayBeHeaders && lacksFirstRowOf(one, other) && lacksFirstRowOf(other, one);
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
  return file !== undefined && (file.unclosed || (format === 'jsonl' && endsInTornRow(file, format)));
}
