import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-LK5I43NS.js";
import "./chunk-WWGZCM6O.js";
import "./chunk-CL6O2Q32.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-UA74PKEG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-N5YKXV37.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-PMPDHEXR.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-JZKCDQTB.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-QPNHFKWB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
};
