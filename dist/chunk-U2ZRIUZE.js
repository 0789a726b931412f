import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  execute
} from "./chunk-JNETRJAP.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";

// src/effects/answer.ts
var MAX_OUTPUT_BYTES = 2 ** 20;
var MAX_COMPLAINT_LENGTH = 16 * 1024;
var MEANINGS = { 0: "yes", 65: "no", 75: "later" };
function askCommand([program, ...args], { cwd, relay } = {}) {
  return async ({ key, row, timeoutMs }) => {
    const stdout = [];
    let printed = 0;
    const stderr = [];
    let complained = 0;
    const { code, stopped } = await execute(program, args, {
      cwd,
      env: { ...process.env, HOLDFAST_KEY: key },
      input: row === void 0 ? relay && !process.stdin.isTTY ? 0 : void 0 : `${row}
`,
      stdout(chunk) {
        if (relay) process.stdout.write(chunk);
        if (printed < MAX_OUTPUT_BYTES) stdout.push(chunk);
        printed += chunk.length;
      },
      stderr(chunk) {
        if (relay) process.stderr.write(chunk);
        stderr.push(chunk);
        complained += chunk.length;
        while (complained > MAX_OUTPUT_BYTES) complained -= stderr.shift().length;
      },
      limits: { timeoutMs, signal: interruption, sparesDaemons: true }
    });
    const output = Buffer.concat(stdout).toString();
    const complaint = mask(Buffer.concat(stderr).toString()).trim().slice(-MAX_COMPLAINT_LENGTH);
    if (complaint && !relay) log.info(complaint);
    const ending = stopped === "timeout" ? `no answer in ${formatDuration(timeoutMs)}` : stopped ?? `exit ${code}`;
    const lastWords = shortened(
      mask(complaint || output.trim()).split("\n").at(-1) ?? "",
      300
    );
    return {
      says: !stopped && MEANINGS[code] || "nothing",
      output,
      overflowed: printed > MAX_OUTPUT_BYTES,
      reason: lastWords ? `${ending}: ${lastWords}` : ending
    };
  };
}

export {
  MAX_OUTPUT_BYTES,
  askCommand
};
