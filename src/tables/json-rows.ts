import { printParseErrorCode, visit } from 'jsonc-parser';
import { LosslessNumber, parse as parseLossless } from 'lossless-json';
import { messageOf, shortened, UsageError } from '../system/messages/index.js';
import type { Fields, TableRow } from './fields.js';
import { amount, counter, MAX_DEPTH, MAX_ROW_LENGTH, MAX_ROWS, MAX_VALUES } from './table-limits.js';
import { lineCounter } from './text.js';

type Span = [start: number, end: number];

const TOO_DEEP = `nests more than ${MAX_DEPTH} levels deep`;

export function lineRows(text: string, name: string): TableRow[] {
  const countRows = counter(name, MAX_ROWS, 'rows');
  const spans: Span[] = [];
  for (const { 0: row, index } of text.matchAll(/\S[^\r\n]*/g)) {
    countRows(1);
    spans.push([index, index + row.length]);
  }
  return rowsAt(spans, text, name);
}

export function arrayRows(text: string, name: string): TableRow[] {
  if (!text.trim()) return [];
  const countRows = counter(name, MAX_ROWS, 'rows');
  const refusal = (offset: number, what: string, remedy: string) =>
    new UsageError(`${name}, line ${lineCounter(text)(offset)}, ${what}.`, remedy);
  const spans: Span[] = [];
  const open: number[] = [];
  let isArray = false;
  const begin = (offset: number): void => {
    // The outer array is one level. One more is allowed, so that a row just past the limit fails alone.
    if (open.push(offset) > MAX_DEPTH + 2) throw refusal(offset, TOO_DEEP, 'Flatten that row.');
  };
  const end = (offset: number, length: number): void => {
    const start = open.pop() as number;
    if (open.length === 0) isArray = text[start] === '[';
    if (open.length !== 1) return;
    countRows(1);
    spans.push([start, offset + length]);
  };
  visit(
    outlineOf(text),
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue(_value, offset, length) {
        open.push(offset);
        end(offset, length);
      },
      onError(code, offset) {
        const what = `is not valid JSON (${printParseErrorCode(code)})`;
        throw refusal(offset, what, 'Correct the syntax. A file with one object on each line must be named .jsonl.');
      },
    },
    { allowTrailingComma: true },
  );
  if (!isArray) throw new UsageError(`${name} is not a JSON array.`, 'Put the rows in one top-level array.');
  return rowsAt(spans, text, name);
}

/**
 * Returns JSON in which every value has the same offset as in `text`. Python's NaN and Infinity become digits, and
 * escapes are blanked out, because the parser would allocate memory for each escape.
 */
export function outlineOf(text: string): string {
  const bytes = Buffer.from(text);
  const [backslash, quote, blank] = Buffer.from('\\"_') as unknown as [number, number, number];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== backslash) continue;
    bytes[at] = blank;
    if (bytes[at + 1] === backslash || bytes[at + 1] === quote) bytes[++at] = blank;
  }
  for (const word of ['NaN', 'Infinity'])
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at)) bytes.fill('1', at, at + word.length);
  return bytes.toString();
}

function rowsAt(spans: Span[], text: string, name: string): TableRow[] {
  const lineAt = lineCounter(text);
  const countValues = counter(name, MAX_VALUES, 'values');
  return spans.map(([start, end]) => {
    const line = lineAt(start);
    const fields = parseRow(text.slice(start, end), countValues);
    return typeof fields === 'string' ? { line, start, end, flaw: fields } : { line, start, end, fields };
  });
}

/** Returns the fields, or the reason why the text is not a row. */
export function parseRow(text: string, countValues: (more: number) => void): Fields | string {
  if (text.length > MAX_ROW_LENGTH) return `it is longer than ${amount(MAX_ROW_LENGTH, 'characters')}`;
  let row: unknown;
  try {
    row = parseLossless(withoutPythonWords(text));
  } catch (error) {
    if (error instanceof RangeError) return `it ${TOO_DEEP}`;
    return `it is not valid JSON (${shortened(messageOf(error), 200)})`;
  }
  if (!text.startsWith('{')) return 'it is not a JSON object';
  return compacted(row as Fields, countValues);
}

/** Returns the row if it is within the limits, or else the reason why not. A reason is passed through. */
export function compacted(row: Fields | string, countValues: (more: number) => void): Fields | string {
  return typeof row === 'string' || compact(row, 1, countValues) ? row : `it ${TOO_DEEP}`;
}

/** pandas writes NaN for an empty cell. Infinity stays a number, so that it is not mistaken for a missing time. */
function withoutPythonWords(row: string): string {
  if (!/NaN|Infinity/.test(row)) return row;
  const words: Record<string, string> = { NaN: 'null', Infinity: '1e999' };
  return row.replace(/"(?:[^"\\]+|\\.?)*"?|\b(NaN|Infinity)\b/g, (all, word = '') => words[word] ?? all);
}

/** Counts the values and flattens the strings. Returns false if the values nest too deeply. */
function compact(parent: Fields, depth: number, countValues: (more: number) => void): boolean {
  if (depth > MAX_DEPTH) return false;
  const keys = Array.isArray(parent) ? parent.keys() : Object.keys(parent);
  for (const key of keys) {
    countValues(1);
    const value = parent[key];
    // The parser builds strings by appending, which costs V8 thirty times their size. A regex match flattens them.
    if (typeof value === 'string') /^/.test(value);
    const isNested = typeof value === 'object' && value !== null && !(value instanceof LosslessNumber);
    if (isNested && !compact(value as Fields, depth + 1, countValues)) return false;
  }
  return true;
}
