import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { addSecret, Problem, UsageError } from '../system/messages/index.js';
import { BatchProcess } from '../system/process/batch-process.js';
import { type Ended, execute, type Launch } from '../system/process/execute.js';
import { FIXED_SETTINGS, neutralEnv, settingsEnv, trust } from './command-environment.js';
import {
  type Connection,
  changedKeys,
  connectionSettings,
  leadsTo,
  readConnection,
  type Setting,
} from './connection.js';
import { type CloneLayout, findRoot, layoutOf } from './layout.js';
import { clearLocks } from './locks.js';

export interface GitUser {
  name: string;
  email: string;
}

export interface Access {
  serverUrl: string;
  token?: string;
  /** The committer. It defaults to the user in git's settings, and then to the Actions bot. */
  user?: GitUser;
  inActions?: boolean;
  /** The connection that the enclosing run read before its job started. */
  connection?: Connection;
}

export const ACTIONS_BOT: GitUser = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

const OLDEST_GIT = '2.39';

/** A clone. Every git command is started through this class. */
export class Repository implements CloneLayout {
  readonly root: string;
  readonly gitDir: string;
  readonly commonDir: string;
  readonly ownDir: string;
  config: ReadonlyMap<string, string> = new Map();
  /** The variables that a job's git commands need: `safe.directory` for this folder, and an identity. */
  jobEnv: Record<string, string> = {};
  /** Read once, so that the job's changes to git's settings do not affect it. */
  connection!: Connection;
  private settings: Setting[] = [];
  private cannotSign = false;
  private env: NodeJS.ProcessEnv = {};
  private readonly batches = new Map<string, BatchProcess>();
  private readonly identities = new Map<string, Promise<string>>();

  private constructor(
    layout: CloneLayout,
    private readonly access: Access,
    private readonly overrides: NodeJS.ProcessEnv,
  ) {
    ({ root: this.root, gitDir: this.gitDir, commonDir: this.commonDir, ownDir: this.ownDir } = layout);
  }

  static async open(path: string, access: Access): Promise<Repository> {
    const root = findRoot(path);
    if (!root) {
      throw new UsageError(
        `${resolve(path)} is not in a git repository.`,
        'Check the repository out first (actions/checkout needs git installed), or correct `repository-path`.',
      );
    }
    return Repository.at(layoutOf(root), access);
  }

  static async at(layout: CloneLayout, access: Access, overrides: NodeJS.ProcessEnv = {}): Promise<Repository> {
    // If the job breaks .git, git must not fall back to a repository in a parent folder.
    const repo = new Repository(layout, access, { GIT_CEILING_DIRECTORIES: dirname(layout.root), ...overrides });
    await repo.readConfig();
    return repo;
  }

  openInside(submodule: string): Promise<Repository> {
    return Repository.open(join(this.root, submodule), this.access);
  }

  /** Called again after the job, which may have installed a filter or removed the checkout's credential. */
  async readConfig(): Promise<void> {
    const { root, access } = this;
    this.closeBatches();
    this.identities.clear();
    const base = { ...neutralEnv(), ...this.overrides };
    this.env = { ...base, ...settingsEnv([trust(root)]) };
    const pairs = (await this.bytes(['config', '--list', '-z'])).toString().split('\0');
    this.settings = pairs.map((pair) => pair.split(/\n(.*)/s, 2) as Setting);
    this.config = new Map(this.settings);
    this.connection ??= access.connection?.root === root ? access.connection : await this.currentConnection();
    for (const [key, value] of [...this.settings, ...this.connection.settings])
      if (isAuthorization([key, value])) addSecret(value.split(' ').at(-1) as string);
    const header = tokenHeader(this.connection, access);
    const credential = header.map((value): Setting => [`http.${access.serverUrl}/.extraheader`, value]);
    const remote = connectionSettings(this.connection, this.settings, header);
    const user = this.userEnv();
    this.jobEnv = { ...user, ...settingsEnv([trust(root)]) };
    this.env = { ...base, ...user, ...settingsEnv([trust(root), ...FIXED_SETTINGS, ...credential, ...remote]) };
  }

  /** Whether the job changed origin's address, so that its `git push` may have gone to another repository. */
  get isRedirected(): boolean {
    return changedKeys(this.connection, this.settings).some((key) => /^(url\.|remote\.origin\.(push)?url$)/.test(key));
  }

  /** Switches to a credential that the job has renewed. Returns false if the settings hold no other credential. */
  async useCurrentCredential(): Promise<boolean> {
    if (changedKeys(this.connection, this.settings).length === 0) return false;
    const current = await this.currentConnection();
    if (!leadsTo(current.fetchUrl, this.connection.fetchUrl)) return false;
    this.connection = current;
    await this.readConfig();
    return true;
  }

  /** For a job that has turned `commit.gpgsign` on without a key that works. */
  stopSigning(): void {
    this.cannotSign = true;
  }

  private currentConnection(): Promise<Connection> {
    const { inActions, serverUrl } = this.access;
    const resolve = (options: string[]) => this.text(['remote', 'get-url', ...options, 'origin']);
    return readConnection(this.root, this.settings, resolve, inActions ? serverUrl : undefined);
  }

  /** `git config --list` succeeds even in a clone that git refuses to open, so a second command has to ask why. */
  async assertUsable(): Promise<void> {
    const { code, stderr } = await this.attempt(['rev-parse', '--git-dir']);
    if (code === 0) return;
    const version = /\d+\.\d+/.exec(await this.text(['--version']))?.[0] ?? '';
    const isOld = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
    throw new Problem(
      `Git ${version} will not open ${this.root}: ${stderr.trim().split('\n')[0]}.`,
      isOld
        ? `Holdfast needs git ${OLDEST_GIT} or later.`
        : 'Correct the problem that git reports, then run the job again.',
    );
  }

  /** Creates an empty clone, for reaching a remote when nothing is checked out. */
  static async create(folder: string, url: string, access: Access): Promise<Repository> {
    const launch = { cwd: folder, env: neutralEnv() };
    await execute('git', ['init', '--template='], launch);
    await execute('git', ['remote', 'add', 'origin', url], launch);
    return Repository.open(folder, access);
  }

  get originUrl(): string {
    return this.connection.originUrl;
  }

  get isShallow(): boolean {
    return existsSync(join(this.commonDir, 'shallow'));
  }

  /** Whether git signs commits itself, with the user's key. */
  get signsCommits(): boolean {
    return this.isEnabled('commit.gpgsign') && !this.cannotSign;
  }

  isEnabled(key: string): boolean {
    return this.config.has(key) && /^(true|yes|on|1)$/i.test(this.config.get(key) ?? 'true');
  }

  /** Runs git without throwing on failure, for commands whose exit code is the answer. */
  async attempt(args: string[], launch: Launch = {}): Promise<Ended> {
    const ended = await execute('git', args, { cwd: this.root, ...launch, env: { ...this.env, ...launch.env } });
    return ended.code !== 0 && (await clearLocks(this, ended.stderr)) ? this.attempt(args, launch) : ended;
  }

  async bytes(args: string[], launch?: Launch): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, launch);
    if (code === 0) return stdout;
    throw failureOf(args, stderr);
  }

  async text(args: string[], launch?: Launch): Promise<string> {
    return (await this.bytes(args, launch)).toString().trim();
  }

  /** Returns the long-running git process with these arguments, and starts it if necessary. */
  batch(args: string[]): BatchProcess {
    const running = this.batches.get(args.join(' '));
    if (running?.isOpen) return running;
    const started = new BatchProcess('git', args, { cwd: this.root, env: this.env }, (said) => failureOf(args, said));
    this.batches.set(args.join(' '), started);
    return started;
  }

  /** Call this before another program changes the clone. A running process would keep reading deleted packs. */
  closeBatches(): void {
    for (const running of this.batches.values()) running.close();
  }

  /** `Name <email>` as git would write it in a commit, given these variables. */
  identity(role: 'AUTHOR' | 'COMMITTER', env: NodeJS.ProcessEnv = {}): Promise<string> {
    const key = JSON.stringify([role, env]);
    const ask = async () => (await this.text(['var', `GIT_${role}_IDENT`], { env })).replace(/>[^>]*$/, '>');
    const identity = this.identities.get(key) ?? ask();
    this.identities.set(key, identity);
    return identity;
  }

  /** When git signs, the configured user stays the committer, since GitHub requires the committer to own the key. */
  private userEnv(): Record<string, string> {
    const isConfigured = this.config.has('user.email');
    const user = this.access.user ?? (isConfigured ? undefined : ACTIONS_BOT);
    if (!user) return {};
    const author = { GIT_AUTHOR_NAME: user.name, GIT_AUTHOR_EMAIL: user.email };
    if (isConfigured && this.config.has('user.name') && this.signsCommits)
      return user.email === ACTIONS_BOT.email ? {} : author;
    return { ...author, GIT_COMMITTER_NAME: user.name, GIT_COMMITTER_EMAIL: user.email };
  }
}

function failureOf(args: string[], stderr: string): Problem {
  const command = args.find((word) => /^[a-z][a-z-]*$/.test(word));
  return new Problem(
    `git ${command} failed: ${stderr.trim()}.`,
    'Correct the problem that git reports, then run the job again.',
  );
}

/** The token is used only if the checkout kept no credential, and is never sent to another server. */
function tokenHeader({ settings, fetchUrl }: Connection, { serverUrl, token }: Access): string[] {
  if (settings.some(isAuthorization) || !token || !fetchUrl.startsWith(`${serverUrl}/`)) return [];
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  addSecret(basic);
  return [`AUTHORIZATION: basic ${basic}`];
}

function isAuthorization([key, value]: Setting): boolean {
  return key.endsWith('.extraheader') && /^authorization:/i.test(value);
}
