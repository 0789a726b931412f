import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  ago,
  workflowOf
} from "./chunk-WHKFGFUF.js";
import {
  readLedger
} from "./chunk-DHGCQGKZ.js";
import {
  DAY,
  HOUR,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/health/checks/output.ts
var USUAL_SILENCE = 3 * DAY;
function producedIn({ report = {} }, name) {
  const isProduct = (entry) => typeof entry[1] === "number" && entry[1] > 0;
  return Object.entries(report).filter(isProduct).filter(([key]) => name === void 0 || key === name);
}
var output = {
  async judge(settings, scene) {
    const { job, count: name, warn = Infinity } = settings;
    const rows = await scene.ledger(job);
    const what = name ? `\`${name}\`` : "any count";
    const hasField = ({ report = {} }) => Object.entries(report).some(([key, value]) => typeof value === "number" && key === (name ?? key));
    const last = rows.findLast((row) => producedIn(row, name).length > 0);
    if (!last && !rows.some(hasField)) {
      const isInherited = (await readLedger(await scene.store(), void 0, job, scene.setting.months)).some(hasField);
      if (!isInherited)
        throw new Misuse(
          `No ledger row of ${job} reports ${what}.`,
          "Check both names, and that the job calls `holdfast report`."
        );
    }
    const since = last ?? rows.find(hasField) ?? rows[0];
    if (!since)
      return {
        level: "warn",
        summary: `${job} has not reported ${what} in this repository yet.`,
        job,
        signal: "produced"
      };
    const silence = scene.now - Date.parse(since.timestamp);
    const isLate = silence > (settings.alert ?? USUAL_SILENCE) && silence > await allowedSilence(settings, scene);
    const level = isLate ? "alert" : silence > warn ? "warn" : "ok";
    const latest = last ? `${producedIn(last, name).map((pair) => pair.join("=")).join(", ")}, ${ago(Date.parse(last.timestamp), scene.now)}` : "none";
    return {
      level,
      summary: level === "ok" ? `${job} last produced ${latest}.` : `${job} has produced nothing for ${formatDuration(silence)}.`,
      brief: level === "ok" ? latest : `nothing for ${formatDuration(silence)}`,
      evidence: level === "ok" ? [] : [`Its last output: ${latest}.`],
      remedy: "Its runs may be green all the same. Check what it reads, and that it still runs.",
      job,
      signal: "produced"
    };
  },
  async sabotage(settings, scene) {
    const silence = await allowedSilence(settings, scene) + HOUR;
    return {
      scene: scene.with({ now: scene.now + silence }),
      how: `the ledger of ${settings.job} gained no row for ${formatDuration(silence)}`
    };
  }
};
async function allowedSilence({ job, alert }, scene) {
  return alert ?? usualSilence(workflowOf(scene.setting.workflows, job), scene.now);
}
async function usualSilence(workflow, now) {
  if (!workflow?.on.schedule.length) return USUAL_SILENCE;
  const { longestGap } = await import("./cron-HIZI5IHW.js");
  return Math.max(USUAL_SILENCE, 2 * longestGap(workflow.on.schedule, now));
}

export {
  producedIn,
  output,
  usualSilence
};
