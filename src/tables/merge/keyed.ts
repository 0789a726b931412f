import { createHash } from 'node:crypto';

/** A row, an array element or an object member. */
export interface MergeItem {
  /** The item's text, without its layout. */
  content: string;
  /** Identifies the item even when its content changes. */
  id?: string;
}

/** Identifies one item across all versions. It is a small number, so that each id or content is hashed only once. */
export type Key = number;

/** One version's items, in order and by key. */
export class Keyed<T> {
  readonly keys: Key[] = [];
  /** One key for each item that occurs more than once in this version. */
  readonly repeated: Key[] = [];
  private readonly items: (T | undefined)[] = [];

  has(key: Key): boolean {
    return this.items[key] !== undefined;
  }

  get(key: Key): T | undefined {
    return this.items[key];
  }

  /** Every key must be present in this version. */
  at(keys: Key[]): T[] {
    return keys.map((key) => this.items[key] as T);
  }

  keysMissingFrom(other: Keyed<T>): Key[] {
    return this.keys.filter((key) => !other.has(key));
  }

  add(key: Key, item: T): void {
    this.keys.push(key);
    // V8 turns an array that is written far past its end into a slow dictionary.
    while (this.items.length < key) this.items.push(undefined);
    this.items[key] = item;
  }
}

/** V8 hashes a string of over 16,383 characters by its length alone, so a set of such rows takes quadratic time. */
export function fingerprint(text: string): string {
  return text.length < 16_000 ? text : `\0${createHash('sha256').update(text).digest('hex')}`;
}

/** Keys the items by id if ids are unique within every version, and by content otherwise. */
export function keyVersions<T extends MergeItem, Name extends string>(
  versions: Record<Name, T[]>,
  spell = (id: string) => id,
): { byId: boolean; keyed: Record<Name, Keyed<T>> } {
  const byId = keyBy(versions, spell);
  return { byId: byId !== undefined, keyed: byId ?? (keyBy(versions) as Record<Name, Keyed<T>>) };
}

function keyBy<T extends MergeItem, Name extends string>(versions: Record<Name, T[]>, spell?: (id: string) => string) {
  const byId = spell !== undefined;
  const keys = new Map<string, Key>();
  const keyOf = (name: string): Key => keys.get(name) ?? keys.set(name, keys.size).size - 1;
  const all = {} as Record<Name, Keyed<T>>;
  for (const version in versions) {
    const keyed = new Keyed<T>();
    const repeats = new Map<Key, number>();
    for (const item of versions[version]) {
      if (byId && item.id === undefined && item.content.trim()) return undefined;
      const name = fingerprint(spell ? spell(item.id ?? '\n') : item.content);
      const key = keyOf(name);
      if (!keyed.has(key)) keyed.add(key, item);
      else if (byId && item.id !== undefined) return undefined;
      else {
        // Repeats are numbered, so that two equal rows stay two rows.
        if (!repeats.has(key)) keyed.repeated.push(key);
        repeats.set(key, (repeats.get(key) ?? 0) + 1);
        keyed.add(keyOf(`${key}\0${repeats.get(key)}`), item);
      }
    }
    all[version] = keyed;
  }
  return all;
}

/** Groups the keys that `other` lacks by the next key that `other` has. The last group is under undefined. */
export function gaps(items: { keys: Key[] }, other: { has: (key: Key) => boolean }): Map<Key | undefined, Key[]> {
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

/** Returns `lead` with the extra keys of `other`, each inserted before the key that it precedes in `other`. */
export function weave(lead: Key[], other: Key[], inLead: { has: (key: Key) => boolean } = new Set(lead)): Key[] {
  const insertions = gaps({ keys: other }, inLead);
  const order: Key[] = [];
  for (const key of [...lead, undefined]) {
    for (const inserted of insertions.get(key) ?? []) order.push(inserted);
    if (key !== undefined) order.push(key);
  }
  return order;
}

/** Maps each removed item's key to the key of the next new item of the same kind in that place, if there is one. */
export function replacements<T>(base: Keyed<T>, side: Keyed<T>, kindOf = (_item: T) => ''): Map<Key, Key> {
  const added = gaps(side, base);
  const pairs = new Map<Key, Key>();
  for (const [neighbour, removed] of gaps(base, side)) {
    const candidates = added.get(neighbour);
    if (!candidates || removed.length === 0) continue;
    const placesByKind = new Map<string, number[]>();
    for (let place = candidates.length - 1; place >= 0; place--) {
      const kind = kindOf(side.get(candidates[place] as Key) as T);
      if (!placesByKind.get(kind)?.push(place)) placesByKind.set(kind, [place]);
    }
    // Items with ids are paired first. The other items are paired only within the gaps between those pairs.
    const placeOf = new Map<Key, number>();
    const pairInTurn = (keys: Key[], after: number, before: number): void => {
      let previous = after;
      for (const key of keys) {
        const places = placesByKind.get(kindOf(base.get(key) as T)) ?? [];
        while (Number(places.at(-1)) <= previous) places.pop();
        if (!(Number(places.at(-1)) < before)) continue;
        previous = places.pop() as number;
        placeOf.set(key, previous);
      }
    };
    const hasIds = (key: Key) => kindOf(base.get(key) as T) !== '';
    pairInTurn(removed.filter(hasIds), -1, candidates.length);
    const anchors = new Map(placeOf);
    let after = -1;
    const runs = gaps({ keys: removed }, anchors);
    for (const anchor of [...anchors.keys(), undefined]) {
      const run = runs.get(anchor) ?? [];
      const before = anchors.get(anchor as Key) ?? candidates.length;
      const withoutIds = run.filter((key) => !hasIds(key));
      pairInTurn(withoutIds, after, before);
      after = before;
    }
    for (const [key, place] of placeOf) pairs.set(key, candidates[place] as Key);
  }
  return pairs;
}
