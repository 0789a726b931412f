import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-4HRL5BV7.js";
import {
  once
} from "./chunk-J376KKAB.js";
import "./chunk-VW3WFGUI.js";
import "./chunk-PLGZ4QOR.js";
import "./chunk-6UWKTU6Y.js";
import {
  askCommand
} from "./chunk-WCYTJVWD.js";
import "./chunk-NF532B3U.js";
import "./chunk-TBRNQNON.js";
import "./chunk-YXH5ORR7.js";
import "./chunk-FEFKZUZO.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-VX6ESTT3.js";
import "./chunk-XGN66NQ3.js";
import "./chunk-TYTVQ4VT.js";
import "./chunk-L6XWQB3S.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-PNBKKW3I.js";
import "./chunk-C32TPLLF.js";
import "./chunk-JBLFX3CM.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-S4XPJ4J5.js";
import "./chunk-WPUEOOAU.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-7LZXO2LY.js";
import {
  commandFromWords,
  inBash
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import {
  ONCE
} from "./chunk-DUD3H7R4.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-7UIR3SC4.js";
import "./chunk-N5YKXV37.js";
import "./chunk-7WFSPHT2.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-PMPDHEXR.js";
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
