import { randomBytes } from 'node:crypto';
import { chownSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Env, hermeticEnv } from './environment.js';
import { listen } from './http.js';
import { type Finished, type Launch, Processes } from './processes.js';
import { cliPath } from './runner/clone.js';

const USER = 'mona';
const EMAIL = 'mona@example.com';
const NOBODY = 65534;
const PATIENCE_MS = 90_000;

/** What a test reads of a pull request. */
export interface Pull {
  number: number;
  state: 'open' | 'closed';
  merged: boolean;
  head: { ref: string; sha: string };
  base: { ref: string };
}

const settings = (port: number) => `RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
LOCAL_ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = data/gitea.db
[security]
INSTALL_LOCK = true
[log]
LEVEL = warn
[cron.update_checker]
ENABLED = false
${['cron', 'mirror', 'actions', 'packages', 'oauth2'].map((part) => `[${part}]\nENABLED = false`).join('\n')}
[repository]
DISABLE_MIGRATIONS = true
`;

/** A server that was not written for these tests, on loopback, with one user. */
export class Gitea {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'holdfast-gitea-')));
  readonly url: string;
  readonly apiUrl: string;
  readonly #home = join(this.dir, 'server');
  readonly #processes = new Processes();
  readonly #isRoot = process.getuid?.() === 0;
  #token = '';

  constructor(private readonly port: number) {
    this.url = `http://127.0.0.1:${port}`;
    this.apiUrl = `${this.url}/api/v1`;
  }

  async start(program: string): Promise<void> {
    mkdirSync(this.#home);
    writeFileSync(join(this.#home, 'app.ini'), settings(this.port));
    // Gitea refuses to run as root, and another user cannot reach a program in root's home folder.
    copyFileSync(program, join(this.#home, 'gitea'));
    if (this.#isRoot)
      for (const path of [this.dir, this.#home, join(this.#home, 'app.ini')]) chownSync(path, NOBODY, NOBODY);

    const admin = (...args: string[]) => this.#succeed(...this.#command('admin', 'user', ...args, '--username', USER));
    await this.#succeed(...this.#command('migrate'));
    await admin(
      'create',
      '--email',
      EMAIL,
      '--password',
      randomBytes(16).toString('hex'),
      '--must-change-password=false',
    );
    this.#token = await admin('generate-access-token', '--scopes', 'all', '--raw');

    let hasEnded = false;
    const server = this.#processes.run(...this.#command('web')).finally(() => {
      hasEnded = true;
    });
    await until('Gitea to answer', async () => hasEnded || (await this.api('GET', '/user').catch(() => false)));
    if (hasEnded) throw new Error(`Gitea ended at once: ${JSON.stringify(await server)}`);
  }

  /** Rejects unless the answer is a success. */
  async api<Body>(method: string, path: string, body?: object): Promise<Body> {
    const headers = { authorization: `token ${this.#token}`, 'content-type': 'application/json' };
    const response = await fetch(this.apiUrl + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return JSON.parse(text || '{}');
  }

  /** Its `main` has these files, and may be written from a terminal. */
  async repository(files: Record<string, string> = {}): Promise<GiteaRepository> {
    const name = `data-${randomBytes(4).toString('hex')}`;
    await this.api('POST', '/user/repos', { name, private: true, auto_init: true, default_branch: 'main' });
    const repository = new GiteaRepository(this, `${USER}/${name}`);
    await repository.call('POST', '/contents', {
      files: Object.entries({ '.github/holdfast.yml': 'writer: anywhere\n', ...files }).map(([path, text]) => ({
        operation: 'create',
        path,
        content: Buffer.from(text).toString('base64'),
      })),
    });
    return repository;
  }

  /** Returns the path of a private key whose signatures Gitea takes for the user's. */
  async signingKey(): Promise<string> {
    const file = join(mkdtempSync(join(this.dir, 'key-')), 'key');
    const launch = { cwd: this.#home, env: { PATH: process.env.PATH } };
    await this.#succeed('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', EMAIL, '-f', file], launch);
    await this.api('POST', '/user/keys', { title: file.slice(-20), key: readFileSync(`${file}.pub`, 'utf8') });
    // Only the web pages can verify a key.
    const verify = `import sqlite3
with sqlite3.connect('data/gitea.db', timeout=30) as db: db.execute('update public_key set verified = 1')`;
    await this.#succeed('python3', ['-c', verify], launch);
    return file;
  }

  /** A fresh clone, with a home folder of its own. */
  async clone({ name }: GiteaRepository): Promise<GiteaClone> {
    const dir = mkdtempSync(join(this.dir, 'clone-'));
    const { url, apiUrl } = this;
    const site = { dir, token: this.#token, origin: url, serverUrl: url, apiUrl };
    const config = `[user]\n  name = Mona\n  email = ${EMAIL}\n[http "${url}/"]\n  extraheader = Authorization: token ${this.#token}\n`;
    const env: Env = { ...hermeticEnv(site, join(dir, 'home'), config), GH_TOKEN: this.#token };
    await this.#succeed('git', ['clone', '--quiet', `${url}/${name}.git`, 'data'], { cwd: dir, env });
    const launch = { cwd: join(dir, 'data'), env };
    return {
      git: (...args) => this.#succeed('git', args, launch),
      sh: (script) => this.#processes.run('bash', ['--norc', '-e', '-c', script], launch),
      cli: (args) => this.#processes.run(process.execPath, [cliPath(), ...args], launch),
    };
  }

  async close(): Promise<void> {
    this.#processes.close();
    await rm(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }

  #command(...args: string[]): [string, string[], Launch] {
    const home = this.#home;
    const user = this.#isRoot ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];
    const gitea = [join(home, 'gitea'), '--work-path', home, '--config', join(home, 'app.ini'), ...args];
    // With `pdeathsig` it ends even if the test is killed before it can close.
    const env = { PATH: process.env.PATH, HOME: home, USER: 'gitea' };
    return ['setpriv', [...user, '--pdeathsig=KILL', ...gitea], { cwd: home, env }];
  }

  async #succeed(command: string, args: string[], launch: Launch): Promise<string> {
    const { code, stdout, stderr } = await this.#processes.run(command, args, launch);
    if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout.trim();
  }
}

export interface GiteaClone {
  /** Trimmed output; rejects if git fails. */
  git(...args: string[]): Promise<string>;
  sh(script: string): Promise<Finished>;
  cli(args: string[]): Promise<Finished>;
}

export class GiteaRepository {
  constructor(
    private readonly gitea: Gitea,
    readonly name: string,
  ) {}

  call<Body>(method: string, path: string, body?: object): Promise<Body> {
    return this.gitea.api(method, `/repos/${this.name}${path}`, body);
  }

  /** Without `enable_push`, only a pull request changes `main`. */
  async protect(rules: { enable_push?: boolean; require_signed_commits?: boolean } = {}): Promise<void> {
    await this.call('POST', '/branch_protections', { rule_name: 'main', ...rules });
  }

  async read(path: string, ref = 'main'): Promise<string> {
    const { content } = await this.call<{ content: string }>('GET', `/contents/${path}?ref=${ref}`);
    return Buffer.from(content, 'base64').toString();
  }

  /** Oldest first. */
  async pulls(): Promise<Pull[]> {
    return (await this.call<Pull[]>('GET', '/pulls?state=all')).sort((a, b) => a.number - b.number);
  }

  async squash(number: number): Promise<void> {
    // Gitea refuses until it has checked the latest push, which it does in the background.
    const isEarly = (error: Error) => (/try again later/i.test(error.message) ? false : Promise.reject(error));
    await until(`#${number} to merge`, () =>
      this.call('POST', `/pulls/${number}/merge`, { Do: 'squash' }).catch(isEarly),
    );
  }

  async isVerified(sha: string): Promise<boolean> {
    type Commit = { commit: { verification: { verified: boolean } } };
    return (await this.call<Commit>('GET', `/git/commits/${sha}`)).commit.verification.verified;
  }
}

export async function startGitea(): Promise<Gitea> {
  const program = process.env.GITEA;
  if (!program) throw new Error('GITEA is not set. Run "source .ci/tools.sh" first.');
  // Gitea has to know its port before it listens.
  const placeholder = await listen(async () => {});
  await placeholder.close();
  const gitea = new Gitea(placeholder.port);
  try {
    await gitea.start(program);
  } catch (error) {
    await gitea.close();
    throw error;
  }
  return gitea;
}

async function until(what: string, isDone: () => Promise<unknown>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(250);
  }
}
