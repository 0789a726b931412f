import type { IdFieldsOf } from './id-fields.js';
import { fingerprint, gaps, isReordered, type Key, type Keyed, type MergeItem, replacements, weave } from './keyed.js';

/** The changes that one side made to a base whose items have no ids. */
export interface Diff<T> {
  side: Keyed<T>;
  added: Key[];
  removed: Key[];
  /** Maps each replaced item to the new item in its place. */
  replaced: Map<Key, Key>;
  /** The remaining new items, grouped by the old item that they precede. */
  inserted: Map<Key | undefined, Key[]>;
  isAppend: boolean;
}

export function diffOf<T>(base: Keyed<T>, side: Keyed<T>, idFieldsOf: IdFieldsOf<T>): Diff<T> {
  const replaced = replacements(base, side, (item) => fingerprint(String([...idFieldsOf(item)])));
  const predecessors = new Map<Key | undefined, Key>();
  for (const [old, key] of replaced) predecessors.set(key, old);
  const inserted: Diff<T>['inserted'] = new Map();
  for (const [next, keys] of gaps(side, { has: (key) => base.has(key) || predecessors.has(key) }))
    inserted.set(predecessors.get(next) ?? next, keys);
  return {
    side,
    added: side.keysMissingFrom(base),
    removed: base.keysMissingFrom(side),
    replaced,
    inserted,
    isAppend: base.keys.every((key, index) => key === side.keys[index]),
  };
}

/** Whether it is certain which items a side changed: it reordered nothing, and no changed item has a duplicate. */
export function isTraceable<T extends MergeItem>(base: Keyed<T>, { side, added, removed }: Diff<T>): boolean {
  const changed = new Set([...side.at(added), ...base.at(removed)].map(({ content }) => fingerprint(content)));
  const repeatsOne = (version: Keyed<T>) =>
    version.at(version.repeated).some(({ content }) => changed.has(fingerprint(content)));
  return !isReordered(side, base) && !repeatsOne(base) && !repeatsOne(side);
}

/** The items that took the places of `gone`, including those in which an id-like field changed. */
export function successorsOf<T>(gone: Key[], base: Keyed<T>, { side, replaced }: Diff<T>): Key[] {
  if (gone.length === 0) return [];
  const taken = new Set(replaced.values());
  const byPlace = new Map([...replacements(base, side)].filter(([, key]) => !taken.has(key)));
  return gone.flatMap((old) => replaced.get(old) ?? byPlace.get(old) ?? []);
}

export function placesOf({ replaced, inserted }: Diff<unknown>): Map<Key, string> {
  const places = new Map<Key, string>();
  for (const [old, key] of replaced) places.set(key, `at ${old}`);
  for (const [next, keys] of inserted) for (const key of keys) places.set(key, `before ${next}`);
  return places;
}

/** Applies each diff to `keys`. An addition goes last if its neighbour is not in `keys`. */
export function applied(keys: Key[], diffs: Diff<unknown>[]): Key[] {
  const removed = new Set(diffs.flatMap((diff) => diff.removed));
  const order = new Set<Key>();
  for (const old of [...keys, undefined]) {
    const runs = diffs.map(({ inserted }) => inserted.get(old)).filter((run) => run !== undefined);
    if (runs.length > 0) for (const key of runs.reduce((lead, other) => weave(lead, other))) order.add(key);
    if (old === undefined) break;
    if (!removed.has(old)) order.add(old);
    for (const { replaced } of diffs) if (replaced.has(old)) order.add(replaced.get(old) as Key);
  }
  for (const { added } of diffs) for (const key of added) order.add(key);
  return [...order];
}
