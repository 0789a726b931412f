import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
} from "./chunk-AADAGVXC.js";
import "./chunk-I2SJ7YDP.js";
import "./chunk-5OB5FUJZ.js";
import "./chunk-JDHQMUWE.js";
import "./chunk-IXC4YC7B.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-JAKQN7DN.js";
import "./chunk-2MXZU7CW.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-FBBVGRUV.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-EKDDDM2F.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-5ABTDU6L.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  hasOnlyGrown,
  queueGrowth,
  queueLag,
  queueRows
};
