import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { choicesIn } from '../alerts/listeners.js';
import type { Env } from '../rig/environment.js';
import { freshWorld } from '../rig/fresh.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { Files, JobOptions, World } from '../rig/world.js';
import { clockAt } from '../soak/clock.js';

export const DAILY = '0 22 * * *';
export const HOURLY = '0 * * * *';
export const FILE = 'out/times.jsonl';

/** A time in March 2026, whose 2nd is a Monday, such as `2 22:00`. */
export function march(dayAndClock: string): number {
  const [day = '', clock] = dayAndClock.split(' ');
  return Date.parse(`2026-03-${day.padStart(2, '0')}T${clock}:00Z`);
}

export const iso = (time: number) => new Date(time).toISOString().replace('.000', '');

/** The daily cron's time on each of these days. */
export const evenings = (...days: number[]) => days.map((day) => iso(march(`${day} 22:00`)));

/** Notes its time outside the workspace, fails if $FAIL has that time, and otherwise adds a row. */
export const JOB = `echo "$HOLDFAST_SCHEDULED_AT" >> "$STARTS"
[[ "$FAIL" != *"$HOLDFAST_SCHEDULED_AT"* ]]
mkdir -p out
echo "{\\"at\\":\\"$HOLDFAST_SCHEDULED_AT\\",\\"date\\":\\"$HOLDFAST_DATE\\",\\"previous\\":\\"$HOLDFAST_PREVIOUS_AT\\"}" >> ${FILE}`;

type Cron = string | { cron: string; timezone: string };

interface Setup {
  file: string;
  crons: Cron[];
  inputs: Inputs;
  /** Further keys of the workflow's job, and inputs that the file spells otherwise than a run gets them. */
  keys?: object;
  spelled?: Inputs;
}

interface Start extends JobOptions {
  /** Inputs of this run alone. */
  inputs?: Inputs;
  /** The times for which the job fails. */
  fails?: string[];
}

/** One scheduled job, whose workflow file always says what its runs are given. */
export class ScheduledJob {
  setup: Setup = { file: 'digest.yml', crons: [DAILY], inputs: {} };
  now = march('1 12:00');
  readonly #starts: string;
  readonly #firstAttempts = new Map<number, Start & Setup>();

  constructor(readonly world: World) {
    this.#starts = join(world.dir, 'starts');
    world.api.now = () => this.now;
  }

  /** Commits a change to the workflow. An input that is set to '' is removed. */
  change({ inputs, ...rest }: Partial<Setup>): void {
    const { remote, api } = this.world;
    const former = `.github/workflows/${this.setup.file}`;
    const given = Object.entries({ run: JOB, ...this.setup.inputs, ...inputs }).filter(([, value]) => value !== '');
    this.setup = { ...this.setup, ...rest, inputs: Object.fromEntries(given) };
    const { file, crons, keys, spelled } = this.setup;
    const path = `.github/workflows/${file}`;
    const schedule = crons.map((cron) => (typeof cron === 'string' ? { cron } : cron));
    const text = stringify({
      on: { ...(crons.length > 0 && { schedule }), workflow_dispatch: {} },
      jobs: {
        job: {
          uses: 'acme/holdfast/.github/workflows/run.yml@v1',
          with: { ...this.setup.inputs, ...spelled },
          ...keys,
        },
      },
    });
    remote.commit({ [former]: null, [path]: text }, { date: this.now });
    if (!api.workflows.some((workflow) => workflow.path === path))
      api.workflows.push({ id: api.workflows.length + 1, path, name: file, state: 'active' });
  }

  /** The cron fires, and GitHub creates its run at this time. */
  fire(when: string | number, start: Start = {}) {
    const [first] = this.setup.crons;
    return this.#run(when, { cron: typeof first === 'string' ? first : first?.cron, ...this.setup, ...start });
  }

  dispatch(when: string | number, start: Start = {}) {
    return this.#run(when, { event: 'workflow_dispatch', ...this.setup, ...start });
  }

  /** A re-run has the event, the inputs and the workflow's commit of its first attempt. */
  rerun(when: string | number, { job }: { job: { runId: number; env: Env } }, start: Start = {}) {
    const first = this.#firstAttempts.get(job.runId) as Start & Setup;
    first.attempt = (first.attempt ?? 1) + 1;
    const env = { GITHUB_SHA: job.env.GITHUB_SHA, ...start.env };
    return this.#run(when, { ...first, fails: [], runId: job.runId, ...start, env });
  }

  /** A command in a terminal that has a token. */
  async cli(when: string | number, ...args: string[]) {
    const env = { ...this.envAt(when), GH_TOKEN: this.world.token };
    const laptop = await this.world.laptop();
    return { ...(await laptop.cli(args, { env })), laptop };
  }

  /** A run of another workflow. */
  other(when: string | number, workflow: string, run: string, env = {}) {
    const options = { workflow, event: 'workflow_dispatch', env: { ...this.envAt(when), ...env } };
    return this.world.run({ run }, { ...options, createdAt: this.now });
  }

  /** Pastes into the admin form the line that an open issue offers, and that has these words. */
  paste(when: string | number, words: string) {
    const lines = this.openIssues.flatMap((issue) => Object.values(choicesIn(issue)));
    const LINE = lines.find((line) => line.includes(words));
    if (!LINE) throw new Error(`No open issue offers ${words}: ${lines.join('; ')}`);
    return this.other(when, 'admin.yml', 'holdfast admin -- "$LINE"', { LINE });
  }

  envAt(when: string | number) {
    this.now = typeof when === 'string' ? march(when) : when;
    return { ...clockAt(this.now), STARTS: this.#starts };
  }

  /** The time of every start of the job, in order. */
  get starts(): string[] {
    return existsSync(this.#starts) ? readFileSync(this.#starts, 'utf8').split('\n').slice(0, -1) : [];
  }

  rows(branch = 'main'): { at: string; date: string; previous: string }[] {
    const lines = this.world.remote.read(FILE, branch)?.split('\n').filter(Boolean) ?? [];
    return lines.map((line) => JSON.parse(line));
  }

  get openIssues() {
    return this.world.api.issues.filter(({ state }) => state === 'open');
  }

  async #run(when: string | number, start: Start & Setup) {
    const inputs = {
      ...(start.runId && this.#firstAttempts.has(start.runId) ? {} : this.setup.inputs),
      ...start.inputs,
    };
    const env = { ...this.envAt(when), FAIL: start.fails?.join() ?? '', ...start.env };
    const result = await this.world.run(inputs, { createdAt: this.now, ...start, workflow: start.file, env });
    if (!start.attempt) this.#firstAttempts.set(result.job.runId, { ...start, inputs });
    return result;
  }
}

export async function freshJob(inputs: Inputs = {}, crons: Cron[] = [DAILY], files?: Files): Promise<ScheduledJob> {
  const job = new ScheduledJob(await freshWorld(files));
  job.change({ inputs, crons });
  return job;
}

/** What GitHub answers a token that lacks a permission. */
export const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };
