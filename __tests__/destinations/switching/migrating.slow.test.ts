// What docs/migrating.md promises to those who come from another action.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { blocksOf } from '../../rig/manual.js';
import { append, rows } from '../delivery/rows.js';
import { adding, declare, FILE, lastStep, openIssues, PLAIN, PROPOSING, runDeclared } from './scenarios.js';

test("a head for each run gives each run a pull request, with none of another's work", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const headed = (runId: string | number) => ({ ...PLAIN, 'pull-request': `head: x-${runId}` });
  declare(world, adding('a', headed(`\${{ github.run_id }}`)));

  for (const [runId, id] of [
    [2001, 'a'],
    [2002, 'b'],
    [2003, 'c'],
  ] as const) {
    const { code, warnings, outputs } = await world.run(adding(id, headed(runId)), { runId });
    expect([code, warnings, outputs.outcome]).toEqual([0, [], 'proposed']);
  }

  expect(world.pulls.open().map(({ head }) => [head, world.remote.read(FILE, head)])).toEqual([
    ['x-2001', rows('first', 'a')],
    ['x-2002', rows('first', 'b')],
    ['x-2003', rows('first', 'c')],
  ]);
  expect(openIssues(world)).toEqual([]);
});

test("`holdfast message` gives a pull request a file's text as its body", async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'body.md': '## Changes\n\n- One `row`, at $5\n' });
  const message = blocksOf('docs/migrating.md', 'sh').get('From peter-evans/create-pull-request 8')?.[0];

  await runDeclared(world, { ...PROPOSING, run: `${append('a', FILE)}\n${message}` });

  expect(world.pulls.open()).toMatchObject([{ title: 'Update the data', body: '## Changes\n\n- One `row`, at $5' }]);
});

test('after an earlier step has failed, its rows land and its other changes do not', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const job = await world.job();
  job.write({ [FILE]: rows('first', 'a'), 'out/page.html': 'half\n' });

  await job.step(PLAIN, { status: 'failure' });

  expect([world.remote.read(FILE), world.remote.read('out/page.html')]).toEqual([rows('first', 'a'), undefined]);
});

test('what a former hook writes is committed if it is in `paths`, without `git add`', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });

  await lastStep(world, PLAIN, `${append('a', FILE)}; echo x > out/hook.txt; echo x > hook.txt`);

  expect([world.remote.read('out/hook.txt'), world.remote.read('hook.txt')]).toEqual(['x\n', undefined]);
});
