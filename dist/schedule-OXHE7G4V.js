import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  longestGap
} from "./chunk-6KRTWVS2.js";
import {
  ago,
  jobsOf
} from "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import {
  didYouMean
} from "./chunk-7LZXO2LY.js";
import {
  defaultJobName,
  readContext
} from "./chunk-PUE6DWKG.js";
import {
  count,
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import "./chunk-YWDLKNTF.js";
import {
  DAY,
  HOUR,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/schedule.ts
var DISABLED_AFTER = 60 * DAY;
var NEVER_STARTED = ["startup_failure", "action_required", "stale"];
var WAITING = ["queued", "pending", "waiting", "requested"];
var STATES = {
  disabled_inactivity: "disabled for inactivity",
  disabled_manually: "disabled by hand",
  disabled_fork: "disabled in this fork"
};
var schedule = {
  async judge({ workflow: file, alert }, { setting: { workflows, scheduler }, now }) {
    const workflow = workflows.find((candidate) => candidate.file === file);
    if (!workflow)
      throw new Misuse(
        `There is no workflow ${file}.`,
        didYouMean(
          file,
          workflows.map((other) => other.file)
        )
      );
    if (workflow.flaw)
      throw new Misuse(
        `${file}, line ${workflow.flaw.line}: ${workflow.flaw.message}.`,
        "GitHub cannot run it until that is corrected."
      );
    if (workflow.on.schedule.length === 0)
      throw new Misuse(`${file} has no schedule.`, "Add one, or remove the check.");
    if (!scheduler)
      throw new Misuse(`GitHub could not be asked about ${file}.`, "Set GH_TOKEN to a token with `actions: read`.");
    const allowed = alert ?? allowedSilence(longestGap(workflow.on.schedule, now));
    const facts = await scheduler(file, now - Math.max(allowed, DAY));
    const isSelf = readContext().workflowFile === file;
    const job = jobsOf(workflow)[0] ?? defaultJobName({ workflowFile: file });
    return { ...judgeSchedule(file, facts, allowed, now, isSelf), job, signal: "scheduled" };
  },
  async sabotage({ workflow: file }, scene) {
    const { scheduler: real } = scene.setting;
    const scheduler = real && (async (...question) => {
      const { workflow } = await real(...question);
      return { workflow: workflow && { ...workflow, state: "disabled_inactivity" }, runs: [] };
    });
    return { scene: scene.with({ scheduler }), how: `GitHub's answer was changed to say that ${file} is disabled` };
  }
};
function allowedSilence(gap) {
  return gap + Math.min(Math.max(gap, 14 * HOUR), 48 * HOUR);
}
function judgeSchedule(file, facts, allowed, now, isSelf = false) {
  const { workflow, runs, lastSuccess, lastCommit = now } = facts;
  if (!workflow)
    return {
      level: "error",
      summary: `GitHub does not know ${file}.`,
      brief: "unknown to GitHub",
      remedy: "Push it to the default branch, and turn Actions on."
    };
  if (workflow.state !== "active") {
    const state = STATES[workflow.state] ?? workflow.state;
    return {
      level: "alert",
      summary: `${file} is ${state}.`,
      brief: state,
      remedy: `Run \`gh workflow enable ${shellWord(file)}\`.`
    };
  }
  const concerns = [];
  if (!isSelf && now - (lastSuccess ?? workflow.changedAt) > allowed) {
    const summary2 = `${file} has had no scheduled success for over ${formatDuration(allowed)}.`;
    concerns.push({
      level: "alert",
      summary: summary2,
      brief: `no success in ${formatDuration(allowed)}`,
      remedy: `See \`gh run list --workflow ${shellWord(file)}\`. No runs at all means that its cron is not firing.`
    });
  }
  const isDropped = ({ state, createdAt }) => state === "cancelled" || NEVER_STARTED.includes(state) || WAITING.includes(state) && now - createdAt > 6 * HOUR;
  const dropped = runs.filter(isDropped);
  const [latest] = dropped;
  if (latest) {
    concerns.push({
      level: !isSelf && latest.createdAt > (lastSuccess ?? 0) ? "alert" : "warn",
      summary: `${file} has ${count(dropped.length, "run")} cancelled or never started: ${listed(
        dropped.map(({ id, state }) => `${id} (${state})`),
        5
      )}.`,
      brief: `${count(dropped.length, "run")} dropped`,
      remedy: "Open one of them for the cause. `holdfast doctor` finds missing permissions and groups that drop runs."
    });
  }
  const left = DISABLED_AFTER - (now - lastCommit);
  if (left < 15 * DAY) {
    const summary2 = `The last commit was ${ago(lastCommit, now)}, and GitHub disables ${file} at 60 days.`;
    concerns.push({
      level: left < 7 * DAY ? "alert" : "warn",
      summary: summary2,
      brief: "near the 60-day limit",
      remedy: "Push any commit."
    });
  }
  const [worst, ...others] = [
    ...concerns.filter(({ level }) => level === "alert"),
    ...concerns.filter(({ level }) => level === "warn")
  ];
  const summary = `${file} is active${lastSuccess ? `, and last succeeded ${ago(lastSuccess, now)}` : ""}.`;
  const brief = lastSuccess ? `succeeded ${ago(lastSuccess, now)}` : "active";
  return worst ? { ...worst, evidence: others.map((other) => other.summary) } : { level: "ok", summary, brief };
}
export {
  allowedSilence,
  judgeSchedule,
  schedule
};
