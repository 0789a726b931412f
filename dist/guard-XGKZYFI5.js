import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-JQAUNY3S.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
};
