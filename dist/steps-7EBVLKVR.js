import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep,
  runPostStep
} from "./chunk-36CUSKT6.js";
import "./chunk-AFEMLOKJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-3VC3OAVT.js";
import "./chunk-AH2HBJLR.js";
import "./chunk-6H6XIFHR.js";
import "./chunk-4FVJ4JSZ.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RNL4L2I2.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-M7I6FAUJ.js";
import "./chunk-7COEDHKS.js";
import "./chunk-V5UIINB4.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-UF577YNA.js";
import "./chunk-DUCY54D6.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-FSIGYGWH.js";
import "./chunk-SL74V7W4.js";
import "./chunk-JCK675B2.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";
export {
  runMainStep,
  runPostStep
};
