import Papa from 'papaparse';
import { UsageError } from '../system/messages/index.js';
import { amount, MAX_COLUMNS, MAX_ROW_LENGTH } from './table-limits.js';
import { lineCounter, lineEndOf } from './text.js';

const WINDOW = 16 * 1024;

export interface CsvRecord {
  line: number;
  start: number;
  end: number;
  cells: string[];
}

/** Read a window at a time: given all of the text, the parser may search all of it for each row, and keep any row. */
export function* recordsIn(text: string, name: string, delimiter: string): Generator<CsvRecord> {
  const lineAt = lineCounter(text);
  const newline = lineEndOf(text);
  const found: CsvRecord[] = [];
  let start = 0;
  const refusal = (what: string, remedy: string) => new UsageError(`${name}, line ${lineAt(start)}, ${what}.`, remedy);
  const parser = new Papa.Parser({
    delimiter,
    newline,
    step({ data: [cells = []], errors, meta: { cursor } }: Papa.ParseStepResult<string[][]>) {
      if (errors.length > 0)
        throw refusal('has a quote that does not close its field', 'Close it, or double a quote that is text.');
      if (cells.length > MAX_COLUMNS)
        throw refusal(`has more than ${amount(MAX_COLUMNS, 'columns')}`, 'Check its separators and line ends.');
      cells.push((cells.pop() ?? '').replace(/\r$/, ''));
      const ending = /\r?\n?$/.exec(text.slice(Math.max(start, cursor - 2), cursor))?.[0] ?? '';
      found.push({ line: lineAt(start), start, end: cursor - ending.length, cells });
      start = cursor;
    },
  });
  for (let size = WINDOW; start < text.length; ) {
    parser.parse(text.slice(start, start + size), start, start + size < text.length);
    if (found.length === 0 && size === MAX_ROW_LENGTH) {
      const what = `is longer than ${amount(MAX_ROW_LENGTH, 'characters')}`;
      throw refusal(what, 'Look for a quote that does not close, or move the long text to a file of its own.');
    }
    size = found.length > 0 ? WINDOW : Math.min(2 * size, MAX_ROW_LENGTH);
    yield* found.splice(0);
  }
}
