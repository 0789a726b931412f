import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
} from "./chunk-YYN72CH3.js";
import "./chunk-ZDYY4UF2.js";
import "./chunk-WBAYXHSY.js";
export {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
};
