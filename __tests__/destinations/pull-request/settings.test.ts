import { expect, test } from '@jest/globals';
import { AUTO_MERGE, proposeRow, proposing, protectedWorld } from './scenarios.js';

test('`labels`, `reviewers`, `draft` and `head` are used', async () => {
  const world = await protectedWorld();
  const settings = 'labels: [data, 1.10]\nreviewers: mona, @acme/editors\ndraft: true\nhead: bot/data';

  expect(await proposeRow(world, 'a', { 'pull-request': settings })).toMatchObject({ code: 0, warnings: [] });

  expect(world.pulls.all).toMatchObject([
    { labels: ['data', '1.10'], reviewers: ['mona'], teamReviewers: ['editors'], draft: true, head: 'bot/data' },
  ]);
});

test('`write-token` opens it, and the alerts stay with `token`', async () => {
  const world = await protectedWorld();
  world.pulls.actionsMayOpen = false;

  const { code, rawLog } = await proposeRow(world, 'a', { 'write-token': world.appToken });
  await proposing(world, 'exit 1', { 'write-token': world.appToken });

  expect({ code, isMasked: rawLog.includes(`::add-mask::${world.appToken}`) }).toEqual({ code: 0, isMasked: true });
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
