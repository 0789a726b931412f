import { type IdFieldsOf, mayBeEditOf, repeatsOfIds } from './id-fields.js';
import { gaps, type Item, isReordered, type Key, type Keyed, replacements } from './keyed.js';
import type { Side, Sides } from './sides.js';

export interface MergedItems<T> {
  items: T[];
  /** Whether both sides wrote one same thing, which `items` holds once. */
  folded: boolean;
  /** Where the two sides' changes can be read in more than one way. `items` then follows the preferred side. */
  disputed: T[];
}

/** What one side did to the base. */
interface Diff<T> {
  side: Keyed<T>;
  added: Key[];
  removed: Key[];
  /** The new item in the place of each old one. */
  replaced: Map<Key, Key>;
  /** The other new items, under the old one that they stand before. */
  inserted: Map<Key | undefined, Key[]>;
  isAppend: boolean;
}

/**
 * Merges items that have only their content to be known by. An edit then looks like a removal and an addition, and
 * one copy of a repeated value like another, so whatever would depend on telling those apart is disputed.
 */
export function mergeWithoutIds<T extends Item>(
  { base, ...sides }: Sides<Keyed<T>>,
  idFieldsOf: IdFieldsOf<T>,
  prefer: Side = 'ours',
): MergedItems<T> {
  const diffs = { ours: diffOf(base, sides.ours), theirs: diffOf(base, sides.theirs) };
  const { ours, theirs } = diffs;
  const [winner, loser] = prefer === 'ours' ? [ours, theirs] : [theirs, ours];
  const itemAt = (key: Key) => (ours.side.get(key) ?? theirs.side.get(key) ?? base.get(key)) as T;
  const shared = ours.added.filter((key) => theirs.side.has(key));
  const folded = shared.length > 0;
  if (String(ours.side.keys) === String(theirs.side.keys))
    return { items: ours.side.keys.map(itemAt), folded, disputed: [] };

  const ownOf = (diff: Diff<T>, other: Diff<T>) => diff.added.filter((key) => !other.side.has(key));
  const [won, lost] = [ownOf(winner, loser), ownOf(loser, winner)];
  const versions = [ours, theirs].map(({ side }) => side.at(side.keys));
  const clashing = repeatsOfIds(lost.map(itemAt), won.map(itemAt), versions, idFieldsOf);
  const dropped = new Set(clashing);
  const result = (keys: Key[], disputed: Key[]): MergedItems<T> => ({
    items: keys.map(itemAt).filter((item) => !dropped.has(item)),
    folded,
    disputed: [...disputed.map(itemAt), ...clashing],
  });
  const sharedWithoutIds = shared.filter((key) => idFieldsOf(itemAt(key)).size === 0);

  const [unclear] = [ours, theirs].filter((diff) => !diff.isAppend && !isTraceable(base, diff));
  if (unclear) {
    const other = unclear === ours ? theirs : ours;
    if (other.isAppend) return result([...unclear.side.keys, ...ownOf(other, unclear)], sharedWithoutIds);
    const growth = lost.slice(Math.max(0, lost.length - (loser.side.keys.length - base.keys.length)));
    return result([...winner.side.keys, ...growth], [...unclear.removed, ...unclear.added, ...base.keys].slice(0, 1));
  }

  // What both sides took away, one of them may have edited, and the edit would bring it back.
  const goneFromBoth = ours.removed.filter(
    (key) => !theirs.side.has(key) && (!ours.replaced.has(key) || ours.replaced.get(key) !== theirs.replaced.get(key)),
  );
  const mayBeEdit = mayBeEditOf(goneFromBoth.map(itemAt), idFieldsOf);
  const edits = new Set([...won, ...lost].filter((key) => mayBeEdit(itemAt(key))));
  for (const key of goneFromBoth.flatMap((old) => loser.replaced.get(old) ?? []))
    if (edits.has(key)) dropped.add(itemAt(key));

  const [ourPlaces, theirPlaces] = sharedWithoutIds.length > 0 ? [ours, theirs].map(placesOf) : [];
  const apart = sharedWithoutIds.filter((key) => ourPlaces?.get(key) !== theirPlaces?.get(key));
  return result(inBaseOrder(base, ours, theirs), [...(edits.size > 0 ? goneFromBoth : []), ...apart]);
}

function diffOf<T>(base: Keyed<T>, side: Keyed<T>): Diff<T> {
  const replaced = replacements(base, side);
  const successors = new Set(replaced.values());
  const inserted = [...gaps(side, base)].map(
    ([next, keys]) => [next, keys.filter((key) => !successors.has(key))] as const,
  );
  return {
    side,
    added: side.keysMissingFrom(base),
    removed: base.keysMissingFrom(side),
    replaced,
    inserted: new Map(inserted),
    isAppend: base.keys.every((key, index) => key === side.keys[index]),
  };
}

/** Whether it is certain which items a side changed: it moved none, and none of them has an equal. */
function isTraceable<T extends Item>(base: Keyed<T>, { side, added, removed }: Diff<T>): boolean {
  const changed = new Set([...side.at(added), ...base.at(removed)].map(({ content }) => content));
  const repeatsOne = (version: Keyed<T>): boolean => {
    const copies = version.at(version.keys).flatMap(({ content }) => (changed.has(content) ? content : []));
    return new Set(copies).size < copies.length;
  };
  return !isReordered(side, base) && !repeatsOne(base) && !repeatsOne(side);
}

function placesOf({ replaced, inserted }: Diff<unknown>): Map<Key, string> {
  return new Map([
    ...[...replaced].map(([old, key]) => [key, `at ${old}`] as const),
    ...[...inserted].flatMap(([next, keys]) => keys.map((key) => [key, `before ${next}`] as const)),
  ]);
}

function inBaseOrder<T>(base: Keyed<T>, ours: Diff<T>, theirs: Diff<T>): Key[] {
  const order = new Set<Key>();
  for (const old of [...base.keys, undefined]) {
    for (const { inserted } of [ours, theirs]) for (const key of inserted.get(old) ?? []) order.add(key);
    if (old === undefined) break;
    if (ours.side.has(old) && theirs.side.has(old)) order.add(old);
    for (const { replaced } of [ours, theirs]) if (replaced.has(old)) order.add(replaced.get(old) as Key);
  }
  return [...order];
}
