import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
} from "./chunk-TV3QFYP2.js";
import "./chunk-BJNAYTWV.js";
import "./chunk-TBRNQNON.js";
import "./chunk-TPUNV7OJ.js";
import "./chunk-3PDKITRC.js";
import "./chunk-MSFRVQZC.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-4VCPTZC6.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
};
