import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  once
} from "./chunk-KNC7ZI5G.js";
import "./chunk-NXSBDR66.js";
import {
  askCommand
} from "./chunk-U2ZRIUZE.js";
import {
  resolveCommand
} from "./chunk-ND5TDSBE.js";
import "./chunk-GPJPUAZN.js";
import "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-TBRNQNON.js";
import {
  ONCE
} from "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import {
  commandFromWords,
  inBash
} from "./chunk-CBSFMYKG.js";
import "./chunk-ZE2CX3KU.js";
import "./chunk-QRJLJ7PQ.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import "./chunk-BVUDVW3Z.js";
import {
  parseValue,
  timeLimit
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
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
