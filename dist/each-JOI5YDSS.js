import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withProgress
} from "./chunk-ITVBXTOY.js";
import {
  printData
} from "./chunk-TJMAMYON.js";
import {
  each
} from "./chunk-YXHH6A4C.js";
import {
  askCommand
} from "./chunk-PDSH3NDS.js";
import "./chunk-F7LJL4TB.js";
import "./chunk-JDHQMUWE.js";
import "./chunk-IXC4YC7B.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-JAKQN7DN.js";
import "./chunk-I7RG26EM.js";
import "./chunk-6GVNG5LW.js";
import "./chunk-2R5A4VJ4.js";
import "./chunk-AUI2EKCO.js";
import "./chunk-CVERYKBX.js";
import "./chunk-2TNOOIYZ.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-2MXZU7CW.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-NKOLJXD6.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-N5YKXV37.js";
import "./chunk-EKDDDM2F.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-SL74V7W4.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-2DQW2AGT.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-FSIGYGWH.js";
import "./chunk-JCK675B2.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-5ABTDU6L.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/each.ts
async function each2(file, words, options) {
  const request = {
    ...options,
    file,
    concurrency: parseValue("--concurrency", wholeNumber(1, 64), options.concurrency),
    timeoutMs: parseValue("--timeout", timeLimit, options.timeout),
    shard: parseValue("--shard", shard, options.shard),
    ask: askCommand(commandFromWords(words))
  };
  survivePoliteSignals();
  const coverage = await withProgress(file, (onProgress) => each({ ...request, onProgress }));
  printData(options, coverage, () => coverage.summary);
  if (!coverage.ok)
    throw new Problem(
      `Every row failed or the work was cut short, so ${options.out} is left as it was.`,
      "See the reasons above."
    );
}
export {
  each2 as each
};
