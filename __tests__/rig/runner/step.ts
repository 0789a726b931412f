import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Env } from '../environment.js';
import type { Processes, Started } from '../processes.js';
import type { Run } from '../runs.js';
import { CommandFiles } from './command-files.js';
import { StepLog } from './log.js';
import { type Inputs, inputEnv, type Manifest, readManifest, runsPost } from './manifest.js';

export type JobStatus = 'success' | 'failure' | 'cancelled';

export interface StepOptions {
  env?: Env;
  actionDir?: string;
  /** The job's status when the step starts. */
  status?: JobStatus;
}

export interface Result {
  /** Main's exit code, or post's if main's is 0. */
  code: number;
  mainCode: number;
  /** Undefined unless post has run. */
  postCode?: number;
  outputs: Record<string, string>;
  log: string;
  rawLog: string;
  summary: string;
  errors: string[];
  warnings: string[];
}

/** What a job lends to its steps. */
export interface StepHost {
  processes: Processes;
  run: Run;
  dir: string;
  workspace: string;
  env: Env;
  /** Given to actions but not to `run:` steps. */
  actionEnv: Env;
  masks: Set<string>;
  lookUp(property: string): string;
}

/** One `uses:` step, which starts its main script at once. */
export class Step {
  readonly main: Promise<Result>;
  readonly #actionDir: string;
  readonly #manifest: Manifest;
  readonly #log: StepLog;
  readonly #watchers = new Set<() => void>();
  #status: JobStatus;
  #summary = '';
  #process?: Started;
  #post?: Promise<Result>;
  #stopWaiting?: (code: number) => void;

  constructor(
    private readonly host: StepHost,
    private readonly inputs: Inputs,
    private readonly options: StepOptions = {},
  ) {
    this.#actionDir = options.actionDir ?? process.cwd();
    this.#manifest = readManifest(this.#actionDir, inputs);
    this.#log = new StepLog(host.masks);
    this.#status = options.status ?? 'success';
    Object.assign(host.run, { status: 'in_progress', conclusion: null });
    this.main = this.#execute(this.#manifest.runs.main).then((code) => this.#result(code));
    // A test that fails early abandons its step, and that must not bring the test process down.
    this.main.catch(() => {});
  }

  /** Rejects if the step ends without printing `text`, so that the test shows the log instead of timing out. */
  async waitFor(text: string): Promise<void> {
    const printed = () => this.#log.text.includes(text) || this.#log.raw.includes(text);
    await new Promise<unknown>((resolve, reject) => {
      const watcher = () => {
        if (printed()) resolve(this.#watchers.delete(watcher));
      };
      this.#watchers.add(watcher);
      watcher();
      this.main.then(() => this.#post).then(resolve, reject);
    });
    if (!printed()) throw new Error(`The step ended without printing "${text}":\n${this.#log.text}`);
  }

  /** `graceMs` replaces the wait after SIGINT; the wait after SIGTERM is a third of it. */
  async cancel({ graceMs = 7500 } = {}): Promise<void> {
    this.#status = 'cancelled';
    if (!this.#process) return;
    const { child, done } = this.#process;
    const escalation = [
      ['SIGINT', graceMs],
      ['SIGTERM', graceMs / 3],
    ] as const;
    for (const [signal, waitMs] of escalation) {
      child.kill(signal);
      await Promise.race([done, sleep(waitMs, undefined, { ref: false })]);
    }
    child.kill('SIGKILL');
    await done;
  }

  /** Cancels as in a container job, where the signals end `docker exec` and the step's own process goes on. */
  async abandon(): Promise<void> {
    this.#status = 'cancelled';
    this.#stopWaiting?.(137);
    await this.main;
  }

  async kill(): Promise<void> {
    this.#process?.killTree();
    Object.assign(this.host.run, { status: 'completed', conclusion: 'failure' });
    await this.#process?.done;
  }

  post(status?: JobStatus): Promise<Result> {
    this.#post ??= this.main.then(async ({ mainCode }) => {
      this.#status = status ?? this.#status;
      const { post } = this.#manifest.runs;
      const postCode = post && runsPost(this.#manifest, this.#status) ? await this.#execute(post) : undefined;
      Object.assign(this.host.run, { status: 'completed', conclusion: this.#status });
      return this.#result(mainCode, postCode);
    });
    return this.#post;
  }

  async #execute(script: string): Promise<number> {
    const { host } = this;
    const log = this.#log;
    const files = new CommandFiles(host.dir);
    const lookUp = (property: string) => (property === 'job.status' ? this.#status : host.lookUp(property));
    const env = {
      ...host.env,
      ...host.actionEnv,
      ...files.env,
      ...inputEnv(this.#manifest, this.inputs, lookUp),
      ...Object.fromEntries(Object.entries(log.state).map(([name, value]) => [`STATE_${name}`, value])),
      ...this.options.env,
    };
    this.#process = host.processes.start(process.execPath, [join(this.#actionDir, script)], {
      cwd: host.workspace,
      env,
    });
    const { child, done } = this.#process;
    child.stdin.end();
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
        log.add(line);
        for (const watcher of this.#watchers) watcher();
      });
    }

    const abandoned = new Promise<number>((resolve) => {
      this.#stopWaiting = resolve;
    });
    const code = await Promise.race([done, abandoned]);
    if (code !== 0 && this.#status === 'success') this.#status = 'failure';
    log.resumeCommands();
    Object.assign(log.outputs, files.pairs('GITHUB_OUTPUT'));
    Object.assign(log.state, files.pairs('GITHUB_STATE'));
    this.#summary += log.mask(files.text('GITHUB_STEP_SUMMARY'));
    files.exportTo(host.env);
    return code;
  }

  #result(mainCode: number, postCode?: number): Result {
    const { outputs, text, raw, errors, warnings } = this.#log;
    return {
      code: mainCode || (postCode ?? 0),
      mainCode,
      postCode,
      outputs: { ...outputs },
      log: text,
      rawLog: raw,
      summary: this.#summary,
      errors: [...errors],
      warnings: [...warnings],
    };
  }
}
