// Queues, `each`, merges and row counts all split CSV with `scanRow`. It follows Papa Parse's rules, but Papa Parse
// holds every cell and every error of a row at once, which takes gigabytes for one long malformed row.
import Papa from 'papaparse';
import { UsageError } from '../system/messages/index.js';
import { amount, MAX_COLUMNS, MAX_ROW_LENGTH } from './table-limits.js';
import { lineCounter, lineEndOf } from './text.js';

const SAMPLE_LENGTH = 256 * 1024;

export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
  hasQuoting: boolean;
}

export interface CsvRecord {
  line: number;
  start: number;
  end: number;
  cells: string[];
}

type OnCell = (column: number, read: () => string, offset: number) => void;

/** Undefined if the first rows hold too little to show the separator. */
export function guessDelimiter(text: string): string | undefined {
  const { meta, errors } = Papa.parse(text.slice(0, SAMPLE_LENGTH), {
    delimitersToGuess: [',', ';', '\t', '|'],
    newline: lineEndOf(text),
    skipEmptyLines: 'greedy',
    preview: 1,
  });
  return errors.some(({ type }) => type === 'Delimiter') ? undefined : meta.delimiter;
}

/** A merge must split every version of a file alike, so only the unquoted part of the first row picks the separator. */
export function dialectForMerge(text: string, format: 'csv' | 'tsv'): Dialect {
  const quoted: Dialect = { delimiter: '\t', newline: '\n', hasQuoting: true };
  if (format === 'csv') {
    const unquoted = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"?/g, '');
    // The added letter keeps Papa Parse from skipping a row of bare separators as empty.
    return { ...quoted, delimiter: guessDelimiter(`x${unquoted.split('\n', 1)[0]}\n`) ?? ',' };
  }
  // Most TSV files use no quoting. A quote that closes in the middle of a cell proves that this file uses none.
  for (let start = 0; start < text.length; ) {
    const { next, hasStrayQuote } = scanRow(text, start, quoted);
    if (hasStrayQuote) return { ...quoted, hasQuoting: false };
    start = next;
  }
  return quoted;
}

/** Throws at the first row that has broken quoting or is past a limit. */
export function* recordsIn(text: string, name: string, delimiter: string): Generator<CsvRecord> {
  const lineAt = lineCounter(text);
  const dialect = { delimiter, newline: lineEndOf(text), hasQuoting: true };
  for (let start = 0; start < text.length; ) {
    const line = lineAt(start);
    const refusal = (what: string, remedy: string) => new UsageError(`${name}, line ${line}, ${what}.`, remedy);
    const cells: string[] = [];
    const { next, width, unclosed, hasStrayQuote } = scanRow(text, start, dialect, (column, read, offset) => {
      if (column < MAX_COLUMNS && offset - start <= MAX_ROW_LENGTH) cells.push(read());
    });
    if (next - start > MAX_ROW_LENGTH) {
      const what = `is longer than ${amount(MAX_ROW_LENGTH, 'characters')}`;
      throw refusal(what, 'Look for a quote that does not close, or move the long text to a separate file.');
    }
    if (unclosed || hasStrayQuote)
      throw refusal('has a quote that does not close its field', 'Close the field, or double a quote that is text.');
    if (width > MAX_COLUMNS)
      throw refusal(`has more than ${amount(MAX_COLUMNS, 'columns')}`, "Check the file's separators and line ends.");
    cells.push((cells.pop() ?? '').replace(/\r$/, ''));
    const ending = /\r?\n?$/.exec(text.slice(Math.max(start, next - 2), next))?.[0] ?? '';
    yield { line, start, end: next - ending.length, cells };
    start = next;
  }
}

/**
 * Scans the row at `start`, and returns the offset of the `next` row. In an `unclosed` row, a quote never closes, so
 * the row runs to the end of the text. A stray quote is one that is neither doubled nor at the end of its quoted cell.
 */
export function scanRow(text: string, start: number, { delimiter, newline, hasQuoting }: Dialect, onCell?: OnCell) {
  const row = { next: text.length, width: 0, unclosed: false, hasStrayQuote: false };
  const [delimiterCode, newlineCode] = [delimiter.charCodeAt(0), newline.charCodeAt(0)];
  const isBoundary = (at: number) => text.charCodeAt(at) === delimiterCode || text.charCodeAt(at) === newlineCode;
  let [from, to, isQuoted] = [start, start, false];
  const read = () => (isQuoted ? text.slice(from, to).split('""').join('"') : text.slice(from, to));

  /** Moves `to` to the closing quote, and returns the offset of the separator or line end after it. */
  const endOfQuoted = (): number => {
    for (to = text.indexOf('"', from); to >= 0; to = text.indexOf('"', to + 2)) {
      if (text[to + 1] === '"') continue;
      let end = to + 1;
      while (!isBoundary(end) && text[end]?.trim() === '') end++;
      if (isBoundary(end) || to + 1 === text.length) return end;
      row.hasStrayQuote = true;
    }
    [row.unclosed, to] = [true, text.length];
    return text.length;
  };

  for (let at = start; ; at++) {
    isQuoted = hasQuoting && text[at] === '"';
    from = isQuoted ? at + 1 : at;
    if (isQuoted) at = endOfQuoted();
    else {
      while (at < text.length && !isBoundary(at)) at++;
      to = at;
    }
    onCell?.(row.width, read, from);
    row.width++;
    if (text[at] === delimiter) continue;
    row.next = Math.min(at + 1, text.length);
    return row;
  }
}
