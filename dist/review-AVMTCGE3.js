import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  readSignals
} from "./chunk-ZKNORZJB.js";
import {
  Scene,
  branchesOf,
  changesBefore,
  errorFinding,
  examine,
  readSurroundings
} from "./chunk-3RFPUKV4.js";
import "./chunk-NKJKVTOM.js";
import "./chunk-66S7ODKD.js";
import "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import {
  RESCUES,
  rescuesFinding
} from "./chunk-WFRAFVOA.js";
import {
  jobIncident
} from "./chunk-NVQZBFYU.js";
import "./chunk-GPJPUAZN.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YUXQ3MKV.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import {
  RECENT_MONTHS,
  isPushFailure,
  runEndings
} from "./chunk-DHGCQGKZ.js";
import {
  idPrefix
} from "./chunk-NYN3LSRJ.js";
import {
  exportFiles
} from "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/run/review.ts
import { join } from "node:path";
async function reviewRun(result, run, asked) {
  const own = ownFinding(result);
  const knowsRescues = run?.journal.recovery !== void 0 || result.outstanding.length > 0;
  const setbacks = result.outcome === "lost" ? result.landingTroubles : result.landingTroubles.slice(0, -1);
  const firstHand = [own, ...knowsRescues ? [rescuesFinding(result.outstanding, setbacks)] : []];
  if (!run || run.journal.crash || run.site.isPullRequest)
    return { findings: firstHand, signals: [], isConfigured: false };
  try {
    const { repo, origin, branch } = run.site;
    const { configuration, ...surroundings } = await readSurroundings(repo, await committedSettings(run));
    const scene = new Scene({
      ...surroundings,
      repo,
      repository: origin.repository,
      commit: branch.tip,
      branches: branchesOf(run.site),
      now: Date.now(),
      months: RECENT_MONTHS
    });
    const checked = asked ?? [configuration, ...await examine(scene, "files")];
    const findings = [...firstHand, ...checked.filter(({ check }) => !(knowsRescues && check === RESCUES))];
    if (own.level === "alert") own.evidence.push(...await versionChanges(scene, result.job));
    else if (await hasFailedLeg(scene, run)) own.level = "warn";
    return {
      findings,
      signals: (await readSignals(scene, findings, [result.job])).map((signals) => withOwnEnding(signals, result)),
      isConfigured: configuration.level === "ok"
    };
  } catch (error) {
    return { findings: [...firstHand, errorFinding("checks", error)], signals: [], isConfigured: false };
  }
}
async function committedSettings({ site: { repo, branch }, journal, folder }) {
  if (!journal.sealed?.outside.some((path) => path.startsWith(".github/"))) return void 0;
  const root = join(folder, "committed");
  return exportFiles(repo, `${branch.tip}:.github`, join(root, ".github")).then(
    () => root,
    () => void 0
  );
}
function ownFinding({ job, jobTroubles, stage, exitCode }) {
  const about = { check: jobIncident(job), job, incident: jobIncident(job) };
  if (jobTroubles.length === 0) return { ...about, level: "ok", summary: `${job} ran well.`, evidence: [] };
  return {
    ...about,
    level: "alert",
    summary: exitCode === 0 ? `${job} could not land all of its files.` : `${job} failed at ${stage} (exit ${exitCode}).`,
    evidence: jobTroubles.map(({ what }) => what),
    remedy: [...new Set(jobTroubles.map(({ remedy }) => remedy))].join(" ")
  };
}
function withOwnEnding(signals, { job, stage, landingTroubles }) {
  if (signals.job !== job || landingTroubles.length === 0) return signals;
  return { ...signals, ended: { level: "alert", text: `failed at ${stage} in this run` } };
}
async function hasFailedLeg(scene, { site: { origin, context } }) {
  const rows = context.runUrl ? await scene.ledger(origin.job).catch(() => []) : [];
  return rows.some((row) => !row.ok && !isPushFailure(row) && row.id?.startsWith(idPrefix(origin)));
}
async function versionChanges(scene, job) {
  const rows = await scene.ledger(job).then(runEndings, () => []);
  const first = rows[rows.findLastIndex(({ ok }) => ok) + 1];
  return first ? changesBefore(rows, first) : [];
}
export {
  reviewRun
};
