import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  listed
} from "./chunk-BVUDVW3Z.js";
import {
  Problem,
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/process/descendants.ts
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var TAGS = "HOLDFAST_PROCESS_TAGS";
var POLL_MS = 25;
var DEFAULT_GRACE_MS = 2e3;
function tagged(env, tag) {
  return { ...env, [TAGS]: `${env[TAGS] ?? ""}${tag} ` };
}
function tagChildren(tag) {
  process.env[TAGS] = tagged(process.env, tag)[TAGS];
}
async function waitForTree(tree, ms, signal) {
  const deadline = performance.now() + ms;
  let left = membersOf(tree);
  while (left.length > 0 && performance.now() < deadline && !signal?.aborted) {
    await sleep(4 * POLL_MS);
    left = membersOf(tree, left);
  }
  return left;
}
async function stopTree(tree, graceMs = DEFAULT_GRACE_MS, known = []) {
  let left = membersOf(tree, known);
  for (const { pid } of left) send(pid, "SIGTERM");
  const killAt = performance.now() + graceMs;
  while (left.length > 0 && performance.now() < killAt + 10 * POLL_MS) {
    await sleep(POLL_MS);
    left = membersOf(tree, left);
    if (performance.now() >= killAt) for (const { pid } of left) send(pid, "SIGKILL");
  }
}
function filesWrittenBy({ pid }) {
  const isWritable = (descriptor) => /^flags:\s*\d*[12]$/m.test(read(pid, `fdinfo/${descriptor}`));
  const descriptors = unlessGone(() => readdirSync(`/proc/${pid}/fd`), []).filter(isWritable);
  return descriptors.flatMap((descriptor) => unlessGone(() => [readlinkSync(`/proc/${pid}/fd/${descriptor}`)], []));
}
function ownIdentity() {
  return `${process.pid}-${describe(process.pid)?.startedAt ?? 0}`;
}
function isAlive(identity) {
  const [pid = 0, startedAt] = identity.split("-").map(Number);
  return pid > 0 && (startedAt ? describe(pid)?.startedAt === startedAt : send(pid, 0));
}
async function kill(identity) {
  while (isAlive(identity) && send(Number.parseInt(identity, 10), "SIGKILL")) await sleep(POLL_MS);
}
function membersOf({ pid, tag, isGroupOnly }, known = []) {
  if (isGroupOnly || !existsSync("/proc/self/stat"))
    return pid && send(-pid, 0) ? [{ pid: -pid, name: "its processes" }] : [];
  const all = readdirSync("/proc").flatMap((entry) => /^\d+$/.test(entry) && describe(Number(entry)) || []);
  const isMember = (candidate) => candidate.session === pid || known.some((member) => member.pid === candidate.pid && member.startedAt === candidate.startedAt) || Boolean(
    tag && new RegExp(`(?:^|\0)${TAGS}=([^\0]*)`).exec(read(candidate.pid, "environ"))?.[1]?.includes(`${tag} `)
  );
  const members = new Set(all.filter((candidate) => candidate.pid !== process.pid && isMember(candidate)));
  for (const member of members) for (const child of all) if (child.parent === member.pid) members.add(child);
  return [...members];
}
function describe(pid) {
  const [, name = "", rest = ""] = /\((.*)\) (.*)/s.exec(read(pid, "stat")) ?? [];
  const fields = rest.split(" ");
  if (!rest || /[ZX]/.test(fields[0])) return void 0;
  return { pid, name, parent: Number(fields[1]), session: Number(fields[3]), startedAt: Number(fields[19]) };
}
function read(pid, file) {
  return unlessGone(() => readFileSync(`/proc/${pid}/${file}`, "utf8"), "");
}
function send(pid, signal) {
  return unlessGone(() => process.kill(pid, signal), false);
}
function unlessGone(look, otherwise) {
  try {
    return look();
  } catch {
    return otherwise;
  }
}

// src/process/execute.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:os";
import { Readable } from "node:stream";
import { setTimeout as sleep2 } from "node:timers/promises";
var BACKGROUND_WAIT_MS = 1e4;
var PIPE_DRAIN_MS = 1e3;
async function execute(command, args, launch = {}) {
  const { cwd, env = process.env, input, limits } = launch;
  const tag = limits && !limits.isGroupOnly ? randomUUID() : void 0;
  const pipeUnlessInherited = (target) => typeof target === "number" ? target : "pipe";
  const child = spawn(command, args, {
    cwd,
    env: tag ? tagged(env, tag) : env,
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
  const watch = limits && enforce(limits, { pid: child.pid, tag, isGroupOnly: limits.isGroupOnly });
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
  const { stopped, unfinished = [] } = await watch?.finish() ?? {};
  await (watch ? Promise.race([closed, sleep2(PIPE_DRAIN_MS, void 0, { ref: false })]) : closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return {
    code: code ?? 128 + constants.signals[signal],
    stopped,
    unfinished,
    stdout: Buffer.concat(captured.stdout),
    stderr: Buffer.concat(captured.stderr).toString()
  };
}
function enforce({ timeoutMs, idleMs, graceMs, signal, sparesDaemons }, tree) {
  let stopped;
  let stopping;
  const stop = (why) => {
    stopped ??= why;
    stopping ??= stopTree(tree, graceMs);
  };
  const cancel = () => stop("cancelled");
  const deadline = setTimeout(stop, timeoutMs, "timeout");
  const idle = idleMs === void 0 ? void 0 : setTimeout(stop, idleMs, "timeout");
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  let hasEnded = false;
  return {
    sawOutput: () => stopping ?? (hasEnded || idle?.refresh()),
    async finish() {
      hasEnded = true;
      clearTimeout(deadline);
      clearTimeout(idle);
      signal?.removeEventListener("abort", cancel);
      await stopping;
      const rest = sparesDaemons ? { pid: tree.pid } : tree;
      const left = stopped ? [] : await waitForTree(rest, tree.isGroupOnly ? 0 : BACKGROUND_WAIT_MS, signal);
      const unfinished = left.flatMap(filesWrittenBy);
      if (left.length > 0) await stopTree(rest, graceMs, left);
      if (left.length > 0 && !tree.isGroupOnly) warnOf(left);
      return { stopped, unfinished };
    }
  };
}
function warnOf(stopped) {
  const names = listed([...new Set(stopped.map(({ name }) => name))]);
  log.warn(`Left running by the command, and stopped: ${names}. End it with \`wait\`, or stop them yourself.`);
}

export {
  tagChildren,
  stopTree,
  ownIdentity,
  isAlive,
  kill,
  execute
};
