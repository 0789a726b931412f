import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep
} from "./chunk-PRPZKFCD.js";
import "./chunk-HLBGHP7M.js";
import "./chunk-THW6JYVU.js";
import "./chunk-4O3YZNSB.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-RM42ZPKP.js";
import "./chunk-L5O4M2J4.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-TYTVQ4VT.js";
import "./chunk-PNBKKW3I.js";
import "./chunk-WOCU3JVF.js";
import "./chunk-SOOJYDGM.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-7UIR3SC4.js";
import "./chunk-N5YKXV37.js";
import "./chunk-7WFSPHT2.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-R4WRTWT3.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-TLTYRX7U.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-JZKCDQTB.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-QPNHFKWB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/action/main.ts
await runMainStep();
