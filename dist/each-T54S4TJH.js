import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withProgress
} from "./chunk-5VY6WSG4.js";
import {
  printData
} from "./chunk-HCFYJ3F3.js";
import {
  each
} from "./chunk-N5T25JI3.js";
import "./chunk-557TLBXZ.js";
import {
  askCommand
} from "./chunk-B4JK77OS.js";
import "./chunk-O63LUAOG.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-OAZ6GPDL.js";
import "./chunk-KPYENV5L.js";
import "./chunk-D6WHZLRC.js";
import "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-M646HK27.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-GJJHVSX7.js";
import "./chunk-5XZXIUZ5.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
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
