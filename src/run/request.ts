import { ping } from '../alerts/heartbeat.js';
import type { Context } from '../config/context.js';
import type { Inputs, Mistake } from '../config/inputs.js';
import type { Target } from '../destinations/destination.js';
import type { Head } from '../git/workspace.js';
import type { ProblemDetails } from '../system/messages/index.js';
import type { Argv } from '../system/process/shell.js';
import type { CronEntry } from '../system/time/cron.js';
import type { Checkpoint } from './checkpoint.js';
import { writeCheckpoint } from './checkpoint.js';
import type { Follows, Phase } from './phases.js';

export interface JobCommand {
  argv: Argv;
  /** The job's standard output goes to standard error if Holdfast's own standard output is wanted for data. */
  stdout: 1 | 2;
}

/** What a front door asks for. */
export interface RunRequest {
  readonly context: Context;
  readonly inputs: Readonly<Inputs>;
  readonly mistakes: Mistake[];
  readonly command?: JobCommand;
  /** With the input `result`, the input `run` is no job of this run, and is kept for a run that follows. */
  readonly nextCommand?: JobCommand;
  /** Present in that following run. */
  readonly follows?: Follows;
  /** Holds the checkpoint, and what the run shares with the commands in its job. */
  readonly folder: string;
  /** Present when no post step follows. `secretNames` are the variables that hold the run's secrets. */
  readonly local?: { secretNames: string[] };
  /** The schedule of a job that no workflow starts. */
  readonly crons?: CronEntry[];
  /** The runs that this step has made already. Absent in a post step, which only finishes one run. */
  readonly earlierRuns?: readonly EarlierRun[];
}

export interface EarlierRun {
  scheduledAt?: string;
  /** The artifact whose result the run has dealt with. */
  result?: number;
  /** Zero if nothing went wrong. */
  exitCode: number;
  durationMs: number;
}

/** True if the run's result is yet to be made, or to be fetched, and is not simply what earlier steps have changed. */
export function hasJob({ command, inputs }: RunRequest): boolean {
  return Boolean(command || inputs.wrap || inputs.result);
}

/** The request for the run that follows a result. What belongs to the result has been done. */
export function followingRequest(request: RunRequest, follows: Follows): RunRequest {
  const ofResult = { result: undefined, validate: undefined, budget: undefined, message: undefined, tag: [] };
  return { ...request, command: request.nextCommand, inputs: { ...request.inputs, ...ofResult }, follows };
}

/** A request that has been opened: what the run works on, and the last phase that it has saved. */
export class Run {
  readonly context: Context;
  readonly inputs: Readonly<Inputs>;
  readonly folder: string;
  readonly damage?: ProblemDetails;
  readonly openedAt = performance.now();

  constructor(
    readonly request: RunRequest,
    readonly target: Target,
    private saved: Checkpoint,
  ) {
    ({ context: this.context, inputs: this.inputs, folder: this.folder } = request);
    this.damage = saved.damage;
  }

  get checkpoint(): Checkpoint {
    return { ...this.saved, branch: this.target.source.state };
  }

  /** HEAD as it was read when the run was opened, unless a job or a broken clone may have changed it since. */
  get unchangedHead(): Head | undefined {
    const mayHaveMoved = hasJob(this.request) || this.saved.local || this.damage;
    return mayHaveMoved ? undefined : this.target.head;
  }

  get phase(): Phase {
    return this.saved.phase;
  }

  /** A phase's function also calls this midway, for whatever must be on disk in case the process is killed. */
  save<P extends Phase>(phase: P): P {
    this.saved = { ...this.checkpoint, phase, saves: this.saved.saves + 1 };
    // The last phase is not written, because a post step that tidies up again does no harm.
    if (phase.name !== 'finished') writeCheckpoint(this.saved);
    return phase;
  }
}

export async function pingMonitor(
  { context, inputs, folder }: RunRequest,
  signal: 'start' | number,
  text?: string,
): Promise<void> {
  if (inputs['heartbeat-url'] && !context.dryRun && inputs.land)
    await ping(inputs['heartbeat-url'], folder, signal, text);
}
