// src/config/environment.ts
import { readFileSync } from "node:fs";
import { posix } from "node:path";
function readEnvironment() {
  const { env } = process;
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "");
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_WORKFLOW_REF: workflow } = env;
  const inEvent = repositoryInEvent(env.GITHUB_EVENT_PATH);
  return {
    inActions: env.GITHUB_ACTIONS === "true",
    inCi: Boolean(env.CI),
    dryRun: isDryRun(env),
    serverUrl,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    /** `owner/name` of the workflow's repository. */
    repository: repository || void 0,
    defaultBranch: inEvent.default_branch,
    hasIssues: inEvent.has_issues,
    run: run || "local",
    attempt: env.GITHUB_RUN_ATTEMPT || "1",
    runUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
    event: env.GITHUB_EVENT_NAME,
    /** The calling workflow's file name. */
    workflowFile: workflow && posix.basename(workflow.replace(/(\.ya?ml)@.*/, "$1")),
    sha: env.GITHUB_SHA || void 0,
    ref: env.GITHUB_REF,
    isRefProtected: env.GITHUB_REF_PROTECTED ? env.GITHUB_REF_PROTECTED === "true" : void 0,
    /** The two branches of the pull request that started the run, if one did. */
    pullRequest: isPullRequestEvent(env.GITHUB_EVENT_NAME) ? { head: env.GITHUB_HEAD_REF || void 0, base: env.GITHUB_BASE_REF || inEvent.default_branch } : void 0,
    summaryFile: env.GITHUB_STEP_SUMMARY,
    /** False in a terminal and in a `run:` step. */
    hasArtifactService: Boolean(env.ACTIONS_RUNTIME_TOKEN && env.ACTIONS_RESULTS_URL),
    /** From the variables that `gh` reads. */
    ghToken: env.GH_TOKEN || env.GITHUB_TOKEN || void 0,
    alertWebhook: env.HOLDFAST_ALERT_WEBHOOK,
    heartbeatUrl: env.HOLDFAST_HEARTBEAT_URL,
    /** The folder of the run that this process is part of. */
    runFolder: env.HOLDFAST_RUN || void 0,
    /** Where `holdfast later` leaves its word, inside a command that a drain or `once` has started. */
    laterFile: env.HOLDFAST_LATER || void 0,
    /** What the action's main step saved for its post step. */
    mainStep: { folder: env.STATE_run, process: env.STATE_process ?? "", ended: env.STATE_ended }
  };
}
function isDryRun(env) {
  return /^(1|true)$/i.test(env.HOLDFAST_DRY_RUN ?? "");
}
function isPullRequestEvent(event) {
  return event?.startsWith("pull_request") ?? false;
}
function repositoryInEvent(file = "") {
  try {
    return JSON.parse(readFileSync(file, "utf8")).repository ?? {};
  } catch {
    return {};
  }
}

// src/entries/index.ts
import { loadAction } from "./holdfast.js";
await (await loadAction()).runMainStep(readEnvironment());
