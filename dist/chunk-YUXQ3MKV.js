import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  STATE_FOLDER,
  monthOf,
  newId,
  timestamp
} from "./chunk-NYN3LSRJ.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  isSameRepository
} from "./chunk-PUE6DWKG.js";
import {
  array,
  literal,
  number,
  object,
  string,
  tuple
} from "./chunk-YWDLKNTF.js";

// src/state/coverage.ts
import { createHash } from "node:crypto";
var COVERAGE_FOLDER = `${STATE_FOLDER}coverage/`;
var MOST_NAMED = 100;
var schema = object({
  v: literal(1),
  id: string(),
  timestamp,
  repository: string(),
  job: string(),
  out: string(),
  shard: tuple([number(), number()]),
  missing: number(),
  named: array(object({ id: string(), reason: string() }))
});
function coverageName(out) {
  const readable = out.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-/, "").slice(-60);
  const isExact = readable === out.replace(".", "-");
  return isExact ? readable : `${readable}-${createHash("sha256").update(out).digest("hex").slice(0, 6)}`;
}
async function readCoverage(store, repository, name) {
  const all = await store.rows(store.pathsIn(`${COVERAGE_FOLDER}${name}/`), schema);
  const rows = all.filter((row) => isSameRepository(row.repository, repository));
  const current = rows.slice(rows.findLastIndex(({ shard }) => shard[1] !== rows.at(-1)?.shard[1]) + 1);
  return [...new Map(current.map((row) => [row.shard[0], row])).values()];
}
async function coverageRecord(store, origin, { out, shard }, missing) {
  const { job, repository } = origin;
  const name = coverageName(out);
  const named = missing.slice(0, MOST_NAMED).map(({ id, reason }) => ({ id: mask(id), reason: mask(reason) }));
  const earlier = (await readCoverage(store, repository, name)).filter(
    (row2) => row2.shard[0] === shard[0] || row2.shard[1] !== shard[1]
  );
  const idsOf = (rows) => rows.map(({ id }) => id).join("\n");
  const before = earlier.reduce((sum, row2) => sum + row2.missing, 0);
  if (before === missing.length && idsOf(earlier.flatMap((row2) => row2.named)) === idsOf(named)) return void 0;
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const row = {
    v: 1,
    id: newId(origin),
    timestamp: now,
    repository,
    job,
    out,
    shard,
    missing: missing.length,
    named
  };
  return { [`${COVERAGE_FOLDER}${name}/${monthOf(now)}.jsonl`]: [JSON.stringify(row)] };
}

export {
  COVERAGE_FOLDER,
  readCoverage,
  coverageRecord
};
