import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/process/interruption.ts
import { setMaxListeners } from "node:events";
var controller = new AbortController();
setMaxListeners(0, controller.signal);
var interruption = controller.signal;
function survivePoliteSignals() {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
}
function exitSoon() {
  setTimeout(() => process.exit(), 2e3).unref();
}

export {
  interruption,
  survivePoliteSignals,
  exitSoon
};
