import { availableParallelism } from 'node:os';
import { expect, test } from '@jest/globals';
import pMap from 'p-map';
import { SCENARIOS } from './scenarios.js';
import { type Fault, faultsOf, nameOf, playTrial } from './trial.js';

// `SWEEP_PART=2/4` plays the second of every four faults, and `SWEEP_MATCH` those whose names hold its text.
const { SWEEP_PART, SWEEP_MATCH = '' } = process.env;
const [PART = 1, PARTS = 1] = SWEEP_PART?.split('/').map(Number) ?? [];
// A trial spends much of its time in the waits between retries.
const AT_ONCE = 3 * availableParallelism();
const TIMEOUT_MS = 60 * 60_000;

const print = (text: string) => void process.stdout.write(`${text}\n`);

/** The sample is the two hardest ways to fail at a scenario's first write. */
function choose(faults: Fault[]): Fault[] {
  if (SWEEP_PART) return faults.filter((_, index) => index % PARTS === PART - 1);
  const isSame = ({ run, kind, nth }: Fault, other?: Fault) =>
    run === other?.run && kind === other.kind && nth === other.nth;
  const firstWrite = faults.find(({ way }) => way === 'runner lost');
  return faults.filter((fault) => isSame(fault, firstWrite) && /killed|down/.test(fault.way));
}

// The sample's few trials would leave the machine idle, so its scenarios overlap.
(SWEEP_PART ? test : test.concurrent).each(SCENARIOS)(
  'the promises hold in $name, whichever request fails',
  async (scenario) => {
    const rehearsal = await playTrial(scenario);
    expect(rehearsal.violations).toEqual([]);
    const all = rehearsal.requests
      .filter((request) => scenario.only?.(request) ?? true)
      // Every machine has to deal the faults into parts alike.
      .sort((one, other) => one.run - other.run || one.kind.localeCompare(other.kind) || one.nth - other.nth)
      .flatMap(faultsOf);
    const faults = choose(all).filter((fault) => nameOf(fault).includes(SWEEP_MATCH));

    const play = async (fault: Fault) => ({ name: nameOf(fault), ...(await playTrial(scenario, fault)) });
    const trials = await pMap(faults, play, { concurrency: AT_ONCE });

    const broken = trials.flatMap(({ name, violations }) => violations.map((violation) => `${name}: ${violation}`));
    const missed = trials.filter(({ hasStruck }) => !hasStruck).map(({ name }) => name);
    const tally = `${scenario.name}: ${trials.length - missed.length} of ${all.length} faults struck`;
    print([tally, ...missed.map((name) => `${name}: the request was not made`), ...broken].join('\n  '));
    expect(broken).toEqual([]);
    expect(all).not.toEqual([]);
    expect(missed).toEqual([]);
  },
  TIMEOUT_MS,
);
