import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  require_undici
} from "./chunk-4PFIN6H4.js";
import "./chunk-WBAYXHSY.js";
export default require_undici();
