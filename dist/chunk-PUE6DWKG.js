import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/github/context.ts
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
function readContext(env = process.env) {
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "");
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_WORKFLOW_REF: workflow } = env;
  return {
    inActions: env.GITHUB_ACTIONS === "true",
    dryRun: isDryRun(env),
    serverUrl,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    repository: repository || void 0,
    run: run || "local",
    attempt: env.GITHUB_RUN_ATTEMPT || "1",
    event: env.GITHUB_EVENT_NAME,
    workflowFile: workflow && posix.basename(workflow.replace(/(\.ya?ml)@.*/, "$1")),
    sha: env.GITHUB_SHA || void 0,
    ref: env.GITHUB_REF,
    isRefProtected: env.GITHUB_REF_PROTECTED ? env.GITHUB_REF_PROTECTED === "true" : void 0,
    pullRequest: isPullRequestEvent(env.GITHUB_EVENT_NAME) ? { head: env.GITHUB_HEAD_REF || void 0, base: env.GITHUB_BASE_REF || void 0 } : void 0,
    runUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`
  };
}
function isDryRun(env) {
  return /^(1|true)$/i.test(env.HOLDFAST_DRY_RUN ?? "");
}
function repositoryOf(remoteUrl) {
  const parts = remoteUrl.replace(/(\.git)?\/*$/, "").split(/[/:]/);
  return parts.slice(-2).join("/");
}
function isSameRepository(one, other) {
  return one?.toLowerCase() === other?.toLowerCase();
}
function defaultJobName({ workflowFile }) {
  const stem = workflowFile?.replace(/\.ya?ml$/, "").replace(/[^\p{L}\p{M}\p{N}._-]+|\.{2,}/gu, "-");
  return stem?.replace(/^[.-]+/, "").slice(0, 80) || "job";
}
function ambientToken() {
  return process.env.GH_TOKEN || process.env.GITHUB_TOKEN || void 0;
}
function repositoryInEvent() {
  const file = process.env.GITHUB_EVENT_PATH;
  return file && existsSync(file) && JSON.parse(readFileSync(file, "utf8")).repository || {};
}
function isPullRequestEvent(event) {
  return event?.startsWith("pull_request") ?? false;
}

export {
  readContext,
  isDryRun,
  repositoryOf,
  isSameRepository,
  defaultJobName,
  ambientToken,
  repositoryInEvent,
  isPullRequestEvent
};
