import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  declareSteps,
  FILE,
  HEAD,
  idle,
  lastStep,
  ON_DATA,
  PROPOSING,
  runDeclared,
} from './scenarios.js';

const STATUS = 'out/status.txt';

test.each([
  ['`repository-path: ./`', { ...adding('a', ON_DATA), 'repository-path': './' }],
  ['a script that begins with a check', { ...ON_DATA, run: `holdfast check || true\n${append('a', FILE)}` }],
])('a step with a data branch and %s does not stop a step without `paths`', async (_name, first) => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const second = { run: 'date > stamp.txt' };
  declareSteps(world, [first, second]);
  const job = await world.job();

  await job.step(first);

  expect((await job.step(second)).errors).toEqual([]);
});

test('a workflow with a syntax error does not lose its pull request to another job', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  world.remote.commit({
    '.github/workflows/watch.yml': `${world.remote.read('.github/workflows/watch.yml')} bad: [\n`,
  });

  await runDeclared(world, idle(PROPOSING), { workflow: 'other.yml' });

  expect(world.pulls.open().map(({ head }) => head)).toEqual([HEAD]);
});

test('a watchdog that loses its `data-branch` still makes its checks', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await world.run({ ...ON_DATA, run: 'holdfast check' }, { workflow: 'watchdog.yml' });
  declare(world, idle(PROPOSING));

  expect((await world.run({ run: 'holdfast check' }, { workflow: 'watchdog.yml' })).errors).toEqual([]);
});

test('the old copies on a side branch that `branch` names are not taken over', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.remote.git('branch', 'trial', 'main');
  world.remote.commit({ [FILE]: rows('first', 'mine') });
  await runDeclared(world, adding('a', ON_DATA, 'out/other.jsonl'));

  await world.run(adding('b', { ...ON_DATA, branch: 'trial' }), { branch: 'trial', event: 'workflow_dispatch' });

  expect(world.remote.read(FILE, 'data')).toBe(rows('first', 'mine', 'b'));
});

test.each([
  ['backdated', 'git ls-files -z | xargs -0 touch -d 2020-01-01'],
  ['checked out again', `rm ${STATUS}; git checkout -q -- ${STATUS}`],
])('a generated file that was only %s does not overwrite the data branch', async (_name, script) => {
  const world = await freshWorld({ [STATUS]: 'old\n' });
  const inputs = { ...ON_DATA, generated: STATUS };
  await lastStep(world, inputs, `echo fresh > ${STATUS}`);

  const { warnings } = await lastStep(world, inputs, script);

  expect([world.remote.read(STATUS, 'data'), warnings]).toEqual(['fresh\n', [expect.stringContaining(STATUS)]]);
});

test('a generated file that is as on main still lands after another Holdfast step', async () => {
  const world = await freshWorld({ [STATUS]: 'up\n' });
  const steps = [{ paths: 'log.jsonl' }, { ...ON_DATA, generated: STATUS }];
  declareSteps(world, steps);

  for (const status of ['down', 'up']) {
    const job = await world.job();
    await job.sh(`echo ${status} > ${STATUS}; ${append(status, 'log.jsonl')}`);
    for (const inputs of steps) await job.step(inputs);
  }

  expect(world.remote.read(STATUS, 'data')).toBe('up\n');
});
