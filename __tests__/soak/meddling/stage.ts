import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JobOptions } from '../../rig/world.js';
import type { Dice } from '../dice.js';
import type { Plan } from '../plan.js';
import { Run } from '../run.js';
import type { Row } from './model.js';
import type { PastRun, Scene } from './scene.js';
import { catchUpOf, cronOf, FORMS, inputsOf } from './setup.js';
import type { RunDeed } from './steps.js';
import { readTimes, withTimesNoted } from './times.js';

/** What the model needs to know of a run, whatever its form. */
export interface Ended {
  /** Those that the job did write, unless they went with a runner that was lost. */
  rows: Row[];
  isGreen: boolean;
  /** True if the job was not started: it has `catch-up` and owed no time, or only its second job was re-run. */
  isSkipped: boolean;
  /** True if no runner was left to raise an alert. */
  isUnreported: boolean;
  /** True if an alert must be open now. */
  hasFailed: boolean;
  /** True if nothing kept the run from landing, or alerting about, all that its job has left anywhere. */
  hasSeenAll: boolean;
}

type JobPlan = Pick<Plan, 'commands' | 'form' | 'ending'> & Partial<Pick<Plan, 'inputs'>>;

/** One attempt at a workflow run, with what its jobs share. */
export class Stage {
  readonly name: string;
  readonly catchesUp: boolean;
  /** Where the jobs note what they have done, by the variable that tells them. */
  readonly files: Record<'WRITTEN' | 'TIMES' | 'THENS', string>;
  readonly #where: JobOptions;

  constructor(
    readonly scene: Scene,
    readonly deed: RunDeed,
    readonly start: PastRun,
    private readonly dice: Dice,
    private readonly isCalm: boolean,
  ) {
    this.name = `${start.id}-${start.attempt}`;
    this.catchesUp = catchUpOf(start.job) !== undefined && deed.kind !== 'trial';
    const file = (kind: string) => join(scene.world.dir, `${kind}-${this.name}`);
    this.files = { WRITTEN: file('written'), TIMES: file('times'), THENS: file('thens') };
    this.#where = deed.kind === 'trial' ? cutTrialBranch(scene, start) : { sha: start.sha };
  }

  get isSkipped(): boolean {
    return this.catchesUp && !existsSync(this.files.TIMES);
  }

  plannedRows(): Row[] {
    const { folder, work } = this.deed;
    const { name } = this;
    return [
      ...(work.addsRow ? [{ id: `row-${name}`, folder, isQueued: false, result: `${name}-` }] : []),
      ...(work.enqueues ? [{ id: `post-${name}`, folder, isQueued: true, result: `${name}-` }] : []),
    ];
  }

  written(planned: Row[]): Row[] {
    const ids = existsSync(this.files.WRITTEN) ? readFileSync(this.files.WRITTEN, 'utf8').split('\n') : [];
    return planned.filter((row) => ids.includes(row.id));
  }

  timed(commands: string[]): string[] {
    return this.catchesUp ? withTimesNoted(commands) : commands;
  }

  /** Plays one job on a runner of its own, under the run's weather. */
  async play(plan: JobPlan, options: JobOptions = {}): Promise<Run> {
    const { scene, deed, name } = this;
    const { id, attempt, job } = this.start;
    const { weather } = deed.work;
    const inputs = { ...inputsOf(job), ...plan.inputs };
    const run = new Run(id, job.workflow, { ...plan, inputs, weather, isPlatformFickle: !this.isCalm }, this.dice);
    const isProtected = scene.isProtected || weather === 'protected';
    const protection = { GITHUB_REF_PROTECTED: String(isProtected && deed.kind !== 'trial') };
    const env = { ...scene.env, ...this.files, ...protection, ...options.env };
    const when = { cron: cronOf(job), createdAt: scene.clock.now, attempt };

    scene.setRules({ isProtected, readOnly: weather === 'read-only' });
    scene.going = run;
    await run.perform(scene.world, {}, {}, { ...when, ...this.#where, ...options, env });
    scene.going = undefined;
    scene.setRules();
    scene.logs.set(options.readOnly ? `${name}-first` : name, run.bodyLog + run.result.log);
    return run;
  }

  /** Adds the run to the story and to the tally. */
  tell(deeds: string, mishaps: string[], isGreen: boolean, outcome: string): void {
    const { scene, name } = this;
    const { id, job } = this.start;
    const { kind } = this.deed;
    const what = { run: `Run ${id}`, trial: `Run ${id}, on a trial branch,`, 're-run': `Re-run ${name}` }[kind];
    scene.tell(
      [
        `${what} of ${job.name} (${FORMS[job.form]}, to ${job.destination}) ${deeds}.`,
        ...mishaps,
        ...(this.catchesUp ? [`It starts ${readTimes(this.files.TIMES).started.length} times.`] : []),
        `It is ${isGreen ? 'green' : 'red'}: ${outcome}.`,
      ].join(' '),
    );
    scene.tally.add('runs', this.isCalm ? 'dispatched by the owner' : kind);
    scene.tally.add('forms', job.form);
    scene.tally.add('writing to', job.destination);
    scene.tally.add('outcomes', outcome);
  }
}

export function outcomeOf(run: Run): string {
  return run.wasKilled ? 'runner lost' : run.result.outputs.outcome || 'none';
}

export function mishapsOf({ hasMetFault, ending, plan }: Run, subject: string): string[] {
  return [
    ...(hasMetFault ? [`GitHub is ${plan.weather === 'fair' ? 'protected' : plan.weather}.`] : []),
    ...(ending ? [`${subject} is ${ending} ${plan.ending?.moment}.`] : []),
  ];
}

function cutTrialBranch(scene: Scene, { id, sha }: PastRun): JobOptions {
  const branch = `trial-${id}`;
  scene.world.remote.git('branch', branch, sha);
  scene.commit({ 'experiment.txt': 'An idea\n' }, branch);
  return { branch, event: 'workflow_dispatch' };
}
