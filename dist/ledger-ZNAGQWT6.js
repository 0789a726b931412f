import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  columns,
  printData
} from "./chunk-HCFYJ3F3.js";
import {
  readTableFile
} from "./chunk-OAZ6GPDL.js";
import {
  fieldText
} from "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-VFC7KMOC.js";
import {
  ledgerJobs,
  readLedger
} from "./chunk-P5LEWHVP.js";
import {
  Repository
} from "./chunk-63EMH2ER.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-KVPBXZUC.js";
import {
  Store
} from "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import {
  joinSession
} from "./chunk-7UAZ3ZLQ.js";
import "./chunk-NVQZBFYU.js";
import {
  readContext,
  repositoryOf
} from "./chunk-SSEMPTBO.js";
import {
  count
} from "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import "./chunk-5XZXIUZ5.js";
import "./chunk-YWDLKNTF.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/reading.ts
async function openReading() {
  const context = readContext();
  const repo = await Repository.open(joinSession()?.root ?? ".", context);
  return { store: await Store.at(repo, "HEAD"), repository: context.repository ?? repositoryOf(repo.originUrl) };
}

// src/cli/commands/ledger.ts
async function ledger(files, options) {
  const failures = files.length > 0 ? files.flatMap((file) => failuresIn(readTableFile(file, "job"))) : await ownFailures();
  const breakdown = {
    failures: failures.length,
    byStage: tally(failures, ({ stage }) => stage),
    byJob: tally(failures, ({ job }) => job),
    byExitCode: tally(failures, ({ exitCode }) => String(exitCode ?? "unknown")),
    groups: groupsOf(failures)
  };
  const inline = (counts) => Object.entries(counts).map((pair) => pair.join(" ")).join(", ");
  printData(options, breakdown, () => {
    if (failures.length === 0) return "No failures.";
    const rows = breakdown.groups.map((group) => [
      group.job,
      group.stage,
      group.exitCode ?? "?",
      group.count,
      group.last
    ]);
    return [
      count(failures.length, "failure"),
      `by stage: ${inline(breakdown.byStage)}`,
      `by job: ${inline(breakdown.byJob)}`,
      "",
      columns([["job", "stage", "exit", "count", "last"], ...rows])
    ].join("\n");
  });
}
async function ownFailures() {
  const { store, repository } = await openReading();
  const rows = await Promise.all(ledgerJobs(store).map((job) => readLedger(store, repository, job)));
  return rows.flat().filter(({ ok }) => !ok);
}
function failuresIn({ name, rows }) {
  const parsed = rows.map(({ fields = {}, line, flaw }) => {
    const [job, stage, ok, timestamp = ""] = ["job", "stage", "ok", "timestamp"].map(
      (field) => fieldText(fields, field)
    );
    const code = fieldText(fields, Object.keys(fields).find((field) => /^exit[ _-]?(code)?$/i.test(field)) ?? "");
    const exitCode = /^-?\d+(\.0+)?$/.test(code ?? "") ? Number(code) : null;
    return {
      line,
      flaw,
      isFailure: ok?.toLowerCase() !== "true",
      row: job && stage ? { job, stage, exitCode, timestamp } : void 0
    };
  });
  if (parsed.length > 0 && !parsed.some(({ row }) => row)) {
    throw new Misuse(`No row of ${name} has a job and a stage.`, "Name the fields job, stage, exitCode and timestamp.");
  }
  return parsed.flatMap(({ row, line, flaw, isFailure }) => {
    if (!row) log.warn(`${name}, line ${line}, is not counted: ${flaw ?? "it has no job or no stage"}.`);
    return row && isFailure ? row : [];
  });
}
function tally(failures, keyOf) {
  const counts = /* @__PURE__ */ new Map();
  for (const failure of failures) counts.set(keyOf(failure), (counts.get(keyOf(failure)) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one));
}
function groupsOf(failures) {
  const groups = /* @__PURE__ */ new Map();
  for (const { job, stage, exitCode, timestamp } of failures) {
    const key = JSON.stringify([job, stage, exitCode]);
    const group = groups.get(key) ?? { job, stage, exitCode, count: 0, last: timestamp };
    groups.set(key, {
      ...group,
      count: group.count + 1,
      last: Date.parse(timestamp) < Date.parse(group.last) ? group.last : timestamp
    });
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}
export {
  ledger
};
