import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UsageError } from '../system/messages/index.js';

/** Accepts UTF-8, and the UTF-16 that PowerShell and spreadsheets save. Any other encoding would be a guess. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${name} is not UTF-8 text.`, 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}

/** Never throws, so it suits bytes that may not be text, such as a server's reply. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** Encodes `text` as `original` is encoded, with a byte order mark if `original` has one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Prefers LF, so that a file saved with CRLF still splits correctly after a script appends rows with LF. */
export function lineEndOf(text: string): '\n' | '\r' {
  return text.includes('\n') ? '\n' : '\r';
}

/** Returns a function that gives the line number of an offset. It must be called with increasing offsets. */
export function lineCounter(text: string): (offset: number) => number {
  const end = lineEndOf(text);
  let line = 1;
  let next = text.indexOf(end);
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf(end, next + 1)) line++;
    return line;
  };
}

export function isLfsPointer(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 30).startsWith('version https://git-lfs');
}

/**
 * Replaces lone CRs, and the no-break spaces that editors and web pages put in an indent or around a key. The YAML
 * parser does not treat those as line ends or spaces. Every character keeps its offset.
 */
export function asTypedYaml(text: string): string {
  const lines = text.replace(/\r(?!\n)/g, '\n');
  if (!lines.includes('\u00a0')) return lines;
  const aroundKey = /^[ \u00a0-]*(?:[\w.-]+[ \u00a0]*:[ \u00a0]*)?|\u00a0(?=\r?$)/gm;
  return lines.replace(aroundKey, (start) => start.replaceAll('\u00a0', ' '));
}
