import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { freshWorld } from '../rig/fresh.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { Files, JobOptions, Result, World } from '../rig/world.js';
import { clockAt } from '../soak/clock.js';

export const ISOLATED = 'acme/holdfast/.github/workflows/isolated.yml@v1';
export const ROWS = 'drafts/rows.jsonl';

/** Notes each start outside the workspace, and adds a row that is named for its run. */
export const AGENT = `echo "$HOLDFAST_SCHEDULED_AT" >> "$STARTS"
mkdir -p drafts
echo "{\\"id\\":\\"$GITHUB_RUN_ID\\"}" >> ${ROWS}`;
const THEN = 'echo "$HOLDFAST_SCHEDULED_AT" >> "$THENS"';

/** The inputs that isolated.yml gives to its second job alone. */
const OF_SECOND_JOB = ['then', 'validate', 'tag', 'message', 'sign', 'alert-after', 'alert-webhook', 'heartbeat-url'];

export type Ended = Result & { job: { runId: number } };

/** A workflow that calls isolated.yml. Its two jobs are played as that file plays them, each on a runner of its own. */
export class Agent {
  inputs: Inputs = { run: AGENT, paths: 'drafts/', ...Object.fromEntries([['then', THEN]]) };
  file = 'agent.yml';
  cron = '0 22 * * *';
  /** The time on every runner, if it is not the real one. */
  now?: number;

  constructor(readonly world: World) {}

  /** Commits a change to the workflow. An input that is set to '' is removed. */
  change(inputs: Inputs = {}, file = this.file): void {
    const former = `.github/workflows/${this.file}`;
    const path = `.github/workflows/${file}`;
    this.file = file;
    this.inputs = Object.fromEntries(Object.entries({ ...this.inputs, ...inputs }).filter(([, value]) => value));
    const on = { schedule: [{ cron: this.cron }], workflow_dispatch: {} };
    const text = stringify({ on, jobs: { agent: { uses: ISOLATED, with: this.inputs } } });
    this.world.remote.commit({ [former]: null, [path]: text }, { date: this.now });
    const { workflows } = this.world.api;
    if (!workflows.some((one) => one.path === path))
      workflows.push({ id: workflows.length + 1, path, name: file, state: 'active' });
  }

  get firstInputs(): Inputs {
    const given = Object.entries(this.inputs).filter(([name]) => !OF_SECOND_JOB.includes(name));
    return { ...Object.fromEntries(given), land: 'false' };
  }

  secondInputs(result = ''): Inputs {
    const { then: run = '', 'secret-env': _, ...rest } = this.inputs;
    return { ...rest, run, result };
  }

  /** A runner for one of the workflow's jobs. */
  runner(options: JobOptions = {}) {
    const files = { STARTS: join(this.world.dir, 'starts'), THENS: join(this.world.dir, 'thens') };
    const env = { ...files, ...(this.now && clockAt(this.now)), ...options.env };
    return this.world.job({ workflow: this.file, cron: this.cron, createdAt: this.now, ...options, env });
  }

  async first(inputs: Inputs = {}, options?: JobOptions): Promise<Ended> {
    const job = await this.runner({ ...options, readOnly: true });
    return { ...(await job.step({ ...this.firstInputs, ...inputs })), job };
  }

  async second(first: Pick<Ended, 'job' | 'outputs'>, inputs: Inputs = {}, options?: JobOptions): Promise<Ended> {
    const job = await this.runner({ ...options, runId: first.job.runId });
    return { ...(await job.step({ ...this.secondInputs(first.outputs['artifact-id']), ...inputs })), job };
  }

  /** Both jobs. The result is the second's. */
  async run(inputs: Inputs = {}, options?: JobOptions): Promise<Ended & { first: Ended }> {
    const first = await this.first(inputs, options);
    return { ...(await this.second(first, {}, options)), first };
  }

  /** The run is cancelled between its jobs. */
  async runOnlyFirst(inputs?: Inputs, options?: JobOptions): Promise<Ended> {
    const first = await this.first(inputs, options);
    Object.assign(this.world.api.runs.find(({ id }) => id === first.job.runId) ?? {}, { conclusion: 'cancelled' });
    return first;
  }

  /** The scheduled time of each start of the agent, and of each start of `then`. */
  get starts(): string[] {
    return this.#lines('starts');
  }

  get thens(): string[] {
    return this.#lines('thens');
  }

  rows(branch = 'main'): string[] {
    const lines = this.world.remote.read(ROWS, branch)?.split('\n').filter(Boolean) ?? [];
    return lines.map((line) => JSON.parse(line).id);
  }

  ledger(branch = 'main') {
    return this.world.remote.rows('.holdfast/ledger', branch);
  }

  get openIssues() {
    return this.world.api.issues.filter(({ state }) => state === 'open');
  }

  #lines(name: string): string[] {
    const file = join(this.world.dir, name);
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  }
}

export async function freshAgent(inputs: Inputs = {}, files?: Files): Promise<Agent> {
  const agent = new Agent(await freshWorld(files));
  agent.change(inputs);
  return agent;
}

/** `then` as an input. An object literal with that key would be taken for a promise by the linter. */
export const followedBy = (command: string): Inputs => Object.fromEntries([['then', command]]);

/** Puts the log in the failure's message. */
export function expectCode(code: number, result: Result): void {
  if (result.code !== code) throw new Error(`The step exited with ${result.code}, and not ${code}:\n${result.log}`);
}
