import { tryParseJson } from '../json-syntax.js';
import { isLfsPointer } from '../text.js';

/** The merged file, or the reason for a conflict. `folded` means that both sides wrote an item that is kept once. */
export type Merged = { bytes: Buffer; folded?: true } | { conflict: string; ids?: string[] };

/** Memory grows with the number of rows or values, not with their bytes: 18 MB can hold nine million values. */
export const MAX_ITEMS = 1_000_000;

export const MAX_JSON_BYTES = 20 * 2 ** 20;

const BYTE_ORDER_MARK = '\xEF\xBB\xBF';

/** Decodes one character per byte, so that text in any encoding is written back exactly as it was. */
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

/** Unquotes and unescapes a JSON string, keeping one character per byte. */
export function withoutQuotes(byteText: string): string {
  const text = byteText.includes('\\') ? tryParseJson(readable(byteText)) : undefined;
  // A string in a cut-off row may not be valid JSON.
  return typeof text === 'string' ? Buffer.from(text).toString('latin1') : byteText.slice(1, -1);
}

/** An LFS pointer looks like three lines of text, but a merge of two pointers would point at nothing. */
export function isMergeable(bytes: Buffer): boolean {
  return !bytes.includes(0) && !isLfsPointer(bytes);
}
