import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-IC4LRI3D.js";
import {
  once
} from "./chunk-GWZ3E324.js";
import "./chunk-7DGX3JRK.js";
import "./chunk-MCWEQ7CU.js";
import "./chunk-EVP5FHHI.js";
import {
  askCommand
} from "./chunk-WCYTJVWD.js";
import "./chunk-HLJNVBJP.js";
import "./chunk-HZIJA5QP.js";
import "./chunk-TBRNQNON.js";
import "./chunk-3PDKITRC.js";
import "./chunk-MSFRVQZC.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import {
  ONCE
} from "./chunk-4VCPTZC6.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-BXV6WUWA.js";
import "./chunk-F6MVK4FU.js";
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
