import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import {
  drain,
  duringNextPush,
  duringNextSend,
  freshQueue,
  hoursFromNow,
  jsonl,
  numbered,
  passHours,
  queue,
  STALLED,
  STRICT,
} from './scenarios.js';

test('a head that has failed for a day alerts, however seldom it is tried', async () => {
  const { world, job } = await freshQueue(['a', 'b'], { queue: { ...STRICT, gate: 'exit 75' } });
  await drain(job);
  passHours(world, 25);

  const { levels, said } = await check(await world.job());

  expect([levels[STALLED], said[STALLED]]).toEqual(['alert', expect.stringContaining('resolve posts a --as rejected')]);
});

test('a head in doubt holds the rows behind it across runs, in one issue, until it is settled', async () => {
  const { world, platform, job } = await freshQueue(numbered(3), { queue: STRICT });
  platform.treat = (key) => (key === 'r1' ? 'accept-and-drop' : 'accept');

  for (const _run of [1, 2]) await world.run({ run: 'holdfast queue drain posts' });

  expect(platform.attempts).toEqual(['r1']);
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('stuck at r1') }]);
  await queue(job, 'resolve', 'r1', '--as', 'sent');
  await world.run({ run: 'holdfast queue drain posts' });
  expect([platform.attempts, world.api.issues]).toMatchObject([numbered(3), [{ state: 'closed' }]]);
});

test('rejected, waiting and future rows hold up nothing', async () => {
  const rows = [
    { id: 'future', ok: true, at: hoursFromNow(1) },
    { id: 'second', ok: true, at: hoursFromNow(-1) },
    { id: 'waiting', ok: false, at: hoursFromNow(-4) },
    { id: 'refused', ok: true, at: hoursFromNow(-3) },
    { id: 'first', ok: true, at: hoursFromNow(-2) },
  ];
  const { platform, job } = await freshQueue(rows, { queue: { ...STRICT, 'not-before': 'at', ready: { ok: true } } });
  platform.treat = (key) => (key === 'refused' ? 'refuse' : 'accept');

  await drain(job);

  expect(platform.posts).toEqual(['first', 'second']);
});

test('a run that loses the race for the head does not pass it', async () => {
  const { world, platform, job } = await freshQueue(numbered(2), { queue: STRICT });
  const rival = await world.job();
  platform.treat = () => 'drop';
  const race = duringNextPush(world, () => drain(rival));

  await drain(job);
  await race;

  expect(platform.attempts).toEqual(['r1']);
});

test('a row that is corrected during the drain is not passed', async () => {
  const { world, platform, job } = await freshQueue(numbered(3), { queue: STRICT });
  duringNextSend(platform, async () =>
    world.remote.commit({ 'posts.jsonl': jsonl(['r1', { id: 'r2', new: 1 }, 'r3']) }),
  );

  await drain(job);
  await drain(job);

  expect(platform.attempts).toEqual(numbered(3));
});

test('a row that another queue of its group holds in doubt is not passed either', async () => {
  const scene = { queue: { ...STRICT, 'dedupe-group': 'people' }, others: { survey: ['r1'] } };
  const { platform, job } = await freshQueue(numbered(2), scene);
  platform.treat = () => 'drop';
  await job.cli(['queue', 'drain', 'survey']);

  expect((await drain(job)).stdout).toContain('stuck at r1, as it is in doubt in survey');

  expect(platform.attempts).toEqual(['r1']);
});

test('`deadline` sends first what goes stale first, although it has failed', async () => {
  const rows = [{ id: 'never' }, { id: 'tomorrow', seen: hoursFromNow(-1) }, { id: 'soon', seen: hoursFromNow(-23) }];
  const settings = { order: 'deadline', fresh: { field: 'seen', within: '24h' }, 'stop-after': 1 };
  const { platform, job } = await freshQueue(rows, { queue: settings });
  platform.treat = () => 'defer';
  await drain(job);
  platform.treat = () => 'accept';

  await drain(job);

  expect(platform.posts).toEqual(['soon', 'tomorrow', 'never']);
});
