import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  runMainStep
} from "./chunk-DAKGCWFN.js";
import "./chunk-QS6G34EK.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-RAPTAS7I.js";
import "./chunk-SK2FRTLD.js";
import "./chunk-DLOOKK5M.js";
import "./chunk-IMOXYW4V.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-2JDEOAD3.js";
import "./chunk-KJCU2FT7.js";
import "./chunk-NTMIQHKQ.js";
import "./chunk-PM24XYSB.js";
import "./chunk-NFFCOWFP.js";
import "./chunk-YSABOVEX.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-F3I7YJIL.js";
import "./chunk-3JTOHMQS.js";
import "./chunk-WBAYXHSY.js";

// src/action/main.ts
await runMainStep();
