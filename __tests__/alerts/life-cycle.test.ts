import { expect, test } from '@jest/globals';
import { config } from '../health/seeds.js';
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
  expect({ code: bystander.code, issues: issueStates(world) }).toEqual({ code: 0, issues: ['open'] });
  expect(hook.events()).toEqual(['opened', 'reminder']);

  await world.run({ ...inputs, run: 'true' }, hoursLater(26));
  expect(issueStates(world)).toEqual(['closed']);

  world.api.calls = [];
  world.git.pushes = [];
  const steady = await world.run({ ...inputs, run: 'true' });
  expect({ calls: issueCalls(world), pushes: world.git.pushes, warnings: steady.warnings }).toEqual({
    calls: [],
    pushes: [],
    warnings: [],
  });
  expect(hook.events()).toEqual(['opened', 'reminder', 'resolved']);

  const pings = monitor.received.map(({ path }) => path.replace('/uuid/', ''));
  expect(pings).toEqual(['start', '3', 'start', '22', 'start', '0', 'start', '0']);
  const [start, end, next] = monitor.received.map(({ query }) => query.rid);
  expect(start).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect({ endHasTheRunId: end === start, nextHasTheRunId: next === start }).toEqual({
    endHasTheRunId: true,
    nextHasTheRunId: false,
  });
});

test('a watchdog turns red, is no incident itself, and what it found is kept whole by jobs that cannot see it', async () => {
  const world = await freshWorld(config({ checks: { links: { type: 'command', run: 'seq -f page-%g 8; exit 1' } } }));
  const monitor = await world.serve();

  const watchdog = await world.run({ run: 'holdfast check', 'heartbeat-url': monitor.url });
  expect({ code: watchdog.code, ping: monitor.received.at(-1)?.path }).toEqual({ code: 1, ping: '/0' });
  expect(world.api.issues).toMatchObject([
    { title: 'Holdfast: links: page-1', body: expect.stringContaining('- page-8') },
  ]);

  await world.run({ run: 'true' }, { workflow: 'other.yml' });
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('- page-8') }]);
});
