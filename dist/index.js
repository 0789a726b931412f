import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep
} from "./chunk-HFQXQRUE.js";
import "./chunk-Q4DNCWWZ.js";
import "./chunk-BOTKRHAW.js";
import "./chunk-WIPN33GQ.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-LNMUFVR2.js";
import "./chunk-BJMEIS22.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-2XYKAUGH.js";
import "./chunk-M646HK27.js";
import "./chunk-2ETVUNXD.js";
import "./chunk-XPATT2G7.js";
import "./chunk-Z6UADQYE.js";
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
import "./chunk-JTEJRPDC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-AZ44KKDH.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-QQTUTRD4.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/action/main.ts
await runMainStep();
