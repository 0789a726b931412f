import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withProgress
} from "./chunk-RI4NENYZ.js";
import {
  printData
} from "./chunk-Z3CWITNI.js";
import "./chunk-NVQZBFYU.js";
import {
  each
} from "./chunk-J32LI2LJ.js";
import {
  askCommand
} from "./chunk-U2ZRIUZE.js";
import "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-SXRHJX6Q.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YUXQ3MKV.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-JQAUNY3S.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import "./chunk-BVUDVW3Z.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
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
