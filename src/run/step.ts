import type { Context } from '../config/context.js';
import type { Inputs, Mistake } from '../config/inputs.js';
import type { Delivery } from '../delivery/delivery.js';
import type { Argv } from '../system/process/shell.js';
import type { Target } from '../target/target.js';
import { type Captured, type RunCheckpoint, writeCheckpoint } from './checkpoint.js';
import { failedAt } from './failures.js';

export interface JobCommand {
  argv: Argv;
  /** Standard error, where standard output is wanted for data. */
  stdout: 1 | 2;
}

/** What a front door asks for. */
export interface RunRequest {
  readonly context: Context;
  readonly inputs: Readonly<Inputs>;
  readonly mistakes: Mistake[];
  readonly command?: JobCommand;
  /** Holds the checkpoint, and what the run shares with the commands in its job. */
  readonly folder: string;
  /**
   * Present when no post step follows, so that the clone's next run has to finish this one if it is killed.
   * `secretNames` are the variables that hold its secrets.
   */
  readonly local?: { secretNames: string[] };
}

export interface Run extends RunRequest {
  readonly target: Target;
  readonly checkpoint: RunCheckpoint;
}

export type Progress = Partial<RunCheckpoint>;

/** `save` is for what has to be on disk before the step goes on, in case the process is killed. */
export type Step = (run: Run, save: Save) => Promise<Progress | undefined>;
export type Save = (progress: Progress) => Run;

/** The run as it was last saved, and what a step threw, if one did. */
export interface Performed {
  run: Run;
  failure?: { error: unknown };
}

export async function perform(start: Run, steps: Step[]): Promise<Performed> {
  let run = start;
  const save: Save = (progress) => {
    run = withProgress(run, progress);
    return run;
  };
  try {
    for (const step of steps) {
      const progress = await step(run, save);
      if (progress) save(progress);
    }
    return { run };
  } catch (error) {
    return { run, failure: { error } };
  }
}

/** Writes a new checkpoint, and returns the run that has it. */
export function withProgress(run: Run, progress: Progress): Run {
  const saves = run.checkpoint.saves + 1;
  const checkpoint = { ...run.checkpoint, ...progress, branch: run.target.source.state, saves };
  writeCheckpoint(checkpoint);
  return { ...run, checkpoint };
}

/** For the steps that follow `captureChanges`. */
export function capturedBy({ checkpoint }: Run): Captured & { delivery: Delivery } {
  return { ...(checkpoint.captured as Captured), delivery: checkpoint.delivery as Delivery };
}

/** A step whose error is the run's failure, and which is passed over once there is one. */
export function inStage(stage: string, step: Step): Step {
  return async (run, save) =>
    run.checkpoint.failure ? undefined : step(run, save).catch((error) => ({ failure: failedAt(stage, error) }));
}
