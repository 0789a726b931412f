import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  joinSession,
  tellRun
} from "./chunk-JQAUNY3S.js";
import {
  markdown
} from "./chunk-EYJXQVCT.js";
import {
  logTo,
  terminalSink
} from "./chunk-LAN32BFL.js";
import {
  readContext
} from "./chunk-PUE6DWKG.js";

// src/state/warnings.ts
import { appendFileSync } from "node:fs";
function relayWarnings() {
  const isInRun = joinSession() !== void 0;
  if (!isInRun && !readContext().inActions) return;
  const terminal = terminalSink();
  const warn = (warning) => {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (isInRun) terminal.warn(warning);
    else terminal.info(`::warning::${warning.replace(/[%\r\n]/g, encodeURIComponent)}`);
    try {
      if (isInRun) tellRun({ warning });
      else if (summary) appendFileSync(summary, `
\u26A0\uFE0F ${markdown(warning)}
`);
    } catch {
    }
  };
  logTo({ ...terminal, warn });
}

export {
  relayWarnings
};
