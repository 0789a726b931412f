import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  sumReports,
  tellRun
} from "./chunk-7UAZ3ZLQ.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import {
  mask
} from "./chunk-5XZXIUZ5.js";
import {
  name,
  parseValue
} from "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/notes.ts
var LONGEST_VALUE = 200;
function stage(text) {
  tell({ stage: parseValue("The stage", name, text) });
}
function report(pairs) {
  const reports = pairs.map((pair) => {
    const [key = "", text] = pair.split(/=(.*)/s);
    if (text === void 0)
      throw new Misuse(`${JSON.stringify(pair)} has no value.`, "Write NAME=VALUE, such as sent=3.");
    const value = mask(text.trim());
    const isCount = /^(0|[1-9]\d{0,14})$/.test(value);
    return { [parseValue("The name", name, key)]: isCount ? Number(value) : shortened(value, LONGEST_VALUE) };
  });
  tell({ report: sumReports(reports) });
}
function tell(note) {
  if (!tellRun(note)) log.warn("Not inside a Holdfast run, so this is not recorded.");
}
export {
  report,
  stage
};
