import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import { drain, events, freshQueue, hoursAround, hoursFromNow, queue, READY, reconfigure, TIMED } from './scenarios.js';

const LOUD = { gate: 'touch started', verify: 'touch started' };

test('drafts that wait cost no attempt, event or lag, not even stale or undated ones', async () => {
  const rows = [
    { id: 'no', approved: false, at: hoursFromNow(-100) },
    { id: 'unset', at: hoursFromNow(-100) },
    { id: 'undated', approved: '', at: 'to be decided' },
    { id: 'yes', approved: ' TRUE', at: hoursFromNow(-1) },
  ];
  const settings = { ...READY, ...TIMED, 'stop-after': 1, fresh: { field: 'at', within: '3d' } };
  const { world, platform, job } = await freshQueue(rows, { queue: settings });

  const { code, stdout, stderr } = await drain(job);

  expect({ code, stderr }).toEqual({ code: 0, stderr: 'yes: sent\n' });
  expect(stdout).toContain('0 held; 3 waiting to be ready');
  expect({ attempts: platform.attempts, events: events(world).length }).toEqual({ attempts: ['yes'], events: 2 });
  expect((await queue(job, 'status')).stdout).toMatch(/unset +waiting .*`approved` is not set, and must be true/);
  expect(new Set(Object.values((await check(job)).levels))).toEqual(new Set(['ok']));
  expect((await job.cli(['status'])).stdout).toContain('posts has 3 rows waiting to be ready.');
});

test('a slip in one approval is named and alerts, and one in `ready` itself is an error', async () => {
  const rows = [
    { id: 'a', approved: 'ture' },
    { id: 'b', aproved: true },
    { id: 'c', approver: 'mona' },
  ];
  const { world, job } = await freshQueue(rows, { queue: READY });

  expect((await drain(job)).stderr.trim().split('\n')).toEqual([
    '::warning::posts.jsonl, line 1 is waiting: `approved` is "ture", and must be true.',
    '::warning::posts.jsonl, line 2 is waiting: it has `aproved` in place of `approved`.',
  ]);
  expect((await check(job)).levels['queue-stalled:posts']).toBe('alert');
  await job.cli(['status', '--html', 'site']);
  expect(job.read('site/index.html')).toContain('posts has 3 rows waiting to be ready.');

  reconfigure(world, { ready: { aprover: 'Mona' } });
  expect(await drain(await world.job())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean `approver`?'),
  });
});

test.each([
  [{ enabled: false }, /off \(enabled: false\)/],
  [{ hours: hoursAround(2, -2) }, /outside its hours until 20\S+T14:00:00/],
])('with %j a drain starts nothing, pushes nothing, says why and is green', async (settings, why) => {
  const { world, platform, job } = await freshQueue(['a', { malformed: true }], { queue: { ...LOUD, ...settings } });

  const results = [await drain(job), await queue(job, 'status'), await job.cli(['status'])];

  for (const { code, stdout } of results)
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(why) });
  expect({ attempts: platform.attempts, pushes: world.git.pushes, started: job.read('started') }).toEqual({
    attempts: [],
    pushes: [],
    started: undefined,
  });
});
