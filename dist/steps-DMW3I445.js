import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-6OGIXK6T.js";
import "./chunk-RXB4EJHB.js";
import "./chunk-RMWYCSIX.js";
import "./chunk-IC6ZFHWM.js";
import "./chunk-ZYFMV2EN.js";
import "./chunk-K5Y3IBJO.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-R7RWF2YI.js";
import "./chunk-WSLXG6AO.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-YPLC3D3D.js";
import "./chunk-T5Q6SFII.js";
import "./chunk-EQ5K5VLI.js";
import "./chunk-2BMJXUXV.js";
import "./chunk-6GVNG5LW.js";
import "./chunk-2R5A4VJ4.js";
import "./chunk-LOYIEDGS.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-2MXZU7CW.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-FBBVGRUV.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-ZTCUQ76V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-EKDDDM2F.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-M4M2WO53.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-2DQW2AGT.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RY5I5XM4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-5ABTDU6L.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  runMainStep,
  runPostStep
};
