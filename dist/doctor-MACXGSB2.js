import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  SILENCE,
  placeOf
} from "./chunk-RJ4TLUMM.js";
import {
  listWorkflows
} from "./chunk-UHWD6SKO.js";
import {
  printData
} from "./chunk-MR3GPUIV.js";
import {
  longestGap,
  ticksBetween
} from "./chunk-6KRTWVS2.js";
import {
  parseInputs
} from "./chunk-BOTKRHAW.js";
import {
  CONFIG_PATHS,
  DEFAULT_SETTINGS,
  WORKFLOW_FOLDER,
  loadConfig,
  readWorkflowSources
} from "./chunk-WG3FQEPS.js";
import {
  formatTime
} from "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import {
  isBranchProtected,
  readSettings
} from "./chunk-MMVYNWBP.js";
import {
  Repository,
  findRoot
} from "./chunk-Z6UADQYE.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-KVPBXZUC.js";
import {
  joinSession
} from "./chunk-JTEJRPDC.js";
import "./chunk-NVQZBFYU.js";
import {
  apiFor
} from "./chunk-QQTUTRD4.js";
import {
  ambientToken,
  readContext
} from "./chunk-SSEMPTBO.js";
import {
  count,
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-QRYIES3P.js";
import {
  DAY,
  MINUTE,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import {
  isHoldfast,
  parseWorkflow
} from "./chunk-C5HVTICE.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-YWDLKNTF.js";
import {
  messageOf,
  troubleOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/setup/writers.ts
var PUSHING_ACTION = /\/(git-auto-commit-action|add-and-commit|github-push-action)@/i;
var PUSHING_COMMAND = /^[^#\n]*\bgit +(-C +\S+ +)?push\b/m;
function writersIn(workflow) {
  return Object.entries(workflow.jobs).flatMap(([name, job]) => {
    const about = { workflow, job, name };
    if (isHoldfast(job.uses)) {
      const secrets = typeof job.secrets === "string" ? {} : job.secrets;
      return [{ ...about, kind: "workflow", path: ["jobs", name], given: { ...job.with, ...secrets } }];
    }
    const step = job.steps.find(({ uses, with: inputs2 }) => isHoldfast(uses) && String(inputs2["dry-run"]) !== "true") ?? job.steps.find(({ uses = "", run = "" }) => PUSHING_ACTION.test(uses) || PUSHING_COMMAND.test(run));
    if (!step) return [];
    const path = ["jobs", name, "steps", job.steps.indexOf(step)];
    return [{ ...about, kind: isHoldfast(step.uses) ? "action" : "other", path, given: step.with }];
  });
}
function isScheduled({ on }) {
  return on.schedule.length > 0;
}
function wantsIssues({ given }) {
  return String(given["alert-issue"]) !== "false";
}
function hasOwnToken({ kind, job, given }) {
  const checkouts = job.steps.filter(({ uses }) => uses?.startsWith("actions/checkout@"));
  const tokens = kind === "workflow" ? [given.token] : checkouts.map((step) => step.with.token ?? step.with["ssh-key"]);
  return tokens.some((token) => token && !/github[._]token/i.test(String(token)));
}

// src/setup/calls.ts
var RUN_WORKFLOW_TIMEOUT_MINUTES = 60;
function diagnoseCall(writer) {
  return [...permissions(writer), ...inputs(writer), ...alertChannel(writer)];
}
function permissions(writer) {
  const { workflow, job, name, given } = writer;
  const granted = job.permissions ?? workflow.permissions;
  const place = placeOf(workflow, granted && !job.permissions ? ["permissions"] : ["jobs", name, "permissions"]);
  const has = (scope, level) => {
    const grant = typeof granted === "string" ? granted.replace("-all", "") : granted?.[scope];
    return grant === "write" || grant === level;
  };
  const needs = [
    { scope: "contents", level: "write", isNeeded: !hasOwnToken(writer), or: "nothing can be pushed" },
    { scope: "issues", level: "write", isNeeded: wantsIssues(writer), or: "no alert can open an issue" },
    { scope: "actions", level: "read", isNeeded: true, or: "a result in an artifact is never brought home" }
  ];
  return needs.filter(({ scope, level, isNeeded }) => isNeeded && !has(scope, level)).map(({ scope, level, or }) => ({
    ...place,
    level: scope === "issues" && given["alert-webhook"] ? "warning" : "error",
    what: `Job ${name} is not granted \`${scope}: ${level}\`, without which ${or}.`,
    fix: `Add \`${scope}: ${level}\` to \`permissions\`.`
  }));
}
function inputs({ kind, workflow, path, job, given }) {
  const literal = (input) => {
    const text = String(given[input] ?? "");
    return text.includes("${{") ? void 0 : text;
  };
  const { inputs: parsed, mistakes } = parseInputs(literal);
  const found = mistakes.map(
    ({ input, what, remedy }) => ({
      ...placeOf(workflow, [...path, "with", input]),
      level: "error",
      what,
      fix: remedy
    })
  );
  if (kind !== "workflow") return found;
  const jobLimit = Number(given["timeout-minutes"] ?? RUN_WORKFLOW_TIMEOUT_MINUTES) * MINUTE;
  if (literal("timeout") !== void 0 && parsed.timeout >= jobLimit) {
    found.push({
      ...placeOf(workflow, [...path, "with", given.timeout ? "timeout" : "timeout-minutes"]),
      level: "error",
      what: `GitHub ends the job after ${formatDuration(jobLimit)}, which leaves no time to land after a \`timeout\` of ${formatDuration(parsed.timeout)}.`,
      fix: "Set `timeout-minutes` at least ten minutes above `timeout`."
    });
  }
  if (job.secrets === "inherit") {
    found.push({
      ...placeOf(workflow, [...path, "secrets"]),
      level: "warning",
      what: "`secrets: inherit` gives the job none of your secrets.",
      fix: "Pass `secret-env`, `alert-webhook` and `heartbeat-url` by name."
    });
  }
  return found;
}
function alertChannel(writer) {
  const { workflow, path, name, given } = writer;
  if (wantsIssues(writer) || given["alert-webhook"]) return [];
  return [
    {
      ...placeOf(workflow, [...path, "with", "alert-issue"]),
      level: "error",
      what: `Job ${name} has no alert channel.`,
      fix: "Remove `alert-issue: false`, or pass `alert-webhook`."
    }
  ];
}

// src/setup/groups.ts
var DEFAULT_GROUP = "holdfast";
function diagnoseGroups(writers) {
  const shared = commonest(writers.filter(({ kind }) => kind !== "other").flatMap(groupsOf)) ?? DEFAULT_GROUP;
  return writers.flatMap((writer) => [
    ...outsideGroup(writer, shared),
    ...declaredFor(writer).flatMap((declared) => faultOf(writer, declared) ?? [])
  ]);
}
function outsideGroup(writer, shared) {
  const { kind, workflow, path, name, given } = writer;
  const groups = groupsOf(writer);
  const writesElsewhere = kind !== "other" && groups.length > 0 && (given.branch || given["repository-path"]);
  if (groups.includes(shared) || writesElsewhere) return [];
  const isChosen = kind !== "other" && groups.length > 0;
  return [
    {
      ...placeOf(workflow, path),
      level: isChosen || !isScheduled(workflow) ? "warning" : "error",
      what: `Job ${name} pushes from outside the group ${shared}, so it races the other writers.`,
      fix: kind === "workflow" ? `Set \`group: ${shared}\`.` : `Give the job \`concurrency: { group: ${shared}, cancel-in-progress: false, queue: max }\`.`
    }
  ];
}
function faultOf(writer, { path, settings }) {
  const error = (what, fix) => ({
    ...placeOf(writer.workflow, path),
    level: "error",
    what,
    fix
  });
  const group = groupName(settings.group);
  if (writer.kind === "workflow" && group === calleeGroup(writer)) {
    return error(
      `The group ${group} is also taken inside run.yml, and GitHub cancels such a run as a deadlock.`,
      "Remove this `concurrency`."
    );
  }
  if (String(settings["cancel-in-progress"] ?? false) !== "false")
    return error(`The group ${group} cancels a run at work.`, "Set `cancel-in-progress: false` and `queue: max`.");
  if (settings.queue === "max") return void 0;
  return error(
    `The group ${group} keeps one waiting run, and each newcomer cancels it.`,
    writer.kind === "workflow" ? "Remove this `concurrency`, or add `queue: max`." : "Add `queue: max`."
  );
}
function declaredFor({ workflow, job, name }) {
  return [
    ...workflow.concurrency ? [{ path: ["concurrency"], settings: workflow.concurrency }] : [],
    ...job.concurrency ? [{ path: ["jobs", name, "concurrency"], settings: job.concurrency }] : []
  ];
}
function groupsOf(writer) {
  if (writer.kind === "workflow") return [calleeGroup(writer)];
  return declaredFor(writer).map(({ settings }) => groupName(settings.group));
}
function calleeGroup({ given }) {
  return groupName(given.group ?? DEFAULT_GROUP);
}
function groupName(value) {
  return String(value).toLowerCase();
}
function commonest(groups) {
  const weight = (group) => groups.filter((other) => other === group).length + (group === DEFAULT_GROUP ? 0.5 : 0);
  return groups.toSorted((one, other) => weight(other) - weight(one))[0];
}

// src/setup/settings.ts
async function diagnoseSettings(api, calls) {
  const [{ hasIssues, defaultBranch }, states] = await Promise.all([readSettings(api), listWorkflows(api)]);
  const isProtected = await isBranchProtected(api, defaultBranch);
  return calls.flatMap((writer) => {
    const { workflow, path, name, given } = writer;
    const state = states.find(({ file }) => file === workflow.file)?.state;
    const found = [];
    if (isScheduled(workflow) && state !== "active") {
      found.push({
        ...placeOf(workflow, ["on", "schedule"]),
        level: state ? "error" : "warning",
        what: state ? `The schedule is switched off (${state}).` : "GitHub does not know this workflow yet.",
        fix: state ? `Run \`gh workflow enable ${shellWord(workflow.file)}\`.` : `Push it to ${defaultBranch}. In a fork, also enable workflows on the Actions tab.`
      });
    }
    if (!hasIssues && wantsIssues(writer)) {
      found.push({
        ...placeOf(workflow, path),
        level: given["alert-webhook"] ? "warning" : "error",
        what: `Issues are switched off, so job ${name} can alert only through \`alert-webhook\`.`,
        fix: "Run `gh repo edit --enable-issues`."
      });
    }
    if (isProtected && !given.branch && !given["repository-path"] && !hasOwnToken(writer)) {
      found.push({
        ...placeOf(workflow, path),
        level: "warning",
        what: `${defaultBranch} is protected. If its rules refuse direct pushes, every result of job ${name} ends in a rescue branch.`,
        fix: "Write to another `branch`, or check out with a `token` that may bypass the rules."
      });
    }
    return found;
  });
}

// src/setup/slots.ts
var LEEWAY_MINUTES = 30;
var DAY_MINUTES = 24 * 60;
function diagnoseSlots({ queues, timezone }, workflows, now) {
  return Object.entries(queues).flatMap(([name, { slots }]) => {
    const drainers = workflows.filter((workflow) => isScheduled(workflow) && queuesDrainedBy(workflow).includes(name));
    const [first] = drainers;
    if (!first || slots.length === 0) return [];
    const schedule = drainers.flatMap(({ on }) => on.schedule);
    const clocksFrom = (time) => [
      ...new Set(
        ticksBetween(schedule, time, time + 7 * DAY).map((tick) => formatTime(tick, timezone).slice(11, 16))
      )
    ].sort();
    const today = clocksFrom(now);
    const wrong = [today, clocksFrom(now + 182 * DAY)].find((clocks) => clocks.length > 0 && !agree(slots, clocks));
    if (!wrong) return [];
    return [
      {
        ...placeOf(first, ["on", "schedule"]),
        level: "error",
        what: `Queue ${name} has the slots ${listed(slots)}, but ${wrong === today ? "is" : "in six months will be"} drained at ${listed(wrong, 6)} (${timezone}).`,
        fix: `Change \`slots\` or the cron. A cron is in UTC unless \`timezone: ${timezone}\` stands beside it.`
      }
    ];
  });
}
function queuesDrainedBy({ text }) {
  return [...text.matchAll(/\bqueue +drain +(?:--json +)?["']?([\p{L}\p{M}\p{N}._-]+)/gu)].map(([, name = ""]) => name);
}
function agree(slots, clocks) {
  const isNear = (one, other) => {
    const apart = Math.abs(minutesOf(one) - minutesOf(other));
    return Math.min(apart, DAY_MINUTES - apart) <= LEEWAY_MINUTES;
  };
  const covers = (some, others) => some.every((one) => others.some((other) => isNear(one, other)));
  return covers(slots, clocks) && covers(clocks, slots);
}
function minutesOf(clock) {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}

// src/setup/doctor.ts
var FATAL_LINES = [
  {
    pattern: /^[^#]*\buses: *["']?OWNER\//,
    what: "`OWNER` is a placeholder.",
    fix: "Name the account that publishes Holdfast."
  },
  {
    pattern: /^[^#]*\btoJSON\( *secrets *\)/i,
    what: "GitHub may hold a run that uses `toJSON(secrets)` until somebody approves it.",
    fix: "Pass each secret by name in `secret-env`."
  }
];
async function doctor(root, api, now) {
  const workflows = readWorkflowSources(root).map(parseWorkflow);
  const writers = workflows.flatMap(writersIn);
  const calls = writers.filter(({ kind }) => kind !== "other");
  const unreadable = workflows.flatMap((workflow) => diagnoseSyntax(workflow, now));
  const { settings, mistakes } = await readConfiguration(root);
  const found = [
    ...unreadable,
    ...mistakes,
    ...calls.length === 0 && settings.writer === "ci" ? [UNUSED] : [],
    ...calls.flatMap(({ workflow }) => diagnoseLines(workflow)),
    ...calls.flatMap(diagnoseCall),
    ...diagnoseGroups(writers),
    ...diagnoseSilence(calls, workflows),
    ...unreadable.length === 0 ? diagnoseSlots(settings, workflows, now) : [],
    ...api ? await diagnoseSettings(api, calls).catch(settingsUnread) : []
  ];
  const distinct = new Map(found.map((diagnosis) => [JSON.stringify(diagnosis), diagnosis]));
  return [...distinct.values()].sort(
    (one, other) => one.file.localeCompare(other.file) || (one.line ?? 0) - (other.line ?? 0)
  );
}
var UNUSED = {
  level: "error",
  file: WORKFLOW_FOLDER,
  what: "No workflow uses Holdfast.",
  fix: "Run `holdfast init`."
};
function settingsUnread(error) {
  const what = `The repository's settings could not be read (${messageOf(error)}).`;
  return [
    { level: "error", file: WORKFLOW_FOLDER, what, fix: "Set GH_TOKEN to a token that can read it, or unset it." }
  ];
}
async function readConfiguration(root) {
  try {
    return { settings: await loadConfig(root), mistakes: [] };
  } catch (error) {
    const { what, remedy } = troubleOf(error);
    const mistakes = what.split("\n").map((mistake) => {
      const [, file = CONFIG_PATHS[0], line, says = mistake] = /^(\S+), line (\d+): (.*)/.exec(mistake) ?? [];
      return {
        level: "error",
        file,
        line: Number(line) || void 0,
        what: says.trim(),
        fix: remedy || "Correct that key."
      };
    });
    return { settings: DEFAULT_SETTINGS, mistakes };
  }
}
function diagnoseSyntax(workflow, now) {
  const { flaw, on } = workflow;
  const place = placeOf(workflow, ["on", "schedule"]);
  if (flaw)
    return [{ ...place, line: flaw.line, level: "error", what: `${flaw.message}.`, fix: "Correct the YAML there." }];
  try {
    longestGap(on.schedule, now);
    return [];
  } catch (error) {
    const { what, remedy } = troubleOf(error);
    return [{ ...place, level: "error", what, fix: remedy }];
  }
}
function diagnoseLines(workflow) {
  return workflow.text.split("\n").flatMap(
    (text, index) => FATAL_LINES.filter(({ pattern }) => pattern.test(text)).map(
      ({ what, fix }) => ({ ...placeOf(workflow, []), line: index + 1, level: "error", what, fix })
    )
  );
}
function diagnoseSilence(calls, workflows) {
  const scheduled = calls.filter(({ workflow }) => isScheduled(workflow));
  const hasWatchdog = workflows.some((workflow) => isScheduled(workflow) && /\bholdfast check\b/.test(workflow.text));
  const unmonitored = scheduled.filter(({ given }) => !given["heartbeat-url"]);
  const [first] = hasWatchdog && unmonitored.length < scheduled.length ? [] : unmonitored;
  if (!first) return [];
  return [
    {
      ...placeOf(first.workflow, first.path),
      level: "warning",
      what: `Job ${first.name} has no heartbeat. ${SILENCE}`,
      fix: `Pass \`heartbeat-url\`${hasWatchdog ? "" : ", and add a watchdog with `holdfast init watchdog`"}.`
    }
  ];
}

// src/cli/commands/doctor.ts
async function doctor2(options) {
  const root = findRoot(".");
  const context = readContext();
  const originUrl = root ? (await Repository.open(root, context)).originUrl : "";
  const api = apiFor(context, originUrl, joinSession()?.token ?? ambientToken());
  const diagnoses = await doctor(root ?? ".", api, Date.now());
  const errors = diagnoses.filter(({ level }) => level === "error").length;
  const blocks = diagnoses.map(
    ({ file, line, level, what, fix }) => `${file}${line ? `:${line}` : ""}: ${level}: ${what}
  Fix: ${fix}`
  );
  const tally = `${count(errors, "error")}, ${count(diagnoses.length - errors, "warning")}.`;
  const unread = api ? "" : " The repository's settings were not read: that takes GH_TOKEN and an origin on GitHub.";
  printData(options, { diagnoses, settingsRead: Boolean(api) }, () => [...blocks, tally + unread].join("\n\n"));
  if (errors > 0) process.exitCode = 1;
}
export {
  doctor2 as doctor
};
