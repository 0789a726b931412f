import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  producedIn
} from "./chunk-66S7ODKD.js";
import {
  ago,
  jobsOf,
  recordedElsewhere,
  workflowOf
} from "./chunk-WHKFGFUF.js";
import {
  worstFirst
} from "./chunk-NVQZBFYU.js";
import {
  ledgerJobs,
  runEndings
} from "./chunk-DHGCQGKZ.js";
import {
  count
} from "./chunk-BVUDVW3Z.js";
import {
  DAY
} from "./chunk-ETM7ZDOM.js";

// src/health/signals.ts
async function readSignals(scene, findings, alsoJobs = []) {
  const { workflows, branches } = scene.setting;
  const jobs = /* @__PURE__ */ new Set([
    ...alsoJobs,
    ...workflows.flatMap(jobsOf),
    ...ledgerJobs(await scene.store()),
    ...findings.flatMap(({ job }) => job ?? [])
  ]);
  const signals = [];
  for (const job of [...jobs].sort()) {
    const rows = await scene.ledger(job).then(runEndings, () => void 0);
    const workflow = workflowOf(workflows, job);
    const judged = (signal) => {
      const about = worstFirst(
        findings.filter((finding) => finding.signal === signal && workflowOrJob(finding) === job)
      );
      return about[0] && { level: about[0].level, text: about.map(({ brief, summary }) => brief ?? summary).join("; ") };
    };
    const workflowOrJob = (finding) => finding.signal === "scheduled" && workflow && workflowOf(workflows, finding.job ?? "") === workflow ? job : finding.job;
    const crons = workflow?.on.schedule.map(({ cron }) => `\`${cron}\``) ?? [];
    const elsewhere = branches && !alsoJobs.includes(job) && recordedElsewhere(workflows, job, branches);
    const unread = elsewhere ? { text: `not read: recorded ${elsewhere}` } : void 0;
    signals.push({
      job,
      scheduled: judged("scheduled") ?? { text: crons.length > 0 ? crons.join(", ") : "no schedule found" },
      ended: unread ?? (rows ? endings(rows, scene.now) : { level: "error", text: "the ledger cannot be read" }),
      produced: judged("produced") ?? unread ?? products(rows ?? [], scene.now)
    });
  }
  return signals;
}
function endings(rows, now) {
  const week = rows.filter(({ ok, timestamp }) => !ok && Date.parse(timestamp) > now - 7 * DAY).length;
  const lately = `${count(week, "failure")} in 7d`;
  const last = rows.at(-1);
  if (!last || last.ok) return { level: "ok", text: lately };
  return {
    level: "alert",
    text: `failed at ${last.stage} (exit ${last.exitCode}) ${ago(Date.parse(last.timestamp), now)}`
  };
}
function products(rows, now) {
  const last = rows.findLast((row) => producedIn(row).length > 0);
  const counts = last && producedIn(last).map((pair) => pair.join("="));
  return { text: last ? `${counts?.join(", ")}, ${ago(Date.parse(last.timestamp), now)}` : "nothing reported" };
}

export {
  readSignals
};
