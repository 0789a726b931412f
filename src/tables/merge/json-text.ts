import { createScanner } from 'jsonc-parser';
import { withoutQuotes } from './bytes.js';
import { isDay, isIdLike, MAX_ID_FIELDS, plainId } from './id-fields.js';

/** The offsets of an object's member or an array's element, in the text of that object or array. */
interface Span {
  /** The key, if this is a member of an object. */
  name?: string;
  start: number;
  valueStart: number;
  end: number;
}

/** Scans one level only, so that nested values take no memory and long numbers are never rounded. */
export function* spansIn(json: string): Generator<Span> {
  const scanner = createScanner(json, true);
  let span: Span | undefined;
  let firstToken = '';
  let previous = '';
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const at = scanner.getTokenOffset();
    const token = json[at] as string;
    if (token === '}' || token === ']') depth--;
    if (depth < 1 || (depth === 1 && token === ',')) {
      if (span) yield span;
      span = undefined;
    } else if (!span) {
      span = { start: at, valueStart: at, end: scanner.getPosition() };
      firstToken = json.slice(at, span.end);
    } else {
      if (depth === 1 && previous === ':') Object.assign(span, { name: withoutQuotes(firstToken), valueStart: at });
      span.end = scanner.getPosition();
    }
    if (token === '{' || token === '[') depth++;
    previous = token;
  }
}

/** A fast path for rows that begin with their id. Creating a scanner for each row would dominate the time. */
const LEADING_ID = /^\{"id": ?("[\w .:/@-]*"|[1-9]\d*)[,}]/;

/** An object's `id`, as it is spelled. Stored receipts depend on this result, even for a malformed row. */
export function jsonId(json: string): string | undefined {
  if (!json.includes('"id"')) return undefined;
  const leading = LEADING_ID.exec(json)?.[1];
  if (leading) return leading;
  const scanner = createScanner(json, true);
  const next = (): string => {
    scanner.scan();
    return json.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  let depth = 0;
  for (let previous = '', token = next(); token !== ''; previous = token, token = next()) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (token === ':' && depth === 1 && previous === '"id"') {
      const value = next();
      return isPlain(value) ? value : undefined;
    }
  }
  return undefined;
}

export function jsonIdFields(json: string): Map<string, string> {
  const fields = new Map<string, string>();
  if (!json.trimStart().startsWith('{')) return fields;
  let isFirst = true;
  for (const { name, valueStart, end } of spansIn(json)) {
    const value = json.slice(valueStart, end);
    const isKey = name !== undefined && isPlain(value) && (isIdLike(name) || (isFirst && isDay(value.slice(1, -1))));
    if (isKey) fields.set(name, plainId(value));
    isFirst = false;
    if (fields.size === MAX_ID_FIELDS) break;
  }
  return fields;
}

/** True for a JSON string or number. */
function isPlain(value: string): boolean {
  return /^["\d-]/.test(value);
}

const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];

/** Removes the white space outside strings, so that a change of indentation does not count as an edit. */
export function withoutLayout(json: string): string {
  if (!/\s/.test(json)) return json;
  // This goes byte by byte, because a regex that matches a whole string overflows the stack on a long one.
  let isInString = false;
  let kept = 0;
  const bytes = Buffer.from(json, 'latin1');
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE) isInString = !isInString;
    if (isInString || byte > SPACE) bytes[kept++] = byte;
    if (byte === BACKSLASH) bytes[kept++] = bytes[++at] as number;
  }
  return bytes.toString('latin1', 0, kept);
}
