import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-RAA6AXGF.js";
import {
  once
} from "./chunk-DEKEMWW3.js";
import "./chunk-QG7OJVIV.js";
import "./chunk-2LARB5MF.js";
import "./chunk-PQLRIJAM.js";
import {
  askCommand
} from "./chunk-B4JK77OS.js";
import "./chunk-O63LUAOG.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-TBRNQNON.js";
import "./chunk-OAZ6GPDL.js";
import "./chunk-D6WHZLRC.js";
import "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import {
  ONCE
} from "./chunk-YZC3ZFYJ.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-RZWYQPEB.js";
import "./chunk-FKF5IR3Y.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-P5LEWHVP.js";
import "./chunk-M646HK27.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  commandFromWords,
  inBash
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EFFFBO4V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import "./chunk-5XZXIUZ5.js";
import {
  parseValue,
  timeLimit
} from "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/once.ts
async function once2(key, words, { verify, timeout, onDoubt, branch }) {
  survivePoliteSignals();
  const {
    status,
    ran,
    output = "",
    reason = "its run ended without an outcome"
  } = await once({
    key,
    branch,
    onDoubt,
    timeoutMs: parseValue("--timeout", timeLimit, timeout),
    send: askCommand(commandFromWords(words), { relay: true }),
    verify: verify ? askCommand(inBash(verify)) : void 0
  });
  const as = (resolution) => `\`${resolveCommand(ONCE, key, resolution)}\``;
  switch (status) {
    case "sent":
      if (ran) return;
      log.info(`${key} was done before.`);
      process.stdout.write(output);
      return;
    case "claimed":
      return log.info(`Another run has claimed ${key}.`);
    case "skipped":
      return log.info(`Dry run: ${key} is skipped.`);
    case "pending":
      throw new Problem(`${key} did not happen: ${reason}.`, "The next run tries again.");
    case "rejected":
      throw new Problem(`${key} is rejected: ${reason}.`, `To try it again: ${as("pending")}.`);
    case "in-doubt":
      throw new Problem(
        `${key} is in doubt: ${reason}.`,
        `Look on the platform, then run ${as("sent")} or ${as("pending")}.`
      );
  }
}
export {
  once2 as once
};
