import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-BKKNVW3W.js";
import {
  beginRun,
  finishRun,
  parseInputs,
  reportRun,
  secretsAmong
} from "./chunk-QS6G34EK.js";
import {
  commandFromWords
} from "./chunk-CBSFMYKG.js";
import "./chunk-RAPTAS7I.js";
import "./chunk-SK2FRTLD.js";
import {
  ambientToken
} from "./chunk-DLOOKK5M.js";
import "./chunk-IMOXYW4V.js";
import {
  survivePoliteSignals
} from "./chunk-3AQVT6WJ.js";
import "./chunk-2JDEOAD3.js";
import {
  addSecret
} from "./chunk-KJCU2FT7.js";
import "./chunk-PM24XYSB.js";
import "./chunk-NFFCOWFP.js";
import "./chunk-YSABOVEX.js";
import {
  withScratchFolder
} from "./chunk-QXMZUQOC.js";
import "./chunk-ZUZ35GUD.js";
import "./chunk-F3I7YJIL.js";
import {
  Misuse
} from "./chunk-3JTOHMQS.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/run.ts
async function run(words, options) {
  const fromEnvironment = { token: ambientToken() };
  const { inputs, mistakes } = parseInputs((input) => {
    const flag = options[input.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase())];
    return flag === void 0 ? fromEnvironment[input] : [flag].flat().join("\n");
  });
  const [mistake] = mistakes;
  if (mistake) throw new Misuse(mistake.what.replace(/^Input `(.*?)`/, "--$1"), mistake.remedy);
  for (const secret of [...secretsAmong(inputs), ...(options.secret ?? []).map(valueOfVariable)]) addSecret(secret);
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
