import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  usualSilence
} from "./chunk-66S7ODKD.js";
import {
  queueItems,
  queueRows
} from "./chunk-CE2TMOHY.js";
import {
  workflowOf
} from "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import {
  withNeglectedRow
} from "./chunk-OK5KBV5M.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  readEvents
} from "./chunk-2XFCSGWQ.js";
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
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  count,
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import "./chunk-YWDLKNTF.js";
import {
  HOUR,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/stalled.ts
var queueStalled = {
  async judge(settings, scene) {
    const { queue: name } = settings;
    const queue = findQueue(scene.config, name);
    const rows = await scene.read(queue.file) ? await queueRows(scene, queue) : [];
    const due = rows.filter(({ standing, notBefore }) => standing.status === "pending" && notBefore === void 0);
    const ok = { level: "ok", summary: `${name} is sending, or has nothing to send.` };
    if (due.length === 0) return ok;
    const allowed = await allowedWait(settings, scene);
    const since = scene.now - allowed;
    const events = await readEvents(await scene.store(), name);
    const lastSend = new History(events).sendTimes().reduce((latest, time) => Math.max(latest, time), 0);
    if (lastSend > since) return ok;
    const failing = due.find(({ standing }) => standing.attempts > 0);
    const hasLongFailed = events.some(
      ({ event, timestamp }) => event === "failed" && Date.parse(timestamp) > lastSend && Date.parse(timestamp) < since
    );
    if (!(failing && hasLongFailed) && !await wereQueuedAt(since, due, queue, scene)) return ok;
    return {
      level: "alert",
      summary: `${name} has ${count(due.length, "due row")}, and has sent none for over ${formatDuration(allowed)}.`,
      evidence: [
        `Waiting: ${listed(due.map(({ id }) => id))}.`,
        ...failing ? [`${failing.id}: ${failing.standing.event?.reason}`] : []
      ],
      remedy: `See that the drain runs, and why it sends nothing: \`holdfast queue status ${shellWord(name)}\`.`
    };
  },
  async sabotage(settings, scene) {
    const { file, layout } = findQueue(scene.config, settings.queue);
    const wait = await allowedWait(settings, scene) + HOUR;
    const past = await withNeglectedRow(scene, file, layout);
    return {
      scene: past.with({ past, now: scene.now + wait }),
      how: `${file} gained a row and sent none for ${formatDuration(wait)}`
    };
  }
};
async function allowedWait({ queue, alert }, scene) {
  const { workflows } = scene.setting;
  const job = (await readEvents(await scene.store(), queue)).findLast(({ event }) => event === "claimed")?.job;
  const drainer = workflows.find(({ text }) => text.includes(`drain ${queue}`)) ?? workflowOf(workflows, job ?? "");
  return alert ?? usualSilence(drainer, scene.now);
}
async function wereQueuedAt(time, rows, queue, scene) {
  const earlier = await scene.earlier(time).catch(() => void 0);
  const file = await (earlier && queueItems(earlier, queue).catch(() => void 0));
  const ids = new Set(file?.items.map(({ id }) => id));
  return rows.some(({ id }) => ids.has(id));
}
export {
  queueStalled
};
