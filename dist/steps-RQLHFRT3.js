import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-FZC5OJPQ.js";
import "./chunk-IC52DXHI.js";
import "./chunk-BOTKRHAW.js";
import "./chunk-LXNVXQGT.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-RZWYQPEB.js";
import "./chunk-FKF5IR3Y.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-P5LEWHVP.js";
import "./chunk-M646HK27.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EFFFBO4V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-YTZMN32O.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-GJJHVSX7.js";
import "./chunk-5XZXIUZ5.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  runMainStep,
  runPostStep
};
