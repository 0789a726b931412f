import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { inheritedEnv } from '../environment.js';
import { listed, log, messageOf, Problem } from '../messages/index.js';
import { filesWrittenBy, type ProcessTree, stopTree, tagged, waitForTree } from './descendants.js';

/** A file descriptor of this process, or a function that receives the output. */
type Outlet = number | ((chunk: Buffer) => void);

export interface Launch {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Zero passes on this process's standard input. */
  input?: string | Buffer | Readable | 0;
  /** Output that is sent to an outlet is left out of the result. */
  stdout?: Outlet;
  stderr?: Outlet;
  /** Starts the child in a new session. The whole session is stopped when the child ends or reaches a limit. */
  limits?: Limits;
  onSpawn?: (pid: number) => void;
}

interface Limits {
  timeoutMs: number;
  /** How long the child may go without printing anything. */
  idleMs?: number;
  /** The time between SIGTERM and SIGKILL. */
  graceMs?: number;
  signal?: AbortSignal;
  /** Stops only the process group. The helpers that git leaves running, such as a credential cache, should stay. */
  isGroupOnly?: boolean;
  /** Leaves daemons running. A command that runs for each row may reuse one, such as ssh's shared connection. */
  sparesDaemons?: boolean;
}

export interface Ended {
  /** The exit code, or, as in a shell, 128 plus the number of the fatal signal. */
  code: number;
  stopped?: 'timeout' | 'cancelled';
  /** Files that the command's background processes were still writing when they were stopped. */
  unfinished: string[];
  stdout: Buffer;
  stderr: string;
}

/** A shell exits without waiting for `>(sort)` or for commands started with `&`, so those get this long to end. */
const BACKGROUND_WAIT_MS = 10_000;
export const PIPE_DRAIN_MS = 1000;

export async function execute(command: string, args: readonly string[], launch: Launch = {}): Promise<Ended> {
  const { cwd, env = inheritedEnv(), input, limits } = launch;
  const tag = limits && !limits.isGroupOnly ? randomUUID() : undefined;
  const pipeUnlessInherited = (target?: Outlet) => (typeof target === 'number' ? target : 'pipe');
  const child = spawn(command, args, {
    cwd,
    env: tag ? tagged(env, tag) : env,
    detached: limits !== undefined,
    stdio: [
      input === undefined ? 'ignore' : input === 0 ? input : 'pipe',
      pipeUnlessInherited(launch.stdout),
      pipeUnlessInherited(launch.stderr),
    ],
  });
  if (child.pid === undefined) {
    const [error] = await once(child, 'error');
    throw cannotStart(command, error);
  }
  launch.onSpawn?.(child.pid);
  const watch = limits && enforce(limits, { pid: child.pid, tag, isGroupOnly: limits.isGroupOnly });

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
  const { stopped, unfinished = [] } = (await watch?.finish()) ?? {};
  // A process that could not be found or stopped may hold the pipes open for ever.
  await (watch ? Promise.race([closed, sleep(PIPE_DRAIN_MS, undefined, { ref: false })]) : closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return {
    code: code ?? 128 + constants.signals[signal],
    stopped,
    unfinished,
    stdout: Buffer.concat(captured.stdout),
    stderr: Buffer.concat(captured.stderr).toString(),
  };
}

export function cannotStart(command: string, error: unknown): Problem {
  return new Problem(`Could not start ${command} (${messageOf(error)}).`, 'Check that it is installed and on PATH.');
}

function enforce({ timeoutMs, idleMs, graceMs, signal, sparesDaemons }: Limits, tree: ProcessTree) {
  let stopped: Ended['stopped'];
  let stopping: Promise<void> | undefined;
  const stop = (why: Ended['stopped']): void => {
    stopped ??= why;
    stopping ??= stopTree(tree, graceMs);
  };
  const cancel = () => stop('cancelled');
  const deadline = setTimeout(stop, timeoutMs, 'timeout');
  const idle = idleMs === undefined ? undefined : setTimeout(stop, idleMs, 'timeout');
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  let hasEnded = false;
  return {
    sawOutput: () => stopping ?? (hasEnded || idle?.refresh()),
    async finish(): Promise<Pick<Ended, 'stopped' | 'unfinished'>> {
      hasEnded = true;
      clearTimeout(deadline);
      clearTimeout(idle);
      signal?.removeEventListener('abort', cancel);
      await stopping;
      const toStop = sparesDaemons ? { pid: tree.pid } : tree;
      const left = stopped ? [] : await waitForTree(toStop, tree.isGroupOnly ? 0 : BACKGROUND_WAIT_MS, signal);
      const unfinished = left.flatMap(filesWrittenBy);
      if (left.length > 0) await stopTree(toStop, graceMs, left);
      const names = listed([...new Set(left.map(({ name }) => name))]);
      if (left.length > 0 && !tree.isGroupOnly)
        log.warn(
          `The command left these processes running, so they were stopped: ${names}. End the command with \`wait\`, or make it stop them.`,
        );
      return { stopped, unfinished };
    },
  };
}
