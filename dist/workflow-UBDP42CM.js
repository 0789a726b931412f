import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  holdfastCalls,
  isHoldfast,
  parseWorkflow
} from "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  holdfastCalls,
  isHoldfast,
  parseWorkflow
};
