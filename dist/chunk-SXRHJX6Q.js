import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  dayOf
} from "./chunk-TUTQQ34K.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import {
  fieldPath,
  fieldText,
  nameFinder,
  outlineOf,
  require_papaparse,
  stringify
} from "./chunk-WQ3TYHOS.js";
import {
  parseTree
} from "./chunk-2NZZMZQS.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import {
  __toESM
} from "./chunk-WBAYXHSY.js";

// src/effects/queue/plan.ts
var histories = /* @__PURE__ */ new WeakMap();
async function readProgress(source, queue, now) {
  const { start, end } = dayOf(now, queue.layout.timezone);
  const today = (history2) => history2.sendTimes(true).filter((time) => time >= start && time < end).length;
  const events = await source(queue.name);
  const known = histories.get(queue);
  const history = known?.advanceTo(events) ? known : new History(events, queue["max-attempts"]);
  histories.set(queue, history);
  const own = today(history);
  const usage = { queue: own, shared: own };
  for (const other of queue.shared?.queues ?? []) {
    if (other !== queue.name) usage.shared += today(new History(await source(other)));
  }
  return { history, usage };
}
function withStandings(items, history, now) {
  return items.map(({ id, row, fields, notBefore, freshFrom }) => ({
    id,
    row,
    fields,
    notBefore,
    freshFrom,
    standing: history.standing(id, now)
  }));
}
function drainOrder(rows) {
  return rows.filter(({ standing }) => standing.status === "pending").sort(
    (one, other) => one.standing.attempts - other.standing.attempts || (one.notBefore ?? 0) - (other.notBefore ?? 0)
  );
}
function isDue({ notBefore = 0 }, now) {
  return notBefore <= now;
}
function isStale({ freshFrom }, { fresh }, at) {
  return fresh !== void 0 && freshFrom !== void 0 && at - freshFrom > fresh.within;
}
function sendable(rows, queue, now) {
  return drainOrder(rows).filter((row) => isDue(row, now) && !isStale(row, queue, now));
}
function dailyAllowance(queue, usage) {
  const own = (queue["per-day"] ?? Number.POSITIVE_INFINITY) - usage.queue;
  return Math.max(0, Math.min(own, (queue.shared?.perDay ?? Number.POSITIVE_INFINITY) - usage.shared));
}

// src/records/edit-table.ts
var import_papaparse = __toESM(require_papaparse(), 1);
function rowJson(fields) {
  return stringify(fields);
}
function withRows(table, added) {
  const { text, format } = table;
  const rows = spelledAsIn(table, added);
  const newline = ["\r\n", "\n", "\r"].find((end) => text.includes(end)) ?? "\n";
  if (format === "json") return withElements(table, rows.map(rowJson), newline);
  const lines = format === "csv" ? delimitedLines(table, rows) : rows.map(rowJson);
  const isEnded = text === "" || text.endsWith(newline.slice(-1));
  return (isEnded ? text : text + newline) + lines.map((line) => line + newline).join("");
}
function spelledAsIn({ columns, rows }, added) {
  const names = new Set(columns);
  for (const { fields = {} } of rows) for (const name of Object.keys(fields)) names.add(name);
  const findInTable = nameFinder(names);
  return added.map((fields) => {
    const findInRow = nameFinder(Object.keys(fields));
    const spelled = (name) => {
      const theirs = findInTable(name) ?? name;
      return findInRow(theirs) === name ? theirs : name;
    };
    return Object.fromEntries(Object.entries(fields).map(([name, value]) => [spelled(name), value]));
  });
}
function withElements({ text, rows }, elements, newline) {
  const last = rows.at(-1);
  if (!last) return `[${newline}  ${elements.join(`,${newline}  `)}${newline}]${newline}`;
  const before = text.slice(0, last.start);
  const gap = before.slice(before.trimEnd().length);
  return text.slice(0, last.end) + elements.map((element) => `,${gap}${element}`).join("") + text.slice(last.end);
}
function delimitedLines({ name, columns: existing, delimiter }, rows) {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const columns = existing.length > 0 ? existing : names;
  const known = new Set(columns);
  const stray = names.find((field) => !known.has(field));
  if (stray) throw new Misuse(`${name} has no column \`${stray}\`.`, "Add the column, or leave the field out.");
  const cell = (value) => typeof value === "string" ? value : value == null ? "" : stringify(value);
  const records = rows.map((fields) => columns.map((column) => cell(fields[column])));
  return [...existing.length > 0 ? [] : [columns], ...records].map((cells) => import_papaparse.default.unparse([cells], { delimiter }));
}
function withValues(table, field, values) {
  const pieces = [];
  let copied = 0;
  for (const row of table.rows) {
    const value = values.get(row);
    if (value === void 0) continue;
    const text = table.text.slice(row.start, row.end);
    const { fields = {} } = row;
    const path = fieldPath(fields, field);
    const edited = table.format === "csv" ? withCell(table, text, path[0], fieldText(fields, field), value) : withMember(text, path, value);
    pieces.push(table.text.slice(copied, row.start), edited);
    copied = row.end;
  }
  return pieces.join("") + table.text.slice(copied);
}
function withMember(row, path, value) {
  const keyOf = ({ offset: offset2, length: length2 }) => JSON.parse(row.slice(offset2, offset2 + length2));
  const member = ({ type: type2, children = [] }, key) => type2 === "array" ? children[Number(key)] : children.find((property) => keyOf(property.children?.[0]) === key)?.children?.[1];
  const { offset, length, type } = path.reduce(
    (node, key) => member(node, key),
    parseTree(outlineOf(row))
  );
  const isNumber = type === "number" && Number.isFinite(Number(value));
  return row.slice(0, offset) + (isNumber ? value : JSON.stringify(value)) + row.slice(offset + length);
}
function withCell({ columns, delimiter = "," }, row, column, old, value) {
  const [cells = []] = import_papaparse.default.parse(row, { delimiter, newline: "\n" }).data;
  let start = 0;
  for (const cell of cells.slice(0, columns.indexOf(column))) {
    const length = row[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.length;
    start = row.indexOf(delimiter, start + length) + 1;
  }
  const at = row.indexOf(old, start);
  return row.slice(0, at) + value + row.slice(at + old.length);
}

export {
  readProgress,
  withStandings,
  drainOrder,
  isDue,
  isStale,
  sendable,
  dailyAllowance,
  rowJson,
  withRows,
  withValues
};
