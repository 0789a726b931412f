import { type IdFieldsOf, mayBeEditOf, plainId } from './id-fields.js';
import { isReordered, type Key, type Keyed, keyVersions, type MergeItem, replacements, weave } from './keyed.js';
import { mapSides, type Side, type Sides } from './sides.js';
import { type MergedItems, mergeWithoutIds } from './without-ids.js';

interface SequenceRules<T> {
  /** Decides between two different changes to one item. Undefined stands for an absent item. */
  settle: (versions: Sides<T | undefined>) => T | undefined;
  idFieldsOf: IdFieldsOf<T>;
  /** Makes two spellings of one id equal. */
  spellId?: (id: string) => string;
  prefer?: Side;
}

/** Keeps the removals, edits and additions of both sides. Our additions come first, and equal ones are kept once. */
export function mergeSequences<T extends MergeItem>(sides: Sides<T[]>, rules: SequenceRules<T>): MergedItems<T> {
  const { byId, keyed } = keyVersions(sides, rules.spellId);
  if (!byId) return mergeWithoutIds(keyed, rules.idFieldsOf, rules.prefer);

  const { base, ours, theirs } = keyed;
  const { theyLead, hasRivalOrders } = whoseOrder(keyed, rules.prefer);
  const order = theyLead ? weave(theirs.keys, ours.keys, theirs) : weave(ours.keys, theirs.keys, ours);
  let folded = false;
  const items = order.flatMap((key) => {
    const versions = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const was = versions.base?.content;
    const offered = versions.theirs?.content;
    const held = versions.ours?.content;
    folded ||= offered !== undefined && offered !== was && offered === held;
    if (offered === was || offered === held) return versions.ours ?? [];
    return (held === was ? versions.theirs : rules.settle(versions)) ?? [];
  });
  return { items, folded, disputed: [], hasRivalOrders };
}

function whoseOrder(keyed: Sides<Keyed<unknown>>, prefer?: Side): { theyLead: boolean; hasRivalOrders: boolean } {
  const { base, ours, theirs } = keyed;
  if (!isReordered(theirs, base)) return { theyLead: false, hasRivalOrders: false };
  const isCommon = (key: Key) => base.has(key) && ours.has(key) && theirs.has(key);
  const orders = mapSides(keyed, ({ keys }) => String(keys.filter(isCommon)));
  const hasRivalOrders = new Set(Object.values(orders)).size === 3;
  return { theyLead: hasRivalOrders ? prefer === 'theirs' : orders.ours === orders.base, hasRivalOrders };
}

/**
 * Returns `before` with the items that `after` adds, ignoring its removals and edits. For items without ids,
 * `idFieldsOf` excludes anything that may be an edit. Receipts omit `idFieldsOf`: only an item in the place of a
 * removed item is then excluded, and ids must be spelled alike to match.
 */
export function withAdditions<T extends MergeItem>(before: T[], after: T[], idFieldsOf?: IdFieldsOf<T>): T[] {
  const { byId, keyed } = keyVersions({ base: before, changed: after }, idFieldsOf && plainId);
  const { base, changed } = keyed;
  const edits = new Set(byId ? [] : editsAmong(base, changed, idFieldsOf));
  return weave(base.keys, changed.keys, base).flatMap(
    (key) => base.get(key) ?? (edits.has(key) ? [] : (changed.get(key) ?? [])),
  );
}

function editsAmong<T>(base: Keyed<T>, changed: Keyed<T>, idFieldsOf?: IdFieldsOf<T>): Iterable<Key> {
  if (!idFieldsOf) return replacements(base, changed).values();
  const versions = [base, changed].map((version) => version.at(version.keys));
  const mayBeEdit = mayBeEditOf(base.at(base.keysMissingFrom(changed)), versions, idFieldsOf);
  return changed.keysMissingFrom(base).filter((key) => mayBeEdit(changed.get(key) as T));
}
