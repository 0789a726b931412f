import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-HCFYJ3F3.js";
import {
  beginRun,
  conclude
} from "./chunk-IC52DXHI.js";
import {
  parseInputs,
  secretsAmong
} from "./chunk-BOTKRHAW.js";
import "./chunk-LXNVXQGT.js";
import "./chunk-WFRAFVOA.js";
import {
  refuseOutsideCi
} from "./chunk-O63LUAOG.js";
import {
  loadConfig
} from "./chunk-WG3FQEPS.js";
import "./chunk-RZWYQPEB.js";
import "./chunk-FKF5IR3Y.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-P5LEWHVP.js";
import "./chunk-M646HK27.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import {
  findRoot
} from "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EFFFBO4V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-YTZMN32O.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-OAGYCQED.js";
import {
  ambientToken,
  readContext
} from "./chunk-SSEMPTBO.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-GJJHVSX7.js";
import {
  addSecret
} from "./chunk-5XZXIUZ5.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/run.ts
async function run(words, options) {
  const fromEnvironment = {
    token: ambientToken(),
    "alert-webhook": process.env.HOLDFAST_ALERT_WEBHOOK,
    "heartbeat-url": process.env.HOLDFAST_HEARTBEAT_URL,
    "dry-run": String(readContext().dryRun)
  };
  const { inputs, mistakes } = parseInputs((input) => {
    const flag = options[input.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase())];
    return flag === void 0 ? fromEnvironment[input] : [flag].flat().join("\n");
  });
  const [mistake] = mistakes;
  if (mistake) throw new Misuse(mistake.what.replace(/^Input `(.*?)`/, "--$1"), mistake.remedy);
  for (const secret of [...secretsAmong(inputs), ...(options.secret ?? []).map(valueOfVariable)]) addSecret(secret);
  if (!inputs["dry-run"] && !readContext().inActions) {
    refuseOutsideCi(
      await loadConfig(findRoot(inputs["repository-path"]), findRoot(".")),
      inputs.job ?? words[0]
    );
  }
  survivePoliteSignals();
  const { result, ok } = await withScratchFolder(async (folder) => {
    const body = { argv: commandFromWords(words), stdout: options.json ? 2 : 1 };
    const request = { inputs, mistakes, body, folder };
    return conclude(request, beginRun(request));
  });
  if (options.json) printData(options, result, () => "");
  if (!ok) process.exitCode = result.stage === "setup" && result.exitCode === 2 ? 2 : 1;
}
function valueOfVariable(name) {
  const value = process.env[name];
  if (value) return value;
  throw new Misuse("A variable given to --secret is not set.", "Pass the variable's name, not its value.");
}
export {
  run
};
