import { expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { freshWorld } from '../rig/fresh.js';
import { abandoned, CONFIG, check, config, effects, failed, hoursAgo, ledger, scheduled, succeeded } from './seeds.js';

test('with no configuration every scheduled workflow and recorded job is checked, each by its own cron', async () => {
  const world = await freshWorld();
  world.remote.commit({
    ...scheduled(world, 'poll', '*/20 * * * *', [[5, 'success']]),
    ...scheduled(world, 'weekly', '0 6 * * 1', [[160, 'success']]),
    '.github/workflows/ci.yml': 'on: push\n',
    ...ledger(failed('poll', 6), succeeded('weekly', 160, { sent: 1 })),
  });
  const laptop = await world.laptop();

  const healthy = await check(laptop, [], { GH_TOKEN: world.token });
  const blind = await check(laptop);

  expect(healthy.code).toBe(0);
  expect(healthy.levels).toEqual({
    configuration: 'ok',
    'schedule:poll.yml': 'ok',
    'schedule:weekly.yml': 'ok',
    'failures:poll': 'ok',
    'failures:weekly': 'ok',
    'output:weekly': 'ok',
    rescues: 'ok',
  });
  expect(blind).toMatchObject({ code: 1, levels: { 'schedule:poll.yml': 'error', 'output:weekly': 'ok' } });
  expect(blind.said['schedule:poll.yml']).toContain('GH_TOKEN');
});

test('the alert about a retired job says how to turn its check off, which ends it', async () => {
  const world = await freshWorld(ledger(succeeded('backfill', 500, { rows: 9000 })));

  await world.run({ run: 'true' });
  expect(world.api.issues[0]?.body).toContain('add `output:backfill` to `skip-checks`');

  world.remote.commit(config({ 'skip-checks': ['output:backfill'] }));
  await world.run({ run: 'true' });
  expect(issueStates(world)).toEqual(['closed']);
});

test('a public repository is told before 60 days without a commit stop its schedules, and a private one is not', async () => {
  const world = await freshWorld();
  world.remote.commit(scheduled(world, 'poll', '0 * * * *', [[1, 'success']]), { date: hoursAgo(54 * 24) });
  const job = await world.job();
  const env = { GH_TOKEN: world.token };

  world.api.repository.private = true;
  expect(await check(job, [], env)).toMatchObject({ code: 0, levels: { 'schedule:poll.yml': 'ok' } });

  world.api.repository.private = false;
  await check(job, [], env);
  expect(world.api.issues).toMatchObject([
    { title: 'Holdfast: The last commit was 54d ago, and GitHub disables poll.yml at 60 days.' },
  ]);
});

test('a broken configuration exits 2, and the checks that need none go on', async () => {
  const world = await freshWorld({ [CONFIG]: 'cheks: {}\n', ...effects('once', 2, abandoned('digest')) });

  expect(await check(await world.laptop())).toMatchObject({
    code: 2,
    levels: { configuration: 'alert', 'held:once': 'alert' },
  });
});
