/** An item's values in the fields that are named like ids, by name. */
export type IdFieldsOf<T> = (item: T) => Map<string, string>;

/** `UniqueId`, `tweet_id`, `id_str`, `URL`. Such a field never matches rows: it only tells them apart. */
export function isIdLike(name: string): boolean {
  const words = name.replace(/([a-z\d])(?=[A-Z])/g, '$1 ').toLowerCase();
  return /(^|[^a-z])(u?u?id|guid|key|slug|sku|ur[li]|(perma)?link)\W*$|^id[^a-z]/.test(words);
}

/** Makes a test of whether a new item may be an edit of one of `removed`. Only ids can show that it is not. */
export function mayBeEditOf<T>(removed: T[], idFieldsOf: IdFieldsOf<T>): (added: T) => boolean {
  const valuesByName = new Map<string, string[]>();
  for (const [name, value] of removed.flatMap((item) => [...idFieldsOf(item)])) {
    if (!valuesByName.get(name)?.push(value)) valuesByName.set(name, [value]);
  }
  const inEvery = [...valuesByName].filter(([, values]) => values.length === removed.length);
  const gone = inEvery.map(([name, values]) => ({ name, values: new Set(values) }));
  return (added) => {
    if (removed.length === 0) return false;
    const own = idFieldsOf(added);
    const compared = gone.filter(({ name }) => own.has(name));
    return compared.length === 0 || compared.some(({ name, values }) => values.has(own.get(name) as string));
  };
}

/** Those of `added` that would repeat a value of `rivals`, in a field that is unique within each of `versions`. */
export function repeatsOfIds<T>(added: T[], rivals: T[], versions: T[][], idFieldsOf: IdFieldsOf<T>): T[] {
  if (added.length === 0 || rivals.length === 0) return [];
  const taken = new Set(rivals.flatMap((item) => [...idFieldsOf(item)].map((field) => field.join('\0'))));
  let repeated: Set<string> | undefined;
  const isUnique = (name: string): boolean => {
    repeated ??= new Set(versions.flatMap((items) => namesWithRepeats(items, idFieldsOf)));
    return !repeated.has(name);
  };
  return added.filter((item) =>
    [...idFieldsOf(item)].some((field) => taken.has(field.join('\0')) && isUnique(field[0])),
  );
}

function namesWithRepeats<T>(items: T[], idFieldsOf: IdFieldsOf<T>): string[] {
  const seen = new Set<string>();
  const names = new Set<string>();
  for (const item of items) {
    for (const field of idFieldsOf(item)) if (seen.size === seen.add(field.join('\0')).size) names.add(field[0]);
  }
  return [...names];
}
