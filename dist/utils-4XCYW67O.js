import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
} from "./chunk-QDMOXCTU.js";
import "./chunk-UM4A5REE.js";
import "./chunk-WBAYXHSY.js";
export {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
};
