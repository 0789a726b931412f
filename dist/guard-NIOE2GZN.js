import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  guard,
  loadCurrentConfig,
  openGuardedVenue,
  openVenue,
  refuseOutsideCi
} from "./chunk-MA5RIPZL.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-AX7X5WJE.js";
import "./chunk-CGBXHZYD.js";
import "./chunk-QXUEDXTB.js";
import "./chunk-SZWNBOB5.js";
import "./chunk-SFBE73WP.js";
import "./chunk-6ZOZK3XG.js";
import "./chunk-LLPRD5XN.js";
import "./chunk-IVDD35WW.js";
import "./chunk-NSSYPGMP.js";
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
