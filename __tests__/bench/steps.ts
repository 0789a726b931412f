import assert from 'node:assert/strict';
import { count, figure, heading, median, note } from './figures.js';
import type { Options } from './options.js';
import { addLatency, smallFiles, withRepository } from './repository.js';
import { type Trial, trial } from './trial.js';
import { usageMeter } from './usage.js';
import { action, bareAction, shellLoop } from './writers.js';

interface Scenario {
  title: string;
  files: number;
  moved: boolean;
  ratio?: number;
  peakMb?: number;
}

const SCENARIOS: Scenario[] = [
  { title: 'branch has not moved', files: 0, moved: false, ratio: 2, peakMb: 150 },
  { title: 'branch moved once', files: 0, moved: true, ratio: 1, peakMb: 150 },
  { title: 'moved once, 10,000 files', files: 10_000, moved: true, ratio: 0.9, peakMb: 150 },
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

    // This run warms the caches, and keeps the meter's own cost out of the timed ones.
    const meter = usageMeter(world.dir);
    const { failure } = await trial(world, writer, moved, meter.env);
    if (failure !== undefined && options.actionDir) {
      note(writer.name, `does not land: ${failure.match(/^.*error.*/im)?.[0] ?? 'it reported no error'}`);
      return undefined;
    }

    const bare = bareAction(world.dir);
    const [loops, floors, actions]: [Trial[], Trial[], Trial[]] = [[], [], []];
    for (let round = 0; round < options.rounds; round++) {
      loops.push(await trial(world, shellLoop, moved));
      if (!moved) floors.push(await trial(world, bare, moved));
      actions.push(await trial(world, writer, moved));
    }
    const loopMs = summarise(shellLoop.name, loops);
    if (!moved) figure('the floor', summarise(bare.name, floors) / loopMs, '×');
    const actionMs = summarise(writer.name, actions);
    figure("time ÷ the loop's", actionMs / loopMs, '×', targets.ratio);
    figure('peak memory', meter.read().peakMb, 'MB', targets.peakMb);
    return actionMs;
  });
}

function summarise(name: string, trials: Trial[]): number {
  for (const { failure } of trials) assert(failure === undefined, `${name} did not land its work:\n${failure}`);
  const times = trials.map(({ ms }) => ms);
  const range = `${count(Math.min(...times))} to ${count(Math.max(...times))}`;
  const git = median(trials.map(({ gitRequests }) => gitRequests));
  const api = median(trials.map(({ apiRequests }) => apiRequests));
  note(name, `${`${count(median(times))} ms`.padEnd(15)}${range}; ${git} git and ${api} API requests`);
  return median(times);
}
