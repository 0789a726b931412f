import { LosslessNumber } from 'lossless-json';

export type Fields = Record<string, unknown>;

export interface TableRow {
  /** The row's file, in a table that has one file for each row. */
  path?: string;
  line: number;
  /** The row's offsets in the table's text, without its line end. */
  start: number;
  end: number;
  /** Each number is a `LosslessNumber`. Absent when the row is malformed. */
  fields?: Fields;
  flaw?: string;
  /** The columns that are missing from the end of a short CSV row. They read as empty. */
  lacks?: string[];
}

/** Whether two names differ only by letter case and spaces. */
export function isAlike(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

/** The finder returns an exact match, or else the only name that differs just by letter case and spaces. */
export function nameFinder(names: Iterable<string>): (name: string) => string | undefined {
  const exact = new Set(names);
  const alike = new Map<string, string | undefined>();
  for (const name of exact) alike.set(folded(name), alike.has(folded(name)) ? undefined : name);
  return (name) => (exact.has(name) ? name : alike.get(folded(name)));
}

/** The keys that lead to a field, as the row spells them. `name` is a field's name or a dotted path. */
export function fieldPath(fields: Fields, name: string): string[] | undefined {
  if (Object.hasOwn(fields, name)) return [name];
  return follow(fields, name.split('.')) ?? follow(fields, [name]);
}

export function fieldValue(fields: Fields, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  return fieldPath(fields, name)?.reduce<unknown>((value, key) => (value as Fields)[key], fields);
}

/** A field as trimmed text. Undefined if the field is absent, empty, an object or an array. */
export function fieldText(fields: Fields, name: string): string | undefined {
  const value = fieldValue(fields, name);
  const isPlain = ['string', 'number', 'boolean'].includes(typeof value) || value instanceof LosslessNumber;
  return (isPlain && String(value).trim()) || undefined;
}

function follow(value: unknown, [name, ...rest]: string[]): string[] | undefined {
  if (name === undefined) return [];
  if (typeof value !== 'object' || value === null || value instanceof LosslessNumber) return undefined;
  const key = Object.hasOwn(value, name) ? name : nameFinder(Object.keys(value))(name);
  if (key === undefined) return undefined;
  const below = follow((value as Fields)[key], rest);
  return below && [key, ...below];
}

function folded(name: string): string {
  return name.toLowerCase().replace(/\s/g, '');
}
