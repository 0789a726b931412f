import { expect, test } from '@jest/globals';
import type { Finding } from '../../../src/system/messages/finding.js';
import { hoursFromNow } from '../../effects/scenarios.js';
import { rows } from '../delivery/rows.js';
import { AUTO_MERGE, FILE, HEAD, proposeRow, proposing, protectedWorld, pullStates } from './scenarios.js';

test('a reviewer whom GitHub refuses costs a warning', async () => {
  const world = await protectedWorld();

  const { code, warnings } = await proposeRow(world, 'a', { 'pull-request': 'reviewers: [stranger]' });

  expect([code, warnings, pullStates(world)]).toEqual([0, [expect.stringContaining('`reviewers`')], ['1 open']]);
});

test('the base is `branch`', async () => {
  const world = await protectedWorld();
  world.remote.git('branch', 'next', 'main');
  world.remote.commit({ [FILE]: rows('next') }, { branch: 'next' });

  expect((await proposeRow(world, 'a', { branch: 'next' })).code).toBe(0);

  expect([world.pulls.find(1)?.base, world.remote.read(FILE, HEAD)]).toEqual(['next', rows('next', 'a')]);
});

test('`auto-merge` names the setting that keeps it from working', async () => {
  const world = await protectedWorld();
  world.pulls.allowAutoMerge = false;

  const { code, warnings } = await proposeRow(world, 'a', AUTO_MERGE);

  expect([code, warnings]).toEqual([0, [expect.stringContaining('"Allow auto-merge"')]]);
});

test('`auto-merge` keeps the head up to date where the rules ask for that', async () => {
  const world = await protectedWorld();
  world.git.rules.strictChecks = ['main'];
  await proposeRow(world, 'a', AUTO_MERGE);
  const base = world.remote.commit({ 'README.md': 'Moved on\n' });

  await proposing(world, 'true', AUTO_MERGE);

  expect(world.remote.contains(HEAD, base)).toBe(true);
});

test.each([
  ['true', 6 * 24, 'ok', 0],
  ['true', 8 * 24, 'warn', 0],
  ['auto-merge: squash', 23, 'ok', 0],
  ['auto-merge: squash', 25, 'alert', 1],
])('with `pull-request: %s`, a wait of %i hours is judged %s', async (settings, hours, level, issues) => {
  const workflow = `on: workflow_dispatch\njobs:\n  watch:\n    uses: acme/holdfast/.github/workflows/run.yml@v1\n    with: { run: job, paths: data, pull-request: '${settings}' }\n`;
  const world = await protectedWorld({ '.github/workflows/watch.yml': workflow });
  await proposeRow(world, 'a', { 'pull-request': settings });
  Object.assign(world.pulls.find(1) ?? {}, { createdAt: hoursFromNow(-hours) });

  await proposing(world, 'true', { 'pull-request': settings });
  const { stdout } = await (await world.job()).cli(['check', '--json'], { env: { GH_TOKEN: world.token } });

  expect(world.api.issues).toHaveLength(issues);
  expect(JSON.parse(stdout).find(({ check }: Finding) => check === 'pull-request:watch')).toMatchObject({ level });
});
