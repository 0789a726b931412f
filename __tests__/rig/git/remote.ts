import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../environment.js';
import { Signer } from './signer.js';

/** Contents by path; null deletes. */
export type Changes = Record<string, string | Buffer | null>;

export interface CommitOptions {
  branch?: string;
  message?: string;
  date?: Date | string | number;
}

const CONFIG = `[uploadpack]
  allowFilter = true
  allowAnySHA1InWant = true
[receive]
  hideRefs = refs/pull
[user]
  name = Rival
  email = rival@example.com
`;

/** The bare repository, reached without the server, so that synchronous calls cannot block on it. */
export class Remote {
  readonly dir: string;
  readonly signer: Signer;
  /** Called after each rival's commit. */
  afterCommit?: () => void;
  readonly #env: Env;

  constructor(dir: string, env: Env) {
    this.dir = dir;
    this.#env = env;
    mkdirSync(dir, { recursive: true });
    this.git('init', '--bare', '--template=');
    this.signer = new Signer(join(dir, 'verify-signature'));
    appendFileSync(join(dir, 'config'), `${CONFIG}[gpg]\n  program = ${this.signer.verifier}\n`);
    // GitHub ignores merge drivers, whereas some versions of git read them even in a bare repository.
    mkdirSync(join(dir, 'info'));
    appendFileSync(join(dir, 'info', 'attributes'), '* !merge\n');
  }

  git(...args: string[]): string {
    return this.#output(args).trim();
  }

  /** What git prints, or undefined if it fails. */
  attempt(...args: string[]): string | undefined {
    const { status, stdout } = this.#spawn(args);
    return status === 0 ? stdout.trim() : undefined;
  }

  /** Feeds git, and leaves what it prints untrimmed. */
  pipe(args: string[], input = '', env?: Env): string {
    return this.#output(args, Buffer.from(input), env);
  }

  read(path: string, ref = 'main'): string | undefined {
    const { status, stdout } = this.#spawn(['cat-file', 'blob', `${ref}:${path}`]);
    return status === 0 ? stdout : undefined;
  }

  files(ref = 'main'): string[] {
    return this.#output(['ls-tree', '-rz', '--name-only', ref]).split('\0').slice(0, -1);
  }

  tip(ref = 'main'): string {
    return this.git('rev-parse', '--verify', ref);
  }

  branches(): string[] {
    return this.#lines('for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads');
  }

  refs(prefix: string): string[] {
    return this.#lines('for-each-ref', '--format=%(refname)', prefix);
  }

  has(type: string, sha: unknown): boolean {
    return typeof sha === 'string' && /^[0-9a-f]{40}$/.test(sha) && this.attempt('cat-file', '-t', sha) === type;
  }

  contains(ref: string, commit: string): boolean {
    return this.attempt('merge-base', '--is-ancestor', commit, ref) !== undefined;
  }

  isSigned(commit: string): boolean {
    return this.attempt('verify-commit', commit) !== undefined;
  }

  rescues(): string[] {
    return this.branches().filter((branch) => branch.startsWith('holdfast/rescue/'));
  }

  subjects(ref = 'main'): string[] {
    return this.#lines('log', '--topo-order', '--format=%s', ref, '--');
  }

  rows<Row = Record<string, unknown>>(folder: string, ref = 'main'): Row[] {
    const prefix = folder.replace(/\/?$/, '/');
    return this.files(ref)
      .filter((path) => path.startsWith(prefix))
      .flatMap((path) => this.#output(['cat-file', 'blob', `${ref}:${path}`]).split('\n'))
      .filter((line) => line.trim() !== '')
      .map((line) => JSON.parse(line) as Row);
  }

  commit(files: Changes, options: CommitOptions = {}): string {
    const sha = this.#import(files, options);
    this.afterCommit?.();
    return sha;
  }

  #import(files: Changes, { branch = 'main', message = 'Rival commit', date }: CommitOptions): string {
    const ref = `refs/heads/${branch}`;
    const seconds = Math.floor(new Date(date ?? Date.now()).getTime() / 1000);
    for (;;) {
      const parent = this.#find(ref);
      const script = [
        `commit ${ref}\nmark :1\ncommitter Rival <rival@example.com> ${seconds} +0000\n`,
        ...data(`${message}\n`),
        parent ? `from ${parent}\n` : '',
        ...Object.entries(files).flatMap(([path, content]) =>
          content === null ? [`D ${quote(path)}\n`] : [`M 100644 inline ${quote(path)}\n`, ...data(content)],
        ),
        '\nget-mark :1\n',
      ];
      try {
        return this.#output(['fast-import', '--quiet'], Buffer.concat(script.map((part) => Buffer.from(part)))).trim();
      } catch (error) {
        // A push in flight may have moved the branch; then the rival goes again, as a real one would.
        if (this.#find(ref) === parent) throw error;
      }
    }
  }

  #find(ref: string): string {
    return this.#spawn(['rev-parse', '--quiet', '--verify', ref]).stdout.trim();
  }

  #lines(...args: string[]): string[] {
    return this.#output(args).split('\n').slice(0, -1);
  }

  #output(args: string[], input?: Buffer, env?: Env): string {
    const { status, stdout, stderr } = this.#spawn(args, input, env);
    if (status !== 0) throw new Error(`git ${args.join(' ')} failed on the remote: ${stderr}`);
    return stdout;
  }

  #spawn(args: string[], input?: Buffer, env?: Env) {
    const result = spawnSync('git', args, {
      cwd: this.dir,
      env: { ...this.#env, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (result.error) throw result.error;
    return result;
  }
}

function data(content: string | Buffer): (string | Buffer)[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
}

function quote(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
