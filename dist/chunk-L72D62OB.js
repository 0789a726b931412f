import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  defaultJobName
} from "./chunk-SSEMPTBO.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  holdfastCalls
} from "./chunk-6OLZAKN4.js";

// src/health/jobs.ts
function jobsOf({ file, jobs }) {
  const calls = Object.values(jobs).flatMap(holdfastCalls);
  const named = calls.map(({ job }) => typeof job === "string" ? job : defaultJobName({ workflowFile: file }));
  return [...new Set(named.filter((name) => !name.includes("${{")))];
}
function workflowOf(workflows, job) {
  return workflows.find((workflow) => jobsOf(workflow).includes(job)) ?? workflows.find(({ file }) => defaultJobName({ workflowFile: file }) === job);
}

// src/health/checks/check.ts
function ago(time, now) {
  return `${formatDuration(Math.max(0, now - time))} ago`;
}

export {
  jobsOf,
  workflowOf,
  ago
};
