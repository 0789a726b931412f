import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  openPresent
} from "./chunk-BPUYWASY.js";
import "./chunk-UHWD6SKO.js";
import {
  columns,
  printData
} from "./chunk-Z3CWITNI.js";
import "./chunk-3RFPUKV4.js";
import "./chunk-NKJKVTOM.js";
import "./chunk-66S7ODKD.js";
import "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-GPJPUAZN.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-2XFCSGWQ.js";
import {
  readTableFile
} from "./chunk-QDPZXRWV.js";
import {
  fieldText
} from "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YUXQ3MKV.js";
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
import {
  ledgerJobs
} from "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  count
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  troubleOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/ledger.ts
async function ledger(files, options) {
  const failures = files.length > 0 ? files.flatMap((file) => failuresIn(readTableFile(file, "job"))) : await ownFailures(options.branch);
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
async function ownFailures(branch) {
  const { scene, unreachable } = await openPresent(branch);
  if (unreachable) log.warn(`This clone's own copy is read, and may be behind. ${troubleOf(unreachable).what}`);
  const rows = await Promise.all(ledgerJobs(await scene.store()).map((job) => scene.ledger(job)));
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
