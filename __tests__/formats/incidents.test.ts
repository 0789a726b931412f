import { expect, test } from '@jest/globals';
import { hoursLater } from '../alerts/listeners.js';
import { freshWorld } from '../rig/fresh.js';
import { frozen, INCIDENTS_REF, plantIssue, plantNote } from './frozen.js';

test('an incident in a version 1 note is ended on the webhook that was told of it', async () => {
  const world = await freshWorld();
  const webhook = await world.serve();
  plantNote(world, frozen('incidents-note.json'));

  await world.run({ 'alert-webhook': webhook.url, 'alert-issue': 'false' });

  expect(webhook.received.map(({ body }) => body)).toEqual([expect.stringContaining('watch failed at run (exit 3).')]);
  const { incidents } = JSON.parse(world.remote.read('note.json', INCIDENTS_REF) ?? '');
  expect(incidents).toMatchObject([{ key: 'job:watch', issue: 1, endedAt: expect.any(Number) }]);
});

test('an issue with a version 1 marker is taken up, and no second one is opened', async () => {
  const world = await freshWorld();
  plantIssue(world, frozen('issue-body.md'));

  await world.run({ run: 'exit 4' });

  expect(world.api.issues).toMatchObject([
    { title: 'Holdfast: watch failed at run (exit 4).', body: expect.stringContaining('Since 2026-12-25 19:01 UTC') },
  ]);
});

test('an incident that had returned and gone again is ended once it is steady, with its log', async () => {
  const world = await freshWorld();
  const webhook = await world.serve();
  plantNote(world, frozen('returned-note.json'));

  await world.run(
    { 'alert-webhook': webhook.url, 'alert-issue': 'false' },
    { ...hoursLater(25), workflow: 'other.yml' },
  );

  expect(webhook.received.map(({ body }) => JSON.parse(body))).toMatchObject([{ event: 'resolved', log: ['Broken'] }]);
});
