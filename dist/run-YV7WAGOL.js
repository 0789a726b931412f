import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-LWN66RVA.js";
import {
  beginRun,
  finishRun,
  parseInputs,
  reportRun,
  secretsAmong
} from "./chunk-AFEMLOKJ.js";
import "./chunk-MTJDDXGV.js";
import {
  loadConfig,
  refuseOutsideCi
} from "./chunk-NMLUMVQW.js";
import "./chunk-3VC3OAVT.js";
import "./chunk-AH2HBJLR.js";
import "./chunk-6H6XIFHR.js";
import "./chunk-4FVJ4JSZ.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RNL4L2I2.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-M7I6FAUJ.js";
import "./chunk-7COEDHKS.js";
import {
  ambientToken,
  findRoot,
  readContext
} from "./chunk-V5UIINB4.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-UF577YNA.js";
import "./chunk-DUCY54D6.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-FSIGYGWH.js";
import "./chunk-SL74V7W4.js";
import {
  addSecret
} from "./chunk-JCK675B2.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/run.ts
async function run(words, options) {
  const fromEnvironment = {
    token: ambientToken(),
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
    return reportRun(await finishRun(await beginRun({ inputs, mistakes, body, folder })));
  });
  if (options.json) printData(options, result, () => "");
  if (!ok) process.exitCode = 1;
}
function valueOfVariable(name) {
  const value = process.env[name];
  if (value) return value;
  throw new Misuse("A variable given to --secret is not set.", "Pass the variable's name, not its value.");
}
export {
  run
};
