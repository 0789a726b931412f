import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-HC4XWBSF.js";
import {
  once
} from "./chunk-BEBNENRG.js";
import "./chunk-NR4ZZ2VW.js";
import "./chunk-ERUP4L5I.js";
import "./chunk-VWMHJDUD.js";
import {
  askCommand
} from "./chunk-WCYTJVWD.js";
import "./chunk-4BH74LME.js";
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
} from "./chunk-4VCPTZC6.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-LNMUFVR2.js";
import "./chunk-BJMEIS22.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-2XYKAUGH.js";
import "./chunk-M646HK27.js";
import "./chunk-2ETVUNXD.js";
import "./chunk-XPATT2G7.js";
import "./chunk-Z6UADQYE.js";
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
import "./chunk-JTEJRPDC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-QQTUTRD4.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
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
