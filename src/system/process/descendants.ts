import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setVariable } from '../environment.js';

/** Children inherit this variable, so a process can be found even after it leaves its parent's group and session. */
const TAGS = 'HOLDFAST_PROCESS_TAGS';
const POLL_MS = 25;
const DEFAULT_GRACE_MS = 2000;

/** A command and every process that it started. Without Linux's /proc, only its process group can be found. */
export interface ProcessTree {
  pid?: number;
  /** Without a tag, a process that has left the command's session does not count as part of the tree. */
  tag?: string;
  isGroupOnly?: boolean;
}

export interface Running {
  /** Negative for a whole process group. */
  pid: number;
  name: string;
  parent?: number;
  session?: number;
  startedAt?: number;
}

export function tagged(env: NodeJS.ProcessEnv, tag: string): NodeJS.ProcessEnv {
  return { ...env, [TAGS]: `${env[TAGS] ?? ''}${tag} ` };
}

/** Tags every process started from now on, so that another process can stop them all if this process is killed. */
export function tagChildren(tag: string): void {
  setVariable(TAGS, (tags = '') => `${tags}${tag} `);
}

/** Returns the processes that are still running when the time is up. */
export async function waitForTree(tree: ProcessTree, ms: number, signal?: AbortSignal): Promise<Running[]> {
  const deadline = performance.now() + ms;
  let left = membersOf(tree);
  while (left.length > 0 && performance.now() < deadline && !signal?.aborted) {
    await sleep(4 * POLL_MS);
    left = membersOf(tree, left);
  }
  return left;
}

export async function stopTree(tree: ProcessTree, graceMs = DEFAULT_GRACE_MS, known: Running[] = []): Promise<void> {
  let left = membersOf(tree, known);
  for (const { pid } of left) send(pid, 'SIGTERM');
  const killAt = performance.now() + graceMs;
  // The wait is bounded: a killed process can linger in the kernel, and a group includes unreaped zombies.
  while (left.length > 0 && performance.now() < killAt + 10 * POLL_MS) {
    await sleep(POLL_MS);
    left = membersOf(tree, left);
    if (performance.now() >= killAt) for (const { pid } of left) send(pid, 'SIGKILL');
  }
}

export function filesWrittenBy({ pid }: Running): string[] {
  const isWritable = (descriptor: string) => /^flags:\s*\d*[12]$/m.test(read(pid, `fdinfo/${descriptor}`));
  const descriptors = unlessGone(() => readdirSync(`/proc/${pid}/fd`), []).filter(isWritable);
  return descriptors.flatMap((descriptor) => unlessGone(() => [readlinkSync(`/proc/${pid}/fd/${descriptor}`)], []));
}

/** Includes the start time, because a pid alone is reused, especially after a reboot. */
export function ownProcessId(): string {
  return `${process.pid}-${describe(process.pid)?.startedAt ?? 0}`;
}

export function isAlive(identity: string): boolean {
  const [pid = 0, startedAt] = identity.split('-').map(Number);
  return pid > 0 && (startedAt ? describe(pid)?.startedAt === startedAt : send(pid, 0));
}

export async function kill(identity: string): Promise<void> {
  while (isAlive(identity) && send(Number.parseInt(identity, 10), 'SIGKILL')) await sleep(POLL_MS);
}

function membersOf({ pid, tag, isGroupOnly }: ProcessTree, known: Running[] = []): Running[] {
  if (isGroupOnly || !existsSync('/proc/self/stat'))
    return pid && send(-pid, 0) ? [{ pid: -pid, name: 'its processes' }] : [];
  const all = readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && describe(Number(entry))) || []);
  const isMember = (candidate: Running): boolean =>
    candidate.session === pid ||
    known.some((member) => member.pid === candidate.pid && member.startedAt === candidate.startedAt) ||
    Boolean(
      tag && new RegExp(`(?:^|\0)${TAGS}=([^\0]*)`).exec(read(candidate.pid, 'environ'))?.[1]?.includes(`${tag} `),
    );
  const members = new Set(all.filter((candidate) => candidate.pid !== process.pid && isMember(candidate)));
  for (const member of members) for (const child of all) if (child.parent === member.pid) members.add(child);
  return [...members];
}

/** Undefined for a process that has ended, including a zombie. */
function describe(pid: number): Running | undefined {
  const [, name = '', rest = ''] = /\((.*)\) (.*)/s.exec(read(pid, 'stat')) ?? [];
  const fields = rest.split(' ');
  if (!rest || /[ZX]/.test(fields[0] as string)) return undefined;
  return { pid, name, parent: Number(fields[1]), session: Number(fields[3]), startedAt: Number(fields[19]) };
}

function read(pid: number, file: string): string {
  return unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'), '');
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  return unlessGone(() => process.kill(pid, signal), false);
}

/** A process may end at any moment, or belong to another user. */
function unlessGone<T>(look: () => T, otherwise: T): T {
  try {
    return look();
  } catch {
    return otherwise;
  }
}
