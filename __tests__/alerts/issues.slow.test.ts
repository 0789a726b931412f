import { expect, test } from '@jest/globals';
import { announce } from '../../src/alerts/announce.js';
import type { Observation } from '../../src/alerts/reconcile.js';
import { Api } from '../../src/github/api.js';
import { OwnRepository } from '../../src/github/own-repository.js';
import { freshWorld } from '../rig/fresh.js';
import type { Issue } from '../rig/rest/issues.js';
import { REPOSITORY } from '../rig/site.js';
import type { World } from '../rig/world.js';
import { seeing } from './incidents.js';
import { issueCalls, issueStates } from './listeners.js';

function tell(world: World, observation: Observation): Promise<void> {
  return announce(
    { own: new OwnRepository(REPOSITORY), api: new Api(world.apiUrl, world.token, REPOSITORY) },
    observation,
  );
}

test('its issue is found on a second page, through a rate limit and a server error, and is not rewritten', async () => {
  const world = await freshWorld();
  await tell(world, seeing('alert'));
  for (let number = 2; number <= 120; number++)
    world.api.issues.push({ number, title: 'Note', body: '', state: 'open', labels: ['holdfast'], comments: [] });
  const faults = [
    { status: 403, headers: { 'retry-after': '1' }, body: { message: 'You have exceeded a secondary rate limit' } },
    undefined,
    { status: 502, body: {} },
  ];
  world.api.onCall = () => faults.shift();
  world.api.calls = [];

  await tell(world, seeing('alert'));

  // The last call makes sure that the list was not behind.
  expect(issueCalls(world)).toEqual(['GET', 'GET', 'GET', 'GET', 'GET']);
  expect(world.api.calls.map(({ query }) => query.page)).toEqual([undefined, undefined, '2', '2', undefined]);
});

test('a huge alert fits an issue, a twin of it is closed, and a copy without the label is left alone', async () => {
  const world = await freshWorld();
  const evidence = Array.from({ length: 100 }, (_none, index) => `${index}${'語*'.repeat(1000)}`);
  const lines = evidence.map((line) => line.slice(0, 100));
  const choices = lines.map((line) => ({ label: '*'.repeat(200), command: line }));
  const huge = seeing('alert', { summary: 'long '.repeat(200), evidence, remedy: evidence[0], log: lines, choices });
  await tell(world, huge);
  const first = world.api.issues[0] as Issue;
  world.api.issues.push({ ...first, number: 2 }, { ...first, number: 3, labels: [], user: 'stranger' });

  await tell(world, huge);

  expect(first.title.length).toBeLessThanOrEqual(256);
  expect(issueStates(world)).toEqual(['open', 'closed', 'open']);
});
