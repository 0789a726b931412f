import { afterAll, expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { keepEvidence } from './evidence.js';
import { Project } from './project.js';
import { playRound } from './round.js';
import { Tally } from './tally.js';
import { judge } from './verdict.js';

// This seed's first dozen runs on main plan every weather, form and ending, and no process that has to be waited for.
const SEED = Number(process.env.SOAK_SEED ?? 17360);
const RUNS = Number(process.env.SOAK_RUNS ?? 15);
const RUNS_PER_ROUND = 100;
const ROUND_TIMEOUT_MS = 60 * 60_000;

// Each round takes the next seed, so `SOAK_SEED=7 SOAK_RUNS=100 npm run soak` plays one of them again.
const rounds = Array.from({ length: Math.ceil(RUNS / RUNS_PER_ROUND) }, (_, index) => ({
  seed: SEED + index,
  runs: Math.min(RUNS_PER_ROUND, RUNS - index * RUNS_PER_ROUND),
}));
const tally = new Tally();
const print = (text: string) => void process.stdout.write(`${text}\n`);

afterAll(() => print(`\n${tally}`));

test.each(rounds)(
  'nothing is lost, done twice, left untold or leaked in $runs runs under faults, with seed $seed',
  async ({ seed, runs }) => {
    // Enough rows that most drains have one to send, and so one to hold back.
    const rows = 2 + Math.floor(runs / 8);
    const project = new Project(await freshWorld(), { verified: rows, blind: rows + 1, series: rows }, tally);
    await project.open();

    await playRound(project, seed, runs);
    const violations = await judge(project);

    const verdict = violations.length > 0 ? `failed; see ${keepEvidence(project)}` : 'passed';
    print([`Seed ${seed}, ${runs} runs: ${verdict}`, ...violations].join('\n  '));
    expect(violations).toEqual([]);
  },
  ROUND_TIMEOUT_MS,
);

// Which of the planned faults strike depends on how the runs interleave, so only a long soak is sure to meet them all.
test('the faults really struck', () => {
  const struck = ['faults', 'outcomes', 'cancelled', 'killed', 'drains', 'rests'].flatMap((topic) =>
    Object.keys(tally.of(topic)).map((kind) => `${topic}: ${kind}`),
  );
  const always = ['faults: push read-only', 'outcomes: archived'];
  const inTime = [
    ...['faults: push drop-reply', 'outcomes: rescued', 'cancelled: in the body', 'killed: during a send'],
    ...['drains: met a rest', 'drains: met a duplicate', 'drains: met a stuck head', 'drains: raced'],
    ...['rests: asked of a send', 'rests: asked of a verify'],
  ];

  expect(struck).toEqual(expect.arrayContaining(RUNS < 5 * RUNS_PER_ROUND ? always : [...always, ...inTime]));
});
