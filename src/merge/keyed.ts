/** A row, an array element or an object member. */
export interface Item {
  /** What it says, without its layout. */
  content: string;
  /** What it is known by when its content changes. */
  id?: string;
}

/** Stands for one item in every version. It is a small number, so that each name is hashed only once. */
export type Key = number;

/** One version's items, in order and by key. */
export class Keyed<T> {
  readonly keys: Key[] = [];
  private readonly items: (T | undefined)[] = [];

  has(key: Key): boolean {
    return this.items[key] !== undefined;
  }

  get(key: Key): T | undefined {
    return this.items[key];
  }

  /** The items at these keys, which it must have. */
  at(keys: Key[]): T[] {
    return keys.map((key) => this.items[key] as T);
  }

  keysMissingFrom(other: Keyed<T>): Key[] {
    return this.keys.filter((key) => !other.has(key));
  }

  add(key: Key, item: T): void {
    this.keys.push(key);
    // An array that is written far past its end turns into a slow dictionary.
    while (this.items.length < key) this.items.push(undefined);
    this.items[key] = item;
  }
}

/** Keys every version by id if that is unique in each, and by content otherwise. */
export function keyVersions<T extends Item, Name extends string>(
  versions: Record<Name, T[]>,
): { byId: boolean; keyed: Record<Name, Keyed<T>> } {
  const byId = keyBy(versions, true);
  return { byId: byId !== undefined, keyed: byId ?? (keyBy(versions, false) as Record<Name, Keyed<T>>) };
}

function keyBy<T extends Item, Name extends string>(versions: Record<Name, T[]>, byId: boolean) {
  const keys = new Map<string, Key>();
  const keyOf = (name: string): Key => keys.get(name) ?? keys.set(name, keys.size).size - 1;
  const all = {} as Record<Name, Keyed<T>>;
  for (const version in versions) {
    const keyed = new Keyed<T>();
    const repeats = new Map<Key, number>();
    for (const item of versions[version]) {
      if (byId && item.id === undefined && item.content.trim()) return undefined;
      const name = byId ? (item.id ?? '\n') : item.content;
      const key = keyOf(name);
      if (!keyed.has(key)) keyed.add(key, item);
      else if (byId && item.id !== undefined) return undefined;
      else {
        // Repeats are numbered, so that two equal rows stay two rows.
        repeats.set(key, (repeats.get(key) ?? 0) + 1);
        keyed.add(keyOf(`${name}\0${repeats.get(key)}`), item);
      }
    }
    all[version] = keyed;
  }
  return all;
}

/** The keys that `other` lacks, each run filed under the next key that it has; undefined is the end. */
export function gaps(items: Keyed<unknown>, other: Keyed<unknown>): Map<Key | undefined, Key[]> {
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

export function isReordered(side: Keyed<unknown>, base: Keyed<unknown>): boolean {
  const before = base.keys.filter((key) => side.has(key));
  return side.keys.filter((key) => base.has(key)).some((key, index) => key !== before[index]);
}

/** Pairs each item that went missing with the new one that stands in its place, if one does. Maps old keys to new. */
export function replacements(base: Keyed<unknown>, side: Keyed<unknown>): Map<Key, Key> {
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
