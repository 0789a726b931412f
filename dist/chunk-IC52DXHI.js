import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  alert
} from "./chunk-LXNVXQGT.js";
import {
  RESCUES
} from "./chunk-WFRAFVOA.js";
import {
  descend
} from "./chunk-RZWYQPEB.js";
import {
  Draft,
  MAX_FILE_BYTES,
  addedRowsOf,
  archive,
  lookForRescues,
  mergeChanges,
  recover,
  replay,
  rowFormats
} from "./chunk-FKF5IR3Y.js";
import {
  RECENT_MONTHS,
  isWorthRecording,
  ledgerRecord,
  readLedger
} from "./chunk-P5LEWHVP.js";
import {
  Outbox,
  removeOutgoing
} from "./chunk-M646HK27.js";
import {
  openSite
} from "./chunk-BSKTEPFN.js";
import {
  Unreachable,
  forgetMerge,
  ignoreRules,
  moveWorkspace,
  readHead,
  readStatus,
  recordRemoteTip,
  removeIndexLock,
  stage,
  stagedChanges
} from "./chunk-XPATT2G7.js";
import {
  isAncestor,
  listCommits,
  mergeBase
} from "./chunk-272AFQFX.js";
import {
  isJsonPath
} from "./chunk-D4DJUROJ.js";
import {
  execute,
  stopGroup
} from "./chunk-KVPBXZUC.js";
import {
  dropPaths,
  everyChange,
  isEmpty,
  nameOf,
  netChanges,
  newManifest,
  pathsOf
} from "./chunk-EFFFBO4V.js";
import {
  hasLfsFilter,
  lfsContents
} from "./chunk-N5YKXV37.js";
import {
  Store,
  isStatePath,
  joinRecords,
  newId
} from "./chunk-KP66IY32.js";
import {
  blobSizes,
  blobsOf,
  diffTrees,
  isRegular,
  matchPaths,
  pathsMarked,
  readBlob,
  sameEntry,
  streamBlobs,
  writeTree
} from "./chunk-ITE2MTJR.js";
import {
  SESSION_VARIABLE,
  readNotes,
  sumReports,
  writeSession
} from "./chunk-7UAZ3ZLQ.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  markdown,
  markdownTable,
  post
} from "./chunk-YTZMN32O.js";
import {
  isFiring,
  jobIncident,
  worstFirst
} from "./chunk-NVQZBFYU.js";
import {
  defaultJobName,
  readContext
} from "./chunk-SSEMPTBO.js";
import {
  count,
  listed,
  megabytes,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import {
  knownSecrets,
  mask
} from "./chunk-5XZXIUZ5.js";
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

// src/run/body.ts
import { existsSync as existsSync2, mkdirSync, writeFileSync as writeFileSync2 } from "node:fs";
import { delimiter, dirname, join as join2, resolve } from "node:path";
import { fileURLToPath } from "node:url";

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
function timedOut(stage2, timeoutMs) {
  const what = `The job was stopped after ${formatDuration(timeoutMs)}.`;
  return { stage: stage2, exitCode: 124, reason: "timeout", what, remedy: "Find what it waits for, or raise `timeout`." };
}
function exited(stage2, exitCode) {
  return { stage: stage2, exitCode, what: `The job exited with code ${exitCode}.`, remedy: "See its output in the run's log." };
}
function leftBranch(expected, found) {
  const what = `The job left ${expected} for ${found ?? "a detached HEAD"}, so none of its changes landed.`;
  return { stage: "run", exitCode: 1, reason: "left-branch", what, remedy: "Name the branch to write in `branch`." };
}
function leftUnmerged(paths) {
  const what = `The job left a git conflict in ${paths}, so none of its changes landed.`;
  return { stage: "run", exitCode: 1, reason: "unmerged", what, remedy: "Leave pulling and merging to Holdfast." };
}

// src/run/journal.ts
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
function saveJournal({ folder, journal, site: { branch } }) {
  journal.branch = { name: branch.name, tip: branch.tip, exists: branch.exists };
  writeFileSync(join(folder, "journal.part"), JSON.stringify(journal));
  renameSync(join(folder, "journal.part"), join(folder, "journal.json"));
}
function loadJournal(folder) {
  const file = join(folder, "journal.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : void 0;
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
  const { code, stopped } = await execute(program, args, {
    cwd,
    env: { ...env, PATH: commandFolder(run) + delimiter + env.PATH },
    stdout,
    stderr: 2,
    limits: { timeoutMs: inputs.timeout, graceMs: GRACE_MS, signal: interruption },
    onSpawn(pid) {
      journal.pending = { pid };
      saveJournal(run);
    }
  });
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
    secrets: knownSecrets()
  });
  const cli = join2(dirname(fileURLToPath(import.meta.url)), "cli.js");
  const script = `#!/bin/sh
exec ${shellWord(process.execPath)} ${shellWord(cli)} "$@"
`;
  mkdirSync(commandFolder(run), { recursive: true });
  writeFileSync2(join2(commandFolder(run), "holdfast"), script, { mode: 493 });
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
function resultOf({ site, journal }, sealed, landing, aside) {
  const { failure, recovery } = journal;
  const { place } = landing;
  const withheld = sealed.withheld.map(({ change, what, remedy }) => ({
    what: `${change.path} was withheld. ${what}`,
    remedy
  }));
  const jobTroubles = [...failure ? [failure] : [], ...withheld, ...aside ? [asideTrouble(aside)] : []];
  const landingTroubles = landing.setbacks.length > 0 ? [...landing.setbacks, whereItWent(landing)] : [];
  const paths = [.../* @__PURE__ */ new Set([...recovery?.paths ?? [], ...landing.paths])];
  const artifact = [place, aside?.place].find((candidate) => candidate?.kind === "artifact");
  const saved = landing.parcels.map(({ id, job, createdAt }) => ({
    id,
    job,
    createdAt,
    where: place ? nameOf(place) : "nowhere"
  }));
  const earlier = (recovery?.outstanding ?? []).filter(({ id }) => !saved.some((parcel) => parcel.id === id));
  const isRed = jobTroubles.length + landingTroubles.length > 0;
  return {
    job: site.origin.job,
    branch: site.branch.name,
    outcome: landing.outcome === "unchanged" && paths.length > 0 ? "pushed" : landing.outcome,
    paths: paths.filter((path) => !isStatePath(path)),
    sha: site.branch.tip,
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
function whereItWent({ outcome, place, setbacks }) {
  if (outcome === "lost" || !place) {
    const what2 = place ? `The result is only in ${describe(place)}, and goes when this machine does.` : "The result could not be saved.";
    return { what: what2, remedy: "Check what the job did before it runs again: it may repeat that." };
  }
  const what = `The result is safe in ${describe(place)}.`;
  if (setbacks[0]?.kind === "conflict")
    return { what, remedy: "It stays there until you decide, and the job keeps running." };
  if (place.kind === "branch") return { what, remedy: "The next run that can push brings it home." };
  if (place.kind === "local") return { what, remedy: "The next run in this same clone brings it home." };
  return {
    what,
    remedy: "The next run that can push brings it home. To hurry it, dispatch a new run; do not re-run this one, which would hide the artifact."
  };
}
function asideTrouble({ id, paths, place, error }) {
  const what = `Set aside${place ? ` in ${describe(place)}` : ""}: ${listed(paths)}.`;
  const remedy = place ? `To land it anyway: \`holdfast recover --apply ${id}\`.` : "It is still in the workspace.";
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
function summaryOf(result, ok, concerns, signals) {
  const quote = (remedy = "") => remedy && `

> ${markdown(remedy)}`;
  const reported = Object.entries(result.report).map(([name, value]) => `${name}=${value}`);
  const facts = [
    result.paths.length > 0 && `Files: ${listed(result.paths, MOST_SHOWN)}`,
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
  return import("./review-5URI4TS5.js");
}
async function reportStart(request) {
  const url = request.inputs["heartbeat-url"];
  if (url && !request.inputs["dry-run"]) await ping(url, request.folder, "start");
}
async function reportRun(request, result, run) {
  const { inputs, folder } = request;
  const troubles = troublesOf(result);
  for (const { what, remedy } of troubles) log.error(`${what} ${remedy}`.trim());
  log.info(headline(result) + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ""));
  const asked = readNotes(folder).findLast((note) => note.findings)?.findings;
  const { reviewRun } = await loadReview();
  const { findings, signals, isConfigured } = await reviewRun(result, run, asked);
  const saidAbove = [jobIncident(result.job), ...result.landingTroubles.length > 0 ? [RESCUES] : []];
  const concerns = findings.filter(({ level, check }) => level !== "ok" && !saidAbove.includes(check));
  for (const finding of concerns) log[asked && isFiring(finding) ? "error" : "warn"](sentence(finding));
  const ok = troubles.length === 0 && !asked?.some(isFiring);
  if (!inputs["dry-run"]) {
    const heartbeat = inputs["heartbeat-url"];
    const alerting = {
      issue: inputs["alert-issue"],
      webhook: inputs["alert-webhook"],
      hasHeartbeat: Boolean(heartbeat),
      token: inputs.token
    };
    const isRecovery = Boolean(run?.journal.recovery?.paths.length || run?.journal.sealed?.endsFailures);
    const news = {
      findings,
      site: run?.site,
      job: result.job,
      isRecovery,
      isComplete: asked && isConfigured,
      isBranchChosen: Boolean(inputs.branch)
    };
    const status = troubles.length === 0 ? 0 : result.exitCode || 1;
    await Promise.all([alert(alerting, news), heartbeat && ping(heartbeat, folder, status, headline(result))]);
  }
  return { result, ok, summary: summaryOf(result, ok, concerns, signals) };
}
function sentence({ check, summary, evidence, remedy }) {
  return [`${check}: ${summary}`, ...evidence, remedy].filter(Boolean).join("\n");
}

// src/land/salvage.ts
async function salvage(repo, changes, keepOnFailure) {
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
    if ((listed2.has(change.path) || isStatePath(change.path)) && !await isCutOff(repo, change, format)) {
      kept.push(change);
      continue;
    }
    const added = await addedRowsOf(repo, change, format);
    if (added) kept.push(added);
    if (!added || !sameEntry(added.after, change.after))
      rest.push({ ...change, before: added?.after ?? change.before });
  }
  return { kept, rest };
}
async function isCutOff(repo, { path, after }, format) {
  if (!isRegular(after) || !(format || isJsonPath(path))) return false;
  if (Number((await blobSizes(repo, [after.oid])).get(after.oid)) > MAX_FILE_BYTES) return false;
  const { endsMidRow, isMergeable, isWholeJson } = await import("./merge-CB6Y4ACC.js");
  const bytes = await readBlob(repo, after.oid);
  return isMergeable(bytes) && (format ? endsMidRow(bytes, format) : !isWholeJson(bytes));
}

// src/land/snapshot.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join3 } from "node:path";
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
  const outside = [...all.changed, ...staged.map(({ path }) => path)].filter((path) => !isInside({ path }));
  const warnings = await explainOmissions(repo, inScope, paths);
  if (commits.length > 0 && !keepsCommits) {
    warnings.push(
      "The job's own commits touch files outside `paths`, so one commit of the permitted changes replaces them."
    );
  }
  return {
    steps: [...keepsCommits ? commits : [], { ...description, changes: rest.filter(isInside) }],
    outside,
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
  const forLfs = hasLfsFilter(repo) || !existsSync3(join3(repo.root, ".gitattributes")) ? [] : await pathsMarked(repo, status.changed, "filter", "lfs");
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

// src/land/scan.ts
import { createReadStream, statSync } from "node:fs";
async function scanBlobs(repo, oids) {
  const scans = /* @__PURE__ */ new Map();
  const needles = new Map(knownSecrets().map((secret) => [secret, Buffer.from(secret)]));
  await streamBlobs(repo, oids, (oid, size) => {
    const secrets = /* @__PURE__ */ new Set();
    scans.set(oid, { size, contentSize: size, secrets });
    return searcher(needles, secrets);
  });
  for (const [oid, file] of await lfsContents(repo, oids)) {
    const scan = scans.get(oid);
    scan.contentSize = statSync(file).size;
    const search = searcher(needles, scan.secrets);
    for await (const piece of createReadStream(file)) search(piece);
  }
  return scans;
}
function searcher(needles, found) {
  const overlap = Math.max(1, ...[...needles.values()].map((needle) => needle.length));
  let tail = Buffer.alloc(0);
  return (piece) => {
    const seam = Buffer.concat([tail, piece.subarray(0, overlap)]);
    for (const [secret, needle] of needles) if (piece.includes(needle) || seam.includes(needle)) found.add(secret);
    tail = Buffer.concat([tail, piece.subarray(-overlap)]).subarray(-overlap);
  };
}

// src/land/withhold.ts
var WARN_FROM_BYTES = 50 * 2 ** 20;
async function withhold(repo, parcel, maxShrink) {
  const history = everyChange([parcel]);
  const scans = await scanBlobs(repo, blobsOf(history.flatMap(({ before, after }) => [before, after])));
  const scanOf = (entry) => scans.get(entry?.oid ?? "") ?? { size: 0, contentSize: 0, secrets: /* @__PURE__ */ new Set() };
  const changes = netChanges(parcel.steps);
  const arrivals = new Set(changes.map(({ after }) => after?.oid));
  const departed = new Set(changes.flatMap(({ before, after }) => after ? [] : [...scanOf(before).secrets]));
  const scanBefore = ({ before }) => before ? scanOf(before) : { ...scanOf(), secrets: departed };
  const withheld = changes.flatMap((change) => {
    const [was, now] = [scanBefore(change), scanOf(change.after)];
    const isMoved = !change.after && arrivals.has(change.before?.oid);
    const mayShrink = maxShrink === void 0 || isMoved || isStatePath(change.path);
    const verdict = danger(change, was, now) ?? (mayShrink ? void 0 : shrinkage(was, now, maxShrink));
    if (!verdict && now.size >= WARN_FROM_BYTES) {
      log.warn(
        `${change.path} is ${megabytes(now.size)}; GitHub refuses files past 100 MB. Split it, or track it with Git LFS.`
      );
    }
    return verdict ? { change, goesNowhere: verdict.reason === "secret", ...verdict } : [];
  });
  const isHistoryUnsafe = history.some((change) => danger(change, scanBefore(change), scanOf(change.after)));
  if (withheld.length > 0 || isHistoryUnsafe) dropPaths(parcel, new Set(withheld.map(({ change }) => change.path)));
  return withheld;
}
function unaddableFile(path) {
  const remedy = "Check its name, its type, and any filter that .gitattributes gives it.";
  return { change: { path }, goesNowhere: true, reason: "unaddable", what: "Git cannot add it.", remedy };
}
function danger({ path, before }, was, now) {
  if ([...now.secrets].some((secret) => !was.secrets.has(secret)) || !before && mask(path) !== path) {
    return {
      reason: "secret",
      what: "It would newly hold a secret.",
      remedy: "Write it outside the repository or ignore it. A value that is not secret belongs in `env`."
    };
  }
  if (now.size <= MAX_FILE_BYTES) return void 0;
  const what = `At ${megabytes(now.size)} it is past GitHub's limit of ${megabytes(MAX_FILE_BYTES)}.`;
  return { reason: "too-large", what, remedy: "Split the file, or track it with Git LFS." };
}
function shrinkage({ contentSize: was }, { contentSize: now }, maxShrink) {
  if (now >= was * (1 - maxShrink / 100)) return void 0;
  const what = `It shrank from ${was} to ${now} bytes, past the \`max-shrink\` of ${maxShrink}%.`;
  return { reason: "shrank", what, remedy: "Check the source that the job reads." };
}

// src/run/seal.ts
async function seal(run) {
  const { inputs, site, journal } = run;
  const { repo, origin } = site;
  removeIndexLock(repo);
  const head = await readHead(repo);
  const hasLeft = head.branch !== journal.checkedOut;
  const base = head.commit && !hasLeft ? await baseAfterOwnPushes(run, head.commit) : journal.base;
  const message = mask(inputs.message ?? `Update from ${origin.job}`);
  const snapshot = await takeSnapshot(repo, { base, head: head.commit, paths: inputs.paths, description: { message } });
  for (const warning of snapshot.warnings) log.warn(warning);
  if (snapshot.outside.length > 0)
    log.info(`Outside \`paths\`, and left as they are: ${listed([...new Set(snapshot.outside)])}.`);
  const isAstray = hasLeft || snapshot.unmerged.length > 0;
  if (isAstray)
    journal.failure ??= hasLeft ? leftBranch(journal.checkedOut, head.branch) : leftUnmerged(listed(snapshot.unmerged));
  const own = {
    id: journal.id,
    job: origin.job,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    steps: withStaleBases(run, snapshot.steps),
    records: {},
    generated: [],
    unanswered: []
  };
  const withheld = [...snapshot.unaddable.map(unaddableFile), ...await withhold(repo, own, inputs["max-shrink"])];
  own.generated = [...await matchPaths(repo, pathsOf(own), inputs.generated)];
  let unfinished = [];
  if (journal.failure) {
    const changes = netChanges(own.steps);
    const { kept, rest } = isAstray ? { kept: [], rest: changes } : await salvage(repo, changes, inputs["keep-on-failure"]);
    own.steps = [{ message: `Record a failure of ${origin.job}`, changes: kept }];
    unfinished = rest;
  }
  const report = sumReports(readNotes(run.folder).map((note) => note.report));
  const outgoing = new Outbox(repo, site.branch.name).read();
  const earlier = await recentLedger(run, base);
  own.records = joinRecords(outgoing.records, ledgerRecords(run, earlier, report, withheld));
  return {
    own,
    carried: journal.recovery?.carried ?? [],
    withheld,
    unfinished,
    outside: snapshot.outside,
    outbox: outgoing.files,
    endsFailures: !journal.failure && earlier.at(-1)?.ok === false,
    isAstray,
    report
  };
}
async function baseAfterOwnPushes({ site: { repo, branch }, journal }, head) {
  if (head === journal.base) return head;
  await branch.refresh().catch(() => {
  });
  let base = journal.base;
  for (const remoteTip of [`refs/remotes/origin/${branch.name}`, branch.tip]) {
    const shared = await mergeBase(repo, head, remoteTip);
    if (shared && await isAncestor(repo, base, shared)) base = shared;
  }
  return base;
}
function withStaleBases({ journal }, steps) {
  if (journal.staleBases.length === 0) return steps;
  const stale = new Map(journal.staleBases.map((base) => [base.path, base]));
  const changes = netChanges(steps).map((change) => ({ ...change, before: (stale.get(change.path) ?? change).before }));
  return [{ ...steps.at(-1), changes }];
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
  const unfinished = sealed.unfinished.filter(({ path }) => !secret.has(path));
  const changes = [...unfinished, ...withheld.map(({ change }) => change)];
  if (changes.length === 0) return void 0;
  const { job, createdAt } = sealed.own;
  const aside = { id: `${journal.id}-aside`, paths: changes.map(({ path }) => path) };
  if (inputs["dry-run"]) return aside;
  const steps = [{ message: `Apply what ${job} set aside`, changes }];
  const parcel = { id: aside.id, job, createdAt, steps, records: {}, generated: [], unanswered: [] };
  const why = journal.failure ? "the job failed" : [...new Set(withheld.map(({ reason }) => reason))].join(", ");
  try {
    const { place, uploadError } = await archive(site, { ...newManifest(site, [parcel], []), setAside: why });
    return { ...aside, place, error: uploadError };
  } catch (error) {
    return { ...aside, error: messageOf(error) };
  }
}

// src/run/workspace.ts
async function refuseOwnWork({ repo, branch }) {
  const { changed } = await readStatus(repo);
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
  journal.move = { ...destination, base: start, keep: outside };
  saveJournal(run);
  await finishMove(run);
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
async function leaveWorkspace(run, sealed, landing, aside) {
  const { repo, branch, context } = run.site;
  const isPreview = landing.outcome === "previewed";
  const isOnlyCopy = landing.outcome === "lost" || aside && !aside.place && !isPreview;
  if (sealed.isAstray || isOnlyCopy || isPreview && sealed.carried.length === 0) return;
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
  await forgetMerge(repo);
  await moveWorkspace(repo, await readHead(repo), { branch: branch.name, commit: branch.tip, keep });
  if (landing.outcome !== "pushed" && branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}

// src/run/run.ts
var ESSENTIAL_INPUTS = ["branch", "paths", "secret-env", "dry-run"];
async function beginRun(request) {
  const started = reportStart(request);
  try {
    return await prepare(request);
  } finally {
    await started;
  }
}
async function prepare({ inputs, mistakes, body, folder }) {
  const misuse = new Misuse(
    mistakes.map(({ what, remedy }, index) => index < mistakes.length - 1 ? `${what} ${remedy}` : what).join(" "),
    mistakes.at(-1)?.remedy ?? ""
  );
  if (mistakes.some(({ input }) => ESSENTIAL_INPUTS.includes(input))) throw misuse;
  const site = await siteFor(inputs).catch((error) => {
    if (inputs["job-status"] === "success") throw error;
    throw new Problem("An earlier step failed, and left no checkout to record that in.", "See that step's log.");
  });
  await assertPathspecs(site, inputs);
  if (!site.context.inActions) await refuseOwnWork(site);
  const { branch, head, origin } = site;
  const journal = { id: newId(origin), branch, base: branch.tip, checkedOut: head.branch, staleBases: [] };
  const run = { inputs, site, folder, journal };
  if (mistakes.length > 0) run.journal.failure = failedAt("setup", misuse);
  else if (inputs["job-status"] !== "success") run.journal.failure = earlierStepFailed("setup", inputs["job-status"]);
  else if (body || inputs.wrap) await work(run, body);
  saveJournal(run);
  return run;
}
async function work(run, body) {
  const { inputs, site, journal } = run;
  journal.pending = {};
  saveJournal(run);
  let stage2 = "sync";
  try {
    const sighting = inputs.recover ? inBackground(lookForRescues(site)) : void 0;
    await site.remote.persist(() => site.branch.refresh());
    stage2 = "recover";
    if (sighting) journal.recovery = await recover(site, await sighting, inputs, !inputs["dry-run"]);
    stage2 = "sync";
    await moveToStart(run, journal.recovery?.commit ?? site.branch.tip);
    stage2 = "setup";
    shareSession(run);
    if (interruption.aborted) journal.failure = cancelled("setup");
    else if (body) journal.failure = await runBody(run, body);
  } catch (error) {
    journal.failure = failedAt(stage2, error);
  }
  journal.pending = void 0;
}
async function resumeRun({ inputs, folder }) {
  const journal = loadJournal(folder);
  if (!journal) throw new Problem("The run was killed as it began.", "The next one starts afresh.");
  const site = await siteFor({ ...inputs, branch: journal.branch.name });
  Object.assign(site.branch, journal.branch);
  const status = inputs["job-status"];
  if (journal.pending?.pid) await stopGroup(journal.pending.pid);
  if (journal.pending) journal.failure ??= cancelled("run");
  else if (inputs.wrap && status !== "success" && !journal.sealed) journal.failure ??= earlierStepFailed("run", status);
  if (status === "cancelled") site.remote.hurry();
  const run = { inputs, site, folder, journal };
  if (journal.move) removeIndexLock(site.repo);
  await finishMove(run).catch((error) => {
    journal.failure = failedAt("sync", error);
  });
  return run;
}
async function finishRun(run) {
  const { inputs, site, journal } = run;
  if (!inputs["dry-run"] && !site.branch.fetched) site.branch.prefetch();
  journal.sealed ??= await seal(run);
  saveJournal(run);
  journal.landing ??= inputs["dry-run"] ? { outcome: "previewed", paths: pathsOf(journal.sealed.own), parcels: [], setbacks: [] } : await land(run, journal.sealed);
  saveJournal(run);
  if (!["previewed", "lost"].includes(journal.landing.outcome)) removeOutgoing(journal.sealed.outbox);
  const aside = await setAside(run, journal.sealed);
  await leaveWorkspace(run, journal.sealed, journal.landing, aside).catch((error) => {
    log.warn(`The workspace could not be moved to the branch's tip. ${troubleOf(error).what}`);
  });
  return resultOf(run, journal.sealed, journal.landing, aside);
}
async function land(run, sealed) {
  const { inputs, site, journal } = run;
  const isLate = inputs.recover && !journal.recovery && journal.failure?.stage !== "recover";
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
  const isBehind = journal.checkedOut !== site.branch.name || readNotes(run.folder).some((note) => note.isPushing);
  if (isBehind) await site.branch.refresh().catch(() => {
  });
  if (isEmpty(sealed.own)) {
    useTheWait();
    await site.branch.catchUp();
  }
  const landing = await descend(site, sealed, { checkpoint, gather: () => recoverLate(false) });
  if (landing.setbacks.length === 0) await recoverLate(true);
  return landing;
}
async function assertPathspecs({ repo }, inputs) {
  for (const input of ["paths", "generated", "keep-on-failure"]) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(":"));
    await matchPaths(repo, ["any"], magic).catch((error) => {
      throw new Misuse(`Input \`${input}\` is refused: ${troubleOf(error).what}`, "Expected git pathspecs.");
    });
  }
}
function siteFor(inputs) {
  return openSite({
    root: inputs["repository-path"],
    job: jobOf(inputs),
    branch: inputs.branch,
    token: inputs.token,
    author: inputs.author,
    pushRetries: inputs["push-retries"]
  });
}
function jobOf(inputs) {
  return inputs.job ?? defaultJobName(readContext());
}
function inBackground(work2) {
  work2.catch(() => {
  });
  return work2;
}

// src/run/conclude.ts
async function conclude(request, begun) {
  const aborted = (stage2, error) => abortedResult(jobOf(request.inputs), failedAt(stage2, error));
  let run;
  try {
    run = await begun;
  } catch (error) {
    return reportRun(request, aborted("setup", error));
  }
  const result = await finishRun(run).catch((error) => ({ ...aborted("push", error), outcome: "lost" }));
  return reportRun(request, result, run);
}

export {
  bodyEnv,
  commandFolder,
  beginRun,
  resumeRun,
  conclude
};
