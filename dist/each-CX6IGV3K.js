import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withProgress
} from "./chunk-ITVBXTOY.js";
import {
  printData
} from "./chunk-LWN66RVA.js";
import {
  each
} from "./chunk-MOUQWTNT.js";
import "./chunk-R6CSIJZP.js";
import {
  askCommand
} from "./chunk-W4MA5AKS.js";
import "./chunk-ZJOZARZ6.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-NMLUMVQW.js";
import "./chunk-RNL4L2I2.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-M7I6FAUJ.js";
import "./chunk-7COEDHKS.js";
import "./chunk-V5UIINB4.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-UF577YNA.js";
import "./chunk-DUCY54D6.js";
import "./chunk-QXMZUQOC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-FSIGYGWH.js";
import "./chunk-SL74V7W4.js";
import "./chunk-JCK675B2.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-ZUZ35GUD.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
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
