import { join, resolve } from 'node:path';
import type { Env } from '../rig/environment.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { JobStatus, Step } from '../rig/runner/step.js';
import type { Job, JobOptions, Result, World } from '../rig/world.js';
import { ACTION_DIR } from './build.js';
import type { Dice } from './dice.js';
import { type Ending, HALFWAY, type Moment, type Plan } from './plan.js';
import { readWitness, type Witness } from './witness.js';

/** One run of the action under its plan, and afterwards what is known of it. */
export class Run {
  hasSent = false;
  isCutOff = false;
  /** Whether any request of its own was failed. */
  hasMetFault = false;
  /** How it was stopped, if it was. */
  ending?: Ending['how'];
  /** By the runners' clock. */
  endedAt?: number;
  /** The action's steps, from when they have ended. */
  result!: Result;
  /** The outputs that later steps and jobs can read, which a post step's are not. */
  mainOutputs: Result['outputs'] = {};
  /** What the job printed, if it had a step of its own. */
  bodyLog = '';
  witness!: Witness;
  /** Whether the job ended well, so that its edits and removals count as well as its added rows. */
  succeeded = false;
  #going?: { step: Step; isPost: boolean };
  #momentsPassed = 0;

  constructor(
    readonly id: number,
    readonly job: string,
    readonly plan: Plan,
    readonly dice: Dice,
  ) {}

  get wasKilled(): boolean {
    return this.ending === 'killed';
  }

  get writesMain(): boolean {
    return !('pull-request' in this.plan.inputs || 'data-branch' in this.plan.inputs);
  }

  async perform(world: World, sharedInputs: Inputs, env: Env, options: JobOptions = {}): Promise<void> {
    const { form, weather, commands } = this.plan;
    const witness = join(world.dir, `witness-${this.id}-${options.attempt ?? 1}${options.readOnly ? '-first' : ''}`);
    const job = await world.job({
      runId: this.id,
      workflow: `${this.job}.yml`,
      ...options,
      env: {
        ...env,
        WITNESS: witness,
        // Only flaky weather has requests that hang. Elsewhere a short wait would just trip on a busy machine.
        HOLDFAST_NETWORK_TIMEOUT: weather === 'flaky' ? '3s' : '20s',
        GITHUB_REF_PROTECTED: String(weather === 'protected'),
        ...options.env,
      },
    });
    const body = [`source '${resolve('__tests__/soak/body.sh')}'`, ...commands, 'finish'].join('\n');
    const formInputs: Inputs = form === 'run' ? { run: body } : { wrap: String(form === 'wrap') };

    const status = form === 'earlier step' ? await this.#runAsStep(job, body) : 'success';
    const step = job.start({ ...sharedInputs, ...formInputs, ...this.plan.inputs }, { actionDir: ACTION_DIR, status });
    step.waitFor(`${HALFWAY}\n`).then(
      () => this.pass('in the body'),
      () => {},
    );
    this.result = await this.#watch(step, false, step.main);
    if (!this.wasKilled) this.mainOutputs = this.result.outputs;
    const isWrapping = form === 'wrap' && this.result.code === 0 && !this.ending;
    const laterStatus = isWrapping ? await this.#runAsStep(job, body) : undefined;
    if (!this.wasKilled) this.result = await this.#watch(step, true, step.post(laterStatus));

    this.witness = readWitness(witness, this.ending !== undefined);
    // A stop that comes as the job ends may fall on either side of it, and only the run can say which.
    const isWhole = !this.ending || this.result.outputs['exit-code'] === '0';
    this.succeeded = this.witness.isFinished && !this.witness.isAstray && isWhole;
  }

  /** Tells the run that it has come to a moment. True if it is stopped there. */
  pass(moment: Moment): boolean {
    const { ending } = this.plan;
    if (!this.#going || ending?.moment !== moment || this.#momentsPassed++ !== ending.skip) return false;
    // A cancellation does not reach a post step.
    if (this.#going.isPost && ending.how === 'cancelled') return false;
    void this.stop(ending.how);
    return true;
  }

  async stop(how: Ending['how']): Promise<void> {
    if (!this.#going) return;
    const { step, isPost } = this.#going;
    // Nothing comes after a post step, so its crash is as final as the loss of the runner.
    this.ending = isPost ? 'killed' : how;
    // With the short grace the main step is killed wherever it is, and the post step has to take over.
    await (how === 'cancelled' ? step.cancel({ graceMs: this.dice.pick([30, 300, 7500]) }) : step.kill());
  }

  async #watch(step: Step, isPost: boolean, ended: Promise<Result>): Promise<Result> {
    this.#going = { step, isPost };
    const result = await ended;
    this.#going = undefined;
    return result;
  }

  async #runAsStep(job: Job, body: string): Promise<JobStatus> {
    const { code, stdout, stderr } = await job.sh(body);
    this.bodyLog = stdout + stderr;
    return code === 0 ? 'success' : 'failure';
  }
}
