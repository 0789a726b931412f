import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  checkSchema
} from "./chunk-NKJKVTOM.js";
import {
  offsetOf,
  require_dist
} from "./chunk-4K5TEGMI.js";
import {
  IANAZone
} from "./chunk-KWFAKX2Q.js";
import {
  decodeText
} from "./chunk-NH73VHYD.js";
import {
  didYouMean
} from "./chunk-7LZXO2LY.js";
import "./chunk-MTJDDXGV.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  command,
  duration,
  field,
  file,
  limit,
  name,
  timeLimit
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import {
  _enum,
  array,
  record,
  strictObject,
  string,
  toJSONSchema
} from "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  messageOf
} from "./chunk-2EXSOF4V.js";
import {
  __toESM
} from "./chunk-WBAYXHSY.js";

// src/config/parse.ts
var import_yaml = __toESM(require_dist(), 1);

// src/config/schema.ts
var A_SLOT = "a time of day such as '08:00'";
var slot = string(A_SLOT).regex(/^([01]?\d|2[0-3]):[0-5]\d$/, A_SLOT).transform((time) => time.padStart(5, "0"));
var queue = strictObject({
  file: file.describe("The rows: JSON lines, a JSON array (`.json`) or CSV (`.csv`, `.tsv`)."),
  id: field.default("id").describe("The field that identifies a row. Any field name may be a dotted path."),
  "not-before": field.optional().describe("The field with the earliest time to send. It is a floor, not a slot."),
  slots: array(slot, "a list of times").default([]).describe("When the job drains. Used to project and realign."),
  fresh: strictObject({ field, within: duration }).optional().describe("`{ field, within }`: a row is stale that long after the time in that field. Without the field, never."),
  "per-run": limit.optional().describe("The most rows that one drain sends."),
  "per-day": limit.optional().describe("The most rows sent in one day."),
  budget: name.optional().describe("A daily limit shared with other queues."),
  "max-attempts": limit.default(5).describe("Failures, with other rows going out between them, that exhaust a row."),
  "stop-after": limit.default(3).describe("Consecutive failures that end one drain."),
  timeout: timeLimit.prefault("5m").describe("For each command."),
  pause: duration.optional().describe("The wait between sends."),
  "on-doubt": _enum(["hold", "retry"], "hold or retry").default("hold").describe("`retry` sends a row in doubt again, for platforms that drop repeats by `$HOLDFAST_KEY`."),
  gate: command.optional().describe("Says whether a row may go out."),
  send: command.optional().describe("Sends a row. Only the library can drain a queue without it."),
  verify: command.optional().describe("Asks the platform whether it has a row.")
});
var A_ZONE = "an IANA time zone such as Asia/Tokyo";
var configSchema = strictObject({
  writer: _enum(["ci", "anywhere"], "ci or anywhere").default("ci").describe("Where side effects may happen. `anywhere` is for jobs under launchd, cron or pm2."),
  timezone: string(A_ZONE).refine((zone) => IANAZone.isValidZone(zone), A_ZONE).default("UTC").describe("What a day, a slot and a time without a zone mean."),
  budgets: record(name, strictObject({ "per-day": limit })).default({}).describe("Daily limits, as `NAME: { per-day: N }`, each shared by the queues that name it."),
  queues: record(
    name.refine((text) => text !== "once", "another name, since `once` stands for the keys of `holdfast once`"),
    queue
  ).default({}).describe("Queues by name."),
  checks: record(name, checkSchema).default({}).describe("Health checks by name."),
  "skip-checks": array(string("a check's name"), "a list of names").default([]).describe("Default checks to turn off, by the names that `holdfast check` shows.")
});
function configJsonSchema() {
  return toJSONSchema(configSchema, { io: "input" });
}

// src/config/parse.ts
var MAX_CONFIG_BYTES = 2 ** 20;
function parseSettings(bytes, fileName) {
  if (bytes.length > MAX_CONFIG_BYTES) throw new Misuse(`${fileName} is past the limit of 1 MB.`, "Shorten it.");
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(decodeText(bytes, fileName), { lineCounter, prettyErrors: false, merge: true });
  const at = (offset) => `${fileName}, line ${lineCounter.linePos(offset).line}:`;
  const [syntax] = document.errors;
  if (syntax) throw new Misuse(`${at(syntax.pos[0])} ${syntax.message}.`, "Correct the YAML there.");
  const result = configSchema.safeParse(valuesOf(document, fileName), { reportInput: true });
  const faults = result.success ? danglingNames(result.data) : result.error.issues.flatMap(faultsOf);
  if (result.success && faults.length === 0) return result.data;
  const lines = faults.map(
    ({ path, says }) => `${at(offsetOf(document, path))} \`${path.join(".") || "the file"}\` ${says}`
  );
  throw new Misuse(lines.join("\n"), "");
}
function valuesOf(document, fileName) {
  try {
    return document.toJS({ reviver: (_key, value) => value ?? void 0 }) ?? {};
  } catch (error) {
    throw new Misuse(`${fileName} cannot be read: ${messageOf(error)}.`, "Correct its anchors and aliases.");
  }
}
function faultsOf(issue) {
  const { path, input } = issue;
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(path, input);
    return issue.keys.map((key) => ({ path: [...path, key], says: `is not a known key. ${didYouMean(key, known)}` }));
  }
  if (issue.code === "invalid_key") return [{ path, says: `cannot be a name. Expected ${issue.issues[0]?.message}.` }];
  if (issue.code === "invalid_union") {
    const typed = String(input.type ?? "");
    const types = checkSchema.options.map(({ shape }) => shape.type.value);
    return [
      {
        path,
        says: `is ${typed ? `"${typed}"` : "missing"}. Expected ${issue.message}. ${typed && didYouMean(typed, types)}`
      }
    ];
  }
  const expected = issue.message.replace(/^Invalid input: expected (\w+).*/, "keys and values").replace(/\.$/, "");
  const found = input === void 0 ? "is missing" : `is ${shortened(JSON.stringify(input), 60)}`;
  return [{ path, says: `${found}. Expected ${expected}.` }];
}
function keysAt(path, value) {
  const descend = (schema2, key) => schema2?.properties?.[String(key)] ?? schema2?.additionalProperties;
  const schema = path.reduce(descend, configJsonSchema());
  const { type } = value;
  const variant = schema?.oneOf?.find((option) => descend(option, "type")?.const === type);
  return Object.keys((variant ?? schema)?.properties ?? {});
}
function danglingNames({ queues, budgets, checks }) {
  const dangling = (path, name2, section, known) => name2 === void 0 || Object.hasOwn(known, name2) ? [] : [{ path, says: `is "${name2}", which is not in \`${section}\`. ${didYouMean(name2, Object.keys(known))}` }];
  return [
    ...Object.entries(queues).flatMap(
      ([name2, { budget }]) => dangling(["queues", name2, "budget"], budget, "budgets", budgets)
    ),
    ...Object.entries(checks).flatMap(([name2, check]) => {
      const known = check.type === "platform" ? { ...queues, once: true } : queues;
      return "queue" in check ? dangling(["checks", name2, "queue"], check.queue, "queues", known) : [];
    })
  ];
}
export {
  parseSettings
};
