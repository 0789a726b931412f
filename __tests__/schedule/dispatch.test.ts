import { expect, test } from '@jest/globals';
import { evenings, freshJob } from './scenarios.js';

test('`holdfast catch-up` dispatches a workflow once it is 15 minutes overdue, and only once', async () => {
  const digest = await freshJob({ 'catch-up': '3d' });
  await digest.fire('2 22:10');
  const statusAt = async (when: string, ...flags: string[]) =>
    JSON.parse((await digest.cli(when, 'catch-up', '--json', ...flags)).stdout);

  const replies = [
    await statusAt('3 22:14'),
    await statusAt('3 22:16', '--dry-run'),
    await statusAt('3 22:17'),
    await statusAt('3 22:30'),
  ];

  expect(replies.flat().map(({ status }) => status)).toEqual(['current', 'overdue', 'dispatched', 'current']);
  expect(replies[2]).toMatchObject([
    { workflow: 'digest.yml', scheduledAt: evenings(3)[0], runUrl: expect.any(String) },
  ]);
  expect(digest.world.api.runs.map(({ event }) => event)).toEqual(['schedule', 'workflow_dispatch']);
});
