import { extname } from 'node:path';
import { mask, shortened } from '../messages/index.js';
import { isCutOffJson, parsesAsJson } from './json-syntax.js';
import { isJsonPath, rowFormatOf } from './row-format.js';
import { decodeLoosely } from './text.js';

/** What a file of data holds in place of data. */
export interface Defect {
  kind: 'page' | 'appended page' | 'empty' | 'cut off' | 'text';
  /** Follows "It is". */
  what: string;
}

/** How much is read to see what a file begins as. */
const HEAD_BYTES = 8192;

const MARKUP = /^<[!?a-z]/i;
/** A cell may begin with any other tag. */
const DOCUMENT = /^(<!--[^>]*>\s*)*<(\?xml\s|!doctype html|(html|head|body)[\s>])/i;
const ENDS_AS_CELL = /^[^>]*>[,;\t|]|<\/html>[,;\t|]/i;
const PAGE_ON_A_LINE = /\n[ \t]*<(!doctype html|html[\s>])/i;

export function isDataPath(path: string): boolean {
  return isJsonPath(path) || rowFormatOf(path) !== undefined;
}

/** Only the file's previous version can tell whether this is a fault: see `isRegression`. */
export function defectOf(path: string, bytes: Buffer): Defect | undefined {
  const head = headOf(bytes);
  const format = rowFormatOf(path);
  if (format === 'csv' || format === 'tsv') return DOCUMENT.test(head) && !isFirstCell(bytes) ? page(head) : undefined;
  if (MARKUP.test(head)) return page(head);
  if (format) return appendedPage(bytes);

  const text = decodeLoosely(bytes).trim();
  if (text === '') return { kind: 'empty', what: 'empty' };
  if (isCutOffJson(text)) return { kind: 'cut off', what: `JSON that is cut off after ${bytes.length} bytes` };
  const [line = ''] = head.split('\n', 1);
  const isProse = /^\w/.test(line) && !line.startsWith('version https://git-lfs') && !parsesAsJson(line);
  return isProse ? { kind: 'text', what: `text, not JSON: ${quoted(line)}` } : undefined;
}

/** Whether the previous version was free of that defect. Some people keep pages, JSON lines or notes in a `.json`. */
export function isRegression(path: string, defect: Defect, before: Buffer): boolean {
  if (isPage(defect)) return !isPage(defectOf(path, before));
  return /^[[{/]/.test(headOf(before)) && parsesAsJson(decodeLoosely(before));
}

export function isPage(defect: Defect | undefined): boolean {
  return defect?.kind === 'page' || defect?.kind === 'appended page';
}

/** The files of its kind on either side by name. For a new file, such as today's, they stand in for a previous version. */
export function neighboursOf(path: string, sorted: readonly string[]): string[] {
  const isAlike = (other: string) => other !== path && extname(other) === extname(path);
  const before = sorted.findLast((other) => other < path && isAlike(other));
  const after = sorted.find((other) => other > path && isAlike(other));
  return [before ?? [], after ?? []].flat();
}

function headOf(bytes: Buffer): string {
  return decodeLoosely(bytes.subarray(0, HEAD_BYTES)).trimStart();
}

function isFirstCell(bytes: Buffer): boolean {
  return ENDS_AS_CELL.test(decodeLoosely(bytes));
}

function page(head: string): Defect {
  const title = /<(?:title|h1|message)\b[^<>]*>([^<]+)/i.exec(head)?.[1]?.trim();
  const noun = /^<\?xml/i.test(head) && !/<html/i.test(head) ? 'an XML document' : 'an HTML page';
  return { kind: 'page', what: title ? `${noun} that says ${quoted(title)}` : noun };
}

/** What `curl >> rows.jsonl` leaves. */
function appendedPage(bytes: Buffer): Defect | undefined {
  const text = bytes.includes('\n<') ? bytes.toString('latin1') : '';
  const start = text.search(PAGE_ON_A_LINE);
  if (start < 0) return undefined;
  return { kind: 'appended page', what: `JSON lines with ${page(headOf(bytes.subarray(start))).what}` };
}

/** Masked first, since half of a secret would not be found. A backtick would open a code span in an alert. */
function quoted(text: string): string {
  return `"${shortened(
    mask(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replaceAll('`', "'")
      .trim(),
    80,
  )}"`;
}
