import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
} from "./chunk-ULJHF5D5.js";
import "./chunk-E33LS3ZI.js";
import "./chunk-TBRNQNON.js";
import "./chunk-NBI5P7JR.js";
import "./chunk-JR7JAXRO.js";
import "./chunk-GJLRAH4Q.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-FEFKZUZO.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-DUD3H7R4.js";
import "./chunk-VX6ESTT3.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-7WFSPHT2.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-QPNHFKWB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
};
