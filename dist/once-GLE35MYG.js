import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-NJX76EHP.js";
import {
  once
} from "./chunk-H23DJDAA.js";
import "./chunk-I2J4WC5Z.js";
import "./chunk-UEFDF7MM.js";
import "./chunk-A3OXIP5G.js";
import {
  askCommand
} from "./chunk-JZTNWGSY.js";
import "./chunk-5WQYAXRE.js";
import "./chunk-WXLDD5HH.js";
import "./chunk-HRC75GMT.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-JAKQN7DN.js";
import "./chunk-IPYABSEF.js";
import "./chunk-YAJDDVJJ.js";
import "./chunk-I54O2Y5D.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-YQT7TFO2.js";
import "./chunk-UXKM4VFF.js";
import "./chunk-YRPAI36M.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-3XVCNPQY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-23RHTT2S.js";
import {
  commandFromWords,
  inBash
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import {
  ONCE
} from "./chunk-ZMPSOA5K.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-SZGN5GIE.js";
import "./chunk-N5YKXV37.js";
import "./chunk-FWUJI4SX.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-SGRMTJJM.js";
import "./chunk-SSEMPTBO.js";
import "./chunk-ZUZ35GUD.js";
import {
  log
} from "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import {
  parseValue,
  timeLimit
} from "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-5ABTDU6L.js";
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
