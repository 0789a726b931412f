import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  mask
} from "./chunk-5XZXIUZ5.js";

// src/messages/log.ts
function terminalSink(write = (line) => process.stderr.write(line)) {
  return {
    info: (text) => write(`${text}
`),
    warn: (text) => write(`warning: ${text}
`),
    error: (text) => write(`error: ${text}
`)
  };
}
var sink = terminalSink();
function logTo(destination) {
  sink = destination;
}
function inert(text) {
  return mask(text).replace(/[^\P{Cc}\n\t]/gu, "\uFFFD").replace(/^(\s*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var log = {
  info: (text) => sink.info(inert(text)),
  warn: (text) => sink.warn(inert(text)),
  error: (text) => sink.error(inert(text))
};

export {
  terminalSink,
  logTo,
  inert,
  log
};
