import { tryParseJson } from '../json-syntax.js';
import { isLfsPointer } from '../text.js';

/** A merge either yields the whole file or says why it cannot. `folded` is set if both sides wrote one same thing. */
export type Merged = { bytes: Buffer; folded?: true } | { conflict: string; ids?: string[] };

/** Memory grows with the number of rows or values rather than with their bytes: 18 MB can hold nine million. */
export const MAX_ITEMS = 1_000_000;

export const MAX_JSON_BYTES = 20 * 2 ** 20;

const BYTE_ORDER_MARK = '\xEF\xBB\xBF';

/** One character per byte, so that text in any encoding comes back exactly as it was. */
export function openBytes(bytes: Buffer): { mark: string; text: string } {
  const mark = bytes.toString('latin1', 0, 3) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK : '';
  return { mark, text: bytes.toString('latin1', mark.length) };
}

export function closeBytes(text: string): Buffer {
  return Buffer.from(text, 'latin1');
}

export function readable(byteText: string): string {
  return closeBytes(byteText).toString();
}

/** The bytes that a JSON string stands for, whichever of them it escapes. */
export function withoutQuotes(byteText: string): string {
  const text = byteText.includes('\\') ? tryParseJson(readable(byteText)) : undefined;
  // A key in a cut-off row may not be a valid string.
  return typeof text === 'string' ? Buffer.from(text).toString('latin1') : byteText.slice(1, -1);
}

/** An LFS pointer reads as three lines of text, and a blend of two of them points at nothing. */
export function isMergeable(bytes: Buffer): boolean {
  return !bytes.includes(0) && !isLfsPointer(bytes);
}
