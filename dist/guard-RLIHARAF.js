import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-O63LUAOG.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-N5YKXV37.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-5XZXIUZ5.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
};
