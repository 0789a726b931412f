import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  holdfastCalls
} from "./chunk-6OLZAKN4.js";
import {
  defaultJobName
} from "./chunk-PUE6DWKG.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";

// src/health/jobs.ts
function callsIn({ file, jobs }) {
  const calls = Object.values(jobs).flatMap(holdfastCalls);
  return calls.map((call) => ({
    ...call,
    job: typeof call.job === "string" ? call.job : defaultJobName({ workflowFile: file })
  }));
}
function jobsOf(workflow) {
  return [...new Set(callsIn(workflow).flatMap(({ job }) => job.includes("${{") ? [] : job))];
}
function recordedElsewhere(workflows, job, { shown, usual }) {
  const places = workflows.flatMap(callsIn).flatMap((call) => {
    if (call.job !== job) return [];
    const { branch = usual ?? shown, "repository-path": path = "." } = call;
    return path === "." ? branch === shown ? void 0 : `on branch ${branch}` : `in the clone at ${path}`;
  });
  return places.every(Boolean) ? places[0] : void 0;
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
  recordedElsewhere,
  workflowOf,
  ago
};
