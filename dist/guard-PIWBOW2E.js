import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-5WQYAXRE.js";
import "./chunk-UXKM4VFF.js";
import "./chunk-YRPAI36M.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-N5YKXV37.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-SGRMTJJM.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-5ABTDU6L.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
};
