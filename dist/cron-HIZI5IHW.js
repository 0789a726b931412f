import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  longestGap,
  ticksBetween
} from "./chunk-6KRTWVS2.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  longestGap,
  ticksBetween
};
