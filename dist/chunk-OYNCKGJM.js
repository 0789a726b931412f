import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  EMPTY_SCAN,
  scanBlobs
} from "./chunk-J2RAWRLH.js";
import {
  alert
} from "./chunk-QQIL6E7G.js";
import {
  RESCUES
} from "./chunk-WFRAFVOA.js";
import {
  post
} from "./chunk-QI6NJQKK.js";
import {
  isFiring,
  jobIncident,
  worstFirst
} from "./chunk-NVQZBFYU.js";
import {
  COVERAGE_FOLDER
} from "./chunk-YUXQ3MKV.js";
import {
  archiveOnly,
  descend,
  pushOnly
} from "./chunk-ZE2CX3KU.js";
import {
  transact
} from "./chunk-QRJLJ7PQ.js";
import {
  Outbox,
  removeOutgoing
} from "./chunk-SHHVGCUJ.js";
import {
  Draft,
  MAX_FILE_BYTES,
  addedRowsOf,
  archive,
  describeConflicts,
  heldPaths,
  lookForRescues,
  mergeChanges,
  recover,
  replay,
  rowFormats
} from "./chunk-4XDESN54.js";
import {
  accessFor,
  openSite,
  siteOn
} from "./chunk-JRNYFESU.js";
import {
  Unreachable,
  ignoreRules,
  moveWorkspace,
  readHead,
  readStatus,
  recordRemoteTip,
  releaseSpace,
  removeIndexLock,
  reserveSpace,
  stage,
  stagedChanges,
  unmatchedPathspecs
} from "./chunk-TF5ZNOSK.js";
import {
  Repository,
  findRoot,
  layoutOf
} from "./chunk-D2WFXRWV.js";
import {
  execute,
  stopTree,
  tagChildren
} from "./chunk-JNETRJAP.js";
import {
  commitEdits,
  isAncestor,
  listCommits,
  mergeBase,
  resolveCommit
} from "./chunk-2V2UBWMB.js";
import {
  dropPaths,
  everyChange,
  isEmpty,
  nameOf,
  netChanges,
  newManifest,
  newParcel,
  packObjects,
  pathsOf,
  readPack,
  versionsOf,
  withoutStateChanges,
  writePack
} from "./chunk-VCEPZEOO.js";
import {
  hasLfsFilter
} from "./chunk-ML2XAY73.js";
import {
  RECENT_MONTHS,
  isWorthRecording,
  ledgerRecord,
  readLedger
} from "./chunk-DHGCQGKZ.js";
import {
  STATE_FOLDER,
  Store,
  isStatePath,
  joinRecords,
  newId
} from "./chunk-NYN3LSRJ.js";
import {
  SUBMODULE,
  blobSizes,
  blobsOf,
  decodeFields,
  diffTrees,
  editIndex,
  encodeFields,
  isRegular,
  listFiles,
  matchPaths,
  pathsMarked,
  readBlob,
  readBlobs,
  sameEntry,
  withTemporaryIndex,
  writeTree
} from "./chunk-ABHUSU3S.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  isJsonPath
} from "./chunk-D4DJUROJ.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  SESSION_VARIABLE,
  readNotes,
  sumReports,
  writeSession
} from "./chunk-JQAUNY3S.js";
import {
  markdown,
  markdownTable
} from "./chunk-EYJXQVCT.js";
import {
  log,
  takeWarnings
} from "./chunk-LAN32BFL.js";
import {
  mask,
  secretValues
} from "./chunk-OKERUC4M.js";
import {
  defaultJobName,
  readContext,
  repositoryOf
} from "./chunk-PUE6DWKG.js";
import {
  count,
  listed,
  megabytes,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  SECOND,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem,
  messageOf,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/run/journal.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
var PATHSPEC_INPUTS = ["paths", "generated", "keep-on-failure"];
function siteOptions(inputs) {
  const { branch, token, author, job = defaultJobName(readContext()) } = inputs;
  return { root: inputs["repository-path"], job, branch, token, author, pushRetries: inputs["push-retries"] };
}
function saveJournal({ folder, journal, site }) {
  journal.branch = site.branch.state;
  journal.saves++;
  const text = JSON.stringify(journal);
  for (const file of copiesOf(folder, journal.isDryRun ? void 0 : journal.clone.ownDir)) {
    unlessBroken(() => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.part`, text, { mode: 384 });
      renameSync(`${file}.part`, file);
    });
  }
}
function updateJournal({ folder, journal }) {
  for (const file of copiesOf(folder, journal.clone.ownDir))
    unlessBroken(() => writeFileSync(file, JSON.stringify(journal), { flag: "r+" }));
}
function loadJournal(request) {
  const copies = copiesOf(request.folder, ownDirOf(request)).flatMap((file) => readJournal(file) ?? []);
  return copies.sort((one, other) => other.saves - one.saves)[0];
}
function removeJournal(request) {
  for (const file of copiesOf(request.folder, ownDirOf(request))) unlessBroken(() => rmSync(file));
}
function abandonedJournals(ownDir) {
  const folder = join(ownDir, "runs");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.flatMap((name) => readJournal(join(folder, name)) ?? []).filter(({ inputs }) => inputs);
}
function journalInClone({ folder, clone }) {
  return copiesOf(folder, clone.ownDir)[1];
}
function copiesOf(folder, ownDir) {
  return [join(folder, "journal.json"), ...ownDir ? [join(ownDir, "runs", `${basename(folder)}.json`)] : []];
}
function ownDirOf({ inputs }) {
  const root = findRoot(inputs["repository-path"]);
  return root && unlessBroken(() => layoutOf(root).ownDir);
}
function readJournal(file) {
  const journal = unlessBroken(() => JSON.parse(readFileSync(file, "utf8")));
  return journal?.clone ? journal : void 0;
}
function unlessBroken(work2) {
  try {
    return work2();
  } catch {
    return void 0;
  }
}

// src/run/body.ts
import { existsSync as existsSync2, mkdirSync as mkdirSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { delimiter, dirname as dirname2, join as join2, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

// src/process/touch.ts
import { spawn } from "node:child_process";
function touchWhileAlive(pid, file) {
  const isAlive = `kill -0 "$1" && ! grep -qs ') Z ' "/proc/$1/stat"`;
  const script = `while [ -e "$2" ] && ${isAlive}; do touch -c "$2"; sleep 1; done`;
  spawn("sh", ["-c", script, "sh", String(pid), file], { cwd: "/", detached: true, stdio: "ignore" }).on("error", () => {
  }).unref();
}

// src/run/failures.ts
function failedAt(stage2, error) {
  const reason = error instanceof Unreachable ? error.rejection.kind : error instanceof Misuse ? "misuse" : "error";
  return { stage: stage2, exitCode: error instanceof Misuse ? 2 : 1, reason, ...troubleOf(error) };
}
function earlierStepFailed(stage2, status) {
  if (status === "cancelled") return cancelled(stage2);
  const what = "Another step of the job failed.";
  return { stage: stage2, exitCode: 1, reason: "step-failed", what, remedy: "See that step's log." };
}
function cancelled(stage2) {
  const remedy = "If nobody cancelled it, it reached `timeout-minutes`: raise that, or set `timeout` below it.";
  return { stage: stage2, exitCode: 130, reason: "cancelled", what: "The run was cancelled.", remedy };
}
function killed(stage2) {
  const remedy = "See whether the machine ran out of memory, or was restarted.";
  return { stage: stage2, exitCode: 137, reason: "killed", what: "The run was killed.", remedy };
}
function crashed() {
  return {
    kind: "killed",
    what: "Holdfast was killed before it had landed the result.",
    remedy: killed("push").remedy
  };
}
function timedOut(stage2, timeoutMs) {
  const what = `The job was stopped after ${formatDuration(timeoutMs)}.`;
  return { stage: stage2, exitCode: 124, reason: "timeout", what, remedy: "Find what it waits for, or raise `timeout`." };
}
function exited(stage2, exitCode) {
  return { stage: stage2, exitCode, what: `The job exited with code ${exitCode}.`, remedy: "See its output in the run's log." };
}
function leftBranch(expected, found) {
  const what = `The job left ${expected} for ${found ?? "a detached HEAD"}, so what it did there is set aside.`;
  return { stage: "run", exitCode: 1, reason: "left-branch", what, remedy: "Name the branch to write in `branch`." };
}
function leftUnmerged(paths, operation) {
  const what = `The job left ${paths.length > 0 ? `a git conflict in ${listed(paths)}` : `a \`git ${operation}\` unfinished`}.`;
  return { stage: "run", exitCode: 1, reason: "unmerged", what, remedy: "Leave pulling and merging to Holdfast." };
}

// src/run/body.ts
var ACTION_ONLY = /^(INPUT_|STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME_|RESULTS_URL$|CACHE_URL$))/;
var GRACE_MS = 5 * SECOND;
async function runBody(run, { argv: [program, ...args], stdout }) {
  const { inputs, journal } = run;
  const cwd = resolve(inputs["working-directory"]);
  if (!existsSync2(cwd)) {
    throw new Misuse(
      `Input \`working-directory\` is "${inputs["working-directory"]}".`,
      "Expected a folder that exists."
    );
  }
  const inherited = Object.entries(process.env).filter(([name]) => !ACTION_ONLY.test(name));
  const env = { ...Object.fromEntries(inherited), ...bodyEnv(run) };
  journal.pending = { hasStarted: true };
  saveJournal(run);
  const { code, stopped, unfinished } = await execute(program, args, {
    cwd,
    env: { ...env, PATH: commandFolder(run) + delimiter + env.PATH },
    stdout,
    stderr: 2,
    limits: { timeoutMs: inputs.timeout, graceMs: GRACE_MS, signal: interruption },
    onSpawn(pid) {
      journal.pending = { hasStarted: true, pid };
      updateJournal(run);
      if (journal.inputs) touchWhileAlive(pid, journalInClone(journal));
    }
  });
  journal.openFiles = unfinished.map((file) => relative(run.site.repo.root, file));
  const stage2 = currentStage(run);
  if (stopped) return stopped === "timeout" ? timedOut(stage2, inputs.timeout) : cancelled(stage2);
  return code === 0 ? void 0 : exited(stage2, code);
}
function currentStage({ folder }) {
  return readNotes(folder).findLast(({ stage: stage2 }) => stage2)?.stage ?? "run";
}
function bodyEnv({ inputs, site, folder }) {
  const dryRun = inputs["dry-run"] && { HOLDFAST_DRY_RUN: "1" };
  return { ...site.repo.jobEnv, ...inputs.env, ...inputs["secret-env"], ...dryRun, [SESSION_VARIABLE]: folder };
}
function commandFolder({ folder }) {
  return join2(folder, "bin");
}
function shareSession(run) {
  const { inputs, site, folder } = run;
  writeSession(folder, {
    job: site.origin.job,
    root: site.repo.root,
    branch: inputs.branch,
    token: inputs.token,
    author: inputs.author,
    pushRetries: inputs["push-retries"],
    secrets: secretValues()
  });
  const cli = join2(dirname2(fileURLToPath(import.meta.url)), "cli.js");
  const script = `#!/bin/sh
exec ${shellWord(process.execPath)} ${shellWord(cli)} "$@"
`;
  mkdirSync2(commandFolder(run), { recursive: true });
  writeFileSync2(join2(commandFolder(run), "holdfast"), script, { mode: 493 });
}

// src/process/background.ts
function inBackground(work2) {
  work2.catch(() => {
  });
  return work2;
}

// src/run/damage.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join4 } from "node:path";

// src/git/spare.ts
import { copyFileSync, existsSync as existsSync3, mkdirSync as mkdirSync3, readFileSync as readFileSync2, symlinkSync, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join3 } from "node:path";
var CARRIED_OVER = /^(core\.(?!bare|worktree|repositoryformatversion|splitindex)|filter\.|remote\.origin\.|extensions\.objectformat)/;
var INFO_FILES = ["exclude", "attributes", "sparse-checkout"];
function factsOf({ root, gitDir, commonDir, ownDir, config }) {
  const info = INFO_FILES.flatMap((name) => {
    const file = [gitDir, commonDir].map((folder) => join3(folder, "info", name)).find(existsSync3);
    return file ? [[name, readFileSync2(file, "utf8")]] : [];
  });
  const settings = [...config].filter(([key]) => CARRIED_OVER.test(key));
  return { root, gitDir, commonDir, ownDir, settings, info: Object.fromEntries(info) };
}
async function openSpare(clone, gitDir, access) {
  for (const folder of ["objects/info", "refs", "info"]) mkdirSync3(join3(gitDir, folder), { recursive: true });
  const format = new Map(clone.settings).get("extensions.objectformat") ?? "sha1";
  if (!existsSync3(join3(gitDir, "HEAD"))) writeFileSync3(join3(gitDir, "HEAD"), "ref: refs/heads/spare\n");
  writeFileSync3(
    join3(gitDir, "config"),
    `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${format}
`
  );
  for (const [name, text] of Object.entries(clone.info)) writeFileSync3(join3(gitDir, "info", name), text);
  const original = (name) => join3(clone.commonDir, name);
  if (existsSync3(original("objects")))
    writeFileSync3(join3(gitDir, "objects/info/alternates"), `${original("objects")}
`);
  if (existsSync3(original("shallow")) && !existsSync3(join3(gitDir, "shallow")))
    copyFileSync(original("shallow"), join3(gitDir, "shallow"));
  if (existsSync3(original("lfs")) && !existsSync3(join3(gitDir, "lfs")))
    symlinkSync(original("lfs"), join3(gitDir, "lfs"));
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: clone.root, GIT_CONFIG_GLOBAL: "/dev/null" };
  const repo = await Repository.at({ ...clone, gitDir, commonDir: gitDir }, access, env);
  for (const [key, value] of clone.settings) await repo.bytes(["config", key, value ?? "true"]);
  await repo.readConfig();
  return repo;
}
async function standOn(repo, branch, commit) {
  if (branch) await repo.bytes(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
  await repo.bytes(["update-ref", ...branch ? [] : ["--no-deref"], "HEAD", commit]);
  await repo.bytes(["read-tree", commit]);
  if (repo.isEnabled("core.sparsecheckout")) await repo.bytes(["sparse-checkout", "reapply"]);
}
async function salvageRef(spare, { commonDir }, ref) {
  const file = [ref, "packed-refs"].map((name) => join3(commonDir, name)).find(existsSync3);
  const lines = file ? readFileSync2(file, "utf8").split("\n") : [];
  const sha = lines.map((line) => line.split(" ")).find(([, name = ref]) => name === ref)?.[0];
  return sha ? resolveCommit(spare, sha) : void 0;
}
function checkedOutIn({ gitDir }) {
  const file = join3(gitDir, "HEAD");
  return existsSync3(file) ? /^ref: refs\/heads\/(.+)/.exec(readFileSync2(file, "utf8"))?.[1] : void 0;
}

// src/run/damage.ts
var CARRIED_PACK = "carried.pack";
async function backUpCarried({ site, journal, folder }) {
  if (!journal.recovery?.carried.length) return;
  const versions = journal.recovery.carried.flatMap((rescue) => [...versionsOf(rescue).keys()]);
  await packObjects(site.repo, [journal.recovery.commit, ...versions], site.branch.tip, join4(folder, CARRIED_PACK));
}
async function inspectClone({ site: { repo }, journal, folder }) {
  await repo.readConfig();
  if (!repo.originUrl) await repo.assertUsable();
  const target = (config) => repositoryOf(config.get("remote.origin.pushurl") ?? config.get("remote.origin.url") ?? "").toLowerCase();
  if (target(repo.config) !== target(new Map(journal.clone.settings)))
    throw new Problem("The job removed the remote `origin`, or pointed it at another repository.", "");
  await restoreCarried(repo, folder);
}
async function moveToSpare(run, cause) {
  const { inputs, journal, folder } = run;
  const remedy = "Keep the job, and any container that it starts, from changing .git or leaving it to another user.";
  journal.damage ??= { what: `The clone cannot be used. ${troubleOf(cause).what}`, remedy };
  const options = siteOptions(inputs);
  const repo = await openSpare(journal.clone, join4(folder, "spare"), accessFor(options));
  const head = { branch: journal.checkedOut, commit: journal.base };
  const moved = Object.assign(run, { site: siteOn(repo, head, run.site?.branch.state ?? journal.branch, options) });
  if (!journal.sealed) await rebuildHead(moved);
  saveJournal(moved);
  return moved;
}
async function rebuildHead({ site: { repo, remote, branch }, journal, folder }) {
  for (const commit of /* @__PURE__ */ new Set([branch.tip, journal.base])) {
    if (!await resolveCommit(repo, commit)) await remote.fetchCommit(commit);
  }
  await restoreCarried(repo, folder).catch(() => {
  });
  const hasBase = await resolveCommit(repo, journal.base) && await resolveCommit(repo, branch.tip);
  if (!hasBase) journal.base = branch.tip = await commitEdits(repo, void 0, /* @__PURE__ */ new Map(), { message: "Nothing" });
  if (!hasBase || (checkedOutIn(journal.clone) ?? journal.checkedOut) !== journal.checkedOut) {
    journal.hasNoAddedRows = true;
    journal.failure ??= failedAt(
      "run",
      new Problem("What the job started from is lost, so its files are set aside.", "")
    );
  }
  const tracked = await salvageRef(repo, journal.clone, `refs/remotes/origin/${branch.name}`);
  if (tracked) await recordRemoteTip(repo, branch.name, tracked);
  const head = await salvageRef(repo, journal.clone, `refs/heads/${journal.checkedOut}`);
  await standOn(repo, journal.checkedOut, head ?? journal.base);
  journal.localTips = void 0;
}
async function restoreCarried(repo, folder) {
  if (existsSync4(join4(folder, CARRIED_PACK))) await readPack(repo, join4(folder, CARRIED_PACK));
}

// src/alerts/heartbeat.ts
import { createHash } from "node:crypto";
async function ping(address, run, signal, text = "") {
  const url = new URL(address);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${signal}`;
  const digest = createHash("sha256").update(run).digest("hex");
  url.searchParams.set("rid", digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5"));
  const send = () => post(url, mask(text), "text/plain");
  await send().catch(send).catch((error) => log.warn(`The heartbeat could not be sent (${messageOf(error)}). Check \`heartbeat-url\`.`));
}

// src/run/result.ts
function troublesOf({ jobTroubles, landingTroubles }) {
  return [...jobTroubles, ...landingTroubles];
}
function abortedResult(job, failure) {
  const { exitCode, stage: stage2 } = failure;
  return {
    job,
    outcome: "unchanged",
    paths: [],
    exitCode,
    stage: stage2,
    report: {},
    jobTroubles: [failure],
    landingTroubles: [],
    outstanding: []
  };
}
function resultOf({ site, journal }, sealed, landing) {
  const { failure, recovery, aside } = journal;
  const { place } = landing;
  const withheld = sealed.withheld.map(({ change, what, remedy }) => ({
    what: `${change.path} was withheld. ${what}`,
    remedy
  }));
  const jobTroubles = [...failure ? [failure] : [], ...withheld];
  for (const part of aside?.parts ?? []) {
    const trouble = asideTrouble(aside, part);
    if (part.isFailure) jobTroubles.push(trouble);
    else log.warn(`${trouble.what} ${trouble.remedy}`);
  }
  const whereabouts = landing.setbacks.length > 0 ? [whereItWent(landing, journal.id, site.branch.name)] : [];
  const landingTroubles = [...landing.setbacks, ...whereabouts];
  const paths = [.../* @__PURE__ */ new Set([...recovery?.paths ?? [], ...landing.paths])];
  const artifact = [place, aside?.place].find((candidate) => candidate?.kind === "artifact");
  const saved = landing.parcels.map(({ id, job, createdAt }) => ({
    id,
    job,
    createdAt,
    where: place ? nameOf(place) : "nowhere",
    obstacle: id === journal.id ? landing.obstacle : recovery?.outstanding.find((known) => known.id === id)?.obstacle
  }));
  const earlier = (recovery?.outstanding ?? []).filter(({ id }) => !saved.some((parcel) => parcel.id === id));
  const isRed = jobTroubles.length + landingTroubles.length > 0;
  return {
    job: site.origin.job,
    branch: site.branch.name,
    outcome: landing.outcome === "unchanged" && paths.length > 0 ? "pushed" : landing.outcome,
    paths: paths.filter((path) => !isStatePath(path)),
    outside: sealed.outside,
    sha: journal.damage && journal.hasNoAddedRows ? void 0 : site.branch.tip,
    rescueBranch: place?.kind === "branch" ? place.name : void 0,
    artifactId: artifact?.id,
    exitCode: failure?.exitCode ?? 0,
    stage: failure?.stage ?? (isRed ? "push" : void 0),
    report: sealed.report,
    jobTroubles,
    landingTroubles,
    outstanding: [...earlier.filter(({ id }) => !landing.settled?.includes(id)), ...saved]
  };
}
function whereItWent({ outcome, place, setbacks, obstacle }, id, branch) {
  if (outcome === "lost" || !place) {
    const what2 = place ? `The result is only in ${describe(place)}, and goes when this machine does.` : "The result could not be saved.";
    return { what: what2, remedy: "Check what the job did before it runs again: it may repeat that." };
  }
  const what = `The result is safe in ${describe(place)}.`;
  if (setbacks[0]?.kind === "conflict")
    return { what, remedy: "It stays there until you decide, and the job keeps running." };
  if (setbacks[0]?.kind === "gone")
    return {
      what,
      remedy: `To land it, run \`holdfast recover --from ${shellWord(branch)} --apply ${id}\` on another branch.`
    };
  if (obstacle)
    return { what, remedy: `It will not all land by itself: ${obstacle}. Run \`holdfast recover --apply ${id}\`.` };
  if (place.kind === "branch") return { what, remedy: "The next run that can push brings it home." };
  if (place.kind === "local") return { what, remedy: "The next run in this same clone brings it home." };
  return {
    what,
    remedy: "The next run that can push brings it home. To hurry it, dispatch a new run; do not re-run this one, which would hide the artifact."
  };
}
function asideTrouble({ place, error }, { id, paths, from, obstacle }) {
  const what = `Set aside${from ? ` from ${from}` : ""}${place ? ` in ${describe(place)}` : ""}: ${listed(paths)}.`;
  const remedy = obstacle ?? (place ? `To land it anyway: \`holdfast recover --apply ${id}\`.` : "It is only on this machine.");
  return { what: error ? `${what} It could not be uploaded (${error}).` : what, remedy };
}
function describe(place) {
  return place.kind === "branch" ? `branch \`${place.name}\`` : place.kind === "artifact" ? `artifact ${place.id}` : place.file;
}

// src/run/summary.ts
function headline(result) {
  const { job, branch, outcome, paths, stage: stage2, exitCode } = result;
  const files = count(paths.length, "file");
  const landed = {
    unchanged: "nothing to commit",
    pushed: paths.length > 0 ? `pushed ${files} to ${branch}` : `recorded on ${branch}`,
    rescued: "the result is on a rescue branch",
    archived: "the result is in an archive",
    lost: "the result was not saved",
    previewed: `dry run, ${files} would land on ${branch}`
  }[outcome];
  return exitCode === 0 ? `${job}: ${landed}` : `${job} failed at ${stage2} (exit ${exitCode}); ${landed}`;
}
var MOST_SHOWN = 20;
var MARKS = { ok: "\u2705", warn: "\u26A0\uFE0F", alert: "\u274C", error: "\u274C" };
function summaryOf(result, ok, concerns, signals, warnings) {
  const quote = (remedy = "") => remedy && `

> ${markdown(remedy)}`;
  const reported = Object.entries(result.report).map(([name, value]) => `${name}=${value}`);
  const facts = [
    result.paths.length > 0 && `Files: ${listed(result.paths, MOST_SHOWN)}`,
    Boolean(result.outside?.length) && `Outside \`paths\`, and not committed: ${listed(result.outside ?? [], MOST_SHOWN)}`,
    result.outcome === "pushed" && `Commit: ${result.sha}`,
    reported.length > 0 && `Reported: ${listed(reported, MOST_SHOWN)}`
  ];
  const cell = ({ level, text }) => level ? `${MARKS[level]} ${text}` : text;
  const rows = signals.map(({ job, scheduled, ended, produced }) => [
    job,
    cell(scheduled),
    cell(ended),
    cell(produced)
  ]);
  return [
    `### ${MARKS[ok ? "ok" : "alert"]} ${markdown(headline(result))}`,
    ...capped(troublesOf(result).map(({ what, remedy }) => markdown(what) + quote(remedy))),
    ...capped(warnings.map((warning) => `${MARKS.warn} ${markdown(warning)}`)),
    bullets(facts.filter((fact) => fact !== false)),
    ...capped(
      worstFirst(concerns).map(
        ({ level, summary, evidence, remedy }) => `${MARKS[level]} **${markdown(summary)}**
${bullets(evidence)}${quote(remedy)}`
      )
    ),
    rows.length > 0 && markdownTable(["Job", "Scheduled", "How runs ended", "Produced"], rows)
  ].filter(Boolean).join("\n\n");
}
function bullets(lines) {
  return lines.map((line) => `- ${markdown(line)}`).join("\n");
}
function capped(blocks) {
  return blocks.length > MOST_SHOWN ? [...blocks.slice(0, MOST_SHOWN), `The log has ${blocks.length - MOST_SHOWN} more.`] : blocks;
}

// src/run/report.ts
function loadReview() {
  return import("./review-AVMTCGE3.js");
}
async function reportStart(request) {
  const url = request.inputs["heartbeat-url"];
  if (url && !request.inputs["dry-run"]) await ping(url, request.folder, "start");
}
async function reportRun(request, result, run) {
  const { inputs, folder } = request;
  const context = readContext();
  const notes = readNotes(folder);
  const troubles = troublesOf(result);
  for (const warning of new Set(context.inActions ? notes.flatMap((note) => note.warning ?? []) : []))
    log.warn(warning);
  for (const { what, remedy } of troubles) log.error(`${what} ${remedy}`.trim());
  log.info(headline(result) + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ""));
  const asked = notes.findLast((note) => note.findings)?.findings;
  const { reviewRun } = await loadReview();
  const { findings, signals, isConfigured } = await reviewRun(result, run, asked);
  const saidAbove = [jobIncident(result.job), ...result.landingTroubles.length > 0 ? [RESCUES] : []];
  const concerns = findings.filter(({ level, check }) => level !== "ok" && !saidAbove.includes(check));
  const warnings = takeWarnings();
  for (const finding of concerns) log[asked && isFiring(finding) ? "error" : "warn"](sentence(finding));
  takeWarnings();
  const ok = troubles.length === 0 && !asked?.some(isFiring);
  if (!inputs["dry-run"]) {
    const heartbeat = inputs["heartbeat-url"];
    const alerting = {
      issue: inputs["alert-issue"],
      webhook: inputs["alert-webhook"],
      hasHeartbeat: Boolean(heartbeat),
      token: inputs.token
    };
    const site = run?.site ?? await openSite(siteOptions(inputs)).catch(() => void 0);
    const isPullRequest = site?.isPullRequest ?? context.pullRequest !== void 0;
    const isRecovery = Boolean(run?.journal.recovery?.paths.length || run?.journal.sealed?.endsFailures);
    const news = {
      findings,
      site,
      job: result.job,
      isRecovery,
      isComplete: asked && isConfigured,
      isBranchChosen: Boolean(inputs.branch)
    };
    const status = troubles.length === 0 ? 0 : result.exitCode || 1;
    await Promise.all([
      isPullRequest || alert(alerting, news),
      heartbeat && ping(heartbeat, folder, status, headline(result))
    ]);
  }
  return { result, ok, summary: summaryOf(result, ok, concerns, signals, [...warnings, ...takeWarnings()]) };
}
function sentence({ check, summary, evidence, remedy }) {
  return [`${check}: ${summary}`, ...evidence, remedy].filter(Boolean).join("\n");
}

// src/land/salvage.ts
async function salvage(repo, changes, keepOnFailure, generated) {
  const listed2 = await matchPaths(
    repo,
    changes.map(({ path }) => path),
    keepOnFailure
  );
  const formats = await rowFormats(repo, changes);
  const kept = [];
  const rest = [];
  for (const change of changes) {
    const format = formats.get(change.path);
    if (listed2.has(change.path) && !await isCutOff(repo, change, format)) {
      kept.push(change);
      continue;
    }
    const added = generated.includes(change.path) ? void 0 : await addedRowsOf(repo, change, format);
    if (added) kept.push(added);
    if (!added || !sameEntry(added.after, change.after))
      rest.push({ ...change, before: added?.after ?? change.before });
  }
  return { kept, rest };
}
async function isCutOff(repo, { path, after }, format) {
  if (!isRegular(after) || !(format || isJsonPath(path))) return false;
  if (Number((await blobSizes(repo, [after.oid])).get(after.oid)) > MAX_FILE_BYTES) return false;
  const { endsMidRow, isMergeable, isWholeJson } = await import("./merge-T7HUHQZX.js");
  const bytes = await readBlob(repo, after.oid);
  return isMergeable(bytes) && (format ? endsMidRow(bytes, format) : !isWholeJson(bytes));
}

// src/land/submodules.ts
import { existsSync as existsSync7 } from "node:fs";
import { join as join7 } from "node:path";

// src/git/preserve.ts
import { copyFileSync as copyFileSync2, existsSync as existsSync6, lstatSync as lstatSync2, readFileSync as readFileSync3, rmSync as rmSync2, writeFileSync as writeFileSync4 } from "node:fs";
import { basename as basename2, join as join6 } from "node:path";

// src/git/job-history.ts
import { cpSync, existsSync as existsSync5, lstatSync } from "node:fs";
import { join as join5 } from "node:path";
var OPERATIONS = {
  "rebase-apply/applying": "am",
  "rebase-apply": "rebase",
  "rebase-merge": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert"
};
function stoppedOperation({ gitDir }) {
  return Object.entries(OPERATIONS).find(([file]) => existsSync5(join5(gitDir, file)))?.[1];
}
function hasMerged({ gitDir }) {
  return existsSync5(join5(gitDir, "ORIG_HEAD"));
}
function forceCheckout(repo, branch, otherwise, spared) {
  const copy = (paths, from, to) => {
    for (const path of paths) cpSync(join5(from, path), join5(to, path));
  };
  return withScratchFolder(async (folder) => {
    const edited = spared.edited.filter(
      (path) => lstatSync(join5(repo.root, path), { throwIfNoEntry: false })?.isFile()
    );
    copy(edited, repo.root, folder);
    await editIndex(repo, new Map(spared.untracked.map((path) => [path, void 0])));
    await abortAndCheckOut(repo, branch, otherwise).finally(() => copy(edited, folder, repo.root));
  });
}
async function abortAndCheckOut(repo, branch, otherwise) {
  const operation = stoppedOperation(repo);
  if (operation && (await repo.attempt([operation, "--abort"])).code === 0 && operation === "rebase") {
    const { stdout } = await repo.attempt(["symbolic-ref", "--short", "HEAD"]);
    if (!branch || stdout.toString().trim() === branch) return;
  }
  if (operation && stoppedOperation(repo)) await repo.attempt([operation, "--quit"]);
  const tip = branch && await resolveCommit(repo, `refs/heads/${branch}`);
  await repo.bytes(["checkout", "-q", "--force", ...branch ? ["-B", branch] : ["--detach"], tip || otherwise]);
}
async function wasRewritten(repo, branch, start) {
  const moves = await reflog(repo, `refs/heads/${branch}`);
  const since2 = moves.slice(
    0,
    Math.max(
      0,
      moves.findIndex(({ sha }) => sha === start)
    )
  );
  const has = (pattern) => since2.some(({ subject }) => pattern.test(subject));
  return has(/^commit \(amend\)|^[^:]*(\(finish\)|rebase finished)/) && !has(/^(reset|branch):/);
}
async function commitsMadeHere(repo) {
  const isMade = /^(commit|cherry-pick|revert|am)\b|^[^:]*\((pick|continue|finish)\)|: Merge made/;
  return new Set((await reflog(repo, "--all")).flatMap(({ sha, subject }) => isMade.test(subject) ? sha : []));
}
async function reflog(repo, refs) {
  const { stdout } = await repo.attempt(["log", "-g", "--no-show-signature", "--format=%H %gs", refs, "--"]);
  return [...stdout.toString().matchAll(/^(\w+) (.*)$/gm)].map(([, sha = "", subject = ""]) => ({ sha, subject }));
}
async function localTips(repo) {
  const listings = await Promise.all([
    existsSync5(join5(repo.commonDir, "worktrees")) ? repo.text(["worktree", "list", "--porcelain"]) : "",
    repo.text(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/stash"])
  ]);
  const refs = [...listings[1].matchAll(/^(\w+) refs\/(?:heads\/(.+)|stash)$/gm)];
  const stashes = refs.some(([, , branch]) => !branch) ? await repo.text(["stash", "list", "--format=%H"]) : "";
  return Object.fromEntries([
    ...[...listings[0].matchAll(/^worktree (.+)\nHEAD (\w+)$/gm)].map(([, path, sha]) => [sha, `the worktree ${path}`]),
    ...refs.flatMap(([, sha, branch]) => branch ? [[sha, `branch ${branch}`]] : []),
    ...(stashes.match(/\w+/g) ?? []).map((sha) => [sha, STASH])
  ]);
}
var STASH = "the stash";

// src/git/preserve.ts
function treeOfFiles(repo) {
  return withTemporaryIndex(async (env) => {
    const index = join6(repo.gitDir, "index");
    if (existsSync6(index)) copyFileSync2(index, env.GIT_INDEX_FILE);
    await repo.attempt(["add", "--all", "--ignore-errors"], { env });
    return repo.text(["write-tree", "--missing-ok"], { env });
  });
}
async function preserveWorkspace(repo, branch) {
  const head = await readHead(repo);
  const refs = [.../* @__PURE__ */ new Set([head.branch, branch])].flatMap((name) => name ? `refs/heads/${name}` : []);
  const tips = await Promise.all(refs.map((ref) => resolveCommit(repo, ref)));
  const indexFile = join6(repo.gitDir, "index");
  const index = existsSync6(indexFile) ? readFileSync3(indexFile) : void 0;
  const names = new Set(await listUnignored(repo));
  const before = await treeOfFiles(repo);
  return async () => {
    const operation = stoppedOperation(repo);
    if (operation) await repo.attempt([operation, "--quit"]);
    const after = await treeOfFiles(repo);
    await checkOut(repo, before, after);
    if (index) writeFileSync4(indexFile, index);
    await removeFilesBut(repo, names);
    if (head.branch) await repo.bytes(["symbolic-ref", "HEAD", `refs/heads/${head.branch}`]);
    else if (head.commit) await repo.bytes(["update-ref", "--no-deref", "HEAD", head.commit]);
    for (const [position, ref] of refs.entries()) {
      const tip = tips[position];
      await repo.bytes(["update-ref", "-m", "holdfast", ...tip ? [ref, tip] : ["-d", ref]]);
    }
    return [before, after];
  };
}
async function checkOut(repo, tree, current) {
  const changes = await diffTrees(repo, current, tree);
  await withTemporaryIndex(async (env) => {
    await repo.bytes(["read-tree", tree], { env });
    const input = encodeFields(changes.flatMap(({ path, after }) => after ? path : []));
    await repo.bytes(["checkout-index", "--force", "-z", "--stdin"], { env, input });
  });
  const tracked = new Set(decodeFields(await repo.bytes(["ls-tree", "-r", "-z", "--name-only", "HEAD"])));
  for (const { path, after } of changes) if (!after && tracked.has(path)) removeFile(repo, path);
}
async function removeFilesBut(repo, names) {
  const added = (await listUnignored(repo)).filter((path) => !names.has(path) && !path.endsWith("/"));
  const rules = added.filter((path) => basename2(path) === ".gitignore");
  for (const path of rules.length > 0 ? rules : added) removeFile(repo, path);
  if (rules.length > 0) await removeFilesBut(repo, names);
}
function removeFile({ root }, path) {
  if (lstatSync2(join6(root, path), { throwIfNoEntry: false })?.isDirectory() === false) rmSync2(join6(root, path));
}
async function listUnignored(repo) {
  return decodeFields(await repo.bytes(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
}

// src/land/submodules.ts
async function workInSubmodules(repo, base, changes, paths) {
  const files = existsSync7(join7(repo.root, ".gitmodules")) ? await listFiles(repo, base) : [];
  const known = [...files].flatMap(([path, { mode }]) => mode === SUBMODULE ? path : []);
  const selected = await matchPaths(repo, known, paths);
  const isInScope = (path) => paths.length === 0 || selected.has(path) || paths.some((pathspec) => pathspec.startsWith(`${path}/`));
  const moved = new Map(changes.flatMap((change) => change.after?.mode === SUBMODULE ? [[change.path, change]] : []));
  const found = [];
  for (const path of /* @__PURE__ */ new Set([...known.filter(isInScope), ...moved.keys()])) {
    if (!existsSync7(join7(repo.root, path, ".git"))) continue;
    const inner = await repo.openInside(path);
    const { commit: head } = await readHead(inner);
    if (!head) continue;
    const published = ["--remotes", "--tags", "FETCH_HEAD", ...[moved.get(path)?.before?.oid ?? []].flat()];
    const unpushed = moved.has(path) ? await listCommits(inner, ["--ignore-missing", head, "--not", ...published]) : [];
    const since2 = unpushed.length > 0 ? unpushed.at(-1)?.parents[0] ?? await writeTree(inner, void 0, /* @__PURE__ */ new Map()) : head;
    const inside = await diffTrees(inner, since2, await treeOfFiles(inner));
    if (inside.length + unpushed.length === 0) continue;
    await copyBlobs(inner, repo, inside);
    const prefixed = inside.map((change) => ({ ...change, path: `${path}/${change.path}` }));
    found.push({ path, isUnpushed: unpushed.length > 0, changes: prefixed });
  }
  return found;
}
function copyBlobs(from, to, changes) {
  const blobs = changes.flatMap(
    ({ path, before, after }) => blobsOf([before, after]).map((oid) => [oid, path])
  );
  return withScratchFolder(async (folder) => {
    await writePack(from, new Map(blobs), join7(folder, "pack"));
    await readPack(to, join7(folder, "pack"));
  });
}

// src/land/credentials.ts
import { existsSync as existsSync8, realpathSync } from "node:fs";
import { delimiter as delimiter2, relative as relative2 } from "node:path";
var CREDENTIAL_VARIABLES = [
  "AWS_SHARED_CREDENTIALS_FILE",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AZURE_CLIENT_CERTIFICATE_PATH",
  "AZURE_FEDERATED_TOKEN_FILE",
  "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE",
  "GOOGLE_APPLICATION_CREDENTIALS",
  "GOOGLE_GHA_CREDS_PATH",
  "KUBECONFIG",
  "NETRC",
  "NPM_CONFIG_USERCONFIG",
  "PGPASSFILE"
];
function credentialFiles(root, env) {
  return new Map(
    CREDENTIAL_VARIABLES.flatMap((variable) => {
      const files = env[variable]?.split(delimiter2).filter(existsSync8) ?? [];
      return files.map((file) => [relative2(root, realpathSync(file)), variable]);
    })
  );
}

// src/land/withhold.ts
var WARN_FROM_BYTES = 50 * 2 ** 20;
async function withhold(repo, parcel, { maxShrink, env, hasUsedGit }) {
  const history = everyChange([parcel]);
  const scans = await scanBlobs(repo, blobsOf(history.flatMap(({ before, after }) => [before, after])));
  const scanOf = (entry) => scans.get(entry?.oid ?? "") ?? EMPTY_SCAN;
  const changes = netChanges(parcel.steps);
  const arrivals = new Set(changes.map(({ after }) => after?.oid));
  const gone = changes.flatMap(({ before, after }) => after ? [] : scanOf(before));
  const departed = {
    ...EMPTY_SCAN,
    secrets: new Set(gone.flatMap(({ secrets }) => [...secrets])),
    hasPrivateKey: gone.some(({ hasPrivateKey }) => hasPrivateKey)
  };
  const credentials = credentialFiles(repo.root, env);
  const dangerIn = (change) => {
    const [was, now] = [change.before ? scanOf(change.before) : departed, scanOf(change.after)];
    return secrecy(change, was, now, credentials.get(change.path)) ?? excess(now) ?? (hasUsedGit ? conflict(was, now) : void 0);
  };
  const withheld = changes.flatMap((change) => {
    const now = scanOf(change.after);
    const isMoved = !change.after && arrivals.has(change.before?.oid);
    const mayShrink = maxShrink === void 0 || isMoved;
    const verdict = dangerIn(change) ?? (mayShrink ? void 0 : shrinkage(scanOf(change.before), now, maxShrink));
    if (!verdict && now.size >= WARN_FROM_BYTES) {
      log.warn(
        `${change.path} is ${megabytes(now.size)}; GitHub refuses files past 100 MB. Split it, or track it with Git LFS.`
      );
    }
    return verdict ? { change, goesNowhere: verdict.reason === "secret", ...verdict } : [];
  });
  const isHistoryUnsafe = history.some(dangerIn);
  if (withheld.length > 0 || isHistoryUnsafe) dropPaths(parcel, new Set(withheld.map(({ change }) => change.path)));
  return withheld;
}
function unaddableFile({ path, why }) {
  const remedy = "Correct that, or leave it out of `paths`.";
  return { change: { path }, goesNowhere: true, reason: "unaddable", what: `Git cannot add it: ${why}.`, remedy };
}
function unfinishedFile(change) {
  const what = "A process that the job left running was still writing it.";
  const remedy = "End the job with `wait`, or have that process write outside the repository.";
  return { change, goesNowhere: false, reason: "unfinished", what, remedy };
}
function secrecy({ path, before }, was, now, namedBy) {
  if ([...now.secrets].some((secret) => !was.secrets.has(secret)) || !before && mask(path) !== path) {
    return {
      reason: "secret",
      what: "It would newly hold a secret.",
      remedy: "Write it outside the repository or ignore it. A value that is not secret belongs in `env`."
    };
  }
  if (before || !(namedBy || now.hasPrivateKey && !was.hasPrivateKey)) return void 0;
  const what = namedBy ? `It holds credentials, as ${namedBy} names it.` : "It holds a private key.";
  return { reason: "secret", what, remedy: "Ignore it in .gitignore, or leave it out of `paths`." };
}
function conflict(was, now) {
  if (was.hasConflictMarkers || !now.hasConflictMarkers) return void 0;
  return { reason: "unmerged", what: "It holds conflict markers.", remedy: "Leave pulling and merging to Holdfast." };
}
function excess(now) {
  if (now.size <= MAX_FILE_BYTES) return void 0;
  const what = `At ${megabytes(now.size)} it is past GitHub's limit of ${megabytes(MAX_FILE_BYTES)}.`;
  return { reason: "too-large", what, remedy: "Split the file, or track it with Git LFS." };
}
function shrinkage({ contentSize: was }, { contentSize: now }, maxShrink) {
  if (now >= was * (1 - maxShrink / 100)) return void 0;
  const what = `It shrank from ${was} to ${now} bytes, past the \`max-shrink\` of ${maxShrink}%.`;
  return { reason: "shrank", what, remedy: "Check the source that the job reads." };
}

// src/land/snapshot.ts
import { existsSync as existsSync9 } from "node:fs";
import { join as join8 } from "node:path";
async function takeSnapshot(repo, { base, head, paths, description }) {
  const isScoped = paths.length > 0;
  const [all, scoped] = await Promise.all([readStatus(repo), isScoped ? readStatus(repo, paths) : void 0]);
  const inScope = scoped ?? all;
  const unaddable = await stage(repo, [.../* @__PURE__ */ new Set([...inScope.unstaged, ...all.unstaged.filter(isStatePath)])]);
  const isUntouched = head === base && all.changed.length === 0;
  const staged = isUntouched ? [] : await stagedChanges(repo, base);
  const commits = head && head !== base ? await ownCommits(repo, base, head) : [];
  const selected = new Set(inScope.changed);
  if (head !== base && isScoped) {
    const touched = [...staged, ...commits.flatMap(({ changes }) => changes)].map(({ path }) => path);
    for (const path of await matchPaths(repo, touched, paths)) selected.add(path);
  }
  const isInside = ({ path }) => !isScoped || selected.has(path) || isStatePath(path);
  const keepsCommits = commits.length > 0 && commits.every(({ changes }) => changes.every(isInside));
  const rest = keepsCommits && head ? await stagedChanges(repo, head) : staged;
  const steps = [...keepsCommits ? commits : [], { ...description, changes: rest.filter(isInside) }];
  const outside = [...all.changed, ...staged.map(({ path }) => path)].filter((path) => !isInside({ path }));
  const unedited = /* @__PURE__ */ new Set([...all.untracked, ...all.unmerged]);
  const warnings = await explainOmissions(repo, inScope, paths);
  if (commits.length > 0 && !keepsCommits) {
    warnings.push(
      "The job's own commits touch files outside `paths`, so one commit of the permitted changes replaces them."
    );
  }
  if (staged.some(({ path }) => isStatePath(path)))
    warnings.push(`The job changed files under ${STATE_FOLDER}, which only Holdfast writes. Those changes are undone.`);
  return {
    steps: steps.map(withoutStateChanges),
    outside: [...new Set(outside)],
    uncommittedOutside: all.changed.filter((path) => !isInside({ path }) && !unedited.has(path)),
    untracked: all.untracked,
    unmerged: all.unmerged,
    unaddable,
    warnings
  };
}
async function ownCommits(repo, base, head) {
  const commits = (await listCommits(repo, ["--first-parent", head, `^${base}`])).reverse();
  if (commits[0]?.parents[0] !== base) return [];
  const steps = [];
  for (const { sha, parents, author, message } of commits) {
    const parent = parents[0];
    const isReusable = parents.length === 1 && mask(message) === message;
    const original = isReusable ? { sha, parent } : void 0;
    steps.push({ message: mask(message), author, original, changes: await diffTrees(repo, parent, sha) });
  }
  return steps;
}
async function explainOmissions(repo, status, pathspecs) {
  const isNamed = (folder) => pathspecs.some((spec) => `${spec.replace(/^\.\//, "")}/`.startsWith(folder));
  const ignored = status.ignored.filter((path) => !path.endsWith("/") || isNamed(path));
  const rules = ignored.length > 0 ? await ignoreRules(repo, ignored) : [];
  const warnings = [];
  if (ignored.length > 0) {
    const files = listed(
      ignored.map((path, index) => `${path} (${rules[index]})`),
      5
    );
    warnings.push(
      `In \`paths\` but ignored, so not committed: ${files}. Remove the rule, or add a \`!\` rule after it.`
    );
  }
  const forLfs = hasLfsFilter(repo) || !existsSync9(join8(repo.root, ".gitattributes")) ? [] : await pathsMarked(repo, status.changed, "filter", "lfs");
  if (forLfs.length > 0)
    warnings.push(`Marked for Git LFS, which is not installed here, so committed whole: ${listed(forLfs)}.`);
  if (status.nestedRepositories.length > 0) {
    const folders = listed(status.nestedRepositories);
    warnings.push(
      `Not committed, being a repository of its own: ${folders}. Ignore it, or remove its .git to commit its files.`
    );
  }
  return warnings;
}

// src/run/astray.ts
async function returnToBranch(run, found, branch) {
  const { site, journal } = run;
  const { repo } = site;
  const { steps, unmerged, untracked, uncommittedOutside } = found;
  const operation = stoppedOperation(repo);
  const hasLeft = branch !== journal.checkedOut;
  if (!hasLeft && unmerged.length === 0 && operation !== "rebase" && operation !== "am") {
    if (operation) await repo.bytes([operation, "--quit"]);
    return false;
  }
  const isConflict = operation !== void 0 || !hasLeft;
  journal.failure ??= isConflict ? leftUnmerged(unmerged, operation) : leftBranch(journal.checkedOut, branch);
  journal.hasNoAddedRows ||= !isConflict;
  const changes = hasLeft || !branch ? netChanges(steps) : steps.at(-1).changes;
  journal.astray = {
    from: isConflict ? "the unfinished merge" : branch ?? "a detached HEAD",
    changes,
    isFailure: true
  };
  saveJournal(run);
  await forceCheckout(repo, journal.checkedOut, journal.base, { untracked, edited: uncommittedOutside });
  const [tracked, stayed] = [await listFiles(repo, "HEAD"), new Set(untracked)];
  journal.astray.changes = changes.filter(({ path }) => tracked.has(path) || !stayed.has(path));
  return true;
}

// src/run/base.ts
async function findBase(run, head) {
  const { site, journal } = run;
  const { repo, branch } = site;
  const start = journal.base;
  if (!head || head === start) return start;
  const keepsStart = await isAncestor(repo, start, head) || await wasRewritten(repo, branch.name, start);
  let shared;
  for (const known of [`refs/remotes/origin/${branch.name}`, branch.tip, start]) {
    const common = keepsStart && known === start ? void 0 : await mergeBase(repo, head, known);
    if (common && (!shared || await isAncestor(repo, shared, common))) shared = common;
  }
  if (!shared || !keepsStart) return shared ?? start;
  const fork = await mergeBase(repo, start, shared);
  if (!fork || fork === shared) return start;
  return fork === start ? shared : withChanges(run, start, fork, shared);
}
async function withChanges({ site: { repo } }, commit, from, to) {
  const draft = await Draft.on(repo, commit);
  draft.apply((await mergeChanges(repo, draft.files, await diffTrees(repo, from, to), { prefer: "theirs" })).edits);
  await draft.commit({ message: "What the job read" });
  return draft.head;
}

// src/run/leftovers.ts
async function workElsewhere({ inputs, site, journal }, heads) {
  const { repo, remote, branch } = site;
  if (!journal.localTips) return [];
  const known = [...journal.localTips, ...heads, journal.base, branch.tip];
  const tips = Object.entries(await localTips(repo)).filter(([sha]) => !known.includes(sha));
  if (tips.some(([, name]) => name !== STASH)) known.push(...await remote.tips().catch(() => []));
  const leftovers = [];
  for (const [sha, from] of tips) {
    const changes = await (from === STASH ? stashedIn(repo, sha) : unpushedIn(repo, sha, known));
    const paths = changes.map(({ path }) => path);
    const selected = inputs.paths.length > 0 ? await matchPaths(repo, paths, inputs.paths) : new Set(paths);
    leftovers.push({ from, changes: changes.filter(({ path }) => selected.has(path)) });
  }
  return leftovers;
}
async function unpushedIn(repo, tip, known) {
  const own = await listCommits(repo, ["--first-parent", "--ignore-missing", tip, "--not", "--remotes", ...known]);
  const made = own.length > 0 ? await commitsMadeHere(repo) : void 0;
  const oldest = own.findLast(({ sha }) => made?.has(sha));
  return oldest ? since(repo, oldest.parents[0], tip) : [];
}
async function stashedIn(repo, stash) {
  const [base, , untracked] = (await listCommits(repo, ["-1", stash]))[0]?.parents ?? [];
  return [...await since(repo, base, stash), ...untracked ? await since(repo, void 0, untracked) : []];
}
async function since(repo, base, commit) {
  return diffTrees(repo, base ?? await writeTree(repo, void 0, /* @__PURE__ */ new Map()), commit);
}

// src/run/restore-records.ts
async function restoreRecords(site, earlier) {
  const records = earlier === site.branch.tip ? {} : await missingSince(site, earlier);
  if (Object.keys(records).length === 0) return;
  const what = `Records went missing from ${listed(Object.keys(records), 3)} as the job pushed.`;
  try {
    await transact(site, async () => ({
      result: void 0,
      records: [records],
      message: "Restore the records that a job removed"
    }));
  } catch (error) {
    const remedy = `Restore ${STATE_FOLDER} from ${earlier.slice(0, 12)} before the job runs again, or it may repeat itself.`;
    throw new Problem(`${what} ${troubleOf(error).what}`, remedy);
  }
  log.warn(`${what} Holdfast has restored them. Leave ${STATE_FOLDER} alone, since it records what has been sent.`);
}
async function missingSince({ repo, branch }, earlier) {
  const [then, now] = await Promise.all([Store.at(repo, earlier), Store.at(repo, branch.tip)]);
  const found = [];
  for (const path of then.pathsIn(STATE_FOLDER)) {
    const oids = [then, now].map(({ files }) => files.get(path)?.oid);
    if (oids[0] === oids[1] || path.startsWith(COVERAGE_FOLDER)) continue;
    const [had = [], has] = (await readBlobs(repo, oids)).map((blob) => blob.toString().split(/\r?\n/));
    const present = new Set(has);
    const missing = had.filter((line) => line && !present.has(line));
    if (missing.length > 0) found.push({ [path]: missing });
  }
  return joinRecords(...found);
}

// src/run/capture.ts
async function capture(run) {
  const { site, journal } = run;
  const { repo } = site;
  removeIndexLock(repo);
  const isMerging = stoppedOperation(repo) !== void 0;
  const head = await readHead(repo);
  await catchUpWithJob(run, head);
  const found = await snapshotOf(run, head);
  const wasAstray = await returnToBranch(run, found, head.branch);
  const snapshot = wasAstray ? await snapshotOf(run, await readHead(repo)) : found;
  await warnOfOmissions(run, snapshot);
  const elsewhere = await workElsewhere(run, [found.head ?? [], snapshot.head ?? []].flat());
  return {
    ...snapshot,
    leftovers: [...journal.astray ? [journal.astray] : [], ...elsewhere],
    hasUsedGit: wasAstray || isMerging || head.commit !== journal.base || hasMerged(repo) || journal.damage !== void 0
  };
}
async function catchUpWithJob({ inputs, site, journal, folder }, head) {
  const { branch } = site;
  const pushes = readNotes(folder).flatMap(({ push }) => push?.branch === branch.name ? push : []);
  if (head.commit === journal.base && pushes.length === 0) return;
  const known = pushes.findLast(({ commit }) => commit)?.commit ?? branch.tip;
  const isCurrent = await branch.refresh().then(
    () => true,
    () => false
  );
  if (!isCurrent || inputs["dry-run"] || journal.damage) return;
  await restoreRecords(site, known).catch((error) => {
    journal.failure = failedAt("push", error);
  });
}
async function snapshotOf(run, { commit }) {
  const { inputs, site, journal } = run;
  const [base, head] = journal.usersFiles ? [journal.usersFiles] : [await findBase(run, commit), commit];
  const description = { message: mask(inputs.message ?? `Update from ${site.origin.job}`) };
  return { ...await takeSnapshot(site.repo, { base, head, paths: inputs.paths, description }), base, head };
}
async function warnOfOmissions({ inputs, site, journal }, { warnings, outside, steps }) {
  for (const warning of warnings) log.warn(warning);
  for (const input of PATHSPEC_INPUTS) {
    const spaced = inputs[input].filter((pathspec) => /\s/.test(pathspec) && !/^:(!|\^|\(.*exclude)/.test(pathspec));
    for (const pathspec of await unmatchedPathspecs(site.repo, spaced))
      log.warn(`No file matches "${pathspec}" in \`${input}\`. If those are several pathspecs, write them one a line.`);
  }
  if (outside.length === 0) return;
  const isAll = !journal.failure && steps.every(({ changes }) => changes.length === 0);
  if (isAll)
    log.warn(
      `The job changed only files outside \`paths\`, so nothing is committed: ${listed(outside)}. Add them there, or ignore them.`
    );
  else log.info(`Outside \`paths\`, and left as they are: ${listed(outside)}.`);
}

// src/run/seal.ts
var LOG_FILE = /\.log$|(^|\/)nohup\.out$/;
async function seal(run) {
  const { inputs, site, journal } = run;
  const { repo, origin } = site;
  const { base, steps, outside, unaddable, leftovers, hasUsedGit } = await capture(run);
  const own = newParcel(journal.id, origin.job, withStaleBases(run, steps));
  leftovers.push(...await takeOutSubmodules(run, own, base));
  const rules = { maxShrink: inputs["max-shrink"], env: { ...process.env, ...inputs.env }, hasUsedGit };
  const withheld = [...unaddable.map(unaddableFile), ...await withhold(repo, own, rules)];
  own.generated = [...await matchPaths(repo, pathsOf(own), inputs.generated)];
  withheld.push(...await takeOutOpenFiles(run, own));
  const unfinished = journal.failure ? await takeOutHalfDone(run, own) : [];
  const report = sumReports(readNotes(run.folder).map((note) => note.report));
  const outgoing = new Outbox(repo, site.branch.name).read();
  const earlier = await recentLedger(run, base);
  own.records = joinRecords(outgoing.records, site.isPullRequest ? {} : ledgerRecords(run, earlier, report, withheld));
  return {
    own,
    carried: journal.recovery?.carried ?? [],
    withheld,
    unfinished,
    leftovers: await Promise.all(leftovers.map((leftover) => withoutSecrets(run, leftover, rules.env))),
    outside,
    outbox: outgoing.files,
    endsFailures: !journal.failure && earlier.at(-1)?.ok === false,
    report
  };
}
function withStaleBases({ journal }, steps) {
  if (journal.staleBases.length === 0) return steps;
  const stale = new Map(journal.staleBases.map((base) => [base.path, base]));
  const changes = netChanges(steps).map((change) => ({ ...change, before: (stale.get(change.path) ?? change).before }));
  return [{ ...steps.at(-1), changes }];
}
async function takeOutSubmodules({ inputs, site }, own, base) {
  const found = await workInSubmodules(site.repo, base, netChanges(own.steps), inputs.paths);
  const unpushed = found.flatMap(({ path, isUnpushed }) => isUnpushed ? path : []);
  if (unpushed.length > 0) dropPaths(own, new Set(unpushed));
  for (const path of unpushed)
    log.warn(`The submodule ${path} stands on a commit that is not pushed, so its pointer stays as it was.`);
  const obstacle = "Holdfast writes one repository: commit and push there in the job, or give it a step with `repository-path`.";
  return found.map(({ path, changes }) => ({ from: `the submodule ${path}`, changes, obstacle }));
}
async function takeOutOpenFiles({ site, journal }, own) {
  const open = netChanges(own.steps).filter(({ path }) => journal.openFiles?.includes(path) && !LOG_FILE.test(path));
  if (open.length === 0) return [];
  const { kept, rest } = await salvage(site.repo, open, [], own.generated);
  dropPaths(own, new Set(open.map(({ path }) => path)));
  own.steps[0]?.changes.push(...kept);
  return rest.map(unfinishedFile);
}
async function takeOutHalfDone({ inputs, site, journal }, own) {
  const changes = netChanges(own.steps);
  const { kept, rest } = site.isPullRequest || journal.crash || journal.hasNoAddedRows ? { kept: [], rest: changes } : await salvage(site.repo, changes, inputs["keep-on-failure"], own.generated);
  own.steps = [{ message: `Record a failure of ${site.origin.job}`, changes: kept }];
  return rest;
}
async function withoutSecrets({ site }, leftover, env) {
  const withheld = await withhold(site.repo, newParcel("", "", [{ message: "", changes: leftover.changes }]), {
    env,
    hasUsedGit: true
  });
  const secret = withheld.filter(({ goesNowhere }) => goesNowhere);
  for (const { change, what } of secret) log.warn(`${change.path}, from ${leftover.from}, is not saved. ${what}`);
  const changes = leftover.changes.filter(({ path }) => !secret.some(({ change }) => change.path === path));
  const isMarked = withheld.some(({ reason }) => reason === "unmerged");
  return {
    ...leftover,
    changes,
    ...isMarked && { obstacle: "It holds conflict markers, so take what you need of it by hand." }
  };
}
async function recentLedger({ site: { repo, origin } }, base) {
  return readLedger(await Store.at(repo, base), origin.repository, origin.job, RECENT_MONTHS).catch(() => []);
}
function ledgerRecords(run, earlier, report, withheld) {
  const { site, journal } = run;
  const failure = journal.failure ?? (withheld[0] && { stage: "push", exitCode: 1, reason: withheld[0].reason });
  if (!failure && !isWorthRecording(report, earlier)) return {};
  return ledgerRecord(site.origin, journal.id, failure ?? { stage: currentStage(run) }, report);
}

// src/run/set-aside.ts
async function setAside({ inputs, site, journal }, sealed) {
  const withheld = sealed.withheld.filter(({ goesNowhere }) => !goesNowhere);
  const secret = new Set(sealed.withheld.flatMap(({ goesNowhere, change }) => goesNowhere ? change.path : []));
  const unlanded = { changes: [...sealed.unfinished, ...withheld.map(({ change }) => change)], isFailure: true };
  const { job } = sealed.own;
  const versions = new Map(unlanded.changes.map((change) => [change.path, change]));
  const isNew = ({ path, after }) => !versions.has(path) || !sameEntry(versions.get(path)?.after, after);
  const leftovers = sealed.leftovers.map((leftover) => ({ ...leftover, changes: leftover.changes.filter(isNew) }));
  const pieces = [unlanded, ...leftovers].map(({ changes, ...about }) => ({
    about,
    step: withoutStateChanges({
      message: `Apply what ${job} set aside`,
      changes: changes.filter(({ path }) => !secret.has(path))
    })
  })).filter(({ step }) => step.changes.length > 0).map((piece, index) => ({ ...piece, id: `${journal.id}-aside${index > 0 ? `-${index + 1}` : ""}` }));
  if (pieces.length === 0) return void 0;
  const parts = pieces.map(
    ({ id, about, step }) => ({ ...about, id, paths: step.changes.map(({ path }) => path) })
  );
  if (inputs["dry-run"] || site.isPullRequest) return { parts };
  const reasons = [
    ...withheld.map(({ reason }) => reason),
    ...parts.flatMap(({ from }) => from ? `left in ${from}` : [])
  ];
  const why = journal.failure ? "the job failed" : [...new Set(reasons)].join(", ");
  const parcels = pieces.map(({ id, step }) => newParcel(id, job, [step]));
  try {
    const { place, uploadError } = await archive(site, { ...newManifest(site, parcels, []), setAside: why });
    return { parts, place, error: uploadError };
  } catch (error) {
    return { parts, error: messageOf(error) };
  }
}

// src/run/workspace.ts
import { existsSync as existsSync10, mkdirSync as mkdirSync4, readFileSync as readFileSync4, writeFileSync as writeFileSync5 } from "node:fs";
import { join as join9 } from "node:path";
async function refuseOwnWork({ repo, branch }, paths) {
  refuseStoppedOperation(repo);
  const left = existsSync10(leftFile(repo)) ? readFileSync4(leftFile(repo), "utf8").split("\0").filter(Boolean) : [];
  const inScope = await matchPaths(repo, left, paths);
  const junk = new Set(left.filter((path) => paths.length > 0 && !inScope.has(path)));
  const changed = (await readStatus(repo)).changed.filter((path) => !junk.has(path));
  if (changed.length > 0) {
    throw new Misuse(`There are uncommitted changes: ${listed(changed)}.`, "Commit and push them, or `git stash -u`.");
  }
  const unpushed = await listCommits(repo, ["--ignore-missing", "HEAD", branch.ref, "--not", "--remotes=origin"]);
  if (unpushed.length > 0) {
    throw new Misuse(
      `There is unpushed work: ${count(unpushed.length, "commit")}.`,
      "Push it first, or move it to another branch."
    );
  }
}
function refuseStoppedOperation(repo) {
  const operation = stoppedOperation(repo);
  if (operation) throw new Misuse(`A \`git ${operation}\` is under way.`, "Finish it, or give it up with `--abort`.");
}
function leftFile({ ownDir }) {
  return join9(ownDir, "left");
}
async function moveToStart(run, start) {
  const { inputs, site, journal } = run;
  const { repo, branch, head } = site;
  if (start === journal.base && head.branch === branch.name) return;
  const subject = { base: journal.base, head: head.commit, paths: inputs.paths, description: { message: "" } };
  const { steps, outside } = await takeSnapshot(repo, subject);
  let destination = { commit: start, tree: start };
  if (steps.some(({ changes }) => changes.length > 0)) {
    const draft = await Draft.on(repo, start);
    const keptCommits = await replay(repo, draft, [...steps.slice(0, -1), { message: "", changes: [] }]);
    const changes = netChanges(keptCommits ? steps.slice(-1) : steps);
    const { edits, conflicts } = await mergeChanges(repo, draft.files, changes);
    const conflicting = new Set(conflicts.map(({ path }) => path));
    const stale = changes.filter(({ path }) => conflicting.has(path));
    for (const { path, after } of stale) edits.set(path, after);
    journal.staleBases = stale.map(({ path, before }) => ({ path, before }));
    destination = { commit: draft.head, tree: await writeTree(repo, draft.head, edits) };
  }
  journal.staleBases.push(...await submodulesLeftBehind(run, start));
  journal.move = { ...destination, base: start, keep: outside };
  saveJournal(run);
  await finishMove(run);
}
async function submodulesLeftBehind({ site: { repo }, journal }, start) {
  const changes = existsSync10(join9(repo.root, ".gitmodules")) ? await diffTrees(repo, journal.base, start) : [];
  return changes.flatMap(({ path, before, after }) => before?.mode === SUBMODULE && after ? { path, before } : []);
}
async function finishMove(run) {
  const { site, journal } = run;
  const { repo, branch, head } = site;
  if (!journal.move) return;
  const { base, keep, ...destination } = journal.move;
  journal.move = void 0;
  await moveWorkspace(repo, head, { branch: branch.name, ...destination, keep: new Set(keep) });
  Object.assign(journal, { base, checkedOut: branch.name });
  saveJournal(run);
  if (branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}
async function leaveWorkspace(run, sealed, landing) {
  const { repo, branch, context, isPullRequest } = run.site;
  const { aside, damage } = run.journal;
  const isPreview = landing.outcome === "previewed";
  const isOnlyCopy = landing.outcome === "lost" || aside && !aside.place && !isPreview;
  if (damage || isOnlyCopy || isPullRequest && landing.outcome !== "pushed" || isPreview && sealed.carried.length === 0)
    return;
  const landed = new Set(landing.paths);
  const unlanded = [...sealed.unfinished, ...sealed.withheld.map(({ change }) => change)];
  const keep = /* @__PURE__ */ new Set([
    ...sealed.outside,
    ...sealed.withheld.flatMap(({ goesNowhere, change }) => goesNowhere ? change.path : []),
    // A later step may want to upload the screenshot or the log that a failed body left.
    ...unlanded.flatMap(
      ({ path, before }) => isPreview || context.inActions && !before && !landed.has(path) ? path : []
    ),
    ...isPreview ? pathsOf(sealed.own) : []
  ]);
  if (!context.inActions && !isPreview) {
    mkdirSync4(repo.ownDir, { recursive: true });
    writeFileSync5(leftFile(repo), sealed.outside.join("\0"));
  }
  await moveWorkspace(repo, await readHead(repo), { branch: branch.name, commit: branch.tip, keep });
  if (landing.outcome !== "pushed" && branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}

// src/run/finish.ts
async function finishRun(run) {
  const { inputs, journal } = run;
  const [sealed, landing] = await sealAndLand(run).catch(async (error) => {
    if (journal.damage || inputs["dry-run"] || run.site.isPullRequest) throw error;
    return sealAndLand(await moveToSpare(run, error));
  });
  if (!["previewed", "lost"].includes(landing.outcome)) removeOutgoing(sealed.outbox);
  journal.aside ??= await setAside(run, sealed);
  if (journal.aside) saveJournal(run);
  await leaveWorkspace(run, sealed, landing).catch((error) => {
    log.warn(`The workspace could not be moved to the branch's tip. ${troubleOf(error).what}`);
  });
  return resultOf(run, sealed, landing);
}
async function sealAndLand(run) {
  const { inputs, site, journal } = run;
  if (journal.localTips && !journal.sealed) await inspectClone(run);
  if (!inputs["dry-run"] && !site.branch.fetched && !journal.damage) site.branch.prefetch();
  journal.sealed ??= await seal(run);
  saveJournal(run);
  journal.landing ??= await land(run, journal.sealed);
  saveJournal(run);
  return [journal.sealed, journal.landing];
}
async function land(run, sealed) {
  const { inputs, site, journal } = run;
  const { own, carried } = sealed;
  if (inputs["dry-run"]) return { outcome: "previewed", paths: pathsOf(own), parcels: [], setbacks: [] };
  if (journal.checkedOut !== site.branch.name && !journal.damage) await site.branch.refresh().catch(() => {
  });
  if (site.isPullRequest) return pushOnly(site, sealed, () => saveJournal(run));
  const mayMerge = pathsOf(own).length + carried.length > 0;
  const cause = journal.damage ? { kind: "damaged", ...journal.damage } : mayMerge && journal.crash;
  const landing = cause ? await archiveOnly(site, sealed, cause) : await descendAndRecover(run, sealed);
  const last = landing.setbacks.at(-1);
  if (last?.kind === "archive" && !journal.damage) throw new Problem(last.what, last.remedy);
  return landing.place ? { ...landing, obstacle: await obstacleTo(run, own) } : landing;
}
async function descendAndRecover(run, sealed) {
  const { inputs, site, journal } = run;
  const isLate = inputs.recover && !journal.recovery && !journal.crash && journal.failure?.stage !== "recover";
  let sighting;
  const useTheWait = () => {
    if (isLate) sighting ??= inBackground(lookForRescues(site));
    inBackground(loadReview());
  };
  const recoverLate = async (push) => {
    useTheWait();
    try {
      if (sighting && !journal.recovery) journal.recovery = await recover(site, await sighting, inputs, push);
    } catch (error) {
      log.warn(`Earlier results were not recovered. ${troubleOf(error).what}`);
    }
    return journal.recovery?.carried ?? [];
  };
  const checkpoint = () => {
    saveJournal(run);
    setImmediate(useTheWait);
  };
  if (isEmpty(sealed.own)) {
    useTheWait();
    await site.branch.catchUp();
  }
  const landing = await descend(site, sealed, { checkpoint, gather: () => recoverLate(false) });
  if (landing.setbacks.length === 0) await recoverLate(true);
  return landing;
}
async function obstacleTo({ inputs, site }, own) {
  if (!inputs.recover) return "`recover` is off";
  if (site.context.pullRequest) return "a pull request's run is never recovered unasked";
  const held = await heldPaths(site, [own], inputs).then(
    (of) => Object.entries(of(own)),
    () => []
  );
  return held.length > 0 ? describeConflicts(held.map(([path, reason]) => ({ path, reason }))) : void 0;
}

// src/run/conclude.ts
async function conclude(request, begun) {
  const aborted = (stage2, error) => abortedResult(siteOptions(request.inputs).job, failedAt(stage2, error));
  try {
    const run = await begun;
    const result = await finishRun(run).catch((error) => ({ ...aborted("push", error), outcome: "lost" }));
    return await reportRun({ ...request, inputs: run.inputs }, result, run);
  } catch (error) {
    return await reportRun(request, aborted("setup", error));
  } finally {
    removeJournal(request);
  }
}

// src/run/run.ts
import { basename as basename3 } from "node:path";
var ESSENTIAL_INPUTS = ["branch", "paths", "secret-env", "dry-run"];
async function beginRun(request) {
  tagChildren(basename3(request.folder));
  const started = reportStart(request);
  try {
    return await prepare(request);
  } finally {
    await started;
  }
}
async function prepare(request) {
  const { inputs, mistakes, body, folder } = request;
  const misuse = new Misuse(
    mistakes.map(({ what, remedy }, index) => index < mistakes.length - 1 ? `${what} ${remedy}` : what).join(" "),
    mistakes.at(-1)?.remedy ?? ""
  );
  if (mistakes.some(({ input }) => ESSENTIAL_INPUTS.includes(input))) throw misuse;
  const site = await openSite(siteOptions(inputs)).catch((error) => {
    if (inputs["job-status"] === "success") throw error;
    throw new Problem("An earlier step failed, and left no checkout to record that in.", "See that step's log.");
  });
  await assertPathspecs(site, inputs);
  if (!site.context.inActions && !inputs["dry-run"]) await refuseOwnWork(site, inputs.paths);
  const run = { inputs, site, folder, journal: newJournal(request, site) };
  if (mistakes.length > 0) run.journal.failure = failedAt("setup", misuse);
  else if (inputs["job-status"] !== "success") run.journal.failure = earlierStepFailed("setup", inputs["job-status"]);
  else if (body || inputs.wrap) await work(run, body);
  saveJournal(run);
  return run;
}
function newJournal({ inputs, folder, local }, { repo, branch, head, base, origin }) {
  const { token: _token, "alert-webhook": _webhook, "heartbeat-url": _heartbeat, ...harmless } = inputs;
  return {
    id: newId(origin),
    folder,
    saves: 0,
    isDryRun: inputs["dry-run"],
    ...local && { ...local, inputs: { ...harmless, job: origin.job } },
    clone: factsOf(repo),
    branch: branch.state,
    base,
    checkedOut: head.branch,
    staleBases: []
  };
}
async function work(run, body) {
  const { inputs, site, journal } = run;
  const { repo } = site;
  const operation = stoppedOperation(repo);
  if (operation === "rebase" || operation === "am") {
    journal.failure = leftUnmerged([], operation);
    return;
  }
  journal.pending = {};
  saveJournal(run);
  const disks = [run.folder, repo.ownDir];
  const reserved = reserveSpace(disks);
  let stage2 = "sync";
  try {
    const sighting = inputs.recover && !site.isPullRequest ? inBackground(lookForRescues(site)) : void 0;
    await site.remote.persist(() => site.branch.refresh());
    stage2 = "recover";
    if (sighting) journal.recovery = await recover(site, await sighting, inputs, !inputs["dry-run"]);
    await backUpCarried(run);
    stage2 = "sync";
    await moveToStart(run, journal.recovery?.commit ?? site.branch.tip);
    journal.localTips = Object.keys(await localTips(repo));
    if (inputs["dry-run"] && !site.context.inActions) journal.usersFiles = await treeOfFiles(repo);
    stage2 = "setup";
    shareSession(run);
    await reserved;
    if (interruption.aborted) journal.failure = cancelled("setup");
    else if (body) journal.failure = await runBody(run, body);
  } catch (error) {
    journal.failure = failedAt(stage2, error);
  }
  await reserved;
  if (body || journal.failure) releaseSpace(disks);
  journal.pending = void 0;
  if (site.isPullRequest && journal.failure?.reason === "gone") {
    log.notice(`The job is skipped, since ${site.branch.name} has gone.`);
    journal.failure = void 0;
    journal.landing = { outcome: "unchanged", paths: [], parcels: [], setbacks: [] };
  }
}
async function assertPathspecs({ repo }, inputs) {
  for (const input of PATHSPEC_INPUTS) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(":"));
    await matchPaths(repo, ["any"], magic).catch((error) => {
      throw new Misuse(`Input \`${input}\` is refused: ${troubleOf(error).what}`, "Expected git pathspecs.");
    });
  }
}

// src/run/resume.ts
import { basename as basename4 } from "node:path";
async function resumeRun(request, journal, hasDied) {
  const { folder } = request;
  await stopTree({ tag: basename4(folder), pid: journal?.inputs ? void 0 : journal?.pending?.pid });
  releaseSpace([folder, ...journal ? [journal.clone.ownDir] : []]);
  if (!journal) return beginRun({ ...request, body: void 0, inputs: { ...request.inputs, wrap: false } });
  const inputs = { ...request.inputs, "dry-run": journal.isDryRun };
  const status = inputs["job-status"];
  if (journal.pending) journal.failure ??= hasDied ? killed("run") : cancelled("run");
  else if (inputs.wrap && status !== "success" && !journal.sealed) journal.failure ??= earlierStepFailed("run", status);
  if (hasDied && !journal.pending?.hasStarted) journal.crash = crashed();
  journal.pending = void 0;
  const run = await reopen({ inputs, folder, journal });
  if (status === "cancelled") run.site.remote.hurry();
  if (journal.move) removeIndexLock(run.site.repo);
  await finishMove(run).catch((error) => {
    journal.failure = failedAt("sync", error);
  });
  return run;
}
async function reopen(run) {
  const { journal } = run;
  if (journal.damage) return moveToSpare(run, void 0);
  try {
    const options = siteOptions(run.inputs);
    const repo = await Repository.at(journal.clone, accessFor(options));
    const head = await readHead(repo);
    return { ...run, site: siteOn(repo, head, journal.branch, options, head.branch !== journal.branch.name) };
  } catch (error) {
    return moveToSpare(run, error);
  }
}

export {
  siteOptions,
  loadJournal,
  removeJournal,
  abandonedJournals,
  journalInClone,
  bodyEnv,
  commandFolder,
  preserveWorkspace,
  refuseStoppedOperation,
  conclude,
  beginRun,
  resumeRun
};
