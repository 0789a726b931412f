import { setTimeout as sleep } from 'node:timers/promises';
import { networkTimeoutMs } from '../system/http/request.js';
import { Problem } from '../system/messages/index.js';
import { MINUTE, SECOND } from '../system/time/duration.js';
import { OWN_REMOTE } from './connection.js';
import { usesLfs } from './lfs.js';
import { classifyRejection, isTransient, type Rejection } from './rejection.js';
import type { Repository } from './repository.js';

/** Fetched refs are kept apart from the job's own, whose remote-tracking refs say what the job has read. */
const MIRROR = 'refs/holdfast/mirror/';
const LONGEST_TRANSFER = 30 * MINUTE;

interface Reply {
  ok: boolean;
  code?: number;
  /** Both of git's streams. */
  reply: string;
  stdout: string;
}

export class RemoteError extends Problem {
  constructor(readonly rejection: Rejection) {
    super(`${rejection.kind === 'gone' ? '' : 'Could not read from the remote. '}${rejection.what}`, rejection.remedy);
  }
}

export function mirrorOf(ref: string): string {
  return ref.replace(/^refs\//, MIRROR);
}

/** Every call to `origin`, each with a deadline. */
export class Remote {
  private patienceMs = networkTimeoutMs();
  private readonly meanwhile: (() => unknown)[] = [];

  constructor(
    private readonly repo: Repository,
    private mostRetries: number,
  ) {}

  get retries(): number {
    return this.mostRetries;
  }

  /** A cancelled job has five minutes for every step that is left. */
  hurry(): void {
    this.mostRetries = Math.min(this.mostRetries, 1);
    this.patienceMs = Math.min(this.patienceMs, 15 * SECOND);
  }

  /** Puts off work that would delay the next call, until that is under way. It is not done if no call follows. */
  whileWaiting(work: () => unknown): void {
    this.meanwhile.push(work);
  }

  /** Mirrors refs or patterns of refs, and fetches commits by their SHA. False if one that was named does not exist. */
  async fetch(refs: string[], options: string[] = []): Promise<boolean> {
    const quietly = ['--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc', '--refmap='];
    const refspecs = refs.map((ref) => (ref.startsWith('refs/') ? `+${ref}:${mirrorOf(ref)}` : ref));
    const args = ['fetch', '--progress', '--prune', ...quietly, ...options, OWN_REMOTE, ...refspecs];
    const { ok, code, reply } = await this.call(args);
    // A process that stays running has read once where a shallow clone's history ends.
    if (options.some((option) => /^--(depth|deepen|unshallow)/.test(option))) this.repo.closeBatches();
    // Given a depth, and patterns that match nothing, git exits with 1 and gives no reason. A fault makes it 128.
    if (code === 1 && refs.every((ref) => ref.endsWith('*')) && !/^(error|fatal):|^ ! /m.test(reply)) return true;
    if (!ok && !reply.includes("couldn't find remote ref")) throw new RemoteError(classifyRejection(reply));
    return ok;
  }

  /** Fetches one commit without its history, if the remote has it and answers. */
  async fetchCommit(sha: string): Promise<void> {
    await this.call(['fetch', '--progress', '--no-tags', '--no-recurse-submodules', '--depth=1', OWN_REMOTE, sha]);
    this.repo.closeBatches();
  }

  async hasBranches(patterns: string[]): Promise<boolean> {
    return (await this.list(['--heads', OWN_REMOTE, ...patterns])) !== '';
  }

  /** What every branch there points at. */
  async tips(): Promise<string[]> {
    return (await this.list(['--heads', OWN_REMOTE])).match(/^\w+/gm) ?? [];
  }

  /** What each ref that matches points at. An annotated tag's commit is under its name with `^{}` added. */
  async refs(patterns: string[]): Promise<Map<string, string>> {
    const lines = [...(await this.list([OWN_REMOTE, ...patterns])).matchAll(/^(\w+)\t(.+)$/gm)];
    // Git matches a pattern against the end of a ref's name too.
    const isMatch = (ref: string) => patterns.some((pattern) => ref.startsWith(pattern.replace(/\*$/, '')));
    return new Map(lines.flatMap(([, sha = '', ref = '']) => (isMatch(ref) ? [[ref, sha]] : [])));
  }

  async defaultBranch(): Promise<string | undefined> {
    return /^ref: refs\/heads\/(\S+)/.exec(await this.list(['--symref', OWN_REMOTE, 'HEAD']))?.[1];
  }

  /** Sets `ref` to `commit`, or deletes it, provided that it is still at `lease`; no lease means it must not exist. */
  async push(ref: string, commit: string | undefined, lease: string | undefined): Promise<Rejection | undefined> {
    if (commit && usesLfs(this.repo)) {
      // Hooks are off, so the upload that LFS makes from its own hook is made here.
      const upload = await this.call(['lfs', 'push', 'origin', commit]);
      if (!upload.ok) return classifyRejection(upload.reply);
    }
    const plainly = ['--no-verify', '--no-follow-tags', '--no-recurse-submodules'];
    const args = [
      'push',
      '--porcelain',
      '--progress',
      ...plainly,
      `--force-with-lease=${ref}:${lease ?? ''}`,
      OWN_REMOTE,
    ];
    const pushed = await this.call([...args, `${commit ?? ''}:${ref}`]);
    const isAmbiguous = commit && /^error: dst refspec \S+ matches more than one/m.test(pushed.reply);
    const { ok, reply } = isAmbiguous ? await this.pushByPattern(args, ref, commit, lease) : pushed;
    return ok ? undefined : classifyRejection(reply);
  }

  /** To git, `refs/heads/main` is also short for `refs/tags/refs/heads/main`. Only a pattern is matched exactly. */
  private async pushByPattern(args: string[], ref: string, commit: string, lease = ''): Promise<Reply> {
    const folder = `refs/holdfast/outgoing/${process.pid}/`;
    const local = ref.replace(/^refs\//, folder);
    await this.repo.bytes(['update-ref', local, commit]);
    const pattern = `${folder}*:refs/*`;
    const isHttp = this.repo.connection.pushUrl.startsWith('http');
    const pushing = isHttp ? this.pushThroughHelper(pattern, `${ref}:${lease}`) : this.call([...args, pattern]);
    return pushing.finally(() => this.repo.attempt(['update-ref', '-d', local]));
  }

  /** `git push` would expand the pattern before its HTTP helper saw it. gitremote-helpers(7) has these commands. */
  private async pushThroughHelper(refspec: string, lease: string): Promise<Reply> {
    const commands = `option progress true\noption cas ${lease}\nlist for-push\npush ${refspec}\n\n\n`;
    const pushed = await this.call(['remote-http', OWN_REMOTE, this.repo.connection.pushUrl], commands);
    const refusal = /^error refs\/\S+ (.*)/m.exec(pushed.stdout)?.[1];
    const reply = pushed.reply.replace(pushed.stdout, refusal ? `(${refusal})` : '');
    return { ...pushed, ok: /^ok refs\//m.test(pushed.stdout), reply };
  }

  /** Repeats a read for as long as its failure is transient. */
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
   * Two writers collide when their attempts overlap, so the wait is spread over the time of some `attempts`.
   * That scales from a loopback server to a slow day at GitHub.
   */
  backOffMs(attempts: number, attemptMs: number): number {
    const spread = attempts * Math.max(attemptMs, 150);
    return Math.random() * Math.min(spread, this.patienceMs / 2);
  }

  private async list(args: string[]): Promise<string> {
    const { ok, reply, stdout } = await this.call(['ls-remote', ...args]);
    if (!ok) throw new RemoteError(classifyRejection(reply));
    return stdout;
  }

  private async call(args: string[], input?: string): Promise<Reply> {
    const limits = { timeoutMs: LONGEST_TRANSFER, idleMs: this.patienceMs, graceMs: 200, isGroupOnly: true };
    for (const work of this.meanwhile.splice(0)) setImmediate(work);
    const ended = await this.repo.attempt(args, { limits, input, env: { GIT_LFS_FORCE_PROGRESS: '1' } });
    const stdout = ended.stdout.toString();
    const reply = ended.stopped ? `no answer in ${this.patienceMs / SECOND}s` : `${ended.stderr}\n${stdout}`;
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
