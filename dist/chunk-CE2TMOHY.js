import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withNeglectedRow
} from "./chunk-OK5KBV5M.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  readEvents
} from "./chunk-2XFCSGWQ.js";
import {
  isDue,
  withStandings
} from "./chunk-SXRHJX6Q.js";
import {
  readItems
} from "./chunk-DUVRFDT4.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import {
  count,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  HOUR,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/health/checks/queue.ts
var GROWTH_SAMPLES = 6;
var readings = /* @__PURE__ */ new WeakMap();
function queueItems(scene, { name, file, id, layout }) {
  const read = readings.get(scene) ?? /* @__PURE__ */ new Map();
  const items = read.get(name) ?? scene.table(file, id).then((table) => readItems(table, layout));
  readings.set(scene, read.set(name, items));
  return items;
}
async function queueRows(scene, queue) {
  const { items } = await queueItems(scene, queue);
  const history = new History(await readEvents(await scene.store(), queue.name), queue["max-attempts"]);
  return withStandings(items, history, scene.now);
}
function backlogOf(rows, now) {
  return rows.filter((row) => row.standing.status === "pending" && isDue(row, now));
}
var queueLag = {
  async judge({ queue: name, warn, alert }, scene) {
    const queue = findQueue(scene.config, name);
    if (!queue["not-before"])
      throw new Misuse(
        `Queue ${name} has no \`not-before\` to measure lag from.`,
        "Name that field, or use queue-growth."
      );
    const rows = await queueRows(scene, queue);
    const due = backlogOf(rows, scene.now).sort(
      (one, other) => (one.notBefore ?? scene.now) - (other.notBefore ?? scene.now)
    );
    const [oldest] = due;
    if (!oldest) return { level: "ok", summary: `No row of ${name} is waiting past its time.` };
    const lag = scene.now - (oldest.notBefore ?? scene.now);
    const waiting = rows.filter(({ standing }) => standing.status === "pending").length;
    return {
      level: lag > alert ? "alert" : lag > warn ? "warn" : "ok",
      summary: `The oldest due row of ${name} is ${formatDuration(lag)} late.`,
      evidence: [`That row is ${oldest.id}.`, `${due.length} of ${count(waiting, "waiting row")} are due.`],
      remedy: `See that the drain runs and that its limits keep up. \`holdfast queue realign ${shellWord(name)}\` moves rows to slots that they can make.`
    };
  },
  async sabotage({ queue, alert }, scene) {
    const { file, layout } = findQueue(scene.config, queue);
    const how = `a row ${formatDuration(alert + HOUR)} late was added to ${file}`;
    return { scene: await withNeglectedRow(scene, file, layout, scene.now - alert - HOUR), how };
  }
};
var queueGrowth = {
  async judge({ queue: name, window }, scene) {
    const queue = findQueue(scene.config, name);
    const sizeIn = async (moment) => backlogOf(await queueRows(moment, queue), moment.now).length;
    const present = await sizeIn(scene);
    const sizes = [];
    for (let step = GROWTH_SAMPLES; step > 0; step--) {
      const moment = await scene.earlier(scene.now - window * step / GROWTH_SAMPLES);
      if (!moment || !await moment.read(queue.file))
        return { level: "ok", summary: `Queue ${name} is younger than ${formatDuration(window)}.` };
      sizes.push(await sizeIn(moment));
    }
    sizes.push(present);
    const isGrowing = hasOnlyGrown(sizes);
    return {
      level: isGrowing ? "alert" : "ok",
      summary: `The backlog of ${name} ${isGrowing ? "has only grown," : "went"} from ${sizes[0]} to ${present} in ${formatDuration(window)}.`,
      evidence: [`Due rows, oldest first: ${sizes.join(", ")}.`],
      remedy: `See \`holdfast queue status ${shellWord(name)}\`. Raise the queue's limits, or add fewer rows.`
    };
  },
  async sabotage({ queue, window }, scene) {
    const { file, layout } = findQueue(scene.config, queue);
    const past = await withNeglectedRow(scene, file, layout, scene.now - window);
    const grown = await withNeglectedRow(past, file, layout, scene.now);
    return { scene: grown.with({ past }), how: `${file} gained rows and sent none for ${formatDuration(window)}` };
  }
};
function hasOnlyGrown(sizes) {
  const steps = sizes.slice(1).map((size, index) => size - sizes[index]);
  return steps.every((step) => step >= 0) && steps.filter((step) => step > 0).length >= (sizes[0] ? 1 : 2);
}

export {
  queueItems,
  queueRows,
  queueLag,
  queueGrowth,
  hasOnlyGrown
};
