import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-WABA4TSK.js";
import {
  once
} from "./chunk-KVORHON5.js";
import "./chunk-B5LWMLI5.js";
import "./chunk-PQNSVUVV.js";
import "./chunk-WUR6HD2F.js";
import {
  askCommand
} from "./chunk-WCYTJVWD.js";
import "./chunk-TZA6TRME.js";
import "./chunk-AI3MXSW4.js";
import "./chunk-TBRNQNON.js";
import "./chunk-JR7JAXRO.js";
import "./chunk-GJLRAH4Q.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-FEFKZUZO.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import {
  ONCE
} from "./chunk-DUD3H7R4.js";
import "./chunk-VX6ESTT3.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-RM42ZPKP.js";
import "./chunk-L5O4M2J4.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-TYTVQ4VT.js";
import "./chunk-PNBKKW3I.js";
import "./chunk-WOCU3JVF.js";
import "./chunk-SOOJYDGM.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import {
  commandFromWords,
  inBash
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-7UIR3SC4.js";
import "./chunk-N5YKXV37.js";
import "./chunk-7WFSPHT2.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-TLTYRX7U.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import {
  parseValue,
  timeLimit
} from "./chunk-JZKCDQTB.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-QPNHFKWB.js";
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
