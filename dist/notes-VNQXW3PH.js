import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  sumReports,
  tellRun
} from "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  name,
  parseValue
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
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
