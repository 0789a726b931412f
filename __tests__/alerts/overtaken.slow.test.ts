import { describe, expect, test } from '@jest/globals';
import { isFinished } from '../../src/alerts/incident.js';
import { archivedRun } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { rememberedIn } from './incidents.js';
import { hoursLater, issueStates, webhookIn } from './listeners.js';

/** A job succeeds, and ends its incident, while another job's run is reminding the webhook of it. */
async function overtakenReminder(issue: string, { readOnly = false } = {}) {
  const world = await freshWorld();
  const hook = await webhookIn(world, async ({ body }) => {
    if (JSON.parse(body).event === 'reminder') await run('true');
    return undefined;
  });
  const inputs = { ...hook.inputs, 'alert-issue': issue };
  const run = (command: string, workflow = 'watch.yml') =>
    world.run({ ...inputs, run: command }, { ...hoursLater(25), workflow });

  await world.run({ ...inputs, run: 'exit 1' }, { workflow: 'watch.yml' });
  world.git.rules.readOnly = readOnly;
  await run('true', 'other.yml');
  expect(hook.events('job:watch').slice(0, 3)).toEqual(['opened', 'reminder', 'resolved']);
  return { world, run, events: () => hook.events('job:watch') };
}

test('a run with no news of an incident does not reopen the issue that another has just closed', async () => {
  const { world } = await overtakenReminder('true');

  expect(issueStates(world)).toEqual(['closed']);
});

test('a reminder that crossed the ending is taken back at once, and only once, though nothing can be pushed', async () => {
  const { world, run, events } = await overtakenReminder('true', { readOnly: true });
  expect(events().slice(3)).toEqual(['resolved']);

  await run('true', 'other.yml');
  await run('true', 'other.yml');

  expect(events().slice(3)).toEqual(['resolved']);
  expect(world.api.issues[0]).toMatchObject({ state: 'closed', body: expect.stringContaining('Over since') });
});

describe.each(['true', 'false'])('after a reminder that crossed the ending, with alert-issue: %s', (issue) => {
  test("the job's next failure is told", async () => {
    const { world, run, events } = await overtakenReminder(issue);

    await run('exit 1');

    expect(events().slice(3)).toEqual(issue === 'true' ? ['resolved', 'opened'] : ['opened']);
    expect(issueStates(world)).toEqual(issue === 'true' ? ['open'] : []);
  });

  test("the webhook's last word is that it is over, and nothing is left to do", async () => {
    const { world, run, events } = await overtakenReminder(issue);

    await run('true', 'other.yml');

    expect(events().slice(3)).toEqual(['resolved']);
    expect(rememberedIn(world.remote).filter((incident) => !isFinished(incident))).toEqual([]);
  });
});

test('the ending of the incident that a slow run remembers does not end the next one', async () => {
  const world = await freshWorld();
  const job = { workflow: 'watch.yml' };
  await world.run({ run: 'exit 1' }, job);
  world.api.onCall = async ({ path }) => {
    if (!path.endsWith('/issues')) return undefined;
    world.api.onCall = undefined;
    await world.run({ run: 'true' }, job);
    await archivedRun(world, { run: 'exit 1' }, job);
    return undefined;
  };

  await world.run({ run: 'true' }, { ...hoursLater(1), workflow: 'slow.yml' });
  await world.run({ run: 'true' }, { workflow: 'other.yml' });

  const failures = world.api.issues.filter(({ title }) => title.includes('watch failed'));
  expect(failures.map(({ state }) => state)).toEqual(['open']);
});

test("a run that is slow to record an ending does not erase the job's next incident", async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world, async () => {
    if (hook.received.length !== 2) return undefined;
    await run('true');
    await run('exit 1');
    return undefined;
  });
  const run = (command: string, hours = 0) =>
    world.run({ ...hook.inputs, 'alert-issue': 'false', run: command }, hoursLater(hours));

  await run('exit 1');
  await run('true');
  await run('true');
  await run('true', 25);

  expect(hook.events()).toEqual(['opened', 'resolved', 'resolved', 'opened', 'resolved']);
});

test('a failure that reopens an issue is told to the webhook too, whoever closed it', async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);
  await world.run({ ...hook.inputs, run: 'exit 1' });
  world.api.issues[0].state = 'closed';

  await world.run({ ...hook.inputs, run: 'exit 1' });
  await world.run({ ...hook.inputs, run: 'exit 1' });

  expect(issueStates(world)).toEqual(['open']);
  expect(hook.events()).toEqual(['opened', 'opened']);
});
