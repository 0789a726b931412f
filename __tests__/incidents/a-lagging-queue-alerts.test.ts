import { expect, test } from '@jest/globals';
import { hoursLater } from '../alerts/listeners.js';
import { config, hoursAgo, jsonLines } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test('lag behind green runs warns at 26 hours and alerts at 75.7, with no check configured', async () => {
  const posts = Array.from({ length: 28 }, (_none, index) => ({
    id: `post-${index}`,
    plannedFor: hoursAgo(26 - index * 4.6),
  }));
  const world = await freshWorld({
    ...config({ queues: { posts: { file: 'posts.jsonl', 'not-before': 'plannedFor' } } }),
    'posts.jsonl': jsonLines(posts),
  });

  const early = await world.run({ run: 'true' });
  expect(early).toMatchObject({ code: 0, warnings: [expect.stringContaining('26h late')] });
  expect(world.api.issues).toEqual([]);

  const later = await world.run({ run: 'true' }, hoursLater(49.7));
  expect(later.code).toBe(0);
  expect(world.api.issues).toMatchObject([
    { title: expect.stringContaining('75.7h late'), body: expect.stringContaining('17 of 28 pending rows are due') },
  ]);
});
