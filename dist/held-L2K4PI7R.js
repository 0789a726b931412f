import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-QIG54FGI.js";
import {
  queueRows
} from "./chunk-NHWIQCMV.js";
import "./chunk-G6DPNYUC.js";
import "./chunk-MCMYSEFG.js";
import "./chunk-GS7FOD63.js";
import {
  findQueue
} from "./chunk-WXLDD5HH.js";
import "./chunk-EW7WJ3FF.js";
import "./chunk-HRC75GMT.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import {
  History
} from "./chunk-JAKQN7DN.js";
import {
  COVERAGE_FOLDER,
  readCoverage
} from "./chunk-M27WPDYV.js";
import "./chunk-CVYWIBBP.js";
import "./chunk-QJCV3VL3.js";
import "./chunk-S7IPH6NG.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-7ZUK2RIW.js";
import "./chunk-UA74PKEG.js";
import "./chunk-3XVCNPQY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-23RHTT2S.js";
import {
  ONCE,
  readEvents
} from "./chunk-J6DMBX5N.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-NZZLJBG4.js";
import "./chunk-N5YKXV37.js";
import "./chunk-QJSCBP7C.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-PMPDHEXR.js";
import {
  isSameRepository
} from "./chunk-SSEMPTBO.js";
import {
  count,
  listed
} from "./chunk-ZUZ35GUD.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-JZKCDQTB.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-QPNHFKWB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/held.ts
var MOST_NAMED = 15;
async function heldEffects(scope, scene) {
  const queue = Object.hasOwn(scene.config.queues, scope) ? findQueue(scene.config, scope) : void 0;
  const history = new History(await readEvents(await scene.store(), scope), queue?.["max-attempts"]);
  const stuck = history.keys().map((key) => ({ key, ...history.standing(key, scene.now) })).filter(
    ({ status, event }) => ["in-doubt", "exhausted"].includes(status) && isSameRepository(event?.repository, scene.setting.repository)
  );
  const queued = queue && stuck.some(({ status }) => status === "exhausted") ? await queueRows(scene, queue) : [];
  const ids = new Set(queued.map(({ id }) => id));
  const held = stuck.filter(({ key, status }) => status === "in-doubt" || ids.has(key));
  if (held.length === 0) return { level: "ok", summary: `Nothing of ${scope} is in doubt or exhausted.` };
  const evidence = held.slice(0, MOST_NAMED).map(({ key, status, event }) => {
    const why = event?.reason ?? `run ${event?.run} claimed it and recorded no outcome`;
    return `${key} is ${status.replace("-", " ")}: ${why}. \`${resolveCommand(scope, key, status === "in-doubt" ? "sent" : "pending")}\``;
  });
  return {
    level: "alert",
    summary: `${count(held.length, scope === ONCE ? "key" : "row")} of ${scope} in doubt or exhausted.`,
    evidence: held.length > MOST_NAMED ? [...evidence, `And ${held.length - MOST_NAMED} more.`] : evidence,
    remedy: "Look on the platform, then settle each with `--as sent` if it is there, `--as pending` to try again, or `--as rejected` to give it up."
  };
}
async function uncollected(name, scene) {
  const shards = await readCoverage(await scene.store(), scene.setting.repository, name);
  const missing = shards.reduce((sum, shard) => sum + shard.missing, 0);
  const named = shards.flatMap((shard) => shard.named);
  const { out = name, job } = shards[0] ?? {};
  if (missing === 0) return { level: "ok", summary: `${out} covers every due row.` };
  return {
    level: "alert",
    summary: `${out} lacks ${count(missing, "row")}: ${listed(
      named.map(({ id }) => id),
      5
    )}.`,
    evidence: named.slice(0, MOST_NAMED).map(({ id, reason }) => `${id}: ${reason}`),
    remedy: `It clears when they are collected or leave the input. If nothing writes ${out} any more, delete ${COVERAGE_FOLDER}${name}.`,
    job,
    signal: "produced"
  };
}
export {
  heldEffects,
  uncollected
};
