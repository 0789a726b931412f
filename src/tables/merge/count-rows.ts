import { fingerprint } from './keyed.js';
import { linesIn, type Pair, type RowCounter, type Rows, rowsIn } from './rows-to-count.js';

/** How two versions of a file differ. Order and layout do not count. */
export interface RowCounts {
  added: number;
  changed: number;
  removed: number;
  /** True if the file has no rows, so that the counts are of lines. */
  isText: boolean;
  /** True if something other than the rows changed, such as a header or the fields around a list. */
  hasOtherChanges: boolean;
}

/** Pass an empty buffer for a file that does not exist. Returns undefined once `count` has reached its limit. */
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

/** The indexes of the rows that each version has and the other lacks. Two equal rows count as two. */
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

/** A removed row and an added row count as one edit if they share an id: a field whose values are all unique. */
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
