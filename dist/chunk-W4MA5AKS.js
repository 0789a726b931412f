import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  fieldText
} from "./chunk-ZJOZARZ6.js";
import {
  didYouMean
} from "./chunk-NKOLJXD6.js";
import {
  parseTime
} from "./chunk-6UDCCB6Y.js";
import {
  execute
} from "./chunk-KVPBXZUC.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  log
} from "./chunk-FSIGYGWH.js";
import {
  mask
} from "./chunk-JCK675B2.js";
import {
  shortened
} from "./chunk-ZUZ35GUD.js";
import {
  MINUTE,
  formatDuration
} from "./chunk-EHLMSAFP.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/effects/answer.ts
var MAX_OUTPUT_BYTES = 2 ** 20;
var MAX_STDERR_BYTES = 16 * 1024;
var MEANINGS = { 0: "yes", 65: "no", 75: "later" };
function askCommand([program, ...args], { cwd, relay } = {}) {
  return async ({ key, row, timeoutMs }) => {
    const stdout = [];
    let printed = 0;
    let stderr = Buffer.alloc(0);
    const { code, stopped } = await execute(program, args, {
      cwd,
      env: { ...process.env, HOLDFAST_KEY: key },
      input: row === void 0 ? relay && !process.stdin.isTTY ? 0 : void 0 : `${row}
`,
      stdout(chunk) {
        if (relay) process.stdout.write(chunk);
        if (printed < MAX_OUTPUT_BYTES) stdout.push(chunk);
        printed += chunk.length;
      },
      stderr(chunk) {
        if (relay) process.stderr.write(chunk);
        stderr = Buffer.concat([stderr, chunk]).subarray(-MAX_STDERR_BYTES);
      },
      limits: { timeoutMs, signal: interruption }
    });
    const [output, complaint] = [Buffer.concat(stdout).toString(), stderr.toString().trim()];
    if (complaint && !relay) log.info(complaint);
    const ending = stopped === "timeout" ? `no answer in ${formatDuration(timeoutMs)}` : stopped ?? `exit ${code}`;
    const lastWords = shortened(
      mask(complaint || output.trim()).split("\n").at(-1) ?? "",
      300
    );
    return {
      says: !stopped && MEANINGS[code] || "nothing",
      output,
      overflowed: printed > MAX_OUTPUT_BYTES,
      reason: lastWords ? `${ending}: ${lastWords}` : ending
    };
  };
}

// src/effects/history.ts
var CLAIM_GRACE_MS = 10 * MINUTE;
var UNTRIED = { status: "pending", attempts: 0, open: [], isLapsed: true, saidYes: false };
var History = class {
  constructor(events, maxAttempts = Number.POSITIVE_INFINITY) {
    this.maxAttempts = maxAttempts;
    const seen = /* @__PURE__ */ new Set();
    for (const event of events) if (!seen.has(event.id) && seen.add(event.id)) this.add(event);
  }
  maxAttempts;
  trails = /* @__PURE__ */ new Map();
  closedClaims = /* @__PURE__ */ new Set();
  sends = 0;
  keys() {
    return [...this.trails.keys()];
  }
  standing(key, now) {
    const trail = this.trails.get(key);
    if (!trail) return UNTRIED;
    const { attempts, sent, rejected } = trail;
    if (sent) return { ...UNTRIED, status: "sent", attempts, event: sent };
    const open = this.openClaims(trail);
    if (open.length > 0) {
      const doubts = trail.doubts.filter(({ claim }) => open.some(({ id }) => id === claim));
      const isLapsed = open.every(({ deadline }) => now > Date.parse(deadline ?? "") + CLAIM_GRACE_MS);
      const status = isLapsed || doubts.length > 0 ? "in-doubt" : "claimed";
      return {
        status,
        attempts,
        event: doubts.at(-1) ?? open.at(-1),
        open,
        isLapsed,
        saidYes: doubts.some(({ saidYes }) => saidYes)
      };
    }
    if (rejected) return { ...UNTRIED, status: "rejected", attempts, event: rejected };
    const isExhausted = trail.strikes >= this.maxAttempts && this.sends > (trail.sendsAtFirstFailure ?? 0);
    return { ...UNTRIED, status: isExhausted ? "exhausted" : "pending", attempts, event: trail.lastFailure };
  }
  /** When each row went out. With `orMayHave`, a claim without an outcome counts, as it must for a limit. */
  sendTimes(orMayHave = false) {
    const times = [];
    for (const trail of this.trails.values()) {
      const { sent, claims } = trail;
      const open = sent || orMayHave ? this.openClaims(trail).at(-1) : void 0;
      const time = (claims.find(({ id }) => id === sent?.claim) ?? open)?.timestamp ?? sent?.at;
      if (time) times.push(Date.parse(time));
    }
    return times;
  }
  openClaims({ claims }) {
    return claims.filter(({ id }) => !this.closedClaims.has(id));
  }
  add(event) {
    const trail = this.trails.get(event.key) ?? { claims: [], doubts: [], attempts: 0, strikes: 0 };
    this.trails.set(event.key, trail);
    if (event.claim && event.event !== "doubted") this.closedClaims.add(event.claim);
    switch (event.event) {
      case "claimed":
        trail.claims.push(event);
        break;
      case "doubted":
        trail.doubts.push(event);
        break;
      case "sent":
        if (!trail.sent && event.claim) this.sends++;
        trail.sent ??= event;
        break;
      case "rejected":
        trail.rejected = event;
        break;
      case "failed":
        trail.attempts++;
        if (trail.sendsAtLastFailure !== this.sends) trail.strikes++;
        trail.sendsAtFirstFailure ??= this.sends;
        Object.assign(trail, { sendsAtLastFailure: this.sends, lastFailure: event });
        break;
      case "reset":
        this.trails.set(event.key, { claims: trail.claims, sent: trail.sent, doubts: [], attempts: 0, strikes: 0 });
    }
  }
};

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
  const [first] = found.malformed;
  if (first && found.items.length === 0)
    throw new Misuse(`No row of ${table.name} can be read. ${first.reason}.`, "Correct the file.");
  return found;
}
function assertField({ name, rows }, field) {
  const readable = rows.flatMap(({ fields }) => fields ? [fields] : []);
  if (readable.length === 0 || readable.some((fields) => Object.hasOwn(fields, field) || fieldText(fields, field)))
    return;
  throw new Misuse(`No row of ${name} has a field \`${field}\`.`, didYouMean(field, Object.keys(readable[0] ?? {})));
}
function readItem(row, layout) {
  const { fields } = row;
  if (!fields) return `${row.flaw}`;
  const id = fieldText(fields, layout.id);
  if (id === void 0) return `it has no \`${layout.id}\``;
  if (/^\d[.,]\d+E\+\d+$/.test(id))
    return `a spreadsheet rounded its id to ${id}; restore it, and format the column as text`;
  if (id.length > 500 || new RegExp("\\p{Cc}", "u").test(id))
    return "its id is longer than 500 characters, or holds a control character";
  const item = { id, row, fields };
  for (const role of ["notBefore", "freshFrom"]) {
    const field = layout[role];
    const text = field && (fieldText(fields, field) ?? (isStructure(fields[field]) ? "an object or a list" : void 0));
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
  MAX_OUTPUT_BYTES,
  askCommand,
  History,
  readItems,
  assertField
};
