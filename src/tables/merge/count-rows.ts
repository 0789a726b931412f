import { fingerprint } from './keyed.js';
import { linesIn, type Pair, type RowCounter, type Rows, rowsIn } from './rows-to-count.js';

/** How two versions of a file differ. Order and layout do not count. */
export interface RowCounts {
  added: number;
  changed: number;
  removed: number;
  /** Whether those are lines, since the file has no rows. */
  isText: boolean;
  /** Whether something besides its rows has changed: a header, or the fields around a list. */
  hasOtherChanges: boolean;
}

/** A file that does not exist is empty. Undefined once `count` has had too many. */
export function countRows(path: string, versions: Pair<Buffer>, count: RowCounter): RowCounts | undefined {
  const rows = rowsIn(path, versions, count);
  const [before, after] = rows ?? linesIn(versions, count) ?? [];
  if (!before || !after) return undefined;
  const [gone, come] = unmatched(before, after);
  const changed = gone.length > 0 && come.length > 0 ? countEdits([before, after], [gone, come]) : 0;
  return {
    added: come.length - changed,
    changed,
    removed: gone.length - changed,
    isText: !rows,
    hasOtherChanges: versions.every(({ length }) => length > 0) && before.nonRows !== after.nonRows,
  };
}

/** The places of the rows that each has and the other lacks. Two equal rows are two rows. */
function unmatched(before: Rows, after: Rows): Pair<number[]> {
  const places = new Map<string, number[]>();
  for (const [place, content] of before.contents.entries()) {
    const key = fingerprint(content);
    if (!places.get(key)?.push(place)) places.set(key, [place]);
  }
  const come = after.contents.flatMap((content, place) =>
    places.get(fingerprint(content))?.pop() === undefined ? place : [],
  );
  return [[...places.values()].flat(), come];
}

/** A row that went and one that came are one row if they share an id. That is a field which no two rows share. */
function countEdits([before, after]: Pair<Rows>, [gone, come]: Pair<number[]>): number {
  const [first, last] = [gone[0], gone.at(-1)] as Pair<number>;
  for (const field of new Set([...before.idFieldsAt(first), ...before.idFieldsAt(last)])) {
    const [was, now] = [before.valuesOf(field), after.valuesOf(field)];
    if (!areIds(was) || !areIds(now)) continue;
    const goneIds = new Set(gone.map((place) => was[place]));
    return come.filter((place) => goneIds.has(now[place])).length;
  }
  return 0;
}

function areIds(values: unknown[]): boolean {
  return values.every(Boolean) && new Set(values).size === values.length;
}
