import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-MR3GPUIV.js";
import {
  beginRun,
  conclude
} from "./chunk-IUD4JT66.js";
import {
  parseInputs,
  secretsAmong
} from "./chunk-XQYVNMPO.js";
import "./chunk-CYEGGMF6.js";
import "./chunk-Y36Z7VS4.js";
import "./chunk-I5H7YFC5.js";
import "./chunk-QQHQRP6U.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-R7RWF2YI.js";
import "./chunk-WSLXG6AO.js";
import {
  refuseOutsideCi
} from "./chunk-5WQYAXRE.js";
import "./chunk-H3E4K5DA.js";
import "./chunk-IPYABSEF.js";
import "./chunk-YAJDDVJJ.js";
import "./chunk-I54O2Y5D.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-YQT7TFO2.js";
import {
  loadConfig
} from "./chunk-UXKM4VFF.js";
import "./chunk-YRPAI36M.js";
import {
  findRoot
} from "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-3XVCNPQY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-23RHTT2S.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-ZMPSOA5K.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-SZGN5GIE.js";
import "./chunk-N5YKXV37.js";
import "./chunk-FWUJI4SX.js";
import "./chunk-ITE2MTJR.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-M4M2WO53.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-SGRMTJJM.js";
import {
  ambientToken,
  readContext
} from "./chunk-SSEMPTBO.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-DARQPQCD.js";
import {
  addSecret
} from "./chunk-DLEHKNVW.js";
import "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RY5I5XM4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-5ABTDU6L.js";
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
