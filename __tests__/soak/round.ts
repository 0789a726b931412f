import type { QueueStatus } from '../../src/effects/queue/status.js';
import type { Listed } from '../../src/land/settle.js';
import type { Clone, World } from '../rig/world.js';
import { firstFiles } from './cells.js';
import { Clock } from './clock.js';
import { Dice } from './dice.js';
import { historyViolations, tipViolations, trulyConflicts, valuesOn, verbOf } from './file-rules.js';
import { Platform, QUEUES, queueFiles } from './platform.js';
import { Run } from './run.js';
import { CEILINGS, ceilingViolations, countBy, statusViolations } from './send-rules.js';
import type { Tally } from './tally.js';
import { injectFaults } from './weather.js';

const WRITERS = 4;
const RUNS_PER_DAY = 20;
const FIRST_RUN_ID = 5001;
const MOST_QUIET_RUNS = 20;

/** One repository's life: runs under faults, runs without them until nothing changes, and the verdict. */
export class Round {
  readonly runs: Run[] = [];
  readonly quietLogs: string[] = [];
  readonly #going = new Map<number, Run>();
  readonly #clock = new Clock();
  readonly #platform: Platform;
  #laptop?: Clone;

  constructor(
    private readonly world: World,
    private readonly seed: number,
    private readonly tally: Tally,
  ) {
    this.#platform = new Platform(this.#going, this.#clock, tally);
  }

  /** Returns each broken promise, as a sentence. */
  async play(runCount: number): Promise<string[]> {
    const { url } = await this.world.serve((request) => this.#platform.handle(request));
    this.world.remote.commit({ ...firstFiles(), ...queueFiles(url) });
    const stopFaults = injectFaults(this.world, this.#going, this.tally);
    while (this.runs.length < runCount) {
      await this.#runUnderFaults(Math.min(runCount, this.runs.length + RUNS_PER_DAY));
      this.#clock.skipDay();
    }
    stopFaults();
    const violations = [...(await this.#runUntilQuiet()), ...(await this.#judgeFiles()), ...(await this.#judgeSends())];
    return [...new Set(violations)];
  }

  async #runUnderFaults(until: number): Promise<void> {
    const { world, runs } = this;
    const writer = async () => {
      while (runs.length < until) {
        const run = new Run(FIRST_RUN_ID + runs.length, new Dice(`${this.seed}/${runs.length}`));
        runs.push(run);
        this.#going.set(run.id, run);
        await run.perform(world, this.#clock.env);
        this.#going.delete(run.id);
        this.#count(run);
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, writer));
  }

  #count({ ending, result, changes }: Run): void {
    this.tally.add('runs', 'under faults');
    this.tally.add('outcomes', result?.outputs.outcome || 'none');
    if (ending) this.tally.add(ending.how, ending.moment);
    for (const change of changes) this.tally.add('changes', verbOf(change));
  }

  async #runUntilQuiet(): Promise<string[]> {
    const run = QUEUES.map((queue) => `holdfast queue drain ${queue}`).join('\n');
    for (; this.quietLogs.length < MOST_QUIET_RUNS; this.#clock.skipDay()) {
      const { code, log } = await this.world.run({ run, 'alert-issue': 'false' }, { env: this.#clock.env });
      this.quietLogs.push(log);
      this.tally.add('runs', 'until quiet');
      if (code !== 0) return ['a run failed after the faults had stopped'];
      if (QUEUES.every((queue) => log.includes(`${queue}: 0 sendable`)) && !log.includes('Recovered')) return [];
    }
    return [`it is not quiet after ${MOST_QUIET_RUNS} runs`];
  }

  async #judgeFiles(): Promise<string[]> {
    const { runs } = this;
    const { remote } = this.world;
    const violations = runs.flatMap(({ id, result }) =>
      result?.outputs.outcome === 'lost' ? `run ${id} is lost` : [],
    );
    const onBranch = valuesOn(remote);
    const conflicts = new Map<Run, string>();
    for (const { id, obstacle } of await this.#ask<Listed[]>('recover')) {
      const run = runs.find((candidate) => id.startsWith(`${candidate.id}-`));
      const isSetAside = obstacle?.startsWith('set aside');
      this.tally.add('left over', isSetAside ? 'set aside by a failed body' : 'true conflicts');
      if (run && !isSetAside && trulyConflicts(run, onBranch)) conflicts.set(run, id);
      else if (!run || !isSetAside || run.succeeded) violations.push(`rescue ${id} is left for no good reason`);
    }
    const conflicted = new Set(conflicts.keys());
    violations.push(...tipViolations(remote, runs, conflicted));

    // Their added rows landed long ago, and many have been consumed since.
    for (const id of conflicts.values()) await this.#ask('recover', '--apply', id, '--prefer', 'branch');
    return [
      ...violations,
      ...tipViolations(remote, runs, conflicted),
      ...historyViolations(remote),
      ...remote.rescues().map((branch) => `${branch} is left with every conflict settled`),
    ];
  }

  async #judgeSends(): Promise<string[]> {
    const violations = ceilingViolations(this.#platform);
    for (const { name, most, groupOf } of CEILINGS.slice(1)) {
      const full = countBy(this.#platform.accepted, groupOf).filter(([, count]) => count === most);
      this.tally.add('limits met', name, full.length);
    }
    for (const queue of QUEUES) {
      const status = await this.#ask<QueueStatus>('queue', 'status', queue);
      for (const row of status.rows) this.tally.add('queue rows', row.status);
      violations.push(...statusViolations(status, this.#platform, this.runs));
    }
    return violations;
  }

  async #ask<Answer>(...args: string[]): Promise<Answer> {
    this.#laptop ??= await this.world.laptop();
    const env = { ...this.#clock.env, GH_TOKEN: this.world.token };
    const { code, stdout, stderr } = await this.#laptop.cli([...args, '--json'], { env });
    if (code !== 0) throw new Error(`holdfast ${args.join(' ')} exited with ${code}:\n${stderr}`);
    return JSON.parse(stdout);
  }
}
