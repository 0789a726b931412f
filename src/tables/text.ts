import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UsageError } from '../system/messages/index.js';

/** UTF-8, or UTF-16 as PowerShell and spreadsheets save it. Anything else would be a guess. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${name} is not UTF-8 text.`, 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}

/** For looking at what may be anything, such as a server's reply. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** `text` in the encoding of `original`, with its byte order mark if it had one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** LF wherever there is one, so that rows which a script appended, to a file saved with CRLF, stay rows. */
export function lineEndOf(text: string): '\n' | '\r' {
  return text.includes('\n') ? '\n' : '\r';
}

/** For offsets that only ever grow. */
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
 * YAML as its writer meant it, with every character in its place. The parser takes no lone CR for the end of a line, and
 * no no-break space for a space, although editors and web pages put those in the indent and around a key.
 */
export function asTypedYaml(text: string): string {
  const lines = text.replace(/\r(?!\n)/g, '\n');
  if (!lines.includes('\u00a0')) return lines;
  const aroundKey = /^[ \u00a0-]*(?:[\w.-]+[ \u00a0]*:[ \u00a0]*)?|\u00a0(?=\r?$)/gm;
  return lines.replace(aroundKey, (start) => start.replaceAll('\u00a0', ' '));
}
