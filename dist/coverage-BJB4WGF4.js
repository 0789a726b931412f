import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withNeglectedRow
} from "./chunk-OK5KBV5M.js";
import "./chunk-QDPZXRWV.js";
import {
  isDue
} from "./chunk-SXRHJX6Q.js";
import {
  assertField,
  readItems
} from "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import {
  fieldText
} from "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-2NZZMZQS.js";
import {
  count,
  listed
} from "./chunk-BVUDVW3Z.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/checks/coverage.ts
var coverage = {
  async judge(settings, scene) {
    const { file, id, "covered-by": other, grace = 0 } = settings;
    const { items, malformed } = readItems(await scene.table(file, id), layoutOf(settings, scene));
    const table = await scene.table(other, settings["covered-id"] ?? id);
    const field = settings["covered-id"] ?? (table.rows.some(({ fields }) => fields && fieldText(fields, id)) ? id : "id");
    assertField(table, field);
    const covered = new Set(table.rows.map(({ fields }) => fields && fieldText(fields, field)));
    const expected = items.filter((item) => isDue(item, scene.now - grace));
    const missing = expected.flatMap((item) => covered.has(item.id) ? [] : item.id);
    const evidence = malformed.slice(0, 5).map(({ reason }) => `Not read: ${reason}.`);
    if (missing.length === 0) {
      return {
        level: evidence.length > 0 ? "warn" : "ok",
        summary: `${other} covers all ${count(expected.length, "due row")} of ${file}.`,
        evidence
      };
    }
    return {
      level: "alert",
      summary: `${other} lacks ${missing.length} of ${count(expected.length, "id")} in ${file}.`,
      evidence: [`Missing: ${listed(missing, 50)}.`, ...evidence],
      remedy: `Find why they are not collected, or take them out of ${file}.`
    };
  },
  async sabotage(settings, scene) {
    const { file, grace = 0 } = settings;
    return {
      scene: await withNeglectedRow(scene, file, layoutOf(settings, scene), scene.now - grace),
      how: `a row that nothing covers was added to ${file}`
    };
  }
};
function layoutOf(settings, { config }) {
  return { id: settings.id, notBefore: settings["not-before"], timezone: config.timezone };
}
export {
  coverage
};
