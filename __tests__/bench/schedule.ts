import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Inputs } from '../rig/runner/manifest.js';
import { REPOSITORY, REPOSITORY_ID } from '../rig/site.js';
import type { Files, World } from '../rig/world.js';
import { clockAt } from '../soak/clock.js';
import { count, figure, heading, median, note, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, withRepository } from './repository.js';
import { DAY, jsonLines } from './year.js';

const CRON = '*/5 * * * *';
const GAP_MS = 5 * 60_000;
/** Late in the day, when the day's file of records is at its longest. */
const LAST_DONE = Math.floor(Date.now() / DAY) * DAY + 20 * 60 * 60_000;
const WORKFLOW = `on: { schedule: [{ cron: '${CRON}' }], workflow_dispatch: {} }
jobs:
  watch: { uses: acme/holdfast/.github/workflows/run.yml@v1, with: { run: ./job.sh, catch-up: 3d } }
`;
const CATCHING_UP = { 'catch-up': '3d', run: 'echo "$HOLDFAST_SCHEDULED_AT" > time.txt' };
const IDLE = { run: 'true' };

type Trial = (round: number) => Promise<number>;

export function schedule({ rounds }: Options): Promise<void> {
  return withRepository(history(1), (young) =>
    withRepository(history((365 * DAY) / GAP_MS), async (old) => {
      const compare = async (title: string, trials: Record<string, Trial>, limit: number) => {
        heading(title);
        const times = Object.values(trials).map((): number[] => []);
        for (let round = 0; round < rounds; round++)
          for (const [index, trial] of Object.values(trials).entries()) times[index].push(await trial(round));
        for (const [index, name] of Object.keys(trials).entries()) note(name, `${count(median(times[index]))} ms`);
        figure('second ÷ first', median(times[1]) / median(times[0]), '×', limit);
      };
      for (const world of [young, old]) addLatency(world);

      const answeredAtOnce = async () => {
        const slowly = young.api.onCall;
        young.api.onCall = (call) => (call.path.includes('/actions/runs/') ? undefined : slowly?.(call));
        return step(young, IDLE, 0, 'unchanged').finally(() => addLatency(young));
      };
      const idle = () => step(young, IDLE, 0, 'unchanged');
      // One more round trip would add 100 ms, which is over a tenth of the run.
      await compare('learning the time', { 'answered at once': answeredAtOnce, 'after 100 ms': idle }, 1.05);
      const skipped = () => step(young, CATCHING_UP, 0, 'unchanged');
      await compare('nothing is owed', { 'changes nothing': idle, 'owes nothing': skipped }, 1);
      const owing = (world: World) => (round: number) => step(world, CATCHING_UP, round + 1, 'pushed');
      await compare('one time is owed', { 'after one record': owing(young), 'after a year': owing(old) }, 1.2);
    }),
  );
}

/** Times a run that starts so many scheduled times after the last one in the first records. */
async function step(world: World, inputs: Inputs, later: number, outcome: string): Promise<number> {
  const createdAt = LAST_DONE + later * GAP_MS + 1000;
  const job = await world.job({ cron: CRON, createdAt });
  const { ms, result } = await timed(() => job.step(inputs, { env: clockAt(createdAt) }));
  const time = iso(LAST_DONE + later * GAP_MS);
  assert.deepEqual(
    [result.code, result.outputs.outcome, result.outputs['scheduled-at']],
    [0, outcome, time],
    result.log,
  );
  await rm(dirname(job.workspace), { recursive: true });
  return ms;
}

const iso = (time: number) => new Date(time).toISOString().replace('.000', '');

function history(times: number): Files {
  const rows = Array.from({ length: times }, (_, index) => {
    const time = LAST_DONE - (times - 1 - index) * GAP_MS;
    const done = { v: 1, id: `${10 ** 10 + index}-1-0123456789`, event: 'done', at: iso(time), settled: iso(time) };
    const schedule = { crons: [{ cron: CRON }], catchUp: 3 * DAY, workflow: 'watch.yml', delay: 0 };
    return { ...done, ...schedule, timestamp: iso(time), repository: REPOSITORY, repositoryId: REPOSITORY_ID };
  });
  const files = jsonLines(rows, ({ at }) => `.holdfast/times/watch/${at.slice(0, 10)}.jsonl`);
  return { ...files, '.github/workflows/watch.yml': WORKFLOW };
}
