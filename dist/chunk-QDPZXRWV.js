import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_ROW_LENGTH,
  MAX_TABLE_BYTES,
  MAX_VALUES,
  amount,
  arrayRows,
  counter,
  isAlike,
  lineRows,
  pastLimit,
  require_papaparse
} from "./chunk-WQ3TYHOS.js";
import {
  decodeText,
  lineCounter,
  lineEndOf
} from "./chunk-NH73VHYD.js";
import {
  isJsonPath,
  rowFormatOf
} from "./chunk-D4DJUROJ.js";
import {
  megabytes,
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  Misuse,
  messageOf
} from "./chunk-2EXSOF4V.js";
import {
  __toESM
} from "./chunk-WBAYXHSY.js";

// src/records/table.ts
import { readFileSync } from "node:fs";

// src/records/csv-records.ts
var import_papaparse = __toESM(require_papaparse(), 1);
var WINDOW = 16 * 1024;
function guessDelimiter(text) {
  const { meta, errors } = import_papaparse.default.parse(text.slice(0, 16 * WINDOW), {
    delimitersToGuess: [",", ";", "	", "|"],
    newline: lineEndOf(text),
    skipEmptyLines: "greedy",
    preview: 1
  });
  return errors.some(({ type }) => type === "Delimiter") ? void 0 : meta.delimiter;
}
function* recordsIn(text, name, delimiter) {
  const lineAt = lineCounter(text);
  const newline = lineEndOf(text);
  const found = [];
  let start = 0;
  const refusal = (what, remedy) => new Misuse(`${name}, line ${lineAt(start)}, ${what}.`, remedy);
  const parser = new import_papaparse.default.Parser({
    delimiter,
    newline,
    step({ data: [cells = []], errors, meta: { cursor } }) {
      if (errors.length > 0)
        throw refusal("has a quote that does not close its field", "Close it, or double a quote that is text.");
      if (cells.length > MAX_COLUMNS)
        throw refusal(`has more than ${amount(MAX_COLUMNS, "columns")}`, "Check its separators and line ends.");
      cells.push((cells.pop() ?? "").replace(/\r$/, ""));
      const ending = /\r?\n?$/.exec(text.slice(Math.max(start, cursor - 2), cursor))?.[0] ?? "";
      found.push({ line: lineAt(start), start, end: cursor - ending.length, cells });
      start = cursor;
    }
  });
  for (let size = WINDOW; start < text.length; ) {
    parser.parse(text.slice(start, start + size), start, start + size < text.length);
    if (found.length === 0 && size === MAX_ROW_LENGTH) {
      const what = `is longer than ${amount(MAX_ROW_LENGTH, "characters")}`;
      throw refusal(what, "Look for a quote that does not close, or move the long text to a file of its own.");
    }
    size = found.length > 0 ? WINDOW : Math.min(2 * size, MAX_ROW_LENGTH);
    yield* found.splice(0);
  }
}

// src/records/csv-rows.ts
var SUM_LABEL = /^((Grand|GRAND|Sub|SUB)[ -]?)?(Totals?|(?<=.)totals?|TOTALS?|Totale|Totaal|Sum|SUM|Summe|Gesamt|合計|合计):?$/;
var FIGURE = new RegExp("^[-+(]?\\p{Sc}?[-\\s]?\\d[\\d\\s.,']*[\\p{Sc}%)]?$", "u");
function csvRows(text, name, knownColumn) {
  const delimiter = guessDelimiter(text) ?? (rowFormatOf(name) === "tsv" ? "	" : ",");
  const countRows = counter(name, MAX_ROWS, "rows");
  const countValues = counter(name, MAX_VALUES, "values");
  const records = [];
  for (const record of recordsIn(text, name, delimiter)) {
    const isEmpty = !record.cells.some(isFilled);
    countValues(isEmpty ? 1 : record.cells.length);
    if (isEmpty) continue;
    if (records.push(record) > 1) countRows(1);
  }
  const headerAt = knownColumn ? Math.max(0, findHeader(records, knownColumn)) : 0;
  const columns = records[headerAt]?.cells.map((cell) => cell.trim()) ?? [];
  const seen = /* @__PURE__ */ new Set();
  const repeated = columns.find((column) => column && seen.size === seen.add(column).size);
  if (repeated) throw new Misuse(`${name} has two columns named ${shortened(repeated, 100)}.`, "Rename one.");
  const isSame = columns.length > 1 ? isAlike : (column, cell) => column === cell.trim();
  const isRow = ({ cells }) => columns.some((column, index) => !isSame(column, cells[index] ?? ""));
  const body = records.slice(headerAt + 1);
  for (const { cells } of body) countValues(Math.max(0, columns.length - cells.length));
  return { columns, delimiter, rows: body.filter(isRow).map((record) => rowOf(record, columns, text)) };
}
function findHeader(records, column) {
  let widest = 0;
  return records.findIndex(({ cells }) => {
    const width = cells.filter(isFilled).length;
    const isWidest = width > widest;
    widest = Math.max(widest, width);
    return cells.some((cell) => isWidest ? isAlike(cell, column) : cell.trim() === column);
  });
}
function rowOf({ cells, line, start, end }, columns, text) {
  const isCutOff = cells.length < columns.length && end === text.length;
  if (isCutOff || cells.slice(columns.length).some(isFilled))
    return { line, start, end, flaw: `it has ${cells.length} fields where the header has ${columns.length}` };
  if (isSum(cells))
    return { line, start, end, flaw: "it is a spreadsheet's line of totals; delete it, or give it another name" };
  const fields = Object.fromEntries(columns.flatMap((column, index) => column ? [[column, cells[index] ?? ""]] : []));
  return { line, start, end, fields, lacks: cells.length < columns.length ? columns.slice(cells.length) : void 0 };
}
function isSum(cells) {
  const label = cells.find(isFilled)?.trim() ?? "";
  if (!SUM_LABEL.test(label)) return false;
  const figures = cells.filter(isFilled).slice(1);
  return figures.length > 0 && figures.every((cell) => FIGURE.test(cell.trim()));
}
function isFilled(cell) {
  return cell.trim() !== "";
}

// src/records/table.ts
function readTableFile(file, knownColumn) {
  let bytes;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new Misuse(`Could not read ${file} (${messageOf(error)}).`, "Check the path.");
  }
  return readTable(bytes, file, knownColumn);
}
function readTable(bytes, name, knownColumn) {
  if (bytes.length > MAX_TABLE_BYTES) throw pastLimit(name, megabytes(MAX_TABLE_BYTES));
  const text = decodeText(bytes, name);
  if (text.includes("\0")) throw new Misuse(`${name} is not UTF-8 text.`, "Save it as UTF-8.");
  const format = rowFormatOf(name);
  if (format === "csv" || format === "tsv") return { name, format: "csv", text, ...csvRows(text, name, knownColumn) };
  if (isJsonPath(name)) return { name, format: "json", text, rows: arrayRows(text, name), columns: [] };
  return { name, format: "jsonl", text, rows: lineRows(text, name), columns: [] };
}

export {
  readTableFile,
  readTable
};
