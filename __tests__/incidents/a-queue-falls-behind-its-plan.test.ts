import { expect, test } from '@jest/globals';
import { drain, freshQueue, hoursFromNow, jsonl, numbered, queue } from '../effects/scenarios.js';

const poster = {
  'not-before': 'plannedFor',
  slots: ['08:00'],
  'per-day': 5,
  fresh: { field: 'linkDate', within: '3d' },
};

/** 17 of 28 rows are due, and the first is 75.7 hours late. */
const backlog = numbered(28).map((id, place) => ({ id, plannedFor: hoursFromNow(-75.7 + place * 4.6) }));

test('a link that is fresh at its planned time, but not at its turn, is refused', async () => {
  const { world, job } = await freshQueue(backlog, { queue: poster });
  const plannedFor = hoursFromNow(50);
  const rows = [
    { id: 'news', plannedFor, linkDate: hoursFromNow(-1) },
    { id: 'evergreen', plannedFor },
  ];

  const { code, stderr } = await job.cli(['queue', 'add', 'posts'], { input: jsonl(rows) });

  expect(code).toBe(1);
  expect(stderr).toMatch(/news would be stale by its turn, at \S+T08:00:00/);
  expect(world.remote.read('posts.jsonl')).toBe(jsonl([...backlog, ...rows.slice(1)]));
});

test('realigning moves the rows to the next slots, five a day and in their order', async () => {
  const { world, job } = await freshQueue(backlog, { queue: poster });

  expect((await queue(job, 'realign')).stdout).toContain('Moved 28 rows.');

  const lines = world.remote.read('posts.jsonl')?.trim().split('\n') ?? [];
  const hoursAway = lines.map((line) => Math.ceil((Date.parse(JSON.parse(line).plannedFor) - Date.now()) / 3_600_000));
  const [first = 0] = hoursAway;
  expect([19, 20]).toContain(first);
  expect(hoursAway).toEqual(backlog.map((_row, place) => first + 24 * Math.floor(place / 5)));
});

test('realigning writes nothing if one row would go stale', async () => {
  const news = { id: 'news', plannedFor: hoursFromNow(50), linkDate: hoursFromNow(-1) };
  const { world, job } = await freshQueue([...backlog, news], { queue: poster });

  const { code, stderr } = await queue(job, 'realign');

  expect(code).toBe(1);
  expect(stderr).toContain('Nothing was written: news would be stale');
  expect(world.git.pushes).toEqual([]);
});

test('a link that went stale in the queue is not posted', async () => {
  const row = (id: string, age: number) => ({ id, plannedFor: hoursFromNow(-1), linkDate: hoursFromNow(-age) });
  const { platform, job } = await freshQueue([row('old', 73), row('recent', 71)], { queue: poster });

  const { stderr } = await drain(job);

  expect(platform.attempts).toEqual(['recent']);
  expect(stderr).toContain('old: rejected; it is stale');
});
