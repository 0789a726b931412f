import { parse as parseLossless } from 'lossless-json';

const STRING_OR_SPACE = /"[^"\\]*(?:\\.[^"\\]*)*"|\s+/g;

/** Never rounds or respells a number, and throws on a key that is given two values. */
export function parseExactly(text: string): unknown {
  try {
    // The built-in parser takes a fraction of the time and memory, and printing its result shows if it lost anything.
    const value: unknown = JSON.parse(text);
    const printed = JSON.stringify(value);
    if (printed === text || printed.replace(STRING_OR_SPACE, '') === text.replace(STRING_OR_SPACE, '')) return value;
  } catch {
    // The parser below says what is wrong.
  }
  return parseLossless(text);
}
