import { expect, test } from '@jest/globals';
import { failed, ledger, scheduled } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { issueCalls, issueStates, webhookIn } from './listeners.js';

test('a dry run that fails, beside a check that fires, tells nobody', async () => {
  const world = await freshWorld(ledger(...[3, 2, 1].map((hours) => failed('poll', hours))));
  const { inputs, received } = await webhookIn(world);

  const { code } = await world.run({
    ...inputs,
    'heartbeat-url': inputs['alert-webhook'],
    'dry-run': 'true',
    run: 'holdfast check; exit 3',
  });

  expect(code).toBe(1);
  expect([...received, ...issueCalls(world), ...world.git.pushes]).toEqual([]);
});

test('while GitHub cannot be asked, a disabled schedule is neither called over nor told again for each workflow', async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);
  world.remote.commit({
    ...scheduled(world, 'poll', '0 * * * *', [], 'disabled_inactivity'),
    ...scheduled(world, 'post', '0 * * * *', [[1, 'success']]),
  });
  const job = await world.job();
  const env = { GH_TOKEN: world.token, HOLDFAST_ALERT_WEBHOOK: hook.inputs['alert-webhook'] };

  await job.cli(['check'], { env });
  world.api.onCall = ({ path }) => (path.endsWith('/actions/workflows') ? { status: 403, body: {} } : undefined);
  await job.cli(['check'], { env });

  expect(hook.events()).toEqual(['opened']);
  expect(issueStates(world)).toEqual(['open']);
});

test('a watchdog that was once cancelled does not stay red over that', async () => {
  const world = await freshWorld();
  world.remote.commit(scheduled(world, 'watch', '0 * * * *', [[2, 'cancelled']]));

  const { code, stdout } = await (await world.job()).cli(['check'], { env: { GH_TOKEN: world.token } });

  expect(stdout).toContain('cancelled');
  expect(code).toBe(0);
});
