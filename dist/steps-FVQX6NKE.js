import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-SBZWZ3W2.js";
import "./chunk-T3FYF5QF.js";
import "./chunk-T5OTIFGT.js";
import "./chunk-GLKN5STR.js";
import "./chunk-V3DJVLYU.js";
import "./chunk-IPT7OP6R.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-R7RWF2YI.js";
import "./chunk-WSLXG6AO.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-I7RG26EM.js";
import "./chunk-5VSS7NL6.js";
import "./chunk-GKK4L4FL.js";
import "./chunk-7OY2SACK.js";
import "./chunk-6GVNG5LW.js";
import "./chunk-2R5A4VJ4.js";
import "./chunk-AUI2EKCO.js";
import "./chunk-CVERYKBX.js";
import "./chunk-2TNOOIYZ.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-2MXZU7CW.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EJ36ITFO.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-ACLRYPQN.js";
import "./chunk-N5YKXV37.js";
import "./chunk-EKDDDM2F.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-SL74V7W4.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-BNAUCOCJ.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-2DQW2AGT.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-FSIGYGWH.js";
import "./chunk-JCK675B2.js";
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
