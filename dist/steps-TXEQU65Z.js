import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-5U33BSXZ.js";
import "./chunk-IUD4JT66.js";
import "./chunk-XQYVNMPO.js";
import "./chunk-CYEGGMF6.js";
import "./chunk-Y36Z7VS4.js";
import "./chunk-I5H7YFC5.js";
import "./chunk-QQHQRP6U.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-R7RWF2YI.js";
import "./chunk-WSLXG6AO.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-H3E4K5DA.js";
import "./chunk-IPYABSEF.js";
import "./chunk-YAJDDVJJ.js";
import "./chunk-I54O2Y5D.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-YQT7TFO2.js";
import "./chunk-UXKM4VFF.js";
import "./chunk-YRPAI36M.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-3XVCNPQY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-23RHTT2S.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-ZMPSOA5K.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-SZGN5GIE.js";
import "./chunk-N5YKXV37.js";
import "./chunk-FWUJI4SX.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-M4M2WO53.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-SGRMTJJM.js";
import "./chunk-SSEMPTBO.js";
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
