import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Env } from './environment.js';

const TAG = 'RIG_PROCESS_TAG';
const PIPE_WAIT_MS = 5000;

export interface Launch {
  cwd: string;
  env: Env;
}

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** The exit code, or 128 plus the signal's number. */
  done: Promise<number>;
  killTree(): void;
}

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

/** Starts a world's processes, each with an inherited tag by which its orphans can be told from anyone else's. */
export class Processes {
  readonly #id = randomUUID();
  readonly #running = new Set<ChildProcessWithoutNullStreams>();
  #count = 0;
  #closed = false;

  start(command: string, args: string[], { cwd, env }: Launch): Started {
    if (this.#closed) throw new Error(`Cannot start ${command}: the world is closed.`);
    const tag = `${this.#id}/${++this.#count}/`;
    const child = spawn(command, args, { cwd, env: { ...env, [TAG]: tag } });
    this.#running.add(child);
    // A child is free to exit without reading its input.
    child.stdin.on('error', () => {});
    const done = new Promise<number>((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      child.once('error', reject);
      child.once('exit', () => {
        this.#running.delete(child);
        // An orphan can hold the pipes open for ever; GitHub's runner gives up after this long too.
        timer = setTimeout(() => {
          child.stdout.destroy();
          child.stderr.destroy();
        }, PIPE_WAIT_MS).unref();
      });
      child.once('close', (code, signal) => {
        clearTimeout(timer);
        resolve(code ?? 128 + (signal ? constants.signals[signal] : 0));
      });
    });
    return { child, done, killTree: () => killTrees(this.#running.has(child) ? [child] : [], tag) };
  }

  async run(command: string, args: string[], launch: Launch, input: string | Buffer = ''): Promise<Finished> {
    const { child, done } = this.start(command, args, launch);
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text;
      });
    }
    child.stdin.end(input);
    return { code: await done, ...output };
  }

  close(): void {
    this.#closed = true;
    if (this.#count > 0) killTrees([...this.#running], this.#id);
  }
}

function killTrees(roots: ChildProcessWithoutNullStreams[], tag: string): void {
  // Freezing everything first keeps a parent from reacting to its child's death, or from forking meanwhile.
  const frozen = new Set<number>();
  let found = roots.flatMap((root) => root.pid ?? []);
  do {
    for (const pid of found) {
      signal(pid, 'SIGSTOP');
      frozen.add(pid);
    }
    found = youngerProcesses()
      .filter(({ pid, parent }) => !frozen.has(pid) && (frozen.has(parent) || isTagged(pid, tag)))
      .map(({ pid }) => pid);
  } while (found.length > 0);
  for (const pid of frozen) signal(pid, 'SIGKILL');
}

function youngerProcesses() {
  if (!existsSync('/proc/self/stat')) return [];
  const ownStart = describe(process.pid).startedAt;
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => describe(Number(name)))
    .filter(({ startedAt }) => startedAt >= ownStart);
}

function describe(pid: number) {
  const stat = readProc(pid, 'stat');
  // The command name before these fields may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { pid, parent: Number(fields[1]), startedAt: Number(fields[19]) };
}

function isTagged(pid: number, tag: string): boolean {
  return readProc(pid, 'environ').includes(`${TAG}=${tag}`);
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // It has ended, or belongs to another user.
    return '';
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
