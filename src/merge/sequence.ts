import { type IdFieldsOf, mayBeEditOf } from './id-fields.js';
import { gaps, type Item, isReordered, type Key, type Keyed, keyVersions, replacements } from './keyed.js';
import type { Side, Sides } from './sides.js';
import { type MergedItems, mergeWithoutIds } from './without-ids.js';

export interface SequenceRules<T> {
  /** Decides between two different changes to the item with one id. Undefined stands for an item that is absent. */
  settle: (versions: Sides<T | undefined>) => T | undefined;
  idFieldsOf: IdFieldsOf<T>;
  prefer?: Side;
}

/** Keeps both sides' additions (ours first, identical ones once), removals and edits. */
export function mergeSequences<T extends Item>(sides: Sides<T[]>, rules: SequenceRules<T>): MergedItems<T> {
  const { byId, keyed } = keyVersions(sides);
  if (!byId) return mergeWithoutIds(keyed, rules.idFieldsOf, rules.prefer);

  const { base, ours, theirs } = keyed;
  const order = isReordered(theirs, base) && !isReordered(ours, base) ? weave(theirs, ours) : weave(ours, theirs);
  let folded = false;
  const items = order.flatMap((key) => {
    const versions = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const was = versions.base?.content;
    const offered = versions.theirs?.content;
    const held = versions.ours?.content;
    folded ||= offered !== was && offered === held;
    if (offered === was || offered === held) return versions.ours ?? [];
    return (held === was ? versions.theirs : rules.settle(versions)) ?? [];
  });
  return { items, folded, disputed: [] };
}

/**
 * `before` with the items that `after` adds, and none of its removals or edits. Where there are no ids, `idFieldsOf`
 * leaves out whatever may be an edit; without it, only what stands in the place of a missing item is left out.
 */
export function withAdditions<T extends Item>(before: T[], after: T[], idFieldsOf?: IdFieldsOf<T>): T[] {
  const { byId, keyed } = keyVersions({ base: before, changed: after });
  const { base, changed } = keyed;
  const edits = new Set(byId ? [] : editsAmong(base, changed, idFieldsOf));
  return weave(base, changed).flatMap((key) => base.get(key) ?? (edits.has(key) ? [] : (changed.get(key) ?? [])));
}

function editsAmong<T>(base: Keyed<T>, changed: Keyed<T>, idFieldsOf?: IdFieldsOf<T>): Iterable<Key> {
  if (!idFieldsOf) return replacements(base, changed).values();
  const mayBeEdit = mayBeEditOf(base.at(base.keysMissingFrom(changed)), idFieldsOf);
  return changed.keysMissingFrom(base).filter((key) => mayBeEdit(changed.get(key) as T));
}

/** Every key of both, in `lead`'s order, with those of `other` just before the neighbour that they precede there. */
function weave(lead: Keyed<unknown>, other: Keyed<unknown>): Key[] {
  const insertions = gaps(other, lead);
  const order: Key[] = [];
  for (const key of [...lead.keys, undefined]) {
    for (const inserted of insertions.get(key) ?? []) order.push(inserted);
    if (key !== undefined) order.push(key);
  }
  return order;
}
