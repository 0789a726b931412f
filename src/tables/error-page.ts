import { extname } from 'node:path';
import { maskReason, shortened } from '../system/messages/index.js';
import { isCutOffJson, parsesAsJson, tryParseJson } from './json-syntax.js';
import { isJsonPath, rowFormatOf } from './row-format.js';
import { decodeLoosely, isLfsPointer } from './text.js';

/** What a data file holds instead of data. */
export interface Defect {
  kind: 'page' | 'appended page' | 'empty' | 'cut off' | 'torn row' | 'text' | 'error' | 'other format';
  /** Completes the sentence "It is". */
  what: string;
}

const HEAD_BYTES = 8192;

const MARKUP = /^<[!?a-z]/i;
/** Only these tags mark a document, because a CSV cell may begin with any other tag. */
const DOCUMENT = /^(<!--[^>]*>\s*)*<(\?xml\s|!doctype html|(html|head|body)[\s>])/i;
const ENDS_AS_CELL = { csv: /^[^>]*>[,;|]|<\/html>[,;|]/i, tsv: /^[^>]*>\t|<\/html>\t/i };
const PAGES_ON_LINES = /(?<=\n)[ \t]*<(!doctype html|html[\s>]).*?(<\/html>\s*|$)/gis;
const JSON_ROW = /^[[{]/;
const SEPARATOR = /[,;\t|]/;

/** An object that has only these keys reports the outcome of a request, and holds no data. */
const STATUS_KEY =
  /^(errors?|error_?\w+|message|status(_?code)?|code|detail|documentation_url|success|ok|type|title|request_?id)$/i;
const LONGEST_ERROR = 2048;

export function isDataPath(path: string): boolean {
  return isJsonPath(path) || rowFormatOf(path) !== undefined;
}

/** A defect is a fault only if the file's previous version was sound: see `isRegression`. */
export function defectOf(path: string, bytes: Buffer): Defect | undefined {
  const head = headOf(bytes);
  const format = rowFormatOf(path);
  if (format === 'csv' || format === 'tsv') {
    if (isErrorReply(head)) return ERROR_REPLY;
    if (DOCUMENT.test(head)) return ENDS_AS_CELL[format].test(decodeLoosely(bytes)) ? undefined : page(head);
    const isSentence =
      /^([\p{L}\d][^\r\n]* [^\r\n]*|Forbidden|Unauthorized|Error)\s*$/u.test(head) && !SEPARATOR.test(head);
    return isSentence ? { kind: 'text', what: 'one line of plain text, and not a table' } : undefined;
  }
  if (MARKUP.test(head)) return page(head);
  const [firstLine = ''] = head.split('\n', 1);
  const isProse = /^[\p{L}\d]/u.test(firstLine) && !parsesAsJson(firstLine);
  // The text is not quoted, because an error reply often repeats the key that it refuses.
  if (isProse && !isLfsPointer(bytes)) return { kind: 'text', what: 'plain text, and not JSON' };
  if (isErrorReply(head)) return ERROR_REPLY;
  if (format) return JSON_ROW.test(head) ? (appendedPage(bytes) ?? tornRow(bytes)) : undefined;

  const text = decodeLoosely(bytes).trim();
  if (text === '') return { kind: 'empty', what: 'empty' };
  return isCutOffJson(text) ? { kind: 'cut off', what: `JSON that is cut off after ${bytes.length} bytes` } : undefined;
}

/** Whether the previous version was sound. People keep pages or notes in a `.json`, and Julia code in a `.jl`. */
export function isRegression(path: string, defect: Defect, before: Buffer): boolean {
  if (isPage(defect)) return !isPage(defectOf(path, before));
  const [head, format] = [headOf(before), rowFormatOf(path)];
  if (format === 'csv' || format === 'tsv') return SEPARATOR.test(head) && !defectOf(path, before);
  if (defect.kind === 'torn row') return !tornRow(before);
  if (defect.kind === 'error' && recordsStatus(format ? head.split('\n', 1).join() : head)) return false;
  return isJsonPath(path) ? parsesAsJson(decodeLoosely(before)) : JSON_ROW.test(head);
}

/** JSON has many extensions, such as .geojson and .har, so a file with an unknown extension is judged as JSON. */
export function dataName(path: string): string {
  return isDataPath(path) ? path : `${path}.json`;
}

/** Like `isRegression`, for a file of any name. */
export function replacesData(path: string, defect: Defect, before: Buffer): boolean {
  const wasData = isDataPath(path) || (/^[[{]\s*[^\]}\s]/.test(headOf(before)) && parsesAsJson(decodeLoosely(before)));
  return wasData && isRegression(dataName(path), defect, before);
}

export function isPage(defect: Defect | undefined): boolean {
  return defect?.kind === 'page' || defect?.kind === 'appended page';
}

/** Removes each page entirely, because some of its lines, such as JSON-LD, would pass for rows. */
export function withoutAppendedPages(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replace(PAGES_ON_LINES, ''), 'latin1');
}

/**
 * For each added file, finds the known files with the same extension that sort just before and after it. They stand in
 * for its previous version, as yesterday's file does for today's.
 */
export function neighboursOf(added: string[], known: string[]): Map<string, string[]> {
  const neighbours = new Map(added.map((path): [string, string[]] => [path, []]));
  const sorted = [...new Set([...added, ...known])].sort();
  for (const order of [sorted, sorted.toReversed()]) {
    const nearest = new Map<string, string[]>();
    for (const path of order) {
      if (neighbours.has(path)) neighbours.get(path)?.push(...(nearest.get(extname(path)) ?? []));
      else nearest.set(extname(path), [path]);
    }
  }
  return neighbours;
}

export function isWebPage(head: string): boolean {
  return DOCUMENT.test(head) && (!/^<\?xml/i.test(head) || /<html[\s>]/i.test(head));
}

export function headOf(bytes: Buffer): string {
  return decodeLoosely(bytes.subarray(0, HEAD_BYTES)).trimStart();
}

const ERROR_REPLY: Defect = { kind: 'error', what: 'an error in JSON, and not data' };

function isErrorReply(head: string): boolean {
  const reply = smallObjectIn(head);
  const keys = Object.keys(reply);
  const isRefusal = [reply.status, reply.code].some((code) => Number(code) >= 400 && Number(code) < 600);
  const isError =
    isRefusal ||
    keys.join() === 'message' ||
    Boolean(reply.error || reply.documentation_url) ||
    Object.keys(reply.errors ?? {}).length > 0;
  return isError && keys.every((key) => STATUS_KEY.test(key));
}

/** A monitor's file, such as `{"status":"up","ms":120}`, is meant to record errors. A wrapper around data is not. */
function recordsStatus(head: string): boolean {
  const record = Object.entries(smallObjectIn(head));
  const isStatus = ([key]: [string, unknown]) => STATUS_KEY.test(key);
  const isFlat = record.every(([, value]) => typeof value !== 'object' || value === null);
  const hasStatus = record.some(([key]) => /^(status|ok|success|error|message)/i.test(key));
  return record.length > 0 && (record.every(isStatus) || (isFlat && hasStatus));
}

function smallObjectIn(head: string): Record<string, unknown> {
  const isSmallObject = head.startsWith('{') && head.length <= LONGEST_ERROR;
  return ((isSmallObject && tryParseJson(head)) || {}) as Record<string, unknown>;
}

/** Finds a cut-off last row, which would corrupt the next row that is appended. */
function tornRow(bytes: Buffer): Defect | undefined {
  const last = bytes.subarray(bytes.lastIndexOf('\n') + 1).toString();
  return isCutOffJson(last) ? { kind: 'torn row', what: 'JSON lines that end in the middle of a row' } : undefined;
}

export function page(head: string): Defect {
  const title = /<(?:title|h1)\b[^<>]*>([^<]+)</i.exec(head)?.[1]?.trim();
  const noun = /^<\?xml/i.test(head) && !/<html/i.test(head) ? 'an XML document' : 'an HTML page';
  return { kind: 'page', what: title ? `${noun} that says ${quoted(title)}` : noun };
}

/** Finds the error page that `curl >> rows.jsonl` appends. */
function appendedPage(bytes: Buffer): Defect | undefined {
  const start = bytes.includes('<') ? bytes.toString('latin1').search(PAGES_ON_LINES) : -1;
  if (start < 0) return undefined;
  return { kind: 'appended page', what: `JSON lines with ${page(headOf(bytes.subarray(start))).what}` };
}

/** Masks before shortening, since half a secret would not be found. A backtick would open a code span in an alert. */
function quoted(text: string): string {
  const line = maskReason(text).replace(/\s+/g, ' ');
  return `"${shortened(line.replaceAll('`', "'"), 80)}"`;
}
