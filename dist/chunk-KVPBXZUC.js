import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Problem,
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/process/execute.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
var DEFAULT_GRACE_MS = 2e3;
var PIPE_DRAIN_MS = 1e3;
async function execute(command, args, launch = {}) {
  const { cwd, env, input, limits } = launch;
  const pipeUnlessInherited = (target) => typeof target === "number" ? target : "pipe";
  const child = spawn(command, args, {
    cwd,
    env,
    detached: limits !== void 0,
    stdio: [
      input === void 0 ? "ignore" : input === 0 ? input : "pipe",
      pipeUnlessInherited(launch.stdout),
      pipeUnlessInherited(launch.stderr)
    ]
  });
  if (child.pid === void 0) {
    const [error] = await once(child, "error");
    throw new Problem(`Could not start ${command} (${messageOf(error)}).`, "Check that it is installed and on PATH.");
  }
  launch.onSpawn?.(child.pid);
  const watch = limits && enforce(limits, child.pid);
  const captured = { stdout: [], stderr: [] };
  for (const name of ["stdout", "stderr"]) {
    const target = launch[name];
    child[name]?.on("data", (chunk) => {
      watch?.sawOutput();
      if (typeof target === "function") target(chunk);
      else captured[name].push(chunk);
    });
  }
  const stdin = child.stdin?.on("error", () => {
  });
  if (stdin && input instanceof Readable) input.pipe(stdin);
  else stdin?.end(input);
  const closed = once(child, "close");
  const [code, signal] = await once(child, "exit");
  const stopped = await watch?.finish();
  await (watch ? Promise.race([closed, sleep(PIPE_DRAIN_MS, void 0, { ref: false })]) : closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return {
    code: code ?? 128 + constants.signals[signal],
    stopped,
    stdout: Buffer.concat(captured.stdout),
    stderr: Buffer.concat(captured.stderr).toString()
  };
}
function enforce({ timeoutMs, idleMs, graceMs, signal }, pid) {
  let reason;
  let stopping;
  const stop = (why) => {
    reason ??= why;
    stopping ??= stopGroup(pid, graceMs);
    return stopping;
  };
  const cancel = () => stop("cancelled");
  const deadline = setTimeout(stop, timeoutMs, "timeout");
  const idle = idleMs === void 0 ? void 0 : setTimeout(stop, idleMs, "timeout");
  if (signal?.aborted) void cancel();
  signal?.addEventListener("abort", cancel);
  return {
    sawOutput: () => stopping ?? idle?.refresh(),
    async finish() {
      clearTimeout(deadline);
      clearTimeout(idle);
      signal?.removeEventListener("abort", cancel);
      await stop();
      return reason;
    }
  };
}
async function stopGroup(pid, graceMs = DEFAULT_GRACE_MS) {
  if (!signalGroup(pid, "SIGTERM")) return;
  const deadline = Date.now() + graceMs;
  while (Date.now() < deadline) {
    await sleep(20);
    if (!signalGroup(pid, 0)) return;
  }
  signalGroup(pid, "SIGKILL");
}
function signalGroup(pid, signal) {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

export {
  execute,
  stopGroup
};
