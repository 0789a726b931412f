import { shortened, UsageError } from '../system/messages/index.js';
import { type CsvRecord, guessDelimiter, recordsIn } from './csv-syntax.js';
import { isAlike, type TableRow } from './fields.js';
import { rowFormatOf } from './row-format.js';
import { counter, MAX_ROWS, MAX_VALUES } from './table-limits.js';

/** Matches the label of a spreadsheet's line of totals. A lower-case `total` is more likely to be real data. */
const SUM_LABEL =
  /^((Grand|GRAND|Sub|SUB)[ -]?)?(Totals?|(?<=.)totals?|TOTALS?|Totale|Totaal|Sum|SUM|Summe|Gesamt|合計|合计):?$/;
const FIGURE = /^[-+(]?\p{Sc}?[-\s]?\d[\d\s.,']*[\p{Sc}%)]?$/u;

export function csvRows(text: string, name: string, knownColumn?: string) {
  const delimiter = guessDelimiter(text) ?? (rowFormatOf(name) === 'tsv' ? '\t' : ',');
  const countRows = counter(name, MAX_ROWS, 'rows');
  const countValues = counter(name, MAX_VALUES, 'values');
  const records: CsvRecord[] = [];
  for (const record of recordsIn(text, name, delimiter)) {
    // A spreadsheet may save a million empty rows.
    const isEmpty = !record.cells.some(isFilled);
    countValues(isEmpty ? 1 : record.cells.length);
    if (isEmpty) continue;
    // The first record is the header, and does not count as a row.
    if (records.push(record) > 1) countRows(1);
  }

  const headerAt = knownColumn ? Math.max(0, findHeader(records, knownColumn)) : 0;
  const columns = records[headerAt]?.cells.map((cell) => cell.trim()) ?? [];
  const seen = new Set<string>();
  const repeated = columns.find((column) => column && seen.size === seen.add(column).size);
  if (repeated)
    throw new UsageError(`${name} has two columns named ${shortened(repeated, 100)}.`, 'Rename one of the columns.');
  // Concatenated files repeat their header. But in a file of one column, `ID` under `id` is more likely a value.
  const isSame = columns.length > 1 ? isAlike : (column: string, cell: string) => column === cell.trim();
  const isRow = ({ cells }: CsvRecord) => columns.some((column, index) => !isSame(column, cells[index] ?? ''));
  const body = records.slice(headerAt + 1);
  // A short row is padded with empty fields, so it takes as much memory as a full row.
  for (const { cells } of body) countValues(Math.max(0, columns.length - cells.length));
  const header = records[headerAt];
  const isSpaced = header !== undefined && (hasSpacedCells(header) || (body.length > 0 && body.every(hasSpacedCells)));
  const read = (record: CsvRecord) => (isSpaced ? spacedRowOf : rowOf)(record, columns, text);
  return { columns, delimiter, rows: body.filter(isRow).map(read) };
}

/** Whether the row was typed with a space after each separator. */
function hasSpacedCells({ cells }: CsvRecord): boolean {
  const later = cells.slice(1).filter(isFilled);
  return later.length > 0 && later.every((cell) => cell.startsWith(' '));
}

function spacedRowOf(record: CsvRecord, columns: string[], text: string): TableRow {
  const { cells, line, start, end } = record;
  // A quote after a space does not start a quoted cell, so a separator inside it would have split the cell.
  if (cells.some((cell) => /^ +"/.test(cell)))
    return { line, start, end, flaw: 'it has a space between a separator and a quote; remove the space' };
  return rowOf({ ...record, cells: cells.map((cell) => cell.replace(/^ +/, '')) }, columns, text);
}

/** In another letter case, `column` may be a value like the country `ID`, so only the widest row yet may match. */
function findHeader(records: CsvRecord[], column: string): number {
  let widest = 0;
  return records.findIndex(({ cells }) => {
    const width = cells.filter(isFilled).length;
    const isWidest = width > widest;
    widest = Math.max(widest, width);
    return cells.some((cell) => (isWidest ? isAlike(cell, column) : cell.trim() === column));
  });
}

function rowOf({ cells, line, start, end }: CsvRecord, columns: string[], text: string): TableRow {
  const isCutOff = cells.length < columns.length && end === text.length;
  if (isCutOff || cells.slice(columns.length).some(isFilled))
    return { line, start, end, flaw: `it has ${cells.length} fields where the header has ${columns.length}` };
  if (isSum(cells))
    return { line, start, end, flaw: "it is a spreadsheet's line of totals; delete the line, or give it another name" };
  const fields = Object.fromEntries(columns.flatMap((column, index) => (column ? [[column, cells[index] ?? '']] : [])));
  return { line, start, end, fields, lacks: cells.length < columns.length ? columns.slice(cells.length) : undefined };
}

/** A line of totals can be anywhere in the file, because rows may have been added below it. */
function isSum(cells: string[]): boolean {
  const label = cells.find(isFilled)?.trim() ?? '';
  if (!SUM_LABEL.test(label)) return false;
  const figures = cells.filter(isFilled).slice(1);
  return figures.length > 0 && figures.every((cell) => FIGURE.test(cell.trim()));
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}
