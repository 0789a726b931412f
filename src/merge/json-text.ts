import { createScanner } from 'jsonc-parser';
import { isIdLike } from './id-fields.js';

/** Where a member of an object, or an element of an array, stands in the text of that object or array. */
export interface Span {
  /** Its key, in an object. */
  name?: string;
  start: number;
  valueStart: number;
  end: number;
}

/** One level at a time, so that what is not looked into takes no memory, and no long number is ever rounded. */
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
      firstToken = scanner.getTokenValue();
    } else {
      if (depth === 1 && previous === ':') Object.assign(span, { name: firstToken, valueStart: at });
      span.end = scanner.getPosition();
    }
    if (token === '{' || token === '[') depth++;
    previous = token;
  }
}

/** The usual case, for which a scanner a row would be most of the cost of splitting. */
const LEADING_ID = /^\{"id": ?("[\w .:/@-]*"|[1-9]\d*)[,}]/;

/** An object's `id`, as it is spelled. */
export function jsonId(json: string): string | undefined {
  if (!json.includes('"id"')) return undefined;
  return LEADING_ID.exec(json)?.[1] ?? plainFields(json, (name) => name === 'id').next().value?.[1];
}

export function jsonIdFields(json: string): Map<string, string> {
  return new Map(plainFields(json, isIdLike));
}

function* plainFields(json: string, isWanted: (name: string) => boolean): Generator<[string, string], undefined> {
  for (const { name, valueStart, end } of spansIn(json)) {
    if (name !== undefined && isWanted(name) && /["\d-]/.test(json[valueStart] as string))
      yield [name, json.slice(valueStart, end)];
  }
}

const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];

/** So that indenting is no edit. */
export function withoutLayout(json: string): string {
  if (!/\s/.test(json)) return json;
  // Byte by byte, since a pattern for a whole string would overflow the stack on a long one.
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
