import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  readSignals
} from "./chunk-CVEO43YH.js";
import {
  Scene,
  changesBefore,
  errorFinding,
  examine,
  readSurroundings
} from "./chunk-5SN3J5OQ.js";
import "./chunk-3I7FGYEW.js";
import "./chunk-X3O7KDHL.js";
import "./chunk-L72D62OB.js";
import {
  RESCUES,
  rescuesFinding
} from "./chunk-WFRAFVOA.js";
import "./chunk-557TLBXZ.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-OAZ6GPDL.js";
import "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YZC3ZFYJ.js";
import "./chunk-VFC7KMOC.js";
import {
  RECENT_MONTHS,
  runEndings
} from "./chunk-P5LEWHVP.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import {
  jobIncident
} from "./chunk-NVQZBFYU.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-5XZXIUZ5.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/run/review.ts
async function reviewRun(result, run, asked) {
  const own = ownFinding(result);
  const knowsRescues = run?.journal.recovery !== void 0 || result.outstanding.length > 0;
  const setbacks = result.outcome === "lost" ? result.landingTroubles : result.landingTroubles.slice(0, -1);
  const firstHand = [own, ...knowsRescues ? [rescuesFinding(result.outstanding, setbacks)] : []];
  if (!run) return { findings: firstHand, signals: [], isConfigured: false };
  try {
    const { repo, origin, branch } = run.site;
    const { configuration, ...surroundings } = await readSurroundings(repo);
    const scene = new Scene({
      ...surroundings,
      repo,
      repository: origin.repository,
      commit: branch.tip,
      now: Date.now(),
      months: RECENT_MONTHS
    });
    const checked = asked ?? [configuration, ...await examine(scene, "files")];
    const findings = [...firstHand, ...checked.filter(({ check }) => !(knowsRescues && check === RESCUES))];
    if (own.level === "alert") own.evidence.push(...await versionChanges(scene, result.job));
    return {
      findings,
      signals: (await readSignals(scene, findings, [result.job])).map((signals) => withOwnEnding(signals, result)),
      isConfigured: configuration.level === "ok"
    };
  } catch (error) {
    return { findings: [...firstHand, errorFinding("checks", error)], signals: [], isConfigured: false };
  }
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
async function versionChanges(scene, job) {
  const rows = await scene.ledger(job).then(runEndings, () => []);
  const first = rows[rows.findLastIndex(({ ok }) => ok) + 1];
  return first ? changesBefore(rows, first) : [];
}
export {
  reviewRun
};
