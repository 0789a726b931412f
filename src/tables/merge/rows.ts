import { listed, shortened } from '../../system/messages/index.js';
import type { RowFormat } from '../row-format.js';
import { type Merged, readable } from './bytes.js';
import { isIdLike, plainId } from './id-fields.js';
import { columnsDiffer, joinRows, type RawRow, type RowFile, rowLimits, splitRows } from './row-file.js';
import { mergeSequences } from './sequence.js';
import { mapSides, type Side, type Sides } from './sides.js';

export function mergeRows(versions: Sides<Buffer>, format: RowFormat, prefer?: Side): Merged {
  const { base, ours, theirs } = mapSides(versions, (bytes) => splitRows(bytes, format));
  if (!base || !ours || !theirs) return { conflict: `it is past a limit for merging: ${rowLimits()}` };
  if (ours.unclosed || theirs.unclosed) return { conflict: 'a quoted field never closes' };
  if (columnsDiffer(ours, theirs)) return { conflict: 'the two sides have different columns' };

  // The header is merged apart from the rows, so that it is neither added twice nor removed with the last row.
  const model = ours.rows.length > 0 ? ours : theirs;
  const [header] = model.rows;
  const files = { base, ours, theirs };
  const startsWithHeader = ({ rows }: RowFile) => rows.length === 0 || rows[0]?.content === header?.content;
  const isHeaded = model.hasHeader && Object.values(files).every(startsWithHeader);

  const contested: RawRow[] = [];
  const { items, folded, disputed, hasRivalOrders } = mergeSequences(
    mapSides(files, ({ rows }) => (isHeaded ? rows.slice(1) : rows)),
    {
      prefer,
      spellId: plainId,
      idFieldsOf: model.idFieldsOf,
      settle(row) {
        contested.push((row.base ?? row.theirs) as RawRow);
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
  const isEmptied = base.rows.length > 0 && Math.min(ours.rows.length, theirs.rows.length) === 0;
  const keepsHeader = header && isHeaded && !(isEmptied && items.length === 0);
  if (keepsHeader && isEmptied && !prefer && !model.columns.some(isIdLike))
    return { conflict: 'one side emptied it, and its first row may be a header or a consumed row' };
  const bytes = joinRows(ours.mark || theirs.mark, keepsHeader ? [header, ...items] : items);
  return folded ? { bytes, folded } : { bytes };
}
