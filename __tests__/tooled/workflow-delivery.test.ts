import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { runWorkflow } from '../rig/act/act.js';
import { caller, expression } from '../rig/act/caller.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';
import type { Files } from '../rig/world.js';

const INCIDENTS = '[{"id":1,"status":"open"}]\n';
const OUTPUTS = ['outcome', 'changed', 'sha', 'rescue-branch', 'artifact-id', 'exit-code', 'stage'];

async function scraping(files?: Files) {
  const world = await freshWorld(files);
  const source = await world.serve(() => ({ body: INCIDENTS }));
  return { world, run: `curl -fsS ${source.url}/incidents.json -o incidents.json` };
}

describe.each(['schedule', 'workflow_dispatch'])('on %s', (event) => {
  test('fetched JSON lands, and fetching the same again commits nothing', async () => {
    const { world, run } = await scraping();
    expectExit(0, await runWorkflow(world, caller({ run }), { event }));
    expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
    expect(world.remote.subjects()[0]).toBe('Update from watch');

    const tip = world.remote.tip();
    expectExit(0, await runWorkflow(world, caller({ run }), { event }));
    expect(world.remote.tip()).toBe(tip);
  });

  test('a protected branch sends it to a rescue branch, and the next run lands it', async () => {
    const { world, run } = await scraping();
    world.git.rules.protect = ['main'];
    expectExit(1, await runWorkflow(world, caller({ run }), { event }));
    expect(world.remote.read('incidents.json')).toBeUndefined();
    expect(world.remote.rescues()).toEqual(['holdfast/rescue/watch-1001']);
    expect(world.remote.read('incidents.json', 'holdfast/rescue/watch-1001')).toBe(INCIDENTS);

    world.git.rules.protect = [];
    const next = await runWorkflow(world, caller({ run: 'test -f incidents.json' }), { event });
    expectExit(0, next);
    expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
    expect(world.remote.rescues()).toEqual([]);
  });

  test('a read-only token sends it to an artifact, and the next run lands it', async () => {
    const { world, run } = await scraping();
    world.git.rules.readOnly = true;
    expectExit(1, await runWorkflow(world, caller({ run }), { event }));
    expect(world.remote.read('incidents.json')).toBeUndefined();
    expect(world.artifacts.all).toHaveLength(1);

    world.git.rules.readOnly = false;
    const next = await runWorkflow(world, caller({ run: 'test -f incidents.json' }), { event });
    expectExit(0, next);
    expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
  });
});

test('it is rebased over a rival who pushes first', async () => {
  const { world, run } = await scraping();
  world.git.onPush = () => {
    if (world.git.pushes.length === 1) world.remote.commit({ 'rival.txt': 'first\n' });
    return undefined;
  };
  expectExit(0, await runWorkflow(world, caller({ run })));
  expect(world.remote.subjects().slice(0, 2)).toEqual(['Update from watch', 'Rival commit']);
  expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
});

test('run.yml can be called by its path in the same repository', async () => {
  const path = '.github/workflows/run.yml';
  const { world, run } = await scraping({ [path]: readFileSync(path) });
  expectExit(0, await runWorkflow(world, caller({ run }, { uses: `./${path}` })));
  expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
});

test('run.yml can be called from a fork under another name', async () => {
  const { world, run } = await scraping();
  const workflow = caller({ run }, { uses: 'mona/anchor/.github/workflows/run.yml@v1' });
  expectExit(0, await runWorkflow(world, workflow, { holdfast: 'mona/anchor' }));
  expect(world.remote.read('incidents.json')).toBe(INCIDENTS);
});

test('outputs reach a following job', async () => {
  const { world, run } = await scraping();
  const listener = await world.serve();
  const fields = OUTPUTS.map((name) => `${name}=${expression(`needs.scrape.outputs.${name}`)}`);
  const steps = [{ run: `curl -fsS '${listener.url}/?${fields.join('&')}'` }];
  const workflow = caller({ run }, {}, { next: { needs: 'scrape', 'runs-on': 'ubuntu-latest', steps } });
  expectExit(0, await runWorkflow(world, workflow));
  expect(listener.received.map(({ query }) => query)).toEqual([
    {
      outcome: 'pushed',
      changed: 'true',
      sha: world.remote.tip(),
      'rescue-branch': '',
      'artifact-id': '',
      'exit-code': '0',
      stage: '',
    },
  ]);
});

test("the action lands an earlier step's work in a workflow of the user's own", async () => {
  const world = await freshWorld();
  const workflow = `
on: workflow_dispatch
jobs:
  draw:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { path: data }
      - uses: mona/charts/draw@v2
        with: { out-file: data/chart.svg }
      - uses: OWNER/holdfast@v1
        with: { repository-path: data }
`;
  const standIns = { 'mona/charts/draw': 'echo "<svg/>" > "$INPUT_OUT_FILE"' };
  expectExit(0, await runWorkflow(world, workflow, { event: 'workflow_dispatch', standIns }));
  expect(world.remote.read('chart.svg')).toBe('<svg/>\n');
});
