import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-VCPK6UQU.js";
import "./chunk-NBXZDXJZ.js";
import "./chunk-THW6JYVU.js";
import "./chunk-MUOUZVNE.js";
import "./chunk-QLXL2SKB.js";
import "./chunk-44526ZHH.js";
import "./chunk-MPRIPWO3.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-RLYVQUTQ.js";
import "./chunk-MFLNCL66.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-OOZZYMKX.js";
import "./chunk-XGN66NQ3.js";
import "./chunk-TYTVQ4VT.js";
import "./chunk-L6XWQB3S.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-PNBKKW3I.js";
import "./chunk-C32TPLLF.js";
import "./chunk-JBLFX3CM.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-S4XPJ4J5.js";
import "./chunk-WPUEOOAU.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-DUD3H7R4.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-7UIR3SC4.js";
import "./chunk-N5YKXV37.js";
import "./chunk-7WFSPHT2.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-R4WRTWT3.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-PMPDHEXR.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-JZKCDQTB.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-UOHJDNVH.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-QPNHFKWB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  runMainStep,
  runPostStep
};
