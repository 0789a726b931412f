import { join } from 'node:path';
import type { Env } from '../rig/environment.js';
import type { Step } from '../rig/runner/step.js';
import type { Result, World } from '../rig/world.js';
import { type Change, readWitness } from './cells.js';
import type { Dice } from './dice.js';
import { type Ending, HALFWAY, type Moment, type Plan, planRun } from './plan.js';

/** One run of the action under its plan, and afterwards what is known of it. */
export class Run {
  readonly plan: Plan;
  hasSent = false;
  isCutOff = false;
  /** The planned ending, once it has struck. */
  ending?: Ending;
  result?: Result;
  changes: Change[] = [];
  /** Whether the body ended well, so that its edits and removals count as well as its added rows. */
  succeeded = false;
  #step?: Step;
  #momentsPassed = 0;

  constructor(
    readonly id: number,
    readonly dice: Dice,
  ) {
    this.plan = planRun(dice, id);
  }

  get wasKilled(): boolean {
    return this.ending?.how === 'killed';
  }

  async perform(world: World, env: Env): Promise<void> {
    const witness = join(world.dir, `witness-${this.id}`);
    const job = await world.job({
      runId: this.id,
      workflow: this.dice.pick(['watch.yml', 'post.yml']),
      env: {
        ...env,
        WITNESS: witness,
        HOLDFAST_NETWORK_TIMEOUT: '2s',
        GITHUB_REF_PROTECTED: String(this.plan.weather === 'protected'),
      },
    });
    const step = job.start({ run: this.plan.body, 'alert-issue': 'false' });
    this.#step = step;
    step.waitFor(`${HALFWAY}\n`).then(
      () => this.pass('in the body'),
      () => {},
    );
    const main = await step.main;
    this.#step = undefined;
    this.result = this.wasKilled ? main : await step.post();

    const { changes, isFinished } = readWitness(witness);
    this.changes = changes;
    // A cancellation that comes as the body ends may fall on either side of it, and only the run can say which.
    this.succeeded = isFinished && (!this.ending || this.result.outputs['exit-code'] === '0');
  }

  /** Tells the run that it has come to a moment. True if it is stopped there. */
  pass(moment: Moment): boolean {
    const { ending } = this.plan;
    const step = this.#step;
    if (!step || ending?.moment !== moment || this.#momentsPassed++ !== ending.skip) return false;
    this.ending = ending;
    // With the short grace the main step is killed wherever it is, and the post step has to take over.
    void (ending.how === 'killed' ? step.kill() : step.cancel({ graceMs: this.dice.pick([30, 300, 7500]) }));
    return true;
  }
}
