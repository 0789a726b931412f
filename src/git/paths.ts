import { isUtf8 } from 'node:buffer';

// A file's name is bytes. A byte that is not valid UTF-8 is held as a lone surrogate, which survives JSON and can be
// turned back into the byte.
const STRAY_BYTE = /([\udc80-\udcff])/u;
const ASCII = /^[ -~]*$/;

/** Splits the output of a command that was given `-z`. */
export function decodeFields(output: Buffer): string[] {
  if (isUtf8(output)) return output.toString().split('\0').slice(0, -1);
  return output.toString('latin1').split('\0').slice(0, -1).map(fromBytes);
}

/** Decodes a path from a string that has one character for each byte. */
export function fromBytes(path: string): string {
  if (ASCII.test(path)) return path;
  const bytes = Buffer.from(path, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  return path.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
}

export function toBytes(path: string): string {
  return ASCII.test(path) ? path : encodeFields([path]).toString('latin1').slice(0, -1);
}

export function encodeFields(fields: readonly string[]): Buffer {
  const parts = fields
    .map((field) => `${field}\0`)
    .join('')
    .split(STRAY_BYTE);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 ? 'latin1' : 'utf8')));
}

export function isUnicode(path: string): boolean {
  return !STRAY_BYTE.test(path);
}

export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
    folders.push(path.slice(0, slash));
  }
  return folders;
}
