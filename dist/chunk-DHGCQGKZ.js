import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  STATE_FOLDER,
  monthOf,
  timestamp
} from "./chunk-NYN3LSRJ.js";
import {
  maskedJson
} from "./chunk-OKERUC4M.js";
import {
  isSameRepository
} from "./chunk-PUE6DWKG.js";
import {
  boolean,
  literal,
  number,
  object,
  record,
  string,
  union
} from "./chunk-YWDLKNTF.js";

// src/state/ledger.ts
var FOLDER = `${STATE_FOLDER}ledger/`;
var PUSH_SUFFIX = "-push";
var RECENT_MONTHS = 3;
var schema = object({
  v: literal(1).optional(),
  id: string().optional(),
  job: string(),
  stage: string(),
  exitCode: number(),
  timestamp,
  ok: boolean().default(false),
  run: string().optional(),
  repository: string().optional(),
  reason: string().optional(),
  report: record(string(), union([number(), string()])).optional()
});
function ledgerRecord(origin, id, end, report = {}) {
  const failure = "exitCode" in end ? end : void 0;
  const row = {
    v: 1,
    id,
    job: origin.job,
    stage: end.stage,
    exitCode: failure?.exitCode ?? 0,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    ok: !failure,
    run: origin.run,
    reason: failure?.reason,
    report: Object.keys(report).length > 0 ? report : void 0
  };
  const line = JSON.stringify({ ...JSON.parse(maskedJson(row)), job: origin.job, repository: origin.repository });
  return { [`${FOLDER}${origin.job}/${monthOf(row.timestamp)}.jsonl`]: [line] };
}
function pushFailureRecord(origin, id, reason) {
  return ledgerRecord(origin, id + PUSH_SUFFIX, { stage: "push", exitCode: 1, reason });
}
function isPushFailure({ id }) {
  return Boolean(id?.endsWith(PUSH_SUFFIX));
}
function hasPushFailure(records, id) {
  return Object.values(records).some((lines) => lines.some((line) => line.includes(`"id":"${id}${PUSH_SUFFIX}"`)));
}
function ledgerJobs(store) {
  return store.foldersIn(FOLDER);
}
async function readLedger(store, repository, job, months = Infinity) {
  const rows = await store.rows(store.pathsIn(`${FOLDER}${job}/`).slice(-months), schema);
  return rows.filter((row) => !repository || !row.repository || isSameRepository(row.repository, repository)).map((row) => ({ row, time: Date.parse(row.timestamp) })).sort((one, other) => one.time - other.time).map(({ row }) => row);
}
function runEndings(rows) {
  const pushFailures = rows.filter(isPushFailure);
  const superseded = new Set(pushFailures.map(({ id }) => id?.slice(0, -PUSH_SUFFIX.length)));
  return rows.filter(({ id }) => !superseded.has(id));
}
function isWorthRecording(report, earlier) {
  if (earlier.at(-1)?.ok === false) return true;
  return Object.entries(report).some(([name, value]) => {
    const last = earlier.findLast((row) => row.report?.[name] !== void 0)?.report?.[name];
    return typeof value === "number" ? value !== 0 || last === void 0 : last !== value;
  });
}

export {
  RECENT_MONTHS,
  ledgerRecord,
  pushFailureRecord,
  isPushFailure,
  hasPushFailure,
  ledgerJobs,
  readLedger,
  runEndings,
  isWorthRecording
};
