import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  resolveCommand
} from "./chunk-UTKQENKI.js";
import {
  once
} from "./chunk-PORO47JG.js";
import {
  ONCE
} from "./chunk-CXYITY7X.js";
import "./chunk-B4V3IQIW.js";
import {
  askCommand
} from "./chunk-W4MA5AKS.js";
import "./chunk-ZJOZARZ6.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-NMLUMVQW.js";
import "./chunk-3VC3OAVT.js";
import "./chunk-AH2HBJLR.js";
import "./chunk-6H6XIFHR.js";
import "./chunk-4FVJ4JSZ.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RNL4L2I2.js";
import {
  commandFromWords,
  inBash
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
import {
  log
} from "./chunk-FSIGYGWH.js";
import "./chunk-SL74V7W4.js";
import "./chunk-JCK675B2.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-ZUZ35GUD.js";
import {
  parseValue,
  timeLimit
} from "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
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
