import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  checkSchema
} from "./chunk-NKJKVTOM.js";
import {
  output
} from "./chunk-66S7ODKD.js";
import {
  jobsOf,
  workflowOf
} from "./chunk-WHKFGFUF.js";
import {
  jobIncident
} from "./chunk-NVQZBFYU.js";
import {
  readFiltered,
  writeFiltered
} from "./chunk-GPJPUAZN.js";
import {
  DEFAULT_SETTINGS,
  loadConfig,
  readWorkflowSources
} from "./chunk-XKZTVAUU.js";
import {
  ONCE,
  eventScopes
} from "./chunk-2XFCSGWQ.js";
import {
  readTable
} from "./chunk-QDPZXRWV.js";
import {
  didYouMean
} from "./chunk-7LZXO2LY.js";
import {
  COVERAGE_FOLDER
} from "./chunk-YUXQ3MKV.js";
import {
  findRoot
} from "./chunk-D2WFXRWV.js";
import {
  commitBefore,
  commitTime,
  resolveCommit
} from "./chunk-2V2UBWMB.js";
import {
  ledgerJobs,
  ledgerRecord,
  readLedger,
  runEndings
} from "./chunk-DHGCQGKZ.js";
import {
  Store,
  joinRecords
} from "./chunk-NYN3LSRJ.js";
import {
  FILE,
  applyEdits,
  listFiles
} from "./chunk-ABHUSU3S.js";
import {
  repositoryInEvent
} from "./chunk-PUE6DWKG.js";
import {
  count,
  utcMinute
} from "./chunk-BVUDVW3Z.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem,
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/health/checks/failures.ts
var failures = {
  async judge(settings, scene) {
    const { job } = settings;
    const { workflows } = scene.setting;
    const recorded = ledgerJobs(await scene.store());
    if (!recorded.includes(job) && !workflowOf(workflows, job) && scene.config.writer === "ci") {
      throw new Misuse(
        `No ledger and no workflow has a job named ${job}.`,
        didYouMean(job, [...recorded, ...workflows.flatMap(jobsOf)])
      );
    }
    return judgeFailures(runEndings(await scene.ledger(job)), settings, scene.now);
  },
  async sabotage({ job, consecutive }, scene) {
    const origin = { job, run: "proof", attempt: "1", repository: scene.setting.repository };
    const rows = Array.from(
      { length: consecutive },
      (_none, index) => ledgerRecord(origin, `proof-${index}`, { stage: "run", exitCode: 1 })
    );
    return {
      scene: await scene.withRecords(...rows),
      how: `${count(consecutive, "failure")} were added to the ledger of ${job}`
    };
  }
};
function judgeFailures(rows, { job, consecutive, count: most, window }, now) {
  const streak = rows.slice(rows.findLastIndex(({ ok }) => ok) + 1);
  const recent = rows.slice(rows.findLastIndex(({ timestamp }) => Date.parse(timestamp) < now - window) + 1);
  const failed = recent.filter(({ ok }) => !ok);
  const bouts = recent.filter(({ ok }, index) => !ok && recent[index - 1]?.ok !== false).length;
  const within = `${count(failed.length, "time")} in ${formatDuration(window)}`;
  const about = { job, incident: jobIncident(job) };
  const [culprits, summary] = streak.length >= consecutive ? [streak, `${job} has failed ${count(streak.length, "time")} in a row.`] : [failed.length >= most && bouts > 1 ? failed : [], `${job} has failed ${within}.`];
  const [first] = culprits;
  if (!first) return { ...about, level: "ok", summary };
  return {
    ...about,
    level: "alert",
    summary,
    evidence: [`Failures since ${utcMinute(first.timestamp)}: ${breakdown(culprits)}.`, ...changesBefore(rows, first)],
    remedy: `Read the log of the latest run of ${job}. \`holdfast ledger\` has the whole record.`
  };
}
function breakdown(rows) {
  const tally = /* @__PURE__ */ new Map();
  for (const { stage, exitCode, reason } of rows) {
    const kind = `at ${stage} (exit ${exitCode}${reason ? `, ${reason}` : ""})`;
    tally.set(kind, (tally.get(kind) ?? 0) + 1);
  }
  return [...tally].sort(([, one], [, other]) => other - one).slice(0, 8).map(([kind, times]) => `${times} ${kind}`).join(", ");
}
function changesBefore(rows, first) {
  const at = rows.lastIndexOf(first);
  return [at - 1, at].flatMap(
    (index) => Object.entries(rows[index]?.report ?? {}).flatMap(([name, value]) => {
      const earlier = rows.findLast((row, position) => position < index && row.report?.[name] !== void 0)?.report?.[name];
      const isChange = typeof value === "string" && earlier !== void 0 && earlier !== value;
      return isChange ? `${name} changed from ${earlier} to ${value} at ${utcMinute(rows[index].timestamp)}, ${index === at ? "as" : "before"} the failures began.` : [];
    })
  );
}

// src/health/catalogue.ts
var CHECKERS = {
  "queue-lag": async () => (await import("./queue-NUDWCQWE.js")).queueLag,
  "queue-stalled": async () => (await import("./stalled-XUZWMMAU.js")).queueStalled,
  "queue-growth": async () => (await import("./queue-NUDWCQWE.js")).queueGrowth,
  output: async () => output,
  failures: async () => failures,
  schedule: async () => (await import("./schedule-OXHE7G4V.js")).schedule,
  coverage: async () => (await import("./coverage-BJB4WGF4.js")).coverage,
  platform: async () => (await import("./commands-CXVQSTXP.js")).platform,
  command: async () => (await import("./commands-CXVQSTXP.js")).command
};
var NEEDS = {
  "queue-growth": "history",
  schedule: "present",
  platform: "present",
  command: "command"
};
var DEFAULT_CHECK = /^(schedule|queue-lag|queue-stalled|failures|output):/;
function checkerFor({ type }) {
  return CHECKERS[type]();
}
async function listChecks(scene) {
  const { config, workflows } = scene.setting;
  const configured = Object.entries(config.checks);
  const defaults = [];
  const offer = (type, key, subject) => {
    const name = `${type}:${subject}`;
    const isCovered = configured.some(
      ([, check]) => check.type === type && check[key] === subject
    );
    const settings = checkSchema.safeParse({ type, [key]: subject }).data;
    if (settings && !isCovered && !config["skip-checks"].includes(name)) defaults.push([name, settings]);
  };
  for (const { file, on, flaw, text } of workflows) {
    if (on.schedule.length > 0 || flaw && text.includes("cron")) offer("schedule", "workflow", file);
  }
  for (const [name, queue] of Object.entries(config.queues)) {
    if (queue["not-before"]) offer("queue-lag", "queue", name);
    offer("queue-stalled", "queue", name);
  }
  for (const job of ledgerJobs(await scene.store())) {
    offer("failures", "job", job);
    const rows = await scene.ledger(job).catch(() => []);
    if (rows.some(({ report = {} }) => Object.values(report).some((value) => typeof value === "number")))
      offer("output", "job", job);
  }
  return [...configured, ...defaults];
}

// src/health/examine.ts
async function examine(scene, reach) {
  const isInReach = ({ type }) => {
    const need = NEEDS[type];
    if (reach === "files") return !need || need === "history" && !scene.setting.repo.isShallow;
    return reach === "everything" || need !== "present";
  };
  const { isConfigBroken } = scene.setting;
  const findings = [];
  for (const [name, settings] of isConfigBroken ? [] : await listChecks(scene)) {
    if (isInReach(settings)) findings.push(withWayOut(await runCheck(name, settings, scene)));
  }
  for (const check of scene.config["skip-checks"].filter((name) => DEFAULT_CHECK.test(name)))
    findings.push({ check, level: "ok", summary: "Turned off in `skip-checks`.", evidence: [] });
  const store = await scene.store();
  const held = () => import("./held-TT4IBTW5.js");
  for (const scope of eventScopes(store).filter((name) => !isConfigBroken || name === ONCE))
    findings.push(await conclude(`held:${scope}`, async () => (await held()).heldEffects(scope, scene)));
  for (const queue of eventScopes(store).filter((name) => Object.hasOwn(scene.config.queues, name)))
    findings.push(
      await conclude(
        `rejected:${queue}`,
        async () => (await import("./rejected-XQ5BYPY3.js")).rejectedRows(queue, scene)
      )
    );
  for (const name of store.foldersIn(COVERAGE_FOLDER))
    findings.push(await conclude(`each:${name}`, async () => (await held()).uncollected(name, scene)));
  return findings;
}
function withWayOut(finding) {
  const { check, level, job, remedy } = finding;
  if (level !== "alert" || !job || !DEFAULT_CHECK.test(check)) return finding;
  const wayOut = `If ${job} is retired, add \`${check}\` to \`skip-checks\`.`;
  return { ...finding, remedy: `${remedy} ${wayOut}` };
}
async function runCheck(name, settings, scene) {
  const finding = await conclude(name, async () => (await checkerFor(settings)).judge(settings, scene));
  return settings.type === "schedule" ? { ...finding, incident: "schedules" } : finding;
}
async function conclude(check, judge) {
  try {
    const { evidence = [], remedy, ...judgement } = await judge();
    return { check, ...judgement, evidence, remedy: judgement.level === "ok" ? void 0 : remedy };
  } catch (error) {
    return errorFinding(check, error);
  }
}
function errorFinding(check, error) {
  const { what, remedy } = error instanceof Problem ? error : { what: `It could not look: ${messageOf(error)}.`, remedy: "If GitHub refused, grant `actions: read`." };
  const [summary = "", ...evidence] = what.split("\n");
  return { check, level: "error", summary, evidence, remedy: remedy || "Correct it." };
}

// src/health/scene.ts
function branchesOf({ branch, head }) {
  return {
    shown: branch.name,
    usual: branch.isNamed ? repositoryInEvent().default_branch ?? head.branch : branch.name
  };
}
var Scene = class _Scene {
  constructor(setting) {
    this.setting = setting;
  }
  setting;
  stored;
  ledgers = /* @__PURE__ */ new Map();
  get now() {
    return this.setting.now;
  }
  get config() {
    return this.setting.config;
  }
  store() {
    const { repo, commit, edits } = this.setting;
    this.stored ??= Store.at(repo, commit).then((store) => {
      if (edits) applyEdits(store.files, edits);
      return store;
    });
    return this.stored;
  }
  /** This repository's rows only. */
  ledger(job) {
    const { repository, months } = this.setting;
    const rows = this.ledgers.get(job) ?? this.store().then((store) => readLedger(store, repository, job, months));
    this.ledgers.set(job, rows);
    return rows;
  }
  async read(path) {
    const { repo, commit, edits } = this.setting;
    const entry = edits?.has(path) ? edits.get(path) : (await listFiles(repo, commit, [path])).get(path);
    return entry && readFiltered(repo, path, entry.oid);
  }
  async table(path, idField) {
    const bytes = await this.read(path);
    if (bytes) return readTable(bytes, path, idField);
    throw new Misuse(`${path} does not exist.`, "Create it, or correct its name in .github/holdfast.yml.");
  }
  /** The repository as it was at that time, if it existed. */
  async earlier(time) {
    const { repo, branch, past, commit: tip } = this.setting;
    if (past) return past.with({ now: time });
    await branch?.reachBack(time);
    const commit = await commitBefore(repo, tip, time);
    if (commit) return this.with({ commit, now: time, edits: void 0 });
    if (repo.isShallow)
      throw new Misuse("This clone has too little history.", "Fetch more with `git fetch --unshallow`.");
    return void 0;
  }
  /** An old commit, at its own time. */
  async at(revision) {
    const { repo, branch } = this.setting;
    if (!await resolveCommit(repo, revision)) await branch?.reachBack(0);
    const commit = await resolveCommit(repo, revision);
    if (!commit) throw new Misuse(`${revision} is not a commit of this repository.`, "See `git log`.");
    return this.with({ commit, now: await commitTime(repo, commit), edits: void 0, isPast: true });
  }
  with(changes) {
    return new _Scene({ ...this.setting, ...changes });
  }
  async withFile(path, content) {
    const entry = { mode: FILE, oid: await writeFiltered(this.setting.repo, path, Buffer.from(content)) };
    return this.with({ edits: new Map(this.setting.edits).set(path, entry) });
  }
  async withRecords(...records) {
    let scene = this;
    for (const [path, lines] of Object.entries(joinRecords(...records))) {
      scene = await scene.withFile(path, `${await scene.read(path) ?? ""}
${lines.join("\n")}
`);
    }
    return scene;
  }
};

// src/health/surroundings.ts
var CONFIGURATION = "configuration";
async function readSurroundings(repo, folder = repo.root) {
  const roots = [folder, findRoot(".")];
  const sources = roots.map((root) => root ? readWorkflowSources(root) : []).find((found) => found.length > 0) ?? [];
  const workflows = sources.length > 0 ? sources.map((await import("./workflow-UBDP42CM.js")).parseWorkflow) : [];
  try {
    const configuration = {
      check: CONFIGURATION,
      level: "ok",
      summary: "The configuration is valid.",
      evidence: []
    };
    return { config: await loadConfig(...roots), workflows, configuration };
  } catch (error) {
    const { summary, evidence } = errorFinding(CONFIGURATION, error);
    const configuration = {
      check: CONFIGURATION,
      level: "alert",
      summary: "The configuration has a mistake.",
      evidence: [summary, ...evidence],
      remedy: "Correct it. Until then no queue drains, and most checks are off."
    };
    return { config: { ...DEFAULT_SETTINGS, root: repo.root }, isConfigBroken: true, workflows, configuration };
  }
}

export {
  changesBefore,
  checkerFor,
  listChecks,
  examine,
  runCheck,
  errorFinding,
  branchesOf,
  Scene,
  readSurroundings
};
