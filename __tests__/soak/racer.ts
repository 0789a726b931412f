import type { Call } from './platform.js';
import type { Project } from './project.js';
import { LOAD_QUEUE_COMMANDS, siblingOf } from './queues.js';
import type { Run } from './run.js';

const FIRST_RUN_ID = 7001;

export interface Race {
  runId: number;
  /** The run that waits at its first claim meanwhile, with the rest of its plan growing old. */
  against: Run;
  queue: string;
  log: string;
}

/** Another runner, which drains the sibling or the same queue amid a drain. By chance alone that is too rare. */
export class Racer {
  readonly races: Race[] = [];
  readonly #endings = new Map<Run, Promise<void>>();

  constructor(private readonly project: Project) {}

  async race({ queue }: Call, against: Run): Promise<void> {
    if (!against.plan.isRaced || this.races.some((race) => race.against === against && race.queue === queue)) return;
    const runId = FIRST_RUN_ID + this.races.length;
    this.project.platform.limited.set(runId, against.dice);
    this.project.tally.add('drains', 'raced');
    const race = { runId, against, queue, log: '' };
    this.races.push(race);
    this.#endings.set(against, this.#drain(race));
    await this.endOf(against);
  }

  /** A run that is stopped meanwhile does not wait by itself. */
  async endOf(run: Run): Promise<void> {
    await this.#endings.get(run);
  }

  async #drain(race: Race): Promise<void> {
    const { runId, queue } = race;
    const { world, calmEnv } = this.project;
    const job = await world.job({ runId, workflow: 'race.yml', env: { ...calmEnv, GH_TOKEN: world.token } });
    const { stdout, stderr } = await job.sh(`${LOAD_QUEUE_COMMANDS}\ndrain ${siblingOf(queue) ?? queue}`);
    race.log = stdout + stderr;
  }
}
