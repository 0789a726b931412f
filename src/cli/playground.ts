import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inheritedEnv } from '../system/environment.js';
import { Problem, shellWord } from '../system/messages/index.js';
import { execute } from '../system/process/execute.js';
import { inBash } from '../system/process/shell.js';

const HOOKS = {
  nothing: 'exit 0',
  main: 'grep -q " refs/heads/main$" || exit 0\necho "error: GH006: Protected branch update failed for refs/heads/main."\nexit 1',
  everything: 'echo "error: GH013: Commits must have verified signatures."\nexit 1',
};

/** The demo's remote and two clones on disk, isolated from the user's git settings, tokens and alerts. */
export class Playground {
  private readonly env: NodeJS.ProcessEnv;

  private constructor(private readonly folder: string) {
    this.env = { PATH: inheritedEnv().PATH, HOME: folder, TMPDIR: folder, GIT_CONFIG_NOSYSTEM: '1' };
  }

  static async create(folder: string, file: string, content: string): Promise<Playground> {
    const playground = new Playground(folder);
    const config = '[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n';
    writeFileSync(join(folder, '.gitconfig'), config);
    mkdirSync(join(folder, 'rival', '.github'), { recursive: true });
    writeFileSync(join(folder, 'rival', file), `${content}\n`);
    writeFileSync(join(folder, 'rival', '.github', 'holdfast.yml'), 'writer: anywhere\n');
    await playground.shell(`
      git init --bare remote.git && mkdir -p remote.git/hooks
      cd rival && git init && git add . && git commit -m Start
      git remote add origin ../remote.git && git push -u origin main
      git clone ../remote.git ../job`);
    return playground;
  }

  asRival(script: string): string {
    return `(cd ../rival && ${script} && git commit -qam 'A rival writes' && git push -q)`;
  }

  refuse(what: keyof typeof HOOKS): void {
    writeFileSync(join(this.folder, 'remote.git', 'hooks', 'pre-receive'), `#!/bin/sh\n${HOOKS[what]}\n`, {
      mode: 0o755,
    });
  }

  async runJob(script: string): Promise<{ outcome: string | undefined; log: string }> {
    const args = [process.argv[1] as string, 'run', '--json', '--job', 'demo', '--', script];
    const { stdout, stderr } = await execute(process.execPath, args, { cwd: join(this.folder, 'job'), env: this.env });
    return { outcome: JSON.parse(stdout.toString() || '{}').outcome, log: stderr.trimEnd() };
  }

  remoteGit(...args: string[]): Promise<string> {
    return this.shell(`git -C remote.git ${args.map(shellWord).join(' ')}`);
  }

  private async shell(script: string): Promise<string> {
    const [program, ...args] = inBash(script);
    const { code, stdout, stderr } = await execute(program, args, { cwd: this.folder, env: this.env });
    if (code !== 0)
      throw new Problem(`The demo's repository could not be set up: ${stderr.trim()}.`, 'It needs git 2.39 or later.');
    return stdout.toString().trimEnd();
  }
}
