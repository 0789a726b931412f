import { expect, test } from '@jest/globals';
import { config, failed, ledger, scheduled } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { hoursLater, issueCalls, issueStates, webhookIn } from './listeners.js';

test('an incident opens once, is recalled daily, is ended only by its own job, and then costs nothing', async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);
  const monitor = await world.serve();
  const inputs = { ...hook.inputs, 'heartbeat-url': `${monitor.url}/uuid` };

  await world.run({ ...inputs, run: 'exit 3' });
  const { job } = await world.run({ ...inputs, run: 'holdfast stage fetch; exit 22' }, hoursLater(23));
  expect(hook.events()).toEqual(['opened']);
  expect(world.api.issues).toMatchObject([{ title: 'Holdfast: watch failed at fetch (exit 22).', comments: [] }]);
  expect(world.api.issues[0]?.body).toContain(`/actions/runs/${job.runId})`);

  const bystander = await world.run({ ...hook.inputs, run: 'true' }, { ...hoursLater(25), workflow: 'other.yml' });
  expect([bystander.code, ...issueStates(world)]).toEqual([0, 'open']);
  expect(hook.events()).toEqual(['opened', 'reminder']);

  await world.run({ ...inputs, run: 'true' }, hoursLater(26));
  expect(issueStates(world)).toEqual(['closed']);

  world.api.calls = [];
  world.git.pushes = [];
  const steady = await world.run({ ...inputs, run: 'true' });
  expect([...issueCalls(world), ...world.git.pushes, ...steady.warnings]).toEqual([]);
  expect(hook.events()).toEqual(['opened', 'reminder', 'resolved']);

  const pings = monitor.received.map(({ path }) => path.replace('/uuid/', ''));
  expect(pings).toEqual(['start', '3', 'start', '22', 'start', '0', 'start', '0']);
  const [start, end, next] = monitor.received.map(({ query }) => query.rid);
  expect(start).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect([end === start, next === start]).toEqual([true, false]);
});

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

test('a watchdog turns red, is no incident itself, and what it found is kept whole by jobs that cannot see it', async () => {
  const world = await freshWorld(config({ checks: { links: { type: 'command', run: 'seq -f page-%g 8; exit 1' } } }));
  const monitor = await world.serve();

  const watchdog = await world.run({ run: 'holdfast check', 'heartbeat-url': monitor.url });
  expect([watchdog.code, monitor.received.at(-1)?.path]).toEqual([1, '/0']);
  expect(world.api.issues).toMatchObject([
    { title: 'Holdfast: links: page-1', body: expect.stringContaining('- page-8') },
  ]);

  await world.run({ run: 'true' }, { workflow: 'other.yml' });
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('- page-8') }]);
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
