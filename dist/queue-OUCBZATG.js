import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
} from "./chunk-VDHNQGOE.js";
import "./chunk-636QM6BK.js";
import "./chunk-TBRNQNON.js";
import "./chunk-KPYENV5L.js";
import "./chunk-D6WHZLRC.js";
import "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YZC3ZFYJ.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-5XZXIUZ5.js";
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
