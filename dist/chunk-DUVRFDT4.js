import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  parseTime
} from "./chunk-TUTQQ34K.js";
import {
  fieldPath,
  fieldText,
  fieldValue
} from "./chunk-WQ3TYHOS.js";
import {
  didYouMean,
  misspelledAs,
  respelling
} from "./chunk-7LZXO2LY.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/records/items.ts
import { createHash } from "node:crypto";
function readItems(table, layout) {
  const found = { items: [], malformed: [], repeated: [] };
  const firstLines = /* @__PURE__ */ new Map();
  for (const row of table.rows) {
    const item = readItem(row, layout);
    const flawed = (why) => ({
      key: `row:${createHash("sha256").update(table.text.slice(row.start, row.end)).digest("hex").slice(0, 16)}`,
      id: row.fields && fieldText(row.fields, layout.id),
      reason: `${table.name}, line ${row.line}: ${why}`
    });
    if (typeof item === "string") found.malformed.push(flawed(item));
    else if (firstLines.has(item.id)) found.repeated.push(flawed(`${item.id} repeats line ${firstLines.get(item.id)}`));
    else {
      firstLines.set(item.id, row.line);
      found.items.push(item);
    }
  }
  assertField(table, layout.id);
  if (layout.notBefore) assertField(table, layout.notBefore);
  if (layout.freshFrom && misspelledAs(layout.freshFrom, fieldsInPlaceOf(table, layout.freshFrom) ?? []))
    assertField(table, layout.freshFrom);
  const [first] = found.malformed;
  if (first && found.items.length === 0)
    throw new Misuse(`No row of ${table.name} can be read. ${first.reason}.`, "Correct the file.");
  return found;
}
function assertField(table, field) {
  const others = fieldsInPlaceOf(table, field);
  if (others) throw new Misuse(`No row of ${table.name} has a field \`${field}\`.`, didYouMean(field, others));
}
function fieldsInPlaceOf({ rows }, field) {
  if (rows.some(({ fields }) => fields && fieldValue(fields, field) !== void 0)) return void 0;
  const readable = rows.flatMap(({ fields }) => fields ? [fields] : []);
  return readable.length > 0 ? [...new Set(readable.flatMap(Object.keys))] : void 0;
}
function readItem(row, layout) {
  const { fields } = row;
  if (!fields) return `${row.flaw}`;
  const id = fieldText(fields, layout.id);
  if (id === void 0) return `it has no \`${layout.id}\``;
  if (/^\d([.,]\d+)?E\+\d+$/i.test(id))
    return `a spreadsheet rounded its id to ${id}; restore it, and format the column as text`;
  if (id.length > 500 || new RegExp("\\p{Cc}", "u").test(id))
    return "its id is longer than 500 characters, or holds a control character";
  const item = { id, row, fields };
  for (const role of ["notBefore", "freshFrom"]) {
    const field = layout[role];
    if (!field) continue;
    if (row.lacks?.includes(fieldPath(fields, field)?.[0] ?? field))
      return `it ends before its \`${field}\` column; add the missing separators`;
    const text = fieldText(fields, field) ?? (isStructure(fieldValue(fields, field)) ? "an object or a list" : "");
    const stray = fieldValue(fields, field) === void 0 && respelling(field, Object.keys(fields));
    if (stray) return `${id} has \`${stray}\` in place of \`${field}\``;
    if (!text) continue;
    const parsed = parseTime(text, layout.timezone);
    if ("flaw" in parsed) return `\`${field}\` of ${id}: ${parsed.flaw}`;
    item[role] = parsed.time;
  }
  return item;
}
function isStructure(value) {
  return typeof value === "object" && value !== null;
}

export {
  readItems,
  assertField,
  fieldsInPlaceOf
};
