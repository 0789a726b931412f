import assert from 'node:assert/strict';
import type { World } from '../rig/world.js';
import { count, figure, heading, median, note } from './figures.js';
import type { Options } from './options.js';
import { addLatency, smallFiles, withRepository } from './repository.js';
import { type Trial, trial } from './trial.js';
import { usageMeter } from './usage.js';
import { action, bareAction, otherCheckout, shellLoop, type Writer } from './writers.js';

interface Scenario {
  title: string;
  files: number;
  moved: boolean;
  /** The most that the step's time may be, as a multiple of the bare action's. */
  ratio?: number;
  peakMb?: number;
}

const SCENARIOS: Scenario[] = [
  { title: 'branch has not moved', files: 0, moved: false, ratio: 1.25, peakMb: 150 },
  { title: 'branch moved once', files: 0, moved: true, ratio: 1.25, peakMb: 150 },
  { title: 'moved once, 10,000 files', files: 10_000, moved: true, ratio: 1.25, peakMb: 150 },
];

export async function steps(options: Options): Promise<void> {
  for (const scenario of SCENARIOS) await compare(scenario, options);
}

export async function scale(options: Options): Promise<void> {
  const fewer = { ...options, rounds: Math.min(options.rounds, 3) };
  const small = await compare({ title: 'moved once, 10,000 files', files: 10_000, moved: true }, fewer);
  const large = await compare({ title: 'moved once, 100,000 files', files: 100_000, moved: true, peakMb: 150 }, fewer);
  if (!small || !large) return;
  heading('100,000 files against 10,000');
  figure('time', large / small, '×', options.actionDir ? undefined : 10);
}

/** Returns the action's median time, if it lands its work. */
function compare({ title, files, moved, ...limits }: Scenario, options: Options): Promise<number | undefined> {
  return withRepository(smallFiles(files), async (world) => {
    heading(title);
    addLatency(world);
    const writer = action(options);
    const targets = options.actionDir ? {} : limits;

    const { failure, peakMb } = await warmUp(world, writer, moved);
    if (failure !== undefined && options.actionDir) {
      note(writer.name, `does not land: ${failure.match(/^.*error.*/im)?.[0] ?? 'it reported no error'}`);
      return undefined;
    }
    const other = otherCheckout(options);
    const otherPeakMb = other && (await warmUp(world, other, moved)).peakMb;

    const bare = bareAction(world.dir);
    const trials = await timeInTurn(world, [writer, ...(other ? [other] : []), bare, shellLoop], moved, options.rounds);
    const msOf = (timed: Writer) => median(trials.get(timed)?.map(({ ms }) => ms) ?? []);

    figure('time ÷ bare action', msOf(writer) / msOf(bare), '×', targets.ratio);
    figure('time ÷ shell loop', msOf(writer) / msOf(shellLoop), '×');
    figure('peak memory', peakMb(), 'MB', targets.peakMb);
    if (other) figure(`time ÷ ${other.name}`, msOf(writer) / msOf(other), '×');
    for (const [{ name }, timed] of trials) printTimes(name, timed);
    if (other && otherPeakMb) {
      heading(`${title}: ${other.name}`);
      figure('time ÷ bare action', msOf(other) / msOf(bare), '×');
      figure('time ÷ shell loop', msOf(other) / msOf(shellLoop), '×');
      figure('peak memory', otherPeakMb(), 'MB');
    }
    return msOf(writer);
  });
}

/** Memory is measured in this untimed run, which also warms the caches, so that the meter slows no timed run. */
async function warmUp(world: World, writer: Writer, moved: boolean) {
  const meter = usageMeter(world.dir);
  const { failure } = await trial(world, writer, moved, meter.env);
  return { failure, peakMb: () => meter.read().peakMb };
}

/** Each round runs every writer once, so that a change in the machine's load affects all writers alike. */
async function timeInTurn(world: World, writers: Writer[], moved: boolean, rounds: number) {
  const trials = new Map(writers.map((writer): [Writer, Trial[]] => [writer, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [writer, timed] of trials) {
      const result = await trial(world, writer, moved);
      assert(result.failure === undefined, `${writer.name} did not land its work:\n${result.failure}`);
      timed.push(result);
    }
  }
  return trials;
}

function printTimes(name: string, trials: Trial[]): void {
  const times = trials.map(({ ms }) => ms);
  const range = `${count(Math.min(...times))} to ${count(Math.max(...times))}`;
  const git = median(trials.map(({ gitRequests }) => gitRequests));
  const api = median(trials.map(({ apiRequests }) => apiRequests));
  note(name, `${`${count(median(times))} ms`.padEnd(15)}${range}; ${git} git and ${api} API requests`);
}
