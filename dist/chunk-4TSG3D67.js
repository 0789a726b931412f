import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  listScheduledRuns,
  listWorkflows
} from "./chunk-UHWD6SKO.js";
import {
  Scene,
  errorFinding,
  examine,
  readSurroundings
} from "./chunk-5SN3J5OQ.js";
import {
  RESCUES,
  rescuesFinding
} from "./chunk-WFRAFVOA.js";
import {
  Receipts,
  isOurs,
  listOutstanding,
  lookForRescues,
  openRescues
} from "./chunk-FKF5IR3Y.js";
import {
  lastCommitTime,
  readSettings
} from "./chunk-MMVYNWBP.js";
import {
  openCurrentSite
} from "./chunk-BSKTEPFN.js";
import {
  readStatus,
  readWorkingFile
} from "./chunk-XPATT2G7.js";
import {
  Repository
} from "./chunk-63EMH2ER.js";
import {
  Store
} from "./chunk-KP66IY32.js";
import {
  joinSession
} from "./chunk-7UAZ3ZLQ.js";
import {
  ambientToken,
  readContext,
  repositoryOf
} from "./chunk-SSEMPTBO.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/health/scheduler.ts
function githubScheduler(api) {
  let common;
  return async (file, since) => {
    common ??= Promise.all([
      listWorkflows(api),
      readSettings(api).then(({ isPrivate }) => isPrivate ? void 0 : lastCommitTime(api))
    ]);
    const [workflows, lastCommit] = await common;
    const workflow = workflows.find((candidate) => candidate.file === file);
    const runs = workflow ? await listScheduledRuns(api, file, since) : [];
    const hasOlderRuns = runs.length === 100;
    const success = runs.find(({ state }) => state === "success") ?? (hasOlderRuns ? (await listScheduledRuns(api, file, since, "success"))[0] : void 0);
    return { workflow, runs, lastSuccess: success?.createdAt, lastCommit };
  };
}

// src/health/present.ts
async function openPresent(branch) {
  const context = readContext();
  const site = await openCurrentSite(branch).catch((error) => {
    if (!(error instanceof Misuse)) throw error;
  });
  const repo = site?.repo ?? await Repository.open(joinSession()?.root ?? ".", { ...context, token: ambientToken() });
  const unreachable = await site?.remote.persist(() => site.branch.refresh()).catch((error) => error);
  const isCheckedOut = !site || site.head.branch === site.branch.name;
  const { changed } = isCheckedOut ? await readStatus(repo) : { changed: [] };
  const { configuration, ...surroundings } = await readSurroundings(repo);
  const named = JSON.stringify(surroundings.config);
  const relevant = changed.filter((path) => path.startsWith(".holdfast/") || named.includes(JSON.stringify(path)));
  const scene = new Scene({
    ...surroundings,
    repo,
    repository: context.repository ?? repositoryOf(repo.originUrl),
    commit: site && (!isCheckedOut || site.head.commit === site.base) ? site.branch.tip : "HEAD",
    edits: new Map(await Promise.all(relevant.map(async (path) => [path, await readWorkingFile(repo, path)]))),
    now: Date.now(),
    scheduler: site?.api && githubScheduler(site.api),
    branch: site?.branch
  });
  return { scene, site: site ?? void 0, configuration, unreachable };
}
async function examinePresent({ scene, site, configuration, unreachable }) {
  const findings = [configuration, ...await examine(scene, "everything")];
  if (!site) return findings;
  try {
    if (unreachable) throw unreachable;
    const survey = await openRescues(site, await lookForRescues(site));
    const rescues = survey.rescues.filter((rescue) => isOurs(site, rescue));
    const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
    return [...findings, rescuesFinding(listOutstanding({ ...survey, rescues }, receipts))];
  } catch (error) {
    return [...findings, errorFinding(RESCUES, error)];
  }
}

export {
  openPresent,
  examinePresent
};
