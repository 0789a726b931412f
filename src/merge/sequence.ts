import { type Item, type Key, type Keyed, keyVersions } from './keyed.js';

/** `ours` is always the branch and `theirs` the work that is landing on it. */
export interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

export type Side = 'ours' | 'theirs';

/** Decides between two different changes to one item. Undefined stands for an item that is absent. */
export type Settle<T> = (versions: Sides<T | undefined>) => T | undefined;

export function mapSides<T, U>(sides: Sides<T>, change: (side: T) => U): Sides<U> {
  return { base: change(sides.base), ours: change(sides.ours), theirs: change(sides.theirs) };
}

/** Keeps both sides' additions (ours first, identical ones once), removals and edits. */
export function mergeSequences<T extends Item>(sides: Sides<T[]>, settle: Settle<T>): T[] {
  const { byId, keyed } = keyVersions(sides);
  const { base, ours, theirs } = byId ? keyed : alignRivalEdits(keyed);

  const order = isReordered(theirs, base) && !isReordered(ours, base) ? weave(theirs, ours) : weave(ours, theirs);
  return order.flatMap((key) => {
    const versions = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const was = versions.base?.content;
    const offered = versions.theirs?.content;
    const held = versions.ours?.content;
    if (offered === was || offered === held) return versions.ours ?? [];
    return (held === was ? versions.theirs : settle(versions)) ?? [];
  });
}

/** `before` with the items that `after` adds, and none of its removals or edits. */
export function withAdditions<T extends Item>(before: T[], after: T[]): T[] {
  const { byId, keyed } = keyVersions({ base: before, changed: after });
  const { base, changed } = keyed;
  const edits = new Set(byId ? [] : replacements(base, changed).values());
  return weave(base, changed).flatMap((key) => base.get(key) ?? (edits.has(key) ? [] : (changed.get(key) ?? [])));
}

/** The keys that `other` lacks, each run filed under the next key that it has; undefined is the end. */
function gaps(items: Keyed<unknown>, other: Keyed<unknown>): Map<Key | undefined, Key[]> {
  const found = new Map<Key | undefined, Key[]>();
  let run: Key[] = [];
  for (const key of items.keys) {
    if (!other.has(key)) run.push(key);
    else if (run.length > 0) {
      found.set(key, run);
      run = [];
    }
  }
  return found.set(undefined, run);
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

function isReordered(side: Keyed<unknown>, base: Keyed<unknown>): boolean {
  const before = base.keys.filter((key) => side.has(key));
  return side.keys.filter((key) => base.has(key)).some((key, index) => key !== before[index]);
}

/** Without ids, an edit shows as a new item standing where an old one went missing. Maps old keys to new. */
function replacements(base: Keyed<unknown>, side: Keyed<unknown>): Map<Key, Key> {
  const added = gaps(side, base);
  const pairs = new Map<Key, Key>();
  for (const [neighbour, removed] of gaps(base, side)) {
    for (const [index, key] of removed.entries()) {
      const successor = added.get(neighbour)?.[index];
      if (successor !== undefined) pairs.set(key, successor);
    }
  }
  return pairs;
}

/** Where both sides replaced one item differently, files both under its old key so that they meet. */
function alignRivalEdits<T>({ base, ours, theirs }: Sides<Keyed<T>>): Sides<Keyed<T>> {
  const theirEdits = replacements(base, theirs);
  const oldKeys = new Map<Key, Key>();
  for (const [old, ourKey] of replacements(base, ours)) {
    const theirKey = theirEdits.get(old);
    if (theirKey === undefined || ours.has(theirKey) || theirs.has(ourKey)) continue;
    oldKeys.set(ourKey, old).set(theirKey, old);
  }
  if (oldKeys.size === 0) return { base, ours, theirs };
  return { base, ours: ours.rekeyed(oldKeys), theirs: theirs.rekeyed(oldKeys) };
}
