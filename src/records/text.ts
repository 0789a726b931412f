import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Misuse } from '../messages/problem.js';

/** UTF-8, or UTF-16 as PowerShell and spreadsheets save it. Anything else would be a guess. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Misuse(`${name} is not UTF-8 text.`, 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}

/** `text` in the encoding of `original`, with its byte order mark if it had one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
