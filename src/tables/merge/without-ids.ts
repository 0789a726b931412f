import { applied, type Diff, diffOf, isTraceable, placesOf, successorsOf } from './diff.js';
import { type IdFieldsOf, MAX_TRACED, mayBeEditOf, repeatsOfIds } from './id-fields.js';
import type { Key, Keyed, MergeItem } from './keyed.js';
import { mapSides, type Side, type Sides } from './sides.js';

export interface MergedItems<T> {
  items: T[];
  /** True if both sides wrote the same item, which `items` holds once. */
  folded: boolean;
  /** The items whose changes can be read in more than one way. For those, `items` follows the preferred side. */
  disputed: T[];
  /** True if the two sides reordered the items differently. `items` then has the preferred side's order. */
  hasRivalOrders?: boolean;
}

/**
 * Merges items that are identified only by their content. An edit then looks like a removal plus an addition, and
 * duplicates look alike, so any outcome that depends on telling these cases apart is reported as disputed.
 */
export function mergeWithoutIds<T extends MergeItem>(
  keyed: Sides<Keyed<T>>,
  idFieldsOf: IdFieldsOf<T>,
  prefer: Side = 'ours',
): MergedItems<T> {
  const { base } = keyed;
  const [ours, theirs] = [diffOf(base, keyed.ours, idFieldsOf), diffOf(base, keyed.theirs, idFieldsOf)];
  const [winner, loser] = prefer === 'ours' ? [ours, theirs] : [theirs, ours];
  const itemAt = (key: Key) => (ours.side.get(key) ?? theirs.side.get(key) ?? base.get(key)) as T;
  const shared = ours.added.filter((key) => theirs.side.has(key));
  const folded = shared.length > 0;
  if (String(ours.side.keys) === String(theirs.side.keys))
    return { items: ours.side.keys.map(itemAt), folded, disputed: [] };

  const addedOnlyBy = (diff: Diff<T>, other: Diff<T>) => diff.added.filter((key) => !other.side.has(key));
  const [won, lost] = [addedOnlyBy(winner, loser), addedOnlyBy(loser, winner)];
  const all = mapSides(keyed, (version) => version.at(version.keys));
  const repeating = (keys: Key[], rivals: Key[]) =>
    repeatsOfIds(keys.map(itemAt), rivals.map(itemAt), [all.ours, all.theirs], idFieldsOf);
  const isGoneFromBoth = (key: Key) =>
    !theirs.side.has(key) && (!ours.replaced.has(key) || ours.replaced.get(key) !== theirs.replaced.get(key));
  // An item that is gone from both sides may have been edited by one, and keeping that edit would undo a removal.
  const goneFromBoth = ours.removed.filter(isGoneFromBoth);
  if (goneFromBoth.length > MAX_TRACED && won.length + lost.length > 0)
    return { items: winner.side.keys.map(itemAt), folded: false, disputed: base.at(goneFromBoth.slice(0, 1)) };

  const clashing = repeating(lost, won);
  const result = (keys: Key[], disputed: Key[], overruled: T[] = []): MergedItems<T> => {
    const dropped = new Set([...clashing, ...overruled]);
    const items = keys.map(itemAt).filter((item) => !dropped.has(item));
    return { items, folded, disputed: [...disputed.map(itemAt), ...clashing] };
  };
  const sharedWithoutIds = shared.filter((key) => idFieldsOf(itemAt(key)).size === 0);

  const unclear = [ours, theirs].filter((diff) => !diff.isAppend && !isTraceable(base, diff));
  const [lead] = unclear;
  const other = lead === ours ? theirs : ours;
  if (lead && other.isAppend) return result(applied(lead.side.keys, [other]), sharedWithoutIds);

  const mayBeEdit = mayBeEditOf(goneFromBoth.map(itemAt), Object.values(all), idFieldsOf);
  const losingEdits = [
    ...loser.side.at(successorsOf(goneFromBoth, base, loser).filter((key) => !winner.side.has(key))).filter(mayBeEdit),
    ...repeating(lost, goneFromBoth),
  ];

  if (lead) {
    const disputed = [...lead.removed, ...lead.added, ...base.keys].slice(0, 1);
    if (unclear.length === 1) return result(applied(lead.side.keys, [other]), disputed, losingEdits);
    // The only certain change by the losing side is that it made the file longer, so only those items are kept.
    const growth = lost.slice(Math.max(0, lost.length - (loser.side.keys.length - base.keys.length)));
    return result([...winner.side.keys, ...growth], disputed, repeating(growth, base.keys));
  }

  const edited = [...won, ...lost].some((key) => mayBeEdit(itemAt(key))) ? goneFromBoth : [];
  const [ourPlaces, theirPlaces] = folded ? [ours, theirs].map(placesOf) : [];
  const apart = shared.filter((key) => ourPlaces?.get(key) !== theirPlaces?.get(key));
  return result(applied(base.keys, [ours, theirs]), [...edited, ...apart], losingEdits);
}
