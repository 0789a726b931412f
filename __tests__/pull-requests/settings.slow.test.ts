import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/system/messages/finding.js';
import { rows } from '../delivery/rows.js';
import { hoursFromNow } from '../effects/scenarios.js';
import { FILE, HEAD, proposeRow, proposing, protectedWorld, pullStates } from './scenarios.js';

const AUTO_MERGE = { 'pull-request': 'auto-merge: squash' };

test('`labels`, `reviewers`, `draft` and `head` are used', async () => {
  const world = await protectedWorld();
  const settings = 'labels: [data, 1.10]\nreviewers: mona, @acme/editors\ndraft: true\nhead: bot/data';

  expect(await proposeRow(world, 'a', { 'pull-request': settings })).toMatchObject({ code: 0, warnings: [] });

  expect(world.pulls.all).toMatchObject([
    { labels: ['data', '1.10'], reviewers: ['mona'], teamReviewers: ['editors'], draft: true, head: 'bot/data' },
  ]);
});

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

test('`write-token` opens it, and the alerts stay with `token`', async () => {
  const world = await protectedWorld();
  world.pulls.actionsMayOpen = false;

  const { code, rawLog } = await proposeRow(world, 'a', { 'write-token': world.appToken });
  await proposing(world, 'exit 1', { 'write-token': world.appToken });

  expect([code, rawLog.includes(`::add-mask::${world.appToken}`)]).toEqual([0, true]);
  const writers = world.api.calls.filter(({ method, path }) => method === 'POST' && /(pulls|issues)$/.test(path));
  expect(writers.map(({ by }) => by)).toEqual(['app', 'workflow']);
});

test.each([
  ['blocked', { state: 'open', autoMerge: 'SQUASH' }],
  ['clean', { merged: true }],
] as const)('`auto-merge` on a pull request that is %s', async (status, expected) => {
  const world = await protectedWorld();
  world.pulls.status = status;

  expect(await proposeRow(world, 'a', AUTO_MERGE)).toMatchObject({
    code: 0,
    warnings: [],
    outputs: { outcome: 'proposed', 'pull-request-number': '1' },
  });
  expect(world.pulls.all).toMatchObject([expected]);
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
