import { expect, test } from '@jest/globals';
import { drain, drainSurvey, duringNextPush, freshQueue, GROUP, queue, reconfigure, statuses } from './scenarios.js';

test.each([{}, { 'state-branch': true }])(
  'of two queues that race for a person, one sends, with %j',
  async (settings) => {
    const scene = { queue: GROUP, others: { survey: ['ann'] }, settings };
    const { world, platform, job } = await freshQueue(['ann', 'bob'], scene);
    const rival = await world.job();
    const race = duringNextPush(world, () => drainSurvey(rival));

    await drain(job);
    await race;

    expect([platform.attempts, await statuses(job)]).toEqual([['ann', 'bob'], { ann: 'duplicate', bob: 'sent' }]);
  },
);

test("another queue's doubt holds the row, even if it is given up, until it is known not to have gone; its rejection does not", async () => {
  const { platform, job } = await freshQueue(['ann', 'bob'], { queue: GROUP, others: { survey: ['ann', 'bob'] } });
  platform.treat = (key) => (key === 'ann' ? 'drop' : 'refuse');
  await drainSurvey(job);
  platform.treat = () => 'accept';

  await drain(job);
  expect(platform.posts).toEqual(['bob']);

  await job.cli(['queue', 'resolve', 'survey', 'ann', '--as', 'rejected']);
  await drain(job);
  expect((await queue(job, 'resolve', 'ann', '--as', 'pending')).stderr).toContain('given up in survey while in doubt');
  expect(platform.posts).toEqual(['bob']);

  await job.cli(['queue', 'resolve', 'survey', 'ann', '--as', 'pending']);
  await drain(job);
  expect(platform.posts).toEqual(['bob', 'ann']);
});

test('an id that a spreadsheet respelled in one queue is not sent again, until a person says that it is new', async () => {
  const { platform, job } = await freshQueue(['12.0'], { queue: GROUP, others: { survey: ['12'] } });
  await drainSurvey(job);

  expect((await drain(job)).stderr).toContain('only a respelling of 12, which is sent in survey');
  expect(platform.attempts).toEqual(['12']);

  await queue(job, 'resolve', '12.0', '--as', 'pending');
  await drain(job);
  expect(platform.attempts).toEqual(['12', '12.0']);
});

test('queues in different groups, or in none, each send', async () => {
  const { world, platform } = await freshQueue(['ann'], { others: { survey: ['ann'], news: ['ann'], tips: ['ann'] } });
  reconfigure(world, GROUP);
  reconfigure(world, { 'dedupe-group': 'customers' }, 'survey');

  await (await world.job()).sh('for name in posts survey news tips; do holdfast queue drain $name; done');

  expect(platform.posts).toHaveLength(4);
});
