import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  createScanner,
  visit
} from "./chunk-2NZZMZQS.js";
import {
  listed,
  megabytes,
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/merge/keyed.ts
import { createHash } from "node:crypto";
var Keyed = class {
  keys = [];
  /** One key for each item that it holds more than once. */
  repeated = [];
  items = [];
  has(key) {
    return this.items[key] !== void 0;
  }
  get(key) {
    return this.items[key];
  }
  /** The items at these keys, which it must have. */
  at(keys) {
    return keys.map((key) => this.items[key]);
  }
  keysMissingFrom(other) {
    return this.keys.filter((key) => !other.has(key));
  }
  add(key, item) {
    this.keys.push(key);
    while (this.items.length < key) this.items.push(void 0);
    this.items[key] = item;
  }
};
function fingerprint(text) {
  return text.length < 16e3 ? text : `\0${createHash("sha256").update(text).digest("hex")}`;
}
function keyVersions(versions, spell = (id) => id) {
  const byId = keyBy(versions, spell);
  return { byId: byId !== void 0, keyed: byId ?? keyBy(versions) };
}
function keyBy(versions, spell) {
  const byId = spell !== void 0;
  const keys = /* @__PURE__ */ new Map();
  const keyOf = (name) => keys.get(name) ?? keys.set(name, keys.size).size - 1;
  const all = {};
  for (const version in versions) {
    const keyed = new Keyed();
    const repeats = /* @__PURE__ */ new Map();
    for (const item of versions[version]) {
      if (byId && item.id === void 0 && item.content.trim()) return void 0;
      const name = fingerprint(spell ? spell(item.id ?? "\n") : item.content);
      const key = keyOf(name);
      if (!keyed.has(key)) keyed.add(key, item);
      else if (byId && item.id !== void 0) return void 0;
      else {
        if (!repeats.has(key)) keyed.repeated.push(key);
        repeats.set(key, (repeats.get(key) ?? 0) + 1);
        keyed.add(keyOf(`${key}\0${repeats.get(key)}`), item);
      }
    }
    all[version] = keyed;
  }
  return all;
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
function isReordered(side, base) {
  const before = base.keys.filter((key) => side.has(key));
  return side.keys.filter((key) => base.has(key)).some((key, index) => key !== before[index]);
}
function weave(lead, other, inLead = new Set(lead)) {
  const insertions = gaps({ keys: other }, inLead);
  const order = [];
  for (const key of [...lead, void 0]) {
    for (const inserted of insertions.get(key) ?? []) order.push(inserted);
    if (key !== void 0) order.push(key);
  }
  return order;
}
function replacements(base, side, kindOf = (_item) => "") {
  const added = gaps(side, base);
  const pairs = /* @__PURE__ */ new Map();
  for (const [neighbour, removed] of gaps(base, side)) {
    const candidates = added.get(neighbour);
    if (!candidates || removed.length === 0) continue;
    const placesByKind = /* @__PURE__ */ new Map();
    for (let place = candidates.length - 1; place >= 0; place--) {
      const kind = kindOf(side.get(candidates[place]));
      if (!placesByKind.get(kind)?.push(place)) placesByKind.set(kind, [place]);
    }
    const placeOf = /* @__PURE__ */ new Map();
    const pairInTurn = (keys, after2, before) => {
      let previous = after2;
      for (const key of keys) {
        const places = placesByKind.get(kindOf(base.get(key))) ?? [];
        while (Number(places.at(-1)) <= previous) places.pop();
        if (!(Number(places.at(-1)) < before)) continue;
        previous = places.pop();
        placeOf.set(key, previous);
      }
    };
    const hasIds = (key) => kindOf(base.get(key)) !== "";
    pairInTurn(removed.filter(hasIds), -1, candidates.length);
    const anchors = new Map(placeOf);
    let after = -1;
    const runs = gaps({ keys: removed }, anchors);
    for (const anchor of [...anchors.keys(), void 0]) {
      const run = runs.get(anchor) ?? [];
      const before = anchors.get(anchor) ?? candidates.length;
      pairInTurn(
        run.filter((key) => !hasIds(key)),
        after,
        before
      );
      after = before;
    }
    for (const [key, place] of placeOf) pairs.set(key, candidates[place]);
  }
  return pairs;
}

// src/merge/bytes.ts
var MAX_ITEMS = 1e6;
var MAX_JSON_BYTES = 20 * 2 ** 20;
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
function withoutQuotes(byteText) {
  try {
    if (byteText.includes("\\")) return Buffer.from(JSON.parse(readable(byteText))).toString("latin1");
  } catch {
  }
  return byteText.slice(1, -1);
}
function isMergeable(bytes) {
  return !bytes.includes(0) && !bytes.toString("latin1", 0, 30).startsWith("version https://git-lfs");
}

// src/merge/cells.ts
function dialectOf(text, format) {
  if (format === "csv") return { delimiter: delimiterOf(text), hasQuoting: true };
  const quoted = { delimiter: "	", hasQuoting: true };
  for (let start = 0; start < text.length; ) {
    const { next, hasStrayQuote } = scanRow(text, start, quoted);
    if (hasStrayQuote) return { ...quoted, hasQuoting: false };
    start = next;
  }
  return quoted;
}
function delimiterOf(text) {
  const counts = new Uint32Array(256);
  for (let at = 0; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === '"') at = text.indexOf('"', at + 1);
    if (at < 0) break;
    counts[text.charCodeAt(at)] = Number(counts[text.charCodeAt(at)]) + 1;
  }
  const countOf = (delimiter) => Number(counts[delimiter.charCodeAt(0)]);
  return [",", ";", "	", "|"].reduce((best, next) => countOf(next) > countOf(best) ? next : best);
}
var PADDING = " 	\r\v\f\xA0";
function scanRow(text, start, { delimiter, hasQuoting }, onCell) {
  const row = { next: text.length, width: 0, unclosed: false, hasStrayQuote: false };
  const isBoundary = (at) => text[at] === delimiter || text[at] === "\n";
  let [from, to, isQuoted] = [start, start, false];
  const read = () => isQuoted ? text.slice(from, to).split('""').join('"') : text.slice(from, to);
  const endOfQuoted = () => {
    for (to = text.indexOf('"', from); to >= 0; to = text.indexOf('"', to + 2)) {
      if (text[to + 1] === '"') continue;
      let end = to + 1;
      while (end < text.length && !isBoundary(end) && PADDING.includes(text[end])) end++;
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
    onCell?.(row.width, read);
    row.width++;
    if (text[at] !== delimiter) return { ...row, next: Math.min(at + 1, text.length) };
  }
}

// src/merge/id-fields.ts
var MAX_ID_FIELDS = 4;
var MAX_TRACED = 1e5;
function isIdLike(name) {
  if (name.length > 100) return false;
  const words = name.replace(/([a-z\d])(?=[A-Z])/g, "$1 ").toLowerCase();
  return /(^|[^a-z])(u?u?id|guid|key|slug|sku|ur[li]|(perma)?link)\W*$|^id[^a-z]/.test(words);
}
function plainId(id) {
  const bare = id.length > 1 && id[0] === '"' && id.at(-1) === '"' ? withoutQuotes(id) : id;
  return bare.endsWith(".0") && /^-?\d+\.0$/.test(bare) ? bare.slice(0, -2) : bare;
}
function mayBeEditOf(removed, versions, idFieldsOf) {
  const [first] = removed;
  if (first === void 0) return () => false;
  if (removed.length > MAX_TRACED) return () => true;
  const inEvery = new Set(idFieldsOf(first).keys());
  const gone = /* @__PURE__ */ new Set();
  for (const item of removed) {
    const fields = idFieldsOf(item);
    for (const name of inEvery) if (!fields.has(name)) inEvery.delete(name);
    for (const field of fields) if (inEvery.has(field[0])) gone.add(tagOf(field));
  }
  const isUnique = uniquenessIn(versions, idFieldsOf);
  return (added) => {
    const compared = [...idFieldsOf(added)].filter(([name]) => inEvery.has(name) && isUnique(name));
    return compared.length === 0 || compared.some((field) => gone.has(tagOf(field)));
  };
}
function repeatsOfIds(added, rivals, versions, idFieldsOf) {
  if (added.length === 0 || rivals.length === 0) return [];
  const taken = /* @__PURE__ */ new Set();
  for (const item of rivals) for (const field of idFieldsOf(item)) taken.add(tagOf(field));
  const isUnique = uniquenessIn(versions, idFieldsOf);
  return added.filter((item) => [...idFieldsOf(item)].some((field) => taken.has(tagOf(field)) && isUnique(field[0])));
}
function tagOf(field) {
  return fingerprint(field.join("\0"));
}
function uniquenessIn(versions, idFieldsOf) {
  let repeated;
  return (name) => {
    repeated ??= new Set(versions.flatMap((items) => namesWithRepeats(items, idFieldsOf)));
    return !repeated.has(name);
  };
}
function namesWithRepeats(items, idFieldsOf) {
  const seen = /* @__PURE__ */ new Set();
  const names = /* @__PURE__ */ new Set();
  for (const item of items) {
    for (const field of idFieldsOf(item)) if (seen.size === seen.add(tagOf(field)).size) names.add(field[0]);
  }
  return [...names];
}

// src/merge/json-text.ts
function* spansIn(json) {
  const scanner = createScanner(json, true);
  let span;
  let firstToken = "";
  let previous = "";
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const at = scanner.getTokenOffset();
    const token = json[at];
    if (token === "}" || token === "]") depth--;
    if (depth < 1 || depth === 1 && token === ",") {
      if (span) yield span;
      span = void 0;
    } else if (!span) {
      span = { start: at, valueStart: at, end: scanner.getPosition() };
      firstToken = json.slice(at, span.end);
    } else {
      if (depth === 1 && previous === ":") Object.assign(span, { name: withoutQuotes(firstToken), valueStart: at });
      span.end = scanner.getPosition();
    }
    if (token === "{" || token === "[") depth++;
    previous = token;
  }
}
var LEADING_ID = /^\{"id": ?("[\w .:/@-]*"|[1-9]\d*)[,}]/;
function jsonId(json) {
  if (!json.includes('"id"')) return void 0;
  const leading = LEADING_ID.exec(json)?.[1];
  if (leading) return leading;
  const scanner = createScanner(json, true);
  const next = () => {
    scanner.scan();
    return json.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  let depth = 0;
  for (let previous = "", token = next(); token !== ""; previous = token, token = next()) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    else if (token === ":" && depth === 1 && previous === '"id"') {
      const value = next();
      return isPlain(value) ? value : void 0;
    }
  }
  return void 0;
}
function jsonIdFields(json) {
  const fields = /* @__PURE__ */ new Map();
  if (!json.trimStart().startsWith("{")) return fields;
  for (const { name, valueStart, end } of spansIn(json)) {
    const value = json.slice(valueStart, end);
    if (name !== void 0 && isPlain(value) && isIdLike(name)) fields.set(name, plainId(value));
    if (fields.size === MAX_ID_FIELDS) break;
  }
  return fields;
}
function isPlain(value) {
  return /^["\d-]/.test(value);
}
var [SPACE, QUOTE, BACKSLASH] = [32, 34, 92];
function withoutLayout(json) {
  if (!/\s/.test(json)) return json;
  let isInString = false;
  let kept = 0;
  const bytes = Buffer.from(json, "latin1");
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    if (isInString || byte > SPACE) bytes[kept++] = byte;
    if (byte === BACKSLASH) bytes[kept++] = bytes[++at];
  }
  return bytes.toString("latin1", 0, kept);
}

// src/merge/row-file.ts
var MAX_COLUMNS = 1e5;
var ROW_LIMITS = `${MAX_ITEMS.toLocaleString("en")} lines, ${MAX_COLUMNS.toLocaleString("en")} columns, or ${megabytes(MAX_JSON_BYTES)} in a line of JSON`;
function splitRows(bytes, format) {
  const { mark, text } = openBytes(bytes);
  if (hasTooManyLines(text)) return void 0;
  if (format === "csv" || format === "tsv") return splitDelimited(mark, text, format);
  const rows = [];
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    const row = rowOf(text.slice(start, next));
    if (format === "jsonl" && row.content.length > MAX_JSON_BYTES) return void 0;
    if (format === "jsonl") row.id = jsonId(row.content);
    rows.push(row);
    start = next;
  }
  return {
    mark,
    rows,
    columns: [],
    hasHeader: false,
    unclosed: false,
    idFieldsOf: ({ content }) => format === "jsonl" ? jsonIdFields(content) : /* @__PURE__ */ new Map(),
    isWellFormed: ({ content }) => format !== "jsonl" || isJsonLine(content)
  };
}
function rowOf(line, id) {
  const end = line.endsWith("\r\n") ? "\r\n" : line.endsWith("\n") ? "\n" : "";
  return { content: line.slice(0, line.length - end.length), end, id };
}
function splitDelimited(mark, text, format) {
  const dialect = dialectOf(text, format);
  const columns = [];
  const { width } = scanRow(text, 0, dialect, (column, read) => {
    if (text && column < MAX_COLUMNS) columns.push(read().trim());
  });
  if (width > MAX_COLUMNS) return void 0;
  const idColumn = columns.indexOf("id");
  const rows = [];
  let unclosed = false;
  for (let start = 0; start < text.length; ) {
    let id;
    const scanned = scanRow(text, start, dialect, (column, read) => {
      if (column === idColumn) id = read().trim() || void 0;
    });
    rows.push(rowOf(text.slice(start, scanned.next), id));
    ({ next: start, unclosed } = scanned);
  }
  const idColumns = new Map([...columns.entries()].filter(([, name]) => isIdLike(name)).slice(0, MAX_ID_FIELDS));
  return {
    mark,
    rows,
    columns,
    hasHeader: rows.length > 0 && !columns.some((cell) => /^[-+]?\d/.test(cell)),
    unclosed,
    idFieldsOf({ content }) {
      const fields = /* @__PURE__ */ new Map();
      if (idColumns.size === 0) return fields;
      scanRow(content, 0, dialect, (column, read) => {
        const name = idColumns.get(column);
        const value = name && read().trim();
        if (name && value) fields.set(name, plainId(value));
      });
      return fields;
    },
    isWellFormed({ content, end }) {
      const { width: width2, hasStrayQuote } = scanRow(content + end, 0, dialect);
      return width2 === columns.length && !hasStrayQuote;
    }
  };
}
function hasTooManyLines(text) {
  let seen = 0;
  for (let at = text.indexOf("\n"); at >= 0 && seen <= MAX_ITEMS; at = text.indexOf("\n", at + 1)) seen++;
  return seen > MAX_ITEMS;
}
function isJsonLine(line) {
  try {
    JSON.parse(line.replace(/\b(NaN|Infinity)\b/g, "0"));
    return true;
  } catch {
    return false;
  }
}
function firstRowsDiffer(one, other) {
  const lacksFirstRowOf = (file, source) => file.rows.length > 0 && !file.rows.some((row) => row.content === source.rows[0]?.content);
  return lacksFirstRowOf(one, other) && lacksFirstRowOf(other, one);
}
function columnsDiffer(one, other) {
  const mayBeHeaders = one.hasHeader && other.hasHeader || one.columns.length !== other.columns.length;
  return mayBeHeaders && firstRowsDiffer(one, other);
}
function joinRows(mark, rows) {
  const usualEnd = rows.find((row) => row.end)?.end ?? "\n";
  const endOf = (row, index) => row.end || (index < rows.length - 1 ? usualEnd : "");
  const bytes = Buffer.alloc(
    rows.reduce((size, row, index) => size + row.content.length + endOf(row, index).length, mark.length)
  );
  let at = bytes.write(mark, "latin1");
  for (const [index, row] of rows.entries()) at += bytes.write(row.content + endOf(row, index), at, "latin1");
  return bytes;
}

// src/merge/sides.ts
function mapSides(sides, change) {
  return { base: change(sides.base), ours: change(sides.ours), theirs: change(sides.theirs) };
}

// src/merge/diff.ts
function diffOf(base, side, idFieldsOf) {
  const replaced = replacements(base, side, (item) => fingerprint(String([...idFieldsOf(item)])));
  const predecessors = /* @__PURE__ */ new Map();
  for (const [old, key] of replaced) predecessors.set(key, old);
  const inserted = /* @__PURE__ */ new Map();
  for (const [next, keys] of gaps(side, { has: (key) => base.has(key) || predecessors.has(key) }))
    inserted.set(predecessors.get(next) ?? next, keys);
  return {
    side,
    added: side.keysMissingFrom(base),
    removed: base.keysMissingFrom(side),
    replaced,
    inserted,
    isAppend: base.keys.every((key, index) => key === side.keys[index])
  };
}
function isTraceable(base, { side, added, removed }) {
  const changed = new Set([...side.at(added), ...base.at(removed)].map(({ content }) => fingerprint(content)));
  const repeatsOne = (version) => version.at(version.repeated).some(({ content }) => changed.has(fingerprint(content)));
  return !isReordered(side, base) && !repeatsOne(base) && !repeatsOne(side);
}
function successorsOf(gone, base, { side, replaced }) {
  if (gone.length === 0) return [];
  const taken = new Set(replaced.values());
  const byPlace = new Map([...replacements(base, side)].filter(([, key]) => !taken.has(key)));
  return gone.flatMap((old) => replaced.get(old) ?? byPlace.get(old) ?? []);
}
function placesOf({ replaced, inserted }) {
  const places = /* @__PURE__ */ new Map();
  for (const [old, key] of replaced) places.set(key, `at ${old}`);
  for (const [next, keys] of inserted) for (const key of keys) places.set(key, `before ${next}`);
  return places;
}
function applied(keys, diffs) {
  const removed = new Set(diffs.flatMap((diff) => diff.removed));
  const order = /* @__PURE__ */ new Set();
  for (const old of [...keys, void 0]) {
    const runs = diffs.map(({ inserted }) => inserted.get(old)).filter((run) => run !== void 0);
    if (runs.length > 0) for (const key of runs.reduce((lead, other) => weave(lead, other))) order.add(key);
    if (old === void 0) break;
    if (!removed.has(old)) order.add(old);
    for (const { replaced } of diffs) if (replaced.has(old)) order.add(replaced.get(old));
  }
  for (const { added } of diffs) for (const key of added) order.add(key);
  return [...order];
}

// src/merge/without-ids.ts
function mergeWithoutIds(keyed, idFieldsOf, prefer = "ours") {
  const { base } = keyed;
  const [ours, theirs] = [diffOf(base, keyed.ours, idFieldsOf), diffOf(base, keyed.theirs, idFieldsOf)];
  const [winner, loser] = prefer === "ours" ? [ours, theirs] : [theirs, ours];
  const itemAt = (key) => ours.side.get(key) ?? theirs.side.get(key) ?? base.get(key);
  const shared = ours.added.filter((key) => theirs.side.has(key));
  const folded = shared.length > 0;
  if (String(ours.side.keys) === String(theirs.side.keys))
    return { items: ours.side.keys.map(itemAt), folded, disputed: [] };
  const ownOf = (diff, other2) => diff.added.filter((key) => !other2.side.has(key));
  const [won, lost] = [ownOf(winner, loser), ownOf(loser, winner)];
  const all = mapSides(keyed, (version) => version.at(version.keys));
  const repeating = (keys, rivals) => repeatsOfIds(keys.map(itemAt), rivals.map(itemAt), [all.ours, all.theirs], idFieldsOf);
  const isGoneFromBoth = (key) => !theirs.side.has(key) && (!ours.replaced.has(key) || ours.replaced.get(key) !== theirs.replaced.get(key));
  const goneFromBoth = ours.removed.filter(isGoneFromBoth);
  if (goneFromBoth.length > MAX_TRACED && won.length + lost.length > 0)
    return { items: winner.side.keys.map(itemAt), folded: false, disputed: base.at(goneFromBoth.slice(0, 1)) };
  const clashing = repeating(lost, won);
  const result = (keys, disputed, overruled = []) => {
    const dropped = /* @__PURE__ */ new Set([...clashing, ...overruled]);
    const items = keys.map(itemAt).filter((item) => !dropped.has(item));
    return { items, folded, disputed: [...disputed.map(itemAt), ...clashing] };
  };
  const sharedWithoutIds = shared.filter((key) => idFieldsOf(itemAt(key)).size === 0);
  const unclear = [ours, theirs].filter((diff) => !diff.isAppend && !isTraceable(base, diff));
  const [lead] = unclear;
  const other = lead === ours ? theirs : ours;
  if (lead && other.isAppend) return result(applied(lead.side.keys, [other]), sharedWithoutIds);
  const mayBeEdit = mayBeEditOf(goneFromBoth.map(itemAt), Object.values(all), idFieldsOf);
  const losingEdits = [
    ...loser.side.at(successorsOf(goneFromBoth, base, loser).filter((key) => !winner.side.has(key))).filter(mayBeEdit),
    ...repeating(lost, goneFromBoth)
  ];
  if (lead) {
    const disputed = [...lead.removed, ...lead.added, ...base.keys].slice(0, 1);
    if (unclear.length === 1) return result(applied(lead.side.keys, [other]), disputed, losingEdits);
    const growth = lost.slice(Math.max(0, lost.length - (loser.side.keys.length - base.keys.length)));
    return result([...winner.side.keys, ...growth], disputed, repeating(growth, base.keys));
  }
  const edited = [...won, ...lost].some((key) => mayBeEdit(itemAt(key))) ? goneFromBoth : [];
  const [ourPlaces, theirPlaces] = folded ? [ours, theirs].map(placesOf) : [];
  const apart = shared.filter((key) => ourPlaces?.get(key) !== theirPlaces?.get(key));
  return result(applied(base.keys, [ours, theirs]), [...edited, ...apart], losingEdits);
}

// src/merge/sequence.ts
function mergeSequences(sides, rules) {
  const { byId, keyed } = keyVersions(sides, rules.spellId);
  if (!byId) return mergeWithoutIds(keyed, rules.idFieldsOf, rules.prefer);
  const { base, ours, theirs } = keyed;
  const { theyLead, hasRivalOrders } = whoseOrder(keyed, rules.prefer);
  const order = theyLead ? weave(theirs.keys, ours.keys, theirs) : weave(ours.keys, theirs.keys, ours);
  let folded = false;
  const items = order.flatMap((key) => {
    const versions = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const was = versions.base?.content;
    const offered = versions.theirs?.content;
    const held = versions.ours?.content;
    folded ||= offered !== void 0 && offered !== was && offered === held;
    if (offered === was || offered === held) return versions.ours ?? [];
    return (held === was ? versions.theirs : rules.settle(versions)) ?? [];
  });
  return { items, folded, disputed: [], hasRivalOrders };
}
function whoseOrder(keyed, prefer) {
  const { base, ours, theirs } = keyed;
  if (!isReordered(theirs, base)) return { theyLead: false, hasRivalOrders: false };
  const isCommon = (key) => base.has(key) && ours.has(key) && theirs.has(key);
  const orders = mapSides(keyed, ({ keys }) => String(keys.filter(isCommon)));
  const hasRivalOrders = new Set(Object.values(orders)).size === 3;
  return { theyLead: hasRivalOrders ? prefer === "theirs" : orders.ours === orders.base, hasRivalOrders };
}
function withAdditions(before, after, idFieldsOf) {
  const { byId, keyed } = keyVersions({ base: before, changed: after }, idFieldsOf && plainId);
  const { base, changed } = keyed;
  const edits = new Set(byId ? [] : editsAmong(base, changed, idFieldsOf));
  return weave(base.keys, changed.keys, base).flatMap(
    (key) => base.get(key) ?? (edits.has(key) ? [] : changed.get(key) ?? [])
  );
}
function editsAmong(base, changed, idFieldsOf) {
  if (!idFieldsOf) return replacements(base, changed).values();
  const versions = [base, changed].map((version) => version.at(version.keys));
  const mayBeEdit = mayBeEditOf(base.at(base.keysMissingFrom(changed)), versions, idFieldsOf);
  return changed.keysMissingFrom(base).filter((key) => mayBeEdit(changed.get(key)));
}

// src/merge/added-rows.ts
function withAddedRows(before, after, format, except = []) {
  return grow(before, after, format, except, (base, changed) => {
    if (columnsDiffer(base, changed)) return base.rows;
    const old = new Set(base.rows.map(({ content }) => fingerprint(content)));
    const complete = endsInTornRow(changed, format) ? changed.rows.slice(0, -1) : changed.rows;
    const isRow = (row) => old.has(fingerprint(row.content)) || !row.content.trim() || changed.isWellFormed(row);
    return withAdditions(base.rows, complete.filter(isRow), changed.idFieldsOf);
  });
}
function withReceiptedRows(before, after, format, except = []) {
  return grow(before, after, format, except, (base, changed) => {
    if (base.hasHeader && changed.hasHeader && firstRowsDiffer(base, changed)) return base.rows;
    const last = changed.rows.at(-1);
    const isComplete = last?.end ? !changed.unclosed : format === "jsonl" && parsesToObject(last?.content ?? "");
    return withAdditions(base.rows, isComplete ? changed.rows : changed.rows.slice(0, -1));
  });
}
function parsesToObject(text) {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
function grow(before, after, format, except, add) {
  const [base, changed] = [splitRows(before, format), splitRows(after, format)];
  if (!base || !changed || base.unclosed) return before;
  const unwanted = new Set(except);
  const old = new Set(base.rows);
  const rows = add(base, changed).filter((row) => old.has(row) || !unwanted.has(row.id));
  return rows.length > base.rows.length ? joinRows(base.rows.length > 0 ? base.mark : changed.mark, rows) : before;
}
function endsInTornRow({ rows, unclosed, isWellFormed }, format) {
  const last = rows.at(-1);
  if (!last || last.end && !unclosed) return false;
  return !(format === "jsonl" && /[}\]]\s*$/.test(last.content) && isWellFormed(last));
}
function endsMidRow(bytes, format) {
  const file = splitRows(bytes, format);
  if (!file) return bytes.toString("latin1", bytes.length - 1) !== "\n";
  return file.unclosed || format === "jsonl" && endsInTornRow(file, format);
}

// src/merge/json.ts
var MAX_JSON_DEPTH = 100;
var MAX_BYTES_READ = 8 * MAX_JSON_BYTES;
var NOT_JSON = "one version is not valid JSON";
var Unmergeable = class extends Error {
};
function mergeJson(versions, prefer) {
  if (Object.values(versions).some((bytes) => bytes.length > MAX_JSON_BYTES)) {
    return { conflict: `it is past the ${megabytes(MAX_JSON_BYTES)} limit for merging JSON` };
  }
  const files = mapSides(versions, openBytes);
  const values = mapSides(files, ({ text }) => text.trim());
  const flaw = flawOf(files.ours.text) ?? flawOf(files.theirs.text) ?? (values.base && flawOf(files.base.text));
  if (flaw) return { conflict: flaw };
  try {
    const merging = new JsonMerge(prefer);
    const merged = merging.values(values, "$");
    if (merging.disputed.length > 0) return { conflict: `${listed(merging.disputed, 3)} was changed in two ways` };
    const { mark, text } = files.ours;
    const start = text.length - text.trimStart().length;
    const bytes = closeBytes(mark + text.slice(0, start) + merged + text.slice(start + values.ours.length));
    return merging.folded ? { bytes, folded: true } : { bytes };
  } catch (error) {
    if (error instanceof Unmergeable) return { conflict: error.message };
    throw error;
  }
}
var JsonMerge = class {
  constructor(prefer) {
    this.prefer = prefer;
  }
  prefer;
  disputed = [];
  folded = false;
  membersRead = 0;
  bytesRead = 0;
  /** An empty `base` is a file that both sides made. */
  values(texts, place) {
    const { base, ours, theirs } = texts;
    const bracket = ours[0];
    if (!"[{".includes(bracket) || theirs[0] !== bracket || base && base[0] !== bracket)
      return this.whole(texts, place);
    this.bytesRead += Math.max(base.length, ours.length, theirs.length);
    if (this.bytesRead > MAX_BYTES_READ)
      throw new Unmergeable(`its nested levels add up to more than the ${megabytes(MAX_BYTES_READ)} limit for merging`);
    const members = mapSides(texts, (text) => this.membersOf(text));
    const repeatsAKey = (all) => new Set(all.map(({ id }) => id)).size < all.length;
    if (bracket === "{" && Object.values(members).some(repeatsAKey)) return this.whole(texts, place);
    const placeOf = (id = "") => shortened(bracket === "{" ? `${place}.${id}` : `${place}[${id}]`, 200);
    const { items, folded, disputed, hasRivalOrders } = mergeSequences(members, {
      prefer: this.prefer,
      spellId: bracket === "[" ? plainId : void 0,
      idFieldsOf: ({ text }) => jsonIdFields(text),
      settle: (member) => {
        const inner = placeOf((member.ours ?? member.theirs)?.id);
        if (!member.base || !member.ours || !member.theirs) return member[this.dispute(inner)];
        const text = this.values({ base: member.base.text, ours: member.ours.text, theirs: member.theirs.text }, inner);
        return { ...member.ours, text };
      }
    });
    this.folded ||= folded;
    if (disputed.length > 0 || hasRivalOrders && bracket === "[") this.dispute(placeOf());
    return render(items, texts, members);
  }
  whole(texts, place) {
    const { base, ours, theirs } = mapSides(texts, withoutLayout);
    if (theirs === base || theirs === ours) return texts.ours;
    return texts[ours === base ? "theirs" : this.dispute(place)];
  }
  dispute(place) {
    if (!this.prefer) this.disputed.push(readable(place));
    return this.prefer ?? "ours";
  }
  membersOf(json) {
    const members = [];
    let previousEnd = 0;
    for (const { name, start, valueStart, end } of spansIn(json)) {
      if (++this.membersRead > 3 * MAX_ITEMS)
        throw new Unmergeable(`it is past the limit of ${MAX_ITEMS.toLocaleString("en")} values for merging`);
      const text = json.slice(valueStart, end);
      members.push({
        id: name ?? jsonId(text),
        content: withoutLayout(text),
        before: json.slice(previousEnd, start),
        label: json.slice(start, valueStart),
        text
      });
      previousEnd = end;
    }
    return members;
  }
};
function render(merged, texts, members) {
  const model = members.ours.length > 0 ? "ours" : "theirs";
  const opening = members[model][0]?.before;
  const bracket = texts.ours.at(-1);
  if (!opening || merged.length === 0) return texts.ours[0] + bracket;
  const closing = texts[model].slice(texts[model].slice(0, -1).trimEnd().length);
  const usual = (members.ours[1] ?? members.theirs[1])?.before ?? `,${opening.slice(1)}`;
  const separator = ({ before }, index) => index === 0 ? opening : before.includes(",") ? before : usual;
  return merged.map((member, index) => separator(member, index) + member.label + member.text).join("") + closing;
}
function flawOf(text) {
  let depth = 0;
  const enter = () => {
    if (++depth > MAX_JSON_DEPTH) throw new Unmergeable(`it nests deeper than the limit of ${MAX_JSON_DEPTH} levels`);
  };
  const leave = () => depth--;
  const onError = () => {
    throw new Unmergeable(NOT_JSON);
  };
  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(text, visitor, { disallowComments: true });
    return void 0;
  } catch (error) {
    return messageOf(error);
  }
}
function isWholeJson(bytes) {
  return flawOf(openBytes(bytes).text) !== NOT_JSON;
}

// src/merge/rows.ts
function mergeRows(versions, format, prefer) {
  const { base, ours, theirs } = mapSides(versions, (bytes2) => splitRows(bytes2, format));
  if (!base || !ours || !theirs) return { conflict: `it is past a limit for merging: ${ROW_LIMITS}` };
  if (ours.unclosed || theirs.unclosed) return { conflict: "a quoted field never closes" };
  if (columnsDiffer(ours, theirs)) return { conflict: "the two sides have different columns" };
  const model = ours.rows.length > 0 ? ours : theirs;
  const [header] = model.rows;
  const files = { base, ours, theirs };
  const hasIt = ({ rows }) => rows.length === 0 || rows[0]?.content === header?.content;
  const isHeaded = model.hasHeader && Object.values(files).every(hasIt);
  const contested = [];
  const { items, folded, disputed, hasRivalOrders } = mergeSequences(
    mapSides(files, ({ rows }) => isHeaded ? rows.slice(1) : rows),
    {
      prefer,
      spellId: plainId,
      idFieldsOf: model.idFieldsOf,
      settle(row) {
        contested.push(row.base ?? row.theirs);
        return row[prefer ?? "ours"];
      }
    }
  );
  if (!prefer && contested.length + disputed.length > 0) {
    const names = [
      ...new Set([...contested, ...disputed].map((row) => shortened(readable(row.id ?? row.content), 40)))
    ];
    const conflict = `row ${listed(names, 3)} ${disputed.length > 0 ? "has no unique `id`, and may have been" : "was"} changed in two ways`;
    return { conflict, ids: disputed.length > 0 ? void 0 : contested.flatMap(({ id }) => id ?? []) };
  }
  if (!prefer && hasRivalOrders) return { conflict: "its rows were put in two different orders" };
  const isEmptied = base.rows.length > 0 && Math.min(ours.rows.length, theirs.rows.length) === 0;
  const keepsHeader = header && isHeaded && !(isEmptied && items.length === 0);
  if (keepsHeader && isEmptied && !prefer && !model.columns.some(isIdLike))
    return { conflict: "one side emptied it, and its first row may be a header or a consumed row" };
  const bytes = joinRows(ours.mark || theirs.mark, keepsHeader ? [header, ...items] : items);
  return folded ? { bytes, folded } : { bytes };
}
export {
  endsMidRow,
  isMergeable,
  isWholeJson,
  mergeJson,
  mergeRows,
  withAddedRows,
  withReceiptedRows
};
