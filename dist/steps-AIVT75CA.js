import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-A76UICC3.js";
import "./chunk-TZCSUMB5.js";
import "./chunk-JTAKH3SM.js";
import "./chunk-X5DCMJWF.js";
import "./chunk-DGMWL76S.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-QI6NJQKK.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-DO22KKNU.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-7DDGZQ2K.js";
import "./chunk-BXUXQZOL.js";
import "./chunk-6ACIG4MO.js";
import "./chunk-JAGTICDN.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-AX7X5WJE.js";
import "./chunk-CGBXHZYD.js";
import "./chunk-QXUEDXTB.js";
import "./chunk-SZWNBOB5.js";
import "./chunk-SFBE73WP.js";
import "./chunk-ZLORI7PJ.js";
import "./chunk-6ZOZK3XG.js";
import "./chunk-LLPRD5XN.js";
import "./chunk-IVDD35WW.js";
import "./chunk-U6LEMDMB.js";
import "./chunk-FFJHA5CN.js";
import "./chunk-NSSYPGMP.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-JQAUNY3S.js";
import "./chunk-EYJXQVCT.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-6HVGBNEU.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  runMainStep,
  runPostStep
};
