/** A row, an array element or an object member. */
export interface Item {
  /** What it says, without its layout. */
  content: string;
  /** What it is known by when its content changes. */
  id?: string;
}

/** `ours` is always the branch and `theirs` the work that is landing on it. */
export interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

export type Side = 'ours' | 'theirs';

/** Decides between two different changes to one item. Undefined stands for an item that is absent. */
export type Settle<T> = (versions: Sides<T | undefined>) => T | undefined;

type Keyed<T> = Map<string, T>;

export function mapSides<T, U>(sides: Sides<T>, change: (side: T) => U): Sides<U> {
  return { base: change(sides.base), ours: change(sides.ours), theirs: change(sides.theirs) };
}

/** Keeps both sides' additions (ours first, identical ones once), removals and edits. */
export function mergeSequences<T extends Item>(sides: Sides<T[]>, settle: Settle<T>): T[] {
  const byId = haveUniqueIds([sides.base, sides.ours, sides.theirs]);
  const keyed = mapSides(sides, (items) => keyItems(items, byId));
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
  const byId = haveUniqueIds([before, after]);
  const [base, changed] = [keyItems(before, byId), keyItems(after, byId)];
  const edits = new Set(byId ? [] : replacements(base, changed).values());
  return weave(base, changed).flatMap((key) => base.get(key) ?? (edits.has(key) ? [] : (changed.get(key) ?? [])));
}

function haveUniqueIds(versions: Item[][]): boolean {
  return versions.every((items) => {
    const ids = new Set<string>();
    return items.every(({ id, content }) => (id === undefined ? !content.trim() : !ids.has(id) && ids.add(id)));
  });
}

/** Repeats are numbered, so that two equal rows stay two rows. */
function keyItems<T extends Item>(items: T[], byId: boolean): Keyed<T> {
  const keyed: Keyed<T> = new Map();
  const repeats = new Map<string, number>();
  for (const item of items) {
    const name = byId ? (item.id ?? '\n') : item.content;
    if (keyed.has(name)) {
      const repeat = (repeats.get(name) ?? 0) + 1;
      repeats.set(name, repeat);
      keyed.set(`${name}\0${repeat}`, item);
    } else keyed.set(name, item);
  }
  return keyed;
}

/** The keys that `other` lacks, each run filed under the next key that it has; undefined is the end. */
function gaps(items: Keyed<unknown>, other: Keyed<unknown>): Map<string | undefined, string[]> {
  const found = new Map<string | undefined, string[]>();
  let run: string[] = [];
  for (const key of items.keys()) {
    if (!other.has(key)) run.push(key);
    else if (run.length > 0) {
      found.set(key, run);
      run = [];
    }
  }
  return found.set(undefined, run);
}

/** Every key of both, in `lead`'s order, with those of `other` just before the neighbour that they precede there. */
function weave(lead: Keyed<unknown>, other: Keyed<unknown>): string[] {
  const insertions = gaps(other, lead);
  const order: string[] = [];
  for (const key of [...lead.keys(), undefined]) {
    for (const inserted of insertions.get(key) ?? []) order.push(inserted);
    if (key !== undefined) order.push(key);
  }
  return order;
}

function isReordered(side: Keyed<unknown>, base: Keyed<unknown>): boolean {
  const before = [...base.keys()].filter((key) => side.has(key));
  return [...side.keys()].filter((key) => base.has(key)).some((key, index) => key !== before[index]);
}

/** Without ids, an edit shows as a new item standing where an old one went missing. Maps old keys to new. */
function replacements(base: Keyed<unknown>, side: Keyed<unknown>): Map<string, string> {
  const added = gaps(side, base);
  const pairs = new Map<string, string>();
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
  const oldKeys = new Map<string, string>();
  for (const [old, ourKey] of replacements(base, ours)) {
    const theirKey = theirEdits.get(old);
    if (theirKey === undefined || ours.has(theirKey) || theirs.has(ourKey)) continue;
    oldKeys.set(ourKey, old).set(theirKey, old);
  }
  if (oldKeys.size === 0) return { base, ours, theirs };
  const rekey = (side: Keyed<T>) => new Map([...side].map(([key, item]) => [oldKeys.get(key) ?? key, item]));
  return { base, ours: rekey(ours), theirs: rekey(theirs) };
}
