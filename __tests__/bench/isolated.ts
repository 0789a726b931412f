import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Inputs } from '../rig/runner/manifest.js';
import type { Files, JobOptions, World } from '../rig/world.js';
import { count, figure, heading, median, note, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, smallFiles, withRepository } from './repository.js';

const INPUTS = { run: 'mkdir -p drafts; echo "$GITHUB_RUN_ID" > "drafts/$GITHUB_RUN_ID.md"', paths: 'drafts/' };
const WORKFLOW = `on: { schedule: [{ cron: '*/20 * * * *' }] }
jobs:
  agent: { uses: acme/holdfast/.github/workflows/isolated.yml@v1, with: { run: ./agent.sh, paths: drafts/ } }
`;

export async function isolated({ rounds }: Options): Promise<void> {
  heading('one new file');
  await withAgent({}, async (world) => {
    addLatency(world);
    const times: Record<string, number[]> = { 'ordinary step': [], 'first step': [], 'second step': [], both: [] };
    for (let round = 0; round < rounds; round++) {
      times['ordinary step'].push((await step(world, INPUTS, {}, 'pushed')).ms);
      const first = await firstStep(world);
      const inputs = { paths: INPUTS.paths, result: first.outputs['artifact-id'] };
      const second = await step(world, inputs, { workflow: 'agent.yml', runId: first.runId }, 'pushed');
      times['first step'].push(first.ms);
      times['second step'].push(second.ms);
      times.both.push(first.ms + second.ms);
    }
    for (const [name, all] of Object.entries(times)) note(name, `${count(median(all))} ms`);
    figure('both ÷ ordinary', median(times.both) / median(times['ordinary step']), '×', 2);
  });

  heading('the upload');
  const bytesAmong = (files: number) =>
    withAgent(smallFiles(files), async (world) => {
      await firstStep(world);
      const { size } = statSync(world.artifacts.all[0].file);
      note(`among ${count(files)} files`, `${count(size)} bytes`);
      return size;
    });
  const few = await bytesAmong(10);
  figure('second ÷ first', (await bytesAmong(10_000)) / few, '×', 1.05);
}

const withAgent = <T>(files: Files, use: (world: World) => Promise<T>) =>
  withRepository({ ...files, '.github/workflows/agent.yml': WORKFLOW }, use);

const firstStep = (world: World) =>
  step(world, { ...INPUTS, land: 'false' }, { workflow: 'agent.yml', readOnly: true }, 'uploaded');

async function step(world: World, inputs: Inputs, options: JobOptions, outcome: string) {
  const job = await world.job({ cron: '*/20 * * * *', ...options });
  const { ms, result } = await timed(() => job.step(inputs));
  assert.deepEqual([result.code, result.outputs.outcome], [0, outcome], result.log);
  await rm(dirname(job.workspace), { recursive: true });
  return { ms, outputs: result.outputs, runId: job.runId };
}
