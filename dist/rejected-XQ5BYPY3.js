import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  queueItems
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
  BY_HAND,
  IMPORTED,
  readEvents
} from "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-SXRHJX6Q.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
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
  count
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/rejected.ts
var SUSPICIOUS = 5;
var MOST_NAMED = 10;
async function rejectedRows(name, scene) {
  const events = await readEvents(await scene.store(), name);
  const rejections = unexplainedRejections(
    events.filter(({ repository }) => isSameRepository(repository, scene.setting.repository))
  );
  const file = rejections.length > 0 ? await queueItems(scene, findQueue(scene.config, name)) : void 0;
  const queued = /* @__PURE__ */ new Set([
    ...file?.items.map(({ id }) => id) ?? [],
    ...file?.malformed.map(({ key }) => key) ?? []
  ]);
  const left = rejections.filter(({ key }) => queued.has(key));
  const [first] = left;
  if (!first) return { level: "ok", summary: `${name} is not rejecting all of its rows.` };
  return {
    level: "alert",
    summary: `${name} has rejected ${count(left.length, "row")} since it last sent one.`,
    evidence: left.slice(0, MOST_NAMED).map(({ key, reason }) => `${key}: ${reason}`),
    remedy: `If that is a mistake, correct its cause and put each row back, as with \`${resolveCommand(name, first.key, "pending")}\`. If not, confirm each with \`--as rejected\`, or take them out of the file.`
  };
}
function unexplainedRejections(events) {
  const open = /* @__PURE__ */ new Map();
  let wereEnough = false;
  let sender;
  for (const event of events) {
    const { key, reason, run, batch = run } = event;
    if (reason === BY_HAND || reason === IMPORTED) open.delete(key);
    else if (event.event === "rejected" && batch !== sender) open.set(key, event);
    else if (event.event === "sent") {
      open.clear();
      sender = batch;
    }
    wereEnough = open.size >= (wereEnough ? 1 : SUSPICIOUS);
  }
  return wereEnough ? [...open.values()] : [];
}
export {
  rejectedRows,
  unexplainedRejections
};
