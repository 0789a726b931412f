import { setTimeout as sleep } from 'node:timers/promises';
import { networkTimeoutMs } from '../system/http/request.js';
import { Problem } from '../system/messages/index.js';
import { MINUTE, SECOND } from '../system/time/duration.js';
import { OWN_REMOTE } from './connection.js';
import { usesLfs } from './lfs.js';
import { classifyRejection, isTransient, type Rejection } from './rejection.js';
import type { Repository } from './repository.js';

/** Holdfast fetches into separate refs, because the remote-tracking refs must keep saying what the job has read. */
const MIRROR = 'refs/holdfast/mirror/';
const LONGEST_TRANSFER = 30 * MINUTE;

interface Reply {
  ok: boolean;
  code?: number;
  /** Git's stderr and stdout together. */
  reply: string;
  stdout: string;
}

export class RemoteError extends Problem {
  constructor(
    readonly rejection: Rejection,
    preface = rejection.kind === 'gone' ? '' : 'Could not read from the remote. ',
  ) {
    super(`${preface}${rejection.what}`, rejection.remedy);
  }
}

export function mirrorOf(ref: string): string {
  return ref.replace(/^refs\//, MIRROR);
}

/** Makes every call to the remote, each with a time limit. */
export class Remote {
  private idleLimitMs = networkTimeoutMs();
  private readonly meanwhile: (() => unknown)[] = [];

  constructor(
    private readonly repo: Repository,
    private mostRetries: number,
  ) {}

  get retries(): number {
    return this.mostRetries;
  }

  /** Cuts retries and waits short, because a cancelled job has only five minutes for all its remaining steps. */
  hurry(): void {
    this.mostRetries = Math.min(this.mostRetries, 1);
    this.idleLimitMs = Math.min(this.idleLimitMs, 15 * SECOND);
  }

  /** Defers `work` until the next call to the remote has started. Without a next call, `work` never runs. */
  whileWaiting(work: () => unknown): void {
    this.meanwhile.push(work);
  }

  /** Fetches refs or patterns into the mirror, or commits by SHA. Returns false if a named ref does not exist. */
  async fetch(refs: string[], options: string[] = []): Promise<boolean> {
    const quietly = ['--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc', '--refmap='];
    const refspecs = refs.map((ref) => (ref.startsWith('refs/') ? `+${ref}:${mirrorOf(ref)}` : ref));
    const args = ['fetch', '--progress', '--prune', ...quietly, ...options, OWN_REMOTE, ...refspecs];
    const { ok, code, reply } = await this.call(args);
    // A running git process has cached where the shallow history ends, so it must be restarted.
    if (options.some((option) => /^--(depth|deepen|unshallow)/.test(option))) this.repo.closeBatches();
    // With a depth and patterns that match nothing, git exits with 1 and prints no error. A real failure exits with
    // 128.
    if (code === 1 && refs.every((ref) => ref.endsWith('*')) && !/^(error|fatal):|^ ! /m.test(reply)) return true;
    if (!ok && !reply.includes("couldn't find remote ref")) throw new RemoteError(classifyRejection(reply));
    return ok;
  }

  /** Fetches one commit without its history. A failure is ignored. */
  async fetchCommit(sha: string): Promise<void> {
    await this.call(['fetch', '--progress', '--no-tags', '--no-recurse-submodules', '--depth=1', OWN_REMOTE, sha]);
    this.repo.closeBatches();
  }

  async hasBranches(patterns: string[]): Promise<boolean> {
    return (await this.list(['--heads', OWN_REMOTE, ...patterns])) !== '';
  }

  /** The commit of every branch on the remote. */
  async tips(): Promise<string[]> {
    return (await this.list(['--heads', OWN_REMOTE])).match(/^\w+/gm) ?? [];
  }

  /** Maps each matching ref to its object. An annotated tag's commit is under the tag's name with `^{}` added. */
  async refs(patterns: string[]): Promise<Map<string, string>> {
    const lines = [...(await this.list([OWN_REMOTE, ...patterns])).matchAll(/^(\w+)\t(.+)$/gm)];
    // `ls-remote` also matches a pattern against the end of a ref's name, so its answer is filtered.
    const isMatch = (ref: string) => patterns.some((pattern) => ref.startsWith(pattern.replace(/\*$/, '')));
    return new Map(lines.flatMap(([, sha = '', ref = '']) => (isMatch(ref) ? [[ref, sha]] : [])));
  }

  async defaultBranch(): Promise<string | undefined> {
    return /^ref: refs\/heads\/(\S+)/.exec(await this.list(['--symref', OWN_REMOTE, 'HEAD']))?.[1];
  }

  /** Sets or deletes `ref`, provided that it still points at `lease`. Without a lease, the ref must not exist. */
  async push(ref: string, commit: string | undefined, lease: string | undefined): Promise<Rejection | undefined> {
    if (commit && usesLfs(this.repo)) {
      // LFS uploads from a pre-push hook, and Holdfast turns hooks off.
      const upload = await this.call(['lfs', 'push', 'origin', commit]);
      if (!upload.ok) return classifyRejection(upload.reply);
    }
    const plainly = ['--no-verify', '--no-follow-tags', '--no-recurse-submodules'];
    const withLease = `--force-with-lease=${ref}:${lease ?? ''}`;
    const args = ['push', '--porcelain', '--progress', ...plainly, withLease, OWN_REMOTE];
    const pushed = await this.call([...args, `${commit ?? ''}:${ref}`]);
    const isAmbiguous = commit && /^error: dst refspec \S+ matches more than one/m.test(pushed.reply);
    const { ok, reply } = isAmbiguous ? await this.pushByPattern(args, ref, commit, lease) : pushed;
    return ok ? undefined : classifyRejection(reply);
  }

  /** Git also reads `refs/heads/main` as the tag `refs/tags/refs/heads/main`. Only a pattern matches exactly. */
  private async pushByPattern(args: string[], ref: string, commit: string, lease = ''): Promise<Reply> {
    const folder = `refs/holdfast/outgoing/${process.pid}/`;
    const local = ref.replace(/^refs\//, folder);
    await this.repo.bytes(['update-ref', local, commit]);
    const pattern = `${folder}*:refs/*`;
    const isHttp = this.repo.connection.pushUrl.startsWith('http');
    const pushing = isHttp ? this.pushThroughHelper(pattern, `${ref}:${lease}`) : this.call([...args, pattern]);
    return pushing.finally(() => this.repo.attempt(['update-ref', '-d', local]));
  }

  /** Talks to the HTTP helper directly, since `git push` would expand the pattern. See gitremote-helpers(7). */
  private async pushThroughHelper(refspec: string, lease: string): Promise<Reply> {
    const commands = `option progress true\noption cas ${lease}\nlist for-push\npush ${refspec}\n\n\n`;
    const pushed = await this.call(['remote-http', OWN_REMOTE, this.repo.connection.pushUrl], commands);
    const refusal = /^error refs\/\S+ (.*)/m.exec(pushed.stdout)?.[1];
    const reply = pushed.reply.replace(pushed.stdout, refusal ? `(${refusal})` : '');
    return { ...pushed, ok: /^ok refs\//m.test(pushed.stdout), reply };
  }

  /** Retries a read after a transient failure, up to `retries` times. */
  async withRetry<T>(read: () => Promise<T>): Promise<T> {
    for (let retry = 1; ; retry++) {
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof RemoteError && isTransient(error.rejection)) || retry > this.retries) throw error;
        await sleep(this.backOffMs(8 * retry, 0));
      }
    }
  }

  /**
   * A random wait of up to `attempts` times the length of one attempt. Writers collide when their attempts overlap, so
   * a wait that is measured in attempts suits both a fast server and a slow one.
   */
  backOffMs(attempts: number, attemptMs: number): number {
    const spread = attempts * Math.max(attemptMs, 150);
    return Math.random() * Math.min(spread, this.idleLimitMs / 2);
  }

  private async list(args: string[]): Promise<string> {
    const { ok, reply, stdout } = await this.call(['ls-remote', ...args]);
    if (!ok) throw new RemoteError(classifyRejection(reply));
    return stdout;
  }

  private async call(args: string[], input?: string): Promise<Reply> {
    const limits = { timeoutMs: LONGEST_TRANSFER, idleMs: this.idleLimitMs, graceMs: 200, isGroupOnly: true };
    for (const work of this.meanwhile.splice(0)) setImmediate(work);
    const ended = await this.repo.attempt(args, { limits, input, env: { GIT_LFS_FORCE_PROGRESS: '1' } });
    const stdout = ended.stdout.toString();
    const reply = ended.stopped ? `no answer in ${this.idleLimitMs / SECOND}s` : `${ended.stderr}\n${stdout}`;
    const code = ended.stopped ? undefined : ended.code;
    const isRefused = code !== 0 && ['credential', 'permission', 'ssh-key'].includes(classifyRejection(reply).kind);
    if (isRefused && (await this.repo.useCurrentCredential())) return this.call(args, input);
    return { ok: code === 0, code, reply, stdout };
  }
}

export async function mirroredRefs(repo: Repository, prefixes: string[]): Promise<{ ref: string; sha: string }[]> {
  const listing = await repo.text(['for-each-ref', '--format=%(objectname) %(refname)', ...prefixes.map(mirrorOf)]);
  const lines = [...listing.matchAll(/^(\w+) (.+)$/gm)];
  return lines.map(([, sha = '', ref = '']) => ({ ref: ref.replace(MIRROR, 'refs/'), sha }));
}
