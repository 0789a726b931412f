import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  WORKFLOW_FOLDER
} from "./chunk-XKZTVAUU.js";

// src/setup/diagnosis.ts
var SILENCE = "A run that never starts executes nothing of Holdfast, so only `holdfast check` in another job, or an outside monitor, can notice.";
function placeOf({ file, lineOf }, path) {
  return { file: `${WORKFLOW_FOLDER}/${file}`, line: lineOf(...path) };
}

export {
  SILENCE,
  placeOf
};
