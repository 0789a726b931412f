import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  isFiring,
  jobIncident
} from "./chunk-NVQZBFYU.js";
import {
  Receipts
} from "./chunk-4XDESN54.js";
import {
  RemoteNote
} from "./chunk-JRNYFESU.js";
import {
  Remote
} from "./chunk-TF5ZNOSK.js";
import {
  Repository
} from "./chunk-D2WFXRWV.js";
import {
  Api
} from "./chunk-IVDD35WW.js";
import {
  Store
} from "./chunk-NYN3LSRJ.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  readContext,
  repositoryInEvent
} from "./chunk-PUE6DWKG.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/alerts/alert.ts
var NOTE = "incidents";
var UNRECORDED = "Git could not be reached to record this, so the next good run may not end this alert. Close its issue by hand then.";
async function alert(alerting, news) {
  const { site, findings } = news;
  const context = readContext();
  const repository = site?.origin.repository ?? context.repository ?? process.cwd();
  const ownApi = alerting.token && context.repository ? new Api(context.apiUrl, alerting.token, repository) : void 0;
  const api = alerting.issue ? site?.api ?? ownApi : void 0;
  const { webhook } = alerting;
  if (context.inActions && !webhook && !alerting.hasHeartbeat && (!api || repositoryInEvent().has_issues === false)) {
    log.warn("No alert channel is working: a failure would reach nobody. Turn issues on, or set `alert-webhook`.");
  }
  if (!api && !webhook) return;
  try {
    const note = site && new RemoteNote(site.repo, site.remote, NOTE);
    if (site) await (site.branch.fetched ?? note?.fetch().catch(() => {
    }));
    if (!findings.some(isFiring) && !news.isRecovery && !news.isComplete && await note?.read() === void 0) return;
    const { announce } = await import("./announce-4NREFHAW.js");
    const run = context.runUrl && `${context.run}-${context.attempt}`;
    const observation = { ...keyed(news), runUrl: context.runUrl, run, isReceipted: await receiptsOf(site) };
    if (note || !context.repository) return await announce({ repository, api, webhook, note }, observation);
    await withScratchFolder(async (folder) => {
      const repo = await Repository.create(folder, `${context.serverUrl}/${repository}`, {
        ...context,
        token: alerting.token
      }).catch(() => void 0);
      const scratchNote = repo && new RemoteNote(repo, new Remote(repo, 0), NOTE);
      const isReachable = await scratchNote?.fetch().then(
        () => true,
        () => false
      );
      if (isReachable) return announce({ repository, api, webhook, note: scratchNote }, observation);
      const warned = findings.map((finding) => ({ ...finding, evidence: [...finding.evidence, UNRECORDED] }));
      await announce({ repository, api, webhook }, { ...observation, ...keyed({ ...news, findings: warned }) });
    });
  } catch (error) {
    log.warn(`Alerting failed: ${messageOf(error)}`);
  }
}
function keyed({ findings, site, job, isComplete, isBranchChosen }) {
  const branch = site?.branch.name;
  const isTrial = branch && !isBranchChosen && branch !== (repositoryInEvent().default_branch ?? branch);
  const isJob = (incident) => incident.startsWith(jobIncident(""));
  const keyOf = (incident) => isJob(incident) && !isTrial ? incident : `${incident} on ${branch}`;
  const byKey = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const key = keyOf(finding.incident ?? finding.check);
    byKey.set(key, [...byKey.get(key) ?? [], finding]);
  }
  const mayEnd = (key) => {
    if (isJob(key)) return job !== void 0 && key === keyOf(jobIncident(job));
    const isJudged = byKey.has(key) || findings.some(({ check }) => keyOf(check) === key);
    return isJudged || Boolean(isComplete) && key.endsWith(` on ${branch}`);
  };
  return { findings: byKey, mayEnd };
}
async function receiptsOf(site) {
  const receipts = site && await Receipts.read(await Store.at(site.repo, site.branch.tip)).catch(() => void 0);
  return (rescue) => receipts?.isSettled(rescue) ?? false;
}

export {
  alert
};
