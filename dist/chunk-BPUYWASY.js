import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  listScheduledRuns,
  listWorkflows
} from "./chunk-UHWD6SKO.js";
import {
  Scene,
  branchesOf,
  errorFinding,
  examine,
  readSurroundings
} from "./chunk-3RFPUKV4.js";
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
} from "./chunk-4XDESN54.js";
import {
  lastCommitTime,
  readSettings
} from "./chunk-MMVYNWBP.js";
import {
  openCurrentSite
} from "./chunk-JRNYFESU.js";
import {
  readStatus,
  readWorkingFile
} from "./chunk-TF5ZNOSK.js";
import {
  Repository
} from "./chunk-D2WFXRWV.js";
import {
  Store
} from "./chunk-NYN3LSRJ.js";
import {
  diffTrees
} from "./chunk-ABHUSU3S.js";
import {
  joinSession
} from "./chunk-JQAUNY3S.js";
import {
  ambientToken,
  readContext,
  repositoryOf
} from "./chunk-PUE6DWKG.js";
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
  const hasCommitted = isCheckedOut && site?.head.commit && site.head.commit !== site.base;
  const committed = hasCommitted ? await diffTrees(repo, site.base, "HEAD") : [];
  const { configuration, ...surroundings } = await readSurroundings(repo);
  const named = JSON.stringify(surroundings.config);
  const relevant = [...changed, ...committed.map(({ path }) => path)].filter(
    (path) => named.includes(JSON.stringify(path))
  );
  const scene = new Scene({
    ...surroundings,
    repo,
    repository: context.repository ?? repositoryOf(repo.originUrl),
    commit: site?.branch.tip ?? "HEAD",
    edits: new Map(await Promise.all(relevant.map(async (path) => [path, await readWorkingFile(repo, path)]))),
    now: Date.now(),
    scheduler: site?.api && githubScheduler(site.api),
    branch: site?.branch,
    branches: site ? branchesOf(site) : void 0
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
