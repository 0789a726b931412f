import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Env, hermeticEnv } from '../environment.js';
import { LFS_PATH } from '../git/lfs.js';
import type { Changes, Remote } from '../git/remote.js';
import type { Finished, Processes } from '../processes.js';
import type { Site } from '../site.js';

export interface Machine {
  site: Site;
  processes: Processes;
  remote: Remote;
  api: { name: string };
}

export interface CliOptions {
  env?: Env;
  input?: string | Buffer;
  /** Absolute, or relative to the workspace. */
  cwd?: string;
}

export const cliPath = () => join(process.cwd(), 'dist', 'cli.js');

export const basicCredential = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64');

/** A working copy with a home folder of its own. */
export class Clone {
  readonly workspace: string;
  readonly env: Env;

  constructor(
    protected readonly machine: Machine,
    protected readonly dir: string,
    gitConfig: string,
  ) {
    const { site } = machine;
    // Unlike libcurl, git-lfs would ask DNS for `*.localhost`; naming the server as its proxy spares the look-up.
    const lfsProxy = `[http "${site.serverUrl}${LFS_PATH}"]\n  proxy = ${site.origin}\n`;
    this.env = hermeticEnv(site, join(dir, 'home'), gitConfig + lfsProxy);
    this.workspace = join(dir, 'data');
    mkdirSync(this.workspace);
  }

  /**
   * Follows actions/checkout, but reads from disk, so that the server's faults and records concern only the code under
   * test. Depth 0 takes every branch in full. `sha` stands in for the branch's tip.
   */
  async checkOut(branch: string, depth: number, credentials: boolean, sha?: string): Promise<void> {
    const { site, remote, api } = this.machine;
    await this.git('init', '--quiet');
    const gitDir = join(this.workspace, '.git');
    let config = `[remote "origin"]\n  url = ${site.serverUrl}/${api.name}\n  fetch = +refs/heads/*:refs/remotes/origin/*\n`;
    if (credentials) {
      const file = join(this.env.RUNNER_TEMP ?? this.dir, 'git-credentials.config');
      writeFileSync(
        file,
        `[http "${site.serverUrl}/"]\n  extraheader = AUTHORIZATION: basic ${basicCredential(site.token)}\n`,
      );
      for (const scope of [gitDir, `${gitDir}/worktrees/*`])
        config += `[includeIf "gitdir:${scope}"]\n  path = ${file}\n`;
    }
    appendFileSync(join(gitDir, 'config'), config);
    const [wanted, limits] = depth > 0 ? [branch, ['--no-tags', `--depth=${depth}`]] : ['*', []];
    const refspec = sha
      ? `+${sha}:refs/remotes/origin/${branch}`
      : `+refs/heads/${wanted}:refs/remotes/origin/${wanted}`;
    await this.git('fetch', '--quiet', ...limits, pathToFileURL(remote.dir).href, refspec);
    await this.git('checkout', '--quiet', '--force', '-B', branch, `refs/remotes/origin/${branch}`);
  }

  write(files: Changes): void {
    for (const [path, content] of Object.entries(files)) {
      const file = resolve(this.workspace, path);
      if (content === null) {
        rmSync(file, { recursive: true, force: true });
      } else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
  }

  read(path: string): string | undefined {
    const file = resolve(this.workspace, path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  /** Trimmed output; rejects if git fails. */
  async git(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.machine.processes.run('git', args, {
      cwd: this.workspace,
      env: this.env,
    });
    if (code !== 0) throw new Error(`git ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout.trim();
  }

  sh(script: string, env?: Env): Promise<Finished> {
    // Bash reads the start-up files when its input is a socket, as Node's pipes are.
    return this.execute('bash', ['--norc', '-e', '-c', script], { env });
  }

  cli(args: string[], options: CliOptions = {}): Promise<Finished> {
    return this.execute(process.execPath, [cliPath(), ...args], options);
  }

  protected execute(command: string, args: string[], { env, input, cwd = '.' }: CliOptions): Promise<Finished> {
    const launch = { cwd: resolve(this.workspace, cwd), env: { ...this.env, ...env } };
    return this.machine.processes.run(command, args, launch, input);
  }
}
