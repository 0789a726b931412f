import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  mask
} from "./chunk-OKERUC4M.js";

// src/messages/log.ts
function terminalSink(write = (line) => process.stderr.write(line)) {
  return {
    info: (text) => write(`${text}
`),
    notice: (text) => write(`${text}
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
var warnings = /* @__PURE__ */ new Set();
function takeWarnings() {
  const taken = [...warnings];
  warnings.clear();
  return taken;
}
function inert(text) {
  return mask(text).replace(/[^\P{Cc}\n\t]/gu, "\uFFFD").replace(/^(\s*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var log = {
  info: (text) => sink.info(inert(text)),
  notice: (text) => sink.notice(inert(text)),
  warn(text) {
    sink.warn(inert(text));
    warnings.add(text);
  },
  error: (text) => sink.error(inert(text))
};

export {
  terminalSink,
  logTo,
  takeWarnings,
  inert,
  log
};
