import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Problem } from '../messages/problem.js';

/** One of this process's own descriptors, or a function to receive the output. */
export type Outlet = 1 | 2 | ((chunk: Buffer) => void);

export interface Launch {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Zero is this process's own standard input. */
  input?: string | Buffer | Readable | 0;
  /** Where output goes instead of into the result. */
  stdout?: Outlet;
  stderr?: Outlet;
  /** Gives the child a process group of its own, all of which is stopped when it ends or a limit is reached. */
  limits?: Limits;
  onSpawn?: (pid: number) => void;
}

export interface Limits {
  timeoutMs: number;
  /** How long it may print nothing. */
  idleMs?: number;
  /** How long it has between SIGTERM and SIGKILL. */
  graceMs?: number;
  signal?: AbortSignal;
}

export interface Ended {
  /** As a shell reports it: 128 plus the number of a fatal signal. */
  code: number;
  stopped?: 'timeout' | 'cancelled';
  stdout: Buffer;
  stderr: string;
}

const DEFAULT_GRACE_MS = 2000;
const PIPE_DRAIN_MS = 1000;

export async function execute(command: string, args: readonly string[], launch: Launch = {}): Promise<Ended> {
  const { cwd, env, input, limits } = launch;
  const pipeUnlessInherited = (target?: Outlet) => (typeof target === 'number' ? target : 'pipe');
  const child = spawn(command, args, {
    cwd,
    env,
    detached: limits !== undefined,
    stdio: [
      input === undefined ? 'ignore' : input === 0 ? input : 'pipe',
      pipeUnlessInherited(launch.stdout),
      pipeUnlessInherited(launch.stderr),
    ],
  });
  if (child.pid === undefined) {
    const [error] = await once(child, 'error');
    throw new Problem(`Could not start ${command} (${messageOf(error)}).`, 'Check that it is installed and on PATH.');
  }
  launch.onSpawn?.(child.pid);
  const watch = limits && enforce(limits, child.pid);

  const captured = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  for (const name of ['stdout', 'stderr'] as const) {
    const target = launch[name];
    child[name]?.on('data', (chunk: Buffer) => {
      watch?.sawOutput();
      if (typeof target === 'function') target(chunk);
      else captured[name].push(chunk);
    });
  }
  // A child is free to exit without reading its input.
  const stdin = child.stdin?.on('error', () => {});
  if (stdin && input instanceof Readable) input.pipe(stdin);
  else stdin?.end(input);

  const closed = once(child, 'close');
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  const stopped = await watch?.finish();
  // A daemon that left the group may hold the pipes open for ever.
  await (watch ? Promise.race([closed, sleep(PIPE_DRAIN_MS, undefined, { ref: false })]) : closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return {
    code: code ?? 128 + constants.signals[signal],
    stopped,
    stdout: Buffer.concat(captured.stdout),
    stderr: Buffer.concat(captured.stderr).toString(),
  };
}

function enforce({ timeoutMs, idleMs, graceMs, signal }: Limits, pid: number) {
  let reason: Ended['stopped'];
  let stopping: Promise<void> | undefined;
  const stop = (why?: Ended['stopped']): Promise<void> => {
    reason ??= why;
    stopping ??= stopGroup(pid, graceMs);
    return stopping;
  };
  const cancel = () => stop('cancelled');
  const deadline = setTimeout(stop, timeoutMs, 'timeout');
  const idle = idleMs === undefined ? undefined : setTimeout(stop, idleMs, 'timeout');
  if (signal?.aborted) void cancel();
  signal?.addEventListener('abort', cancel);
  return {
    sawOutput: () => stopping ?? idle?.refresh(),
    async finish(): Promise<Ended['stopped']> {
      clearTimeout(deadline);
      clearTimeout(idle);
      signal?.removeEventListener('abort', cancel);
      await stop();
      return reason;
    },
  };
}

export async function stopGroup(pid: number, graceMs = DEFAULT_GRACE_MS): Promise<void> {
  if (!signalGroup(pid, 'SIGTERM')) return;
  const deadline = Date.now() + graceMs;
  while (Date.now() < deadline) {
    await sleep(20);
    if (!signalGroup(pid, 0)) return;
  }
  signalGroup(pid, 'SIGKILL');
}

/** False once the group is empty. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
