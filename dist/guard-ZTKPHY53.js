import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-NMLUMVQW.js";
import "./chunk-7COEDHKS.js";
import "./chunk-V5UIINB4.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-UF577YNA.js";
import "./chunk-DUCY54D6.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-SL74V7W4.js";
import "./chunk-JCK675B2.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
};
