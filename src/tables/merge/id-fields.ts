import { withoutQuotes } from './bytes.js';
import { fingerprint } from './keyed.js';

/** Returns the values of an item's id-like fields, by field name. */
export type IdFieldsOf<T> = (item: T) => Map<string, string>;

/** Only an item's first few id-like fields count, because the values of every item may be in memory at once. */
export const MAX_ID_FIELDS = 4;

/** With more removed items than this, holding their ids to tell edits from additions would take gigabytes. */
export const MAX_TRACED = 100_000;

/** Matches `UniqueId`, `tweet_id`, `id_str` or `URL`. A merge uses these to tell rows apart, not to pair them. */
export function isIdLike(name: string): boolean {
  if (name.length > 100) return false;
  const words = name.replace(/([a-z\d])(?=[A-Z])/g, '$1 ').toLowerCase();
  return /(^|[^a-z])(u?u?id|guid|key|slug|sku|ur[li]|(perma)?link)\W*$|^id[^a-z]/.test(words);
}

/** A date identifies a row of a daily or monthly series. A time of day does not, since two events may share one. */
export function isDay(value: string): boolean {
  return (
    /^(\d{4}[-/.]\d\d?([-/.]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{4})([ T]00:00(:00)?Z?)?$/.test(value) &&
    !/^\d{4}\.\d+$/.test(value)
  );
}

/** Undoes respellings of an id: pandas saves `12` or `"12"` as `12.0`, and Python saves `"é"` as `"\u00e9"`. */
export function plainId(id: string): string {
  const bare = id.length > 1 && id[0] === '"' && id.at(-1) === '"' ? withoutQuotes(id) : id;
  return bare.endsWith('.0') && /^-?\d+\.0$/.test(bare) ? bare.slice(0, -2) : bare;
}

/**
 * Returns a test of whether a new item may be an edit of an item in `removed`. Only a different id rules that out. A
 * field that repeats a value within one of `versions`, as `owner_id` would, does not count as an id.
 */
export function mayBeEditOf<T>(removed: T[], versions: T[][], idFieldsOf: IdFieldsOf<T>): (added: T) => boolean {
  const [first] = removed;
  if (first === undefined) return () => false;
  if (removed.length > MAX_TRACED) return () => true;
  const inEvery = new Set(idFieldsOf(first).keys());
  const gone = new Set<string>();
  for (const item of removed) {
    const fields = idFieldsOf(item);
    for (const name of inEvery) if (!fields.has(name)) inEvery.delete(name);
    for (const field of fields) if (inEvery.has(field[0])) gone.add(tagOf(field));
  }
  const isUnique = uniquenessIn(versions, idFieldsOf);
  return (added) => {
    const compared = [...idFieldsOf(added)].filter(([name]) => inEvery.has(name) && isUnique(name));
    return compared.length === 0 || compared.some((field) => gone.has(tagOf(field)));
  };
}

/** The items of `added` that share a value with `rivals`, in a field that is unique within each of `versions`. */
export function repeatsOfIds<T>(added: T[], rivals: T[], versions: T[][], idFieldsOf: IdFieldsOf<T>): T[] {
  if (added.length === 0 || rivals.length === 0) return [];
  const taken = new Set<string>();
  for (const item of rivals) for (const field of idFieldsOf(item)) taken.add(tagOf(field));
  const isUnique = uniquenessIn(versions, idFieldsOf);
  return added.filter((item) => [...idFieldsOf(item)].some((field) => taken.has(tagOf(field)) && isUnique(field[0])));
}

function tagOf(field: [name: string, value: string]): string {
  return fingerprint(field.join('\0'));
}

/** The test reads every item, so that work is put off until the first call. */
function uniquenessIn<T>(versions: T[][], idFieldsOf: IdFieldsOf<T>): (name: string) => boolean {
  let repeated: Set<string> | undefined;
  return (name) => {
    repeated ??= new Set(versions.flatMap((items) => namesWithRepeats(items, idFieldsOf)));
    return !repeated.has(name);
  };
}

function namesWithRepeats<T>(items: T[], idFieldsOf: IdFieldsOf<T>): string[] {
  const seen = new Set<string>();
  const names = new Set<string>();
  for (const item of items) {
    for (const field of idFieldsOf(item)) if (seen.size === seen.add(tagOf(field)).size) names.add(field[0]);
  }
  return [...names];
}
