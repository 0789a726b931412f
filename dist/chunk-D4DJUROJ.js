import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/records/row-format.ts
import { extname } from "node:path";
var BY_EXTENSION = {
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".jl": "jsonl",
  ".csv": "csv",
  ".tsv": "tsv"
};
function rowFormatOf(path) {
  return BY_EXTENSION[extname(path).toLowerCase()];
}
function isJsonPath(path) {
  return extname(path).toLowerCase() === ".json";
}

export {
  rowFormatOf,
  isJsonPath
};
