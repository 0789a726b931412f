import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  STATE_FOLDER,
  newId,
  parseRows,
  timestamp
} from "./chunk-NYN3LSRJ.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  _enum,
  boolean,
  literal,
  object,
  string
} from "./chunk-YWDLKNTF.js";

// src/state/events.ts
var FOLDER = `${STATE_FOLDER}effects/`;
var ONCE = "once";
var BY_HAND = "resolved by hand";
var IMPORTED = "imported";
var schema = object({
  v: literal(1),
  id: string(),
  key: string(),
  event: _enum([
    "claimed",
    "sent",
    "rejected",
    /** Nothing happened, and the attempt counts. */
    "failed",
    /** The claim was given up before its command started. */
    "withdrawn",
    /** The command ended and nobody knows; the claim stays open. */
    "doubted",
    /** A person made it pending again. */
    "reset"
  ]),
  timestamp,
  /** The claim that this is the outcome of. */
  claim: string().optional(),
  deadline: timestamp.optional(),
  reason: string().optional(),
  /** On a doubt: the command itself reported success. */
  saidYes: boolean().optional(),
  output: string().optional(),
  /** On a send without a claim: when it happened, if that is known. */
  at: timestamp.optional(),
  /** On a send or a rejection: shared by those of one drain. */
  batch: string().optional(),
  job: string(),
  run: string(),
  repository: string()
});
function newEvent(origin, key, event, detail = {}) {
  const { job, run, repository } = origin;
  const text = {
    reason: detail.reason && mask(detail.reason),
    output: detail.output ? mask(detail.output) : void 0
  };
  return {
    v: 1,
    id: newId(origin),
    key,
    event,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    ...detail,
    ...text,
    job,
    run,
    repository
  };
}
function eventRecords(scope, events) {
  const records = {};
  for (const event of events) {
    const path = `${FOLDER}${scope}/${event.timestamp.slice(0, 10)}.jsonl`;
    records[path] ??= [];
    records[path].push(JSON.stringify(event));
  }
  return records;
}
function eventScopes(store) {
  return store.foldersIn(FOLDER);
}
async function readEvents(store, scope, unpushed = {}) {
  const folder = `${FOLDER}${scope}/`;
  const events = await store.rows(store.pathsIn(folder), schema);
  const lines = Object.entries(unpushed).flatMap(([path, waiting]) => path.startsWith(folder) ? waiting : []);
  return events.concat(parseRows("The outbox in .git/holdfast", lines.join("\n"), schema));
}

export {
  ONCE,
  BY_HAND,
  IMPORTED,
  newEvent,
  eventRecords,
  eventScopes,
  readEvents
};
