import { extname } from 'node:path';
import { constants, gunzipSync } from 'node:zlib';
import type { FileTypeResult } from 'file-type/core';
import { type Defect, headOf, isDataPath, isWebPage, page } from './error-page.js';
import { decodeLoosely, isLfsPointer } from './text.js';

/** The number of leading bytes that are needed to identify a file's format. */
export const FORMAT_BYTES = 2048;

const PAGE_NAME = /\.([xs]?html?|php|aspx?)$/i;
const FIRST_ELEMENT = /<(?:[\w.-]+:)?([\w.-]+)[\s/>]/;

/** Text can match a binary signature by chance (`BMW,12` looks like a bitmap), so only these formats may be text. */
const TEXT_FORMATS = ['pdf', 'xml', 'ics', 'vcf', 'rtf', 'ps', 'eps', 'vtt', 'pgp'];

/** Says how the new version of a file has lost the old version's format. Only the first bytes of each are needed. */
export async function lostFormat(path: string, before: Buffer, after: Buffer): Promise<Defect | undefined> {
  const [old, now] = [headOf(before), headOf(after)];
  if (before.length === 0 || isLfsPointer(after)) return undefined;
  // In a data file, `defectOf` finds pages more accurately.
  if (!isDataPath(path) && replacesWithPage(path, old, now)) return page(now);

  const was = await formatOf(before);
  if (was?.ext === 'xml') return lostRoot(old, now);
  if (was?.mime === 'application/gzip' && before.subarray(0, 2).equals(after.subarray(0, 2)))
    return lostInside(path, before, after);
  if (before.subarray(0, 4).equals(after.subarray(0, 4))) return undefined;
  const is = await formatOf(after);
  if (!was)
    return is && !isText(after) && /^[[{]/.test(old) && isText(before) ? other(`a .${is.ext} file`, 'JSON') : undefined;
  // Audio and video containers come in several brands, and an encoder may switch between them on any day.
  const familyOf = ({ mime }: FileTypeResult) => (/^(audio|video)\//.test(mime) ? 'media' : mime);
  if (is && familyOf(is) === familyOf(was)) return undefined;
  // Encrypted or random bytes sometimes match a short signature by chance, and their next version does not.
  const isNamedSo = extname(path).toLowerCase() === `.${was.ext}`;
  if (!is && !isText(after) && !isNamedSo) return undefined;
  return other(is ? `a .${is.ext} file` : describeUnknown(after), `a .${was.ext} file`);
}

/** Looks inside a gzip file, because `curl | gzip` makes a valid one from an error page or an empty reply. */
function lostInside(path: string, before: Buffer, after: Buffer): Defect | undefined {
  const [old, now] = [before, after].map((bytes) => {
    try {
      return headOf(gunzipSync(bytes.subarray(0, FORMAT_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }));
    } catch {
      return undefined;
    }
  });
  if (!old || now === undefined) return undefined;
  if (now === '' && after.length < FORMAT_BYTES) return other('an empty gzip file', 'a gzip file with data');
  return replacesWithPage(path.replace(/\.gz$/, ''), old, now) ? page(now) : undefined;
}

function replacesWithPage(path: string, old: string, now: string): boolean {
  return isWebPage(now) && !PAGE_NAME.test(path) && !/<(!doctype html|html|head|body)\b/i.test(old);
}

async function formatOf(head: Buffer): Promise<FileTypeResult | undefined> {
  const { fileTypeFromBuffer } = await import('file-type/core');
  const found = await fileTypeFromBuffer(head.subarray(0, FORMAT_BYTES)).catch(() => undefined);
  return found && (TEXT_FORMATS.includes(found.ext) || !isText(head)) ? found : undefined;
}

/** Compares the root elements, because a storage service may answer `<Error>` instead of a feed. Both are XML. */
function lostRoot(old: string, now: string): Defect | undefined {
  const [was, is] = [old, now].map((head) => FIRST_ELEMENT.exec(head.replace(/<!--.*?(-->|$)/gs, ''))?.[1]);
  if (!now.startsWith('<')) return other(describeUnknown(Buffer.from(now)), 'XML');
  return was && is && was !== is ? other(`XML with the root <${is}>`, `XML with the root <${was}>`) : undefined;
}

/** The text is not quoted, because an error reply often repeats the key that it refuses. */
function describeUnknown(head: Buffer): string {
  return head.length === 0 ? 'empty' : isText(head) ? 'text' : 'of no known format';
}

function other(is: string, was: string): Defect {
  return { kind: 'other format', what: `${is}, and was ${was}` };
}

function isText(head: Buffer): boolean {
  return !/[^\P{Cc}\t\n\r\f]/u.test(decodeLoosely(head.subarray(0, FORMAT_BYTES)));
}
