import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withProgress
} from "./chunk-RI4NENYZ.js";
import {
  columns,
  printData
} from "./chunk-Z3CWITNI.js";
import "./chunk-NVQZBFYU.js";
import {
  drain,
  queueStatus,
  statusLine
} from "./chunk-IDXXUMJO.js";
import "./chunk-NXSBDR66.js";
import "./chunk-U2ZRIUZE.js";
import {
  Book,
  queueFileAt,
  resolve
} from "./chunk-ND5TDSBE.js";
import {
  writeFiltered
} from "./chunk-GPJPUAZN.js";
import {
  openVenue
} from "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  IMPORTED,
  ONCE
} from "./chunk-2XFCSGWQ.js";
import {
  readTable,
  readTableFile
} from "./chunk-QDPZXRWV.js";
import {
  dailyAllowance,
  drainOrder,
  isDue,
  isStale,
  readProgress,
  rowJson,
  withRows,
  withStandings,
  withValues
} from "./chunk-SXRHJX6Q.js";
import {
  assertField,
  readItems
} from "./chunk-DUVRFDT4.js";
import {
  dayOf,
  formatLike,
  formatTime,
  timeOnDay
} from "./chunk-TUTQQ34K.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import {
  fieldText,
  parse
} from "./chunk-WQ3TYHOS.js";
import {
  encodeLike
} from "./chunk-NH73VHYD.js";
import {
  respelling
} from "./chunk-7LZXO2LY.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-ZE2CX3KU.js";
import "./chunk-QRJLJ7PQ.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import {
  FILE
} from "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  knownSecrets
} from "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  count,
  listed
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/queue.ts
import { buffer } from "node:stream/consumers";

// src/effects/queue/import.ts
function importedIdField({ config }, scope, chosen) {
  const own = scope === ONCE ? "id" : findQueue(config, scope).id;
  return chosen ?? own;
}
async function importRows(venue, scope, given, { id, time, where, as }) {
  const layout = { id: importedIdField(venue, scope, id), notBefore: time, timezone: venue.config.timezone };
  const table = withBareIdsAsRows(given, layout.id);
  for (const [field] of where) assertField(table, field);
  const isChosen = ({ fields }) => !fields || where.every(([field, value]) => (fieldText(fields, field) ?? "") === value);
  const chosen = { ...table, rows: table.rows.filter(isChosen) };
  if (chosen.rows.length === 0) throw new Misuse(`No row of ${table.name} is chosen.`, "Check the file and `--where`.");
  const { items: all, malformed } = readItems(chosen, layout);
  const items = time ? all.filter(({ notBefore }) => notBefore !== void 0) : all;
  const withoutTime = all.length - items.length;
  if (malformed.length > 0) {
    throw new Misuse(
      `Nothing was imported. ${listed(
        malformed.map(({ reason }) => reason),
        5
      )}.`,
      "Correct those rows, or leave them out."
    );
  }
  const book = new Book(venue.site, scope);
  await book.refresh();
  return book.decide(async (source) => {
    const history = new History(await source(scope));
    const events = items.flatMap(({ id: key, notBefore }) => {
      const { status: status2, open } = history.standing(key, Date.now());
      const at = notBefore === void 0 ? void 0 : new Date(notBefore).toISOString();
      if (status2 === "sent" || status2 === as) return [];
      const claims = status2 === "in-doubt" ? open.map(({ id: id2 }) => id2) : [void 0];
      return claims.map((claim) => book.event(key, as, { at, claim, reason: IMPORTED }));
    });
    const imported = new Set(events.map(({ key }) => key)).size;
    const result = {
      imported,
      alreadyKnown: chosen.rows.length - imported - withoutTime,
      withoutTime,
      filteredOut: table.rows.length - chosen.rows.length
    };
    return { result, events, message: `Import ${imported} rows of ${scope} as ${as}` };
  });
}
function withBareIdsAsRows(table, idField) {
  if (table.format !== "json") return table;
  const rows = table.rows.map((row) => {
    const text = table.text.slice(row.start, row.end);
    return /^["\d-]/.test(text) ? { ...row, fields: { [idField]: parse(text) } } : row;
  });
  return { ...table, rows };
}

// src/effects/queue/projection.ts
function projectSendTimes(rows, queue, usage, now) {
  const zone = queue.layout.timezone;
  const openDay = (time, used) => {
    const span = dayOf(time, zone);
    const slots = queue.slots.map((slot) => timeOnDay(span, slot, zone)).sort((one, other) => one - other);
    return { end: span.end, slots, room: dailyAllowance(queue, used) };
  };
  const hasSlots = queue.slots.length > 0;
  const perRun = hasSlots && queue["per-run"] || Number.POSITIVE_INFINITY;
  const projected = /* @__PURE__ */ new Map();
  let lanes = lanesOf(rows);
  let day = openDay(now, usage);
  for (let time = now; lanes.length > 0; ) {
    time = Math.max(time, Math.min(...lanes.map((lane) => lane.at(-1)?.notBefore ?? 0)));
    if (time >= day.end) day = openDay(time, { queue: 0, shared: 0 });
    const slot = hasSlots ? day.slots.find((next) => next >= time) : time;
    if (slot === void 0 || day.room === 0) {
      time = day.end;
      continue;
    }
    let batch = Math.min(day.room, perRun);
    for (const lane of lanes) {
      for (let row = lane.at(-1); row && batch > 0 && isDue(row, slot); row = lane.at(-1)) {
        projected.set(row, slot);
        lane.pop();
        if (!isStale(row, queue, slot)) [batch, day.room] = [batch - 1, day.room - 1];
      }
    }
    lanes = lanes.filter((lane) => lane.length > 0);
    time = slot + 1;
  }
  return projected;
}
function lanesOf(rows) {
  const lanes = [];
  for (const row of drainOrder(rows)) {
    const lane = lanes.at(-1);
    if (lane?.[0]?.standing.attempts === row.standing.attempts) lane.push(row);
    else lanes.push([row]);
  }
  return lanes.map((lane) => lane.reverse());
}

// src/effects/queue/schedule.ts
function addRows(venue, name, offered) {
  const queue = findQueue(venue.config, name);
  const { notBefore = "" } = queue.layout;
  const hasTimes = offered.rows.some(
    ({ fields }) => fields && (fieldText(fields, notBefore) || respelling(notBefore, Object.keys(fields)))
  );
  const { items, malformed, repeated } = readItems(offered, {
    ...queue.layout,
    notBefore: hasTimes ? queue.layout.notBefore : void 0
  });
  return rewrite(venue, queue, `Add rows to ${name}`, (file, { history, usage }, now) => {
    const queued = new Set(file.items.map(({ id }) => id));
    const isNew = (id) => !queued.has(id) && history.standing(id, now).status === "pending";
    const result = {
      added: [],
      known: items.flatMap(({ id }) => isNew(id) ? [] : id),
      refused: [...malformed, ...repeated].map(({ reason }) => reason),
      displaced: []
    };
    const leaks = (json) => knownSecrets().some((secret) => json.includes(secret) && !file.table.text.includes(secret));
    const safe = items.filter(
      ({ id, fields }) => isNew(id) && !(leaks(rowJson(fields)) && result.refused.push(`${id} holds a secret`))
    );
    const rows = withStandings([...file.items, ...safe], history, now);
    const projected = projectSendTimes(rows, queue, usage, now);
    const accepted = rows.slice(file.items.length).filter((row) => {
      const time = projected.get(row);
      const at = formatTime(time, queue.layout.timezone);
      if (isStale(row, queue, time)) result.refused.push(`${row.id} would be stale by its turn, at ${at}`);
      else result.added.push({ id: row.id, at });
      return !isStale(row, queue, time);
    });
    for (const [row, time] of projectSendTimes(rows.slice(0, file.items.length), queue, usage, now)) {
      if (!isStale(row, queue, time) && isStale(row, queue, projected.get(row)))
        result.displaced.push(row.id);
    }
    if (accepted.length > 0 && queue["not-before"] && !hasTimes && file.items.length === 0) {
      throw new Misuse(
        `No row would have a field \`${queue["not-before"]}\`.`,
        "Give the row one, or remove `not-before` from the queue."
      );
    }
    return {
      result,
      text: accepted.length > 0 ? withRows(
        file.table,
        accepted.map(({ fields }) => fields)
      ) : void 0
    };
  });
}
function realign(venue, name) {
  const queue = findQueue(venue.config, name);
  const { notBefore: field, timezone } = queue.layout;
  if (!field || queue.slots.length === 0)
    throw new Misuse(`Queue ${name} has no \`slots\` or no \`not-before\`.`, "Realigning needs both.");
  return rewrite(venue, queue, `Realign ${name} to its slots`, (file, { history, usage }, now) => {
    const projected = [...projectSendTimes(withStandings(file.items, history, now), queue, usage, now)];
    const stale = projected.filter(([row, time]) => isStale(row, queue, time)).map(([{ id }]) => id);
    if (stale.length > 0) {
      throw new Problem(
        `Nothing was written: ${listed(stale)} would be stale by then.`,
        "Refresh or remove those rows, or raise the queue's limits."
      );
    }
    const moved = projected.filter(([{ notBefore }, time]) => notBefore !== void 0 && notBefore !== time).map(([{ id, row, fields }, time]) => ({
      id,
      row,
      at: formatLike(fieldText(fields, field) ?? "", time, timezone)
    }));
    const text = moved.length > 0 ? withValues(file.table, field, new Map(moved.map(({ row, at }) => [row, at]))) : void 0;
    return { result: moved.map(({ id, at }) => ({ id, at })), text };
  });
}
async function rewrite({ site }, queue, message, edit) {
  const book = new Book(site, queue.name);
  await book.refresh();
  return book.decide(async (source) => {
    const now = Date.now();
    const file = await queueFileAt(site.repo, site.branch.tip, queue);
    const { result, text } = edit(file, await readProgress(source, queue, now), now);
    if (text === void 0) return { result };
    const oid = await writeFiltered(site.repo, queue.file, encodeLike(file.bytes, text));
    const entry = { mode: file.entry?.mode ?? FILE, oid };
    return { result, message, edits: /* @__PURE__ */ new Map([[queue.file, entry]]) };
  });
}

// src/cli/commands/queue.ts
var MOST_ROWS_SHOWN = 50;
async function drain2(name, options) {
  survivePoliteSignals();
  const drained = await withProgress(name, (onProgress) => drain({ name, branch: options.branch, onProgress }));
  const { rows: _rows, ...status2 } = drained.status;
  printData(options, { ...drained, status: status2 }, () => drained.summary);
  if (drained.stopped === "interrupted")
    throw new Problem("The drain was interrupted.", "The next one goes on from here.");
  if (drained.stopped) {
    throw new Problem(
      `The drain of ${name} stopped after consecutive failures.`,
      "The next one tries the rows behind them first."
    );
  }
}
async function status(name, options) {
  const found = await queueStatus(await openVenue(options.branch), name);
  for (const flaw of found.flaws) log.warn(flaw);
  printData(options, found, () => {
    const order = ["in-doubt", "exhausted", "claimed", "pending", "rejected"];
    const open = order.flatMap((wanted) => found.rows.filter((row) => row.status === wanted));
    const shown = open.slice(0, MOST_ROWS_SHOWN).map((row) => [row.id, row.status, row.attempts, row.notBefore ?? "", row.reason ?? ""]);
    return [
      statusLine(found),
      Object.entries(found.counts).map(([state, rows]) => `${rows} ${state}`).join(", "),
      ...shown.length > 0 ? ["", columns([["id", "status", "attempts", "not before", "reason"], ...shown])] : [],
      ...open.length > shown.length ? [`and ${open.length - shown.length} more; --json lists them all`] : []
    ].join("\n");
  });
}
async function add(name, row, options) {
  const venue = await openVenue(options.branch);
  const { id } = findQueue(venue.config, name);
  const result = await addRows(venue, name, options.file ? readTableFile(options.file, id) : await typedRows(row));
  const lines = [
    ...result.added.map((added) => `${added.id}: added, to go out at ${added.at}`),
    ...result.known.map((known) => `${known}: already there`)
  ];
  printData(options, result, () => lines.join("\n") || "Nothing was added.");
  if (result.displaced.length > 0)
    log.warn(`The new rows go first, so these will be stale by their turn: ${listed(result.displaced)}.`);
  for (const reason of result.refused) log.error(`Refused: ${reason}.`);
  if (result.refused.length > 0) process.exitCode = 1;
}
async function typedRows(row) {
  if (row !== void 0) return readTable(Buffer.from(`[${row}]`), "the row.json");
  if (process.stdin.isTTY)
    throw new Misuse("No row was given.", "Pass a JSON object, --file, or JSON lines on standard input.");
  return readTable(await buffer(process.stdin), "standard input");
}
async function realign2(name, options) {
  const moved = await realign(await openVenue(options.branch), name);
  printData(
    options,
    moved,
    () => [`Moved ${count(moved.length, "row")}.`, ...moved.map(({ id, at }) => `${id}: ${at}`)].join("\n")
  );
}
async function resolve2(name, id, options) {
  await resolve(await openVenue(options.branch), name, id, options.as);
  printData(options, { id, status: options.as }, () => `${id} is ${options.as}.`);
}
async function adopt(name, file, options) {
  const where = (options.where ?? []).map((condition) => {
    const [field = "", value] = condition.split(/=(.*)/s);
    if (value === void 0) throw new Misuse(`--where is "${condition}".`, "Expected FIELD=VALUE.");
    return [field.trim(), value.trim()];
  });
  const venue = await openVenue(options.branch);
  const table = readTableFile(file, importedIdField(venue, name, options.id));
  const result = await importRows(venue, name, table, { ...options, where });
  const untimed = result.withoutTime > 0 ? `, ${result.withoutTime} left for having no \`${options.time}\`` : "";
  printData(
    options,
    result,
    () => `Imported ${count(result.imported, "row")} as ${options.as}; ${result.alreadyKnown} already known, ${result.filteredOut} filtered out${untimed}.`
  );
}
export {
  add,
  adopt,
  drain2 as drain,
  realign2 as realign,
  resolve2 as resolve,
  status
};
