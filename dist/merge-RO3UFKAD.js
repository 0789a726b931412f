import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  createScanner,
  parseTree,
  require_papaparse,
  visit
} from "./chunk-D3ZK4RDL.js";
import {
  listed,
  megabytes,
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  __toESM
} from "./chunk-WBAYXHSY.js";

// src/merge/bytes.ts
var BYTE_ORDER_MARK = "\xEF\xBB\xBF";
function openBytes(bytes) {
  const mark = bytes.toString("latin1", 0, 3) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK : "";
  return { mark, text: bytes.toString("latin1", mark.length) };
}
function closeBytes(text) {
  return Buffer.from(text, "latin1");
}
function readable(byteText) {
  return closeBytes(byteText).toString();
}
function isMergeable(bytes) {
  return !bytes.includes(0) && !bytes.toString("latin1", 0, 30).startsWith("version https://git-lfs");
}

// src/merge/keyed.ts
var Keyed = class _Keyed {
  keys = [];
  items = [];
  has(key) {
    return this.items[key] !== void 0;
  }
  get(key) {
    return this.items[key];
  }
  add(key, item) {
    this.keys.push(key);
    while (this.items.length < key) this.items.push(void 0);
    this.items[key] = item;
  }
  rekeyed(newKeys) {
    const copy = new _Keyed();
    for (const key of this.keys) copy.add(newKeys.get(key) ?? key, this.items[key]);
    return copy;
  }
};
function keyVersions(versions) {
  const byId = keyBy(versions, true);
  return { byId: byId !== void 0, keyed: byId ?? keyBy(versions, false) };
}
function keyBy(versions, byId) {
  const keys = /* @__PURE__ */ new Map();
  const keyOf = (name) => keys.get(name) ?? keys.set(name, keys.size).size - 1;
  const all = {};
  for (const version in versions) {
    const keyed = new Keyed();
    const repeats = /* @__PURE__ */ new Map();
    for (const item of versions[version]) {
      if (byId && item.id === void 0 && item.content.trim()) return void 0;
      const name = byId ? item.id ?? "\n" : item.content;
      const key = keyOf(name);
      if (!keyed.has(key)) keyed.add(key, item);
      else if (byId && item.id !== void 0) return void 0;
      else {
        repeats.set(key, (repeats.get(key) ?? 0) + 1);
        keyed.add(keyOf(`${name}\0${repeats.get(key)}`), item);
      }
    }
    all[version] = keyed;
  }
  return all;
}

// src/merge/sequence.ts
function mapSides(sides, change) {
  return { base: change(sides.base), ours: change(sides.ours), theirs: change(sides.theirs) };
}
function mergeSequences(sides, settle) {
  const { byId, keyed } = keyVersions(sides);
  const { base, ours, theirs } = byId ? keyed : alignRivalEdits(keyed);
  const order = isReordered(theirs, base) && !isReordered(ours, base) ? weave(theirs, ours) : weave(ours, theirs);
  return order.flatMap((key) => {
    const versions = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const was = versions.base?.content;
    const offered = versions.theirs?.content;
    const held = versions.ours?.content;
    if (offered === was || offered === held) return versions.ours ?? [];
    return (held === was ? versions.theirs : settle(versions)) ?? [];
  });
}
function withAdditions(before, after) {
  const { byId, keyed } = keyVersions({ base: before, changed: after });
  const { base, changed } = keyed;
  const edits = new Set(byId ? [] : replacements(base, changed).values());
  return weave(base, changed).flatMap((key) => base.get(key) ?? (edits.has(key) ? [] : changed.get(key) ?? []));
}
function gaps(items, other) {
  const found = /* @__PURE__ */ new Map();
  let run = [];
  for (const key of items.keys) {
    if (!other.has(key)) run.push(key);
    else if (run.length > 0) {
      found.set(key, run);
      run = [];
    }
  }
  return found.set(void 0, run);
}
function weave(lead, other) {
  const insertions = gaps(other, lead);
  const order = [];
  for (const key of [...lead.keys, void 0]) {
    for (const inserted of insertions.get(key) ?? []) order.push(inserted);
    if (key !== void 0) order.push(key);
  }
  return order;
}
function isReordered(side, base) {
  const before = base.keys.filter((key) => side.has(key));
  return side.keys.filter((key) => base.has(key)).some((key, index) => key !== before[index]);
}
function replacements(base, side) {
  const added = gaps(side, base);
  const pairs = /* @__PURE__ */ new Map();
  for (const [neighbour, removed] of gaps(base, side)) {
    for (const [index, key] of removed.entries()) {
      const successor = added.get(neighbour)?.[index];
      if (successor !== void 0) pairs.set(key, successor);
    }
  }
  return pairs;
}
function alignRivalEdits({ base, ours, theirs }) {
  const theirEdits = replacements(base, theirs);
  const oldKeys = /* @__PURE__ */ new Map();
  for (const [old, ourKey] of replacements(base, ours)) {
    const theirKey = theirEdits.get(old);
    if (theirKey === void 0 || ours.has(theirKey) || theirs.has(ourKey)) continue;
    oldKeys.set(ourKey, old).set(theirKey, old);
  }
  if (oldKeys.size === 0) return { base, ours, theirs };
  return { base, ours: ours.rekeyed(oldKeys), theirs: theirs.rekeyed(oldKeys) };
}

// src/merge/json.ts
var MAX_JSON_BYTES = 20 * 2 ** 20;
var MAX_JSON_DEPTH = 100;
function mergeJson(versions, prefer) {
  if (Object.values(versions).some((bytes) => bytes.length > MAX_JSON_BYTES)) {
    return { conflict: `it is past the ${megabytes(MAX_JSON_BYTES)} limit for merging JSON` };
  }
  const files = mapSides(versions, openBytes);
  if (Object.values(files).some(({ text }) => nestsTooDeep(text))) {
    return { conflict: `it nests deeper than the limit of ${MAX_JSON_DEPTH} levels` };
  }
  const { base, ours, theirs } = mapSides(files, ({ text }) => parse(text));
  if (!ours || !theirs || !base && files.base.text.trim()) return { conflict: "one version is not valid JSON" };
  const contest = { prefer, places: [] };
  const merged = mergeValues(base, ours, theirs, "$", contest);
  if (contest.places.length > 0) return { conflict: `${listed(contest.places, 3)} was changed in two ways` };
  const { source, node } = ours;
  return { bytes: closeBytes(files.ours.mark + source.slice(0, node.offset) + merged + source.slice(endOf(node))) };
}
function mergeValues(base, ours, theirs, place, contest) {
  const { type } = ours.node;
  const isContainer = type === "object" || type === "array";
  if (!isContainer || theirs.node.type !== type || base && base.node.type !== type) {
    const [was, held, offered] = [base, ours, theirs].map((value) => value && contentOf(value.source, value.node));
    if (offered === was || offered === held) return textOf(ours);
    return textOf(held === was ? theirs : decide({ ours, theirs }, place, contest));
  }
  const members = { base: base ? membersOf(base) : [], ours: membersOf(ours), theirs: membersOf(theirs) };
  const merged = mergeSequences(members, (member) => {
    const { id } = member.ours ?? member.theirs;
    const inner = type === "object" ? `${place}.${id}` : `${place}[${id ?? ""}]`;
    if (!member.ours || !member.theirs || id === void 0) return decide(member, inner, contest);
    const text = mergeValues(member.base?.value, member.ours.value, member.theirs.value, inner, contest);
    return { ...member.ours, text };
  });
  return render(merged, members.ours.length > 0 ? ours : theirs, [...members.ours, ...members.theirs]);
}
function decide(versions, place, contest) {
  if (!contest.prefer) contest.places.push(readable(place));
  return versions[contest.prefer ?? "ours"];
}
function render(members, { source, node }, samples) {
  const [first, last] = [node.children?.[0], node.children?.at(-1)];
  if (!first || !last || members.length === 0) return node.type === "array" ? "[]" : "{}";
  const opening = source.slice(node.offset, first.offset);
  const usual = samples.find((member) => member.separator)?.separator ?? `,${opening.slice(1)}`;
  const body = members.map(({ separator, label, text }, index) => (index ? separator || usual : "") + label + text);
  return opening + body.join("") + source.slice(endOf(last), endOf(node));
}
function membersOf({ source, node }) {
  return (node.children ?? []).map((child, index, siblings) => {
    const [key, inner = child] = child.type === "property" ? child.children ?? [] : [];
    const previous = siblings[index - 1];
    const value = { source, node: inner };
    return {
      id: key ? String(key.value) : idOf(value),
      content: contentOf(source, child),
      value,
      separator: previous ? source.slice(endOf(previous), child.offset) : "",
      label: source.slice(child.offset, inner.offset),
      text: textOf(value)
    };
  });
}
function idOf({ source, node }) {
  const properties = node.type === "object" ? node.children : void 0;
  const id = properties?.find(({ children }) => children?.[0]?.value === "id")?.children?.[1];
  return id?.type === "string" || id?.type === "number" ? textOf({ source, node: id }) : void 0;
}
function contentOf(source, node) {
  if (!node.children) return textOf({ source, node });
  return `${node.type[0]}(${node.children.map((child) => contentOf(source, child)).join()})`;
}
function parse(source) {
  const errors = [];
  const node = parseTree(source, errors, { disallowComments: true });
  return node && errors.length === 0 ? { source, node } : void 0;
}
function nestsTooDeep(source) {
  let depth = 0;
  const enter = () => {
    if (++depth > MAX_JSON_DEPTH) throw new RangeError();
  };
  const leave = () => depth--;
  try {
    visit(source, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
    return false;
  } catch {
    return true;
  }
}
function textOf({ source, node }) {
  return source.slice(node.offset, endOf(node));
}
function endOf(node) {
  return node.offset + node.length;
}
function isWholeJson(bytes) {
  try {
    JSON.parse(openBytes(bytes).text);
    return true;
  } catch {
    return false;
  }
}

// src/merge/row-file.ts
var import_papaparse = __toESM(require_papaparse(), 1);
var LEADING_ID = /^\{"id": ?("[\w .:/@-]*"|[1-9]\d*)[,}]/;
function splitRows(bytes, format) {
  const { mark, text } = openBytes(bytes);
  if (format === "csv" || format === "tsv") return { mark, ...splitDelimited(text, format) };
  const rows = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    const row = rowOf(text.slice(start, next));
    if (format === "jsonl") row.id = jsonId(row.content);
    rows.push(row);
    start = next;
  }
  return { mark, rows, hasHeader: false, unclosed: false };
}
function rowOf(line) {
  const end = line.endsWith("\r\n") ? "\r\n" : line.endsWith("\n") ? "\n" : "";
  return { content: line.slice(0, line.length - end.length), end, id: void 0 };
}
function splitDelimited(text, format) {
  const file = { rows: [], hasHeader: false, unclosed: false };
  let idColumn = -1;
  let start = 0;
  import_papaparse.default.parse(text, {
    delimiter: format === "tsv" ? "	" : delimiterOf(text),
    // Most TSV is not quoted at all, which a quote that ends in mid-field proves.
    fastMode: format === "tsv" && hasBareQuote(text) || void 0,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      if (meta.cursor === start) return;
      if (start === 0) {
        idColumn = cells.findIndex((cell) => cell.trim() === "id");
        file.hasHeader = !cells.some((cell) => /^\s*[-+]?\d/.test(cell));
      }
      file.unclosed ||= errors.some(({ code }) => code === "MissingQuotes");
      file.rows.push({ ...rowOf(text.slice(start, meta.cursor)), id: cells[idColumn]?.trim() || void 0 });
      start = meta.cursor;
    }
  });
  return file;
}
function delimiterOf(text) {
  const first = /^(?:"[^"]*"|[^"\n])*/.exec(text)?.[0].replace(/"[^"]*"/g, "") ?? "";
  return [",", ";", "	", "|"].reduce(
    (best, next) => first.split(next).length > first.split(best).length ? next : best
  );
}
function hasBareQuote(text) {
  return import_papaparse.default.parse(text, { delimiter: "	", newline: "\n" }).errors.some(({ code }) => code === "InvalidQuotes");
}
function jsonId(line) {
  if (!line.includes('"id"')) return void 0;
  const leading = LEADING_ID.exec(line)?.[1];
  if (leading) return leading;
  const scanner = createScanner(line, true);
  const next = () => {
    scanner.scan();
    return line.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  let depth = 0;
  for (let previous = "", token = next(); token !== ""; previous = token, token = next()) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    else if (token === ":" && depth === 1 && previous === '"id"') {
      const value = next();
      return /^["\d-]/.test(value) ? value : void 0;
    }
  }
  return void 0;
}

// src/merge/rows.ts
function mergeRows(versions, format, prefer) {
  const files = mapSides(versions, (bytes) => splitRows(bytes, format));
  if (files.ours.unclosed || files.theirs.unclosed) return { conflict: "a quoted field never closes" };
  if (headersDiffer(files.ours, files.theirs)) return { conflict: "the two sides have different columns" };
  const contested = [];
  const rows = mergeSequences(
    mapSides(files, (file) => file.rows),
    (row) => {
      if (!prefer) contested.push(row.base ?? row.theirs);
      return row[prefer ?? "ours"];
    }
  );
  if (contested.length === 0) return { bytes: joinRows(files.ours.mark || files.theirs.mark, rows) };
  const names = contested.map((row) => shortened(readable(row.id ?? row.content), 40));
  return { conflict: `row ${listed(names, 3)} was changed in two ways`, ids: contested.flatMap(({ id }) => id ?? []) };
}
function withAddedRows(before, after, format, except = []) {
  const [base, changed] = [splitRows(before, format), splitRows(after, format)];
  if (base.unclosed || headersDiffer(base, changed)) return before;
  const unwanted = new Set(except);
  const torn = tornRow(changed, format);
  const whole = changed.rows.filter((row) => row !== torn);
  const old = new Set(base.rows);
  const rows = withAdditions(base.rows, whole).filter((row) => old.has(row) || !unwanted.has(row.id));
  return rows.length > base.rows.length ? joinRows(base.rows.length > 0 ? base.mark : changed.mark, rows) : before;
}
function tornRow({ rows, unclosed }, format) {
  const last = rows.at(-1);
  if (!last || last.end && !unclosed) return void 0;
  try {
    return format === "jsonl" && typeof JSON.parse(last.content) === "object" ? void 0 : last;
  } catch {
    return last;
  }
}
function headersDiffer(one, other) {
  const lacksFirstRowOf = (file, source) => !file.rows.some((row) => row.content === source.rows[0]?.content);
  return one.hasHeader && other.hasHeader && lacksFirstRowOf(one, other) && lacksFirstRowOf(other, one);
}
function joinRows(mark, rows) {
  const usualEnd = rows.find((row) => row.end)?.end ?? "\n";
  const endOf2 = (row, index) => row.end || (index < rows.length - 1 ? usualEnd : "");
  const bytes = Buffer.alloc(
    rows.reduce((size, row, index) => size + row.content.length + endOf2(row, index).length, mark.length)
  );
  let at = bytes.write(mark, "latin1");
  for (const [index, row] of rows.entries()) at += bytes.write(row.content + endOf2(row, index), at, "latin1");
  return bytes;
}
function endsMidRow(bytes, format) {
  const file = splitRows(bytes, format);
  return file.unclosed || format === "jsonl" && tornRow(file, format) !== void 0;
}
export {
  endsMidRow,
  isMergeable,
  isWholeJson,
  mergeJson,
  mergeRows,
  withAddedRows
};
