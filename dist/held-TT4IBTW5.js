import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  queueRows
} from "./chunk-CE2TMOHY.js";
import "./chunk-OK5KBV5M.js";
import {
  resolveCommand
} from "./chunk-ND5TDSBE.js";
import "./chunk-GPJPUAZN.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  ONCE,
  readEvents
} from "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-SXRHJX6Q.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import {
  COVERAGE_FOLDER,
  readCoverage
} from "./chunk-YUXQ3MKV.js";
import "./chunk-ZE2CX3KU.js";
import "./chunk-QRJLJ7PQ.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-JQAUNY3S.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import {
  isSameRepository
} from "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  count,
  listed
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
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
    const [when, outcome] = status === "in-doubt" ? ["If it went out", "sent"] : ["To try again", "pending"];
    return `${key} is ${status.replace("-", " ")}: ${why}. ${when}: \`${resolveCommand(scope, key, outcome)}\``;
  });
  const what = scope === ONCE ? count(held.length, "`once` key") : `${count(held.length, "row")} of ${scope}`;
  const states = new Set(held.map(({ status }) => status.replace("-", " ")));
  return {
    level: "alert",
    summary: `${what} ${held.length === 1 ? "is" : "are"} ${[...states].join(" or ")}.`,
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
    brief: `${count(missing, "row")} missing`,
    job,
    signal: "produced"
  };
}
export {
  heldEffects,
  uncollected
};
