import { afterAll, expect, test } from '@jest/globals';
import pMap from 'p-map';
import { HAS_ISOLATION } from '../build.js';
import { Tally } from '../tally.js';
import { planSteps } from './random-steps.js';
import { type Failure, playRound } from './round.js';
import { shrink } from './shrink.js';
import type { Step } from './steps.js';

/** By default one round draws isolated jobs, and the other does not. */
const SEED = Number(process.env.SOAK_SEED ?? 9);
const RUNS = Number(process.env.SOAK_RUNS ?? 50);
const RUNS_PER_ROUND = Number(process.env.SOAK_ROUND ?? 25);
const MOST_REPLAYS = Number(process.env.SOAK_SHRINK ?? (process.env.SOAK_RUNS ? 40 : 10));
const ONLY_STEPS = process.env.SOAK_STEPS?.split(',').map(Number);
const IGNORED_RULES = process.env.SOAK_IGNORE?.split(',') ?? [];
/** A round is sequential and often waits, so several keep one core busy. */
const ROUNDS_AT_ONCE = 2;
const TIMEOUT_MS = 24 * 60 * 60_000;

const rounds = Array.from({ length: ONLY_STEPS ? 1 : Math.ceil(RUNS / RUNS_PER_ROUND) }, (_, index) => ({
  seed: SEED + index,
  runs: Math.min(RUNS_PER_ROUND, RUNS - index * RUNS_PER_ROUND),
}));
const tally = new Tally();
const print = (text: string) => void process.stdout.write(`${text}\n`);

afterAll(() => print(`\n${tally}`));

function describe(seed: number, { violation, story, steps, evidence }: Failure): string {
  const numbers = steps.map(({ number }) => number).join();
  return [
    `Seed ${seed} broke the rule "${violation.rule}": ${violation.message}`,
    ...story,
    `Evidence: ${evidence}`,
    `Replay: SOAK_SEED=${seed} SOAK_STEPS=${numbers} SOAK_SHRINK=0 npm run soak:meddling`,
  ].join('\n  ');
}

/** Returns the violation, if there is one. */
async function play({ seed, runs }: { seed: number; runs: number }): Promise<string[]> {
  const steps = ONLY_STEPS
    ? planSteps(seed, Math.max(...ONLY_STEPS)).filter(({ number }) => ONLY_STEPS.includes(number))
    : planSteps(seed, runs);
  const failure = await playRound(seed, steps, tally, IGNORED_RULES);
  if (!failure) {
    print(`Seed ${seed} passed.`);
    return [];
  }
  if (MOST_REPLAYS > 0) print(`Seed ${seed} failed, and is being shrunk: ${failure.violation.message}`);
  const replay = (fewer: Step[]) => playRound(seed, fewer, new Tally(), IGNORED_RULES);
  const shortest = await shrink(failure, replay, MOST_REPLAYS);
  print(describe(seed, shortest));
  return [`seed ${seed}: ${shortest.violation.message}`];
}

test(
  `the promises hold in ${RUNS} runs under an owner who meddles, from seed ${SEED}`,
  async () => {
    const violations = await pMap(rounds, play, { concurrency: ROUNDS_AT_ONCE, stopOnError: false });

    expect(violations.flat()).toEqual([]);
  },
  TIMEOUT_MS,
);

// Only a long soak is sure to meet them all.
(RUNS >= 1000 && !ONLY_STEPS ? test : test.skip)('every kind of meddling and of fault really happened', () => {
  const expected = {
    meddling: [
      ...['destination', 'state branch', 'form', 'second job', 'protect main', 'add row', 'take row out'],
      ...['rename job', 'rename queue', 'move queue', 'rename repository'],
      ...['squash', 'rewrite', 'purge', 'merge', 'close', 'catch-up', 'cron'],
    ],
    runs: ['run', 'trial', 're-run'],
    faults: [
      ...['push drop-reply', 'push protected', 'push read-only', 'request error-500'],
      ...['job fails', 'job half-writes', 'run cancelled', 'run crashed', 'run killed'],
    ],
    ...(HAS_ISOLATION && {
      isolated: [
        ...['to main', 'to store-1', 'to pull request', 'with catch-up', 'without catch-up'],
        ...['first job killed', 'first job crashed', 'first job cancelled', 'no second job'],
        ...['second job killed', 'second job crashed', 'second job cancelled'],
        ...['re-run of both jobs', 're-run of the second job'],
      ],
    }),
    outcomes: ['pushed', 'proposed', 'rescued', 'archived'],
    lines: ['--apply', '--discard', '--as sent', 'rename', '--retry', '--skip'],
    times: ['skipped', 'one', 'several'],
    advice: ['leave main', 'generated'],
  };

  for (const [topic, kinds] of Object.entries(expected)) {
    expect(Object.keys(tally.of(topic))).toEqual(expect.arrayContaining(kinds));
  }
});
