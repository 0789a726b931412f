import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  hasOnlyGrown,
  queueGrowth,
  queueItems,
  queueLag,
  queueRows
} from "./chunk-CE2TMOHY.js";
import "./chunk-OK5KBV5M.js";
import "./chunk-TBRNQNON.js";
import "./chunk-2XFCSGWQ.js";
import "./chunk-SXRHJX6Q.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-OKERUC4M.js";
import "./chunk-2NZZMZQS.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  hasOnlyGrown,
  queueGrowth,
  queueItems,
  queueLag,
  queueRows
};
