import { join } from 'node:path';
import { stringify } from 'yaml';
import type { Env } from '../rig/environment.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { Result, World } from '../rig/world.js';
import { untoldViolations } from './alert-rules.js';
import { ACTION_DIR, installCommand } from './build.js';
import { firstFiles } from './cells.js';
import { Channels } from './channels.js';
import { Clock } from './clock.js';
import { Dice } from './dice.js';
import { type DrainStart, noteStart } from './drains.js';
import type { Plan } from './plan.js';
import { Platform } from './platform.js';
import { unproposedViolations } from './proposal-rules.js';
import { PROPOSER } from './proposals.js';
import { queueConfig, queueFiles } from './queues.js';
import { Racer } from './racer.js';
import { Reviewer } from './reviewer.js';
import { Rival } from './rival.js';
import { Run } from './run.js';
import { SECRET, writeSpellings } from './secret.js';
import { type Requirement, Signatures } from './signatures.js';
import { scratchViolations } from './signing-rules.js';
import { stepViolations } from './step-rules.js';
import type { Tally } from './tally.js';
import { injectFaults } from './weather.js';

export const JOBS = ['watch', 'post', 'scrape', 'digest'] as const;

const FIRST_RUN_ID = 5001;
const CONFIG = '.github/holdfast.yml';

/** A repository that uses Holdfast, with its platform and its alert channels, and all that has happened in it. */
export class Project {
  readonly runs: Run[] = [];
  /** Runs that met no fault and changed no file. */
  readonly calmRuns: Result[] = [];
  /** Broken promises that had to be seen as a run ended. */
  readonly violations: string[] = [];
  readonly drains: DrainStart[] = [];
  readonly racer = new Racer(this);
  readonly clock = new Clock();
  readonly platform: Platform;
  readonly rival: Rival;
  readonly reviewer: Reviewer;
  readonly signatures: Signatures;
  channels!: Channels;
  /** The commit that turned the state branch on. */
  stateBranchSince?: string;
  readonly #going = new Map<number, Run>();
  #inputs: Inputs = {};
  #env: Env = {};

  /** `queues` gives the number of rows that each starts with. */
  constructor(
    readonly world: World,
    readonly queues: Record<string, number>,
    readonly tally: Tally,
  ) {
    this.platform = new Platform(this.#going, this.clock, tally);
    this.platform.onBegin = (call) => this.drains.push(noteStart(call, this));
    this.platform.onLogIn = (call, run) => this.racer.race(call, run);
    this.rival = new Rival(world.remote);
    this.reviewer = new Reviewer(world, this.rival, tally);
    this.signatures = new Signatures(world);
  }

  /** For a runner that meets no fault. */
  get calmEnv(): Env {
    return { ...this.#env, ...this.clock.env, GITHUB_REF_PROTECTED: 'false' };
  }

  async open(): Promise<void> {
    const { world } = this;
    const platform = await world.serve((request) => this.platform.handle(request));
    const rival = await world.serve(({ path }) => void this.rival.append(path.slice(1)));
    const webhook = await world.serve();
    this.channels = new Channels(world, webhook.received);
    this.#inputs = { 'alert-webhook': `${webhook.url}/hook`, 'secret-env': `API_KEY=${SECRET}` };
    this.#env = { PLATFORM: platform.url, RIVAL: rival.url, SPELLINGS: join(world.dir, 'spellings') };
    writeSpellings(join(world.dir, 'spellings'));
    installCommand(world);
    injectFaults(this, this.#going);

    // Amid so many faults `failures` would hold every job's incident open, and hide one that was never raised.
    const skipped = [PROPOSER, ...JOBS.slice(0, -1)].map((job) => `failures:${job}`);
    // The queues run dry in the end, which `output` would rightly report for ever.
    skipped.push(...[PROPOSER, ...JOBS].map((job) => `output:${job}`));
    const config = { ...queueConfig(Object.keys(this.queues)), 'skip-checks': skipped };
    world.remote.commit({
      ...firstFiles(),
      ...queueFiles(this.queues),
      [CONFIG]: stringify(config),
    });
  }

  requireSignatures(requirement: Requirement): void {
    this.signatures.require(requirement, [...this.#going.values()]);
    this.tally.add('settings', `signatures ${requirement === 'none' ? 'lifted' : requirement}`);
  }

  turnOnStateBranch(): void {
    this.stateBranchSince = this.rival.edit(CONFIG, (text) => `${text}state-branch: true\n`);
    this.tally.add('settings', 'state branch');
  }

  /** Adds a run, whose dice depend only on the seed and on its place among the proposing runs, or among the rest. */
  plan(job: string, seed: number, planRun: (dice: Dice, runId: number) => Plan): Run {
    const id = FIRST_RUN_ID + this.runs.length;
    const proposing = this.runs.filter((run) => run.job === PROPOSER).length;
    const dice = new Dice(`${seed}/${job === PROPOSER ? `${job}/${proposing}` : this.runs.length - proposing}`);
    const run = new Run(id, job, planRun(dice, id), dice);
    this.runs.push(run);
    return run;
  }

  /** No two runs of one job may overlap, as in a concurrency group. */
  async perform(run: Run): Promise<void> {
    this.#going.set(run.id, run);
    await run.perform(this.world, this.#inputs, { ...this.#env, ...this.clock.env });
    await this.racer.endOf(run);
    run.endedAt = this.clock.now;
    this.#going.delete(run.id);
    this.signatures.noteEndOf(run);
    if (run.wasKilled) return;
    const untold = () => untoldViolations(run, this.channels, this.world.remote);
    const before = untold();
    this.violations.push(...stepViolations(run), ...scratchViolations(run, this.world.remote), ...before);
    if (run.job === PROPOSER) this.violations.push(...unproposedViolations(run, this.world));
    if (!run.plan.hasSibling || run.succeeded || before.length > 0) return;
    await this.runCalmly(run.job, ':', {}, run.id);
    this.violations.push(...untold().map((violation) => `${violation} once another leg has succeeded`));
  }

  async runCalmly(
    job: string,
    body: string,
    inputs: Inputs = {},
    runId = 9001 + this.calmRuns.length,
  ): Promise<Result> {
    const runner = await this.world.job({ runId, workflow: `${job}.yml`, env: this.calmEnv });
    const result = await runner.step({ ...this.#inputs, ...inputs, run: body }, { actionDir: ACTION_DIR });
    this.calmRuns.push(result);
    return result;
  }
}
