import { expect, test } from '@jest/globals';
import { check, config, ledger, succeeded } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { Clock } from '../soak/clock.js';
import {
  drain,
  duringNextSend,
  freshQueue,
  hoursAround,
  hoursFromNow,
  jsonl,
  numbered,
  READY,
  reconfigure,
  statuses,
  TIMED,
} from './scenarios.js';

test('an approval that is taken back during a drain holds', async () => {
  const rows = (approved: boolean) => [
    { id: 'a', approved: true },
    { id: 'b', approved },
  ];
  const { world, platform, job } = await freshQueue(rows(true), { queue: READY });
  duringNextSend(platform, async () => world.remote.commit({ 'posts.jsonl': jsonl(rows(false)) }));

  await drain(job);

  expect(await statuses(job)).toEqual({ a: 'sent', b: 'waiting' });
});

test.each([hoursAround(-1, 2), hoursAround(5, 2)])('within the hours %s a drain sends', async (hours) => {
  const { platform, job } = await freshQueue(['a'], { queue: { hours } });

  await drain(job);

  expect(platform.posts).toEqual(['a']);
});

test('a drain that is under way stops when the queue is turned off, and so does one from an older checkout', async () => {
  const { world, platform, job } = await freshQueue(numbered(3));
  duringNextSend(platform, async () => reconfigure(world, { enabled: false }));

  for (const _run of [1, 2]) expect((await drain(job)).stdout).toContain('off (enabled: false)');

  expect(platform.attempts).toEqual(['r1']);
});

test('a drain that outlasts the hours stops', async () => {
  const scene = { queue: { hours: '08:00-22:00', pause: '8s' }, settings: { timezone: 'UTC' } };
  const { platform, job } = await freshQueue(numbered(2), scene);
  const env = { ...new Clock().env, SOAK_CLOCK_AHEAD_MS: String(Date.parse('2099-01-01T21:59:52Z') - Date.now()) };

  const { stdout } = await job.cli(['queue', 'drain', 'posts'], { env });

  expect(stdout).toContain('outside its hours until 2099-01-02T08:00:00Z');
  expect(platform.attempts).not.toContain('r2');
});

test('a queue that is off is green without its file', async () => {
  const { job } = await freshQueue([], { queue: { enabled: false, file: 'gone.jsonl' } });

  expect([(await drain(job)).code, (await check(job)).code]).toEqual([0, 0]);
});

test("turning a queue off ends its alerts and its job's, but for a doubt and for the job's other counts", async () => {
  const files = ledger(succeeded('watch', 100, { sent: 1 }), succeeded('scrape', 100, { sent: 1 }));
  const rows = numbered(7).map((id) => ({ id, at: hoursFromNow(-100) }));
  const { world, platform, job } = await freshQueue(rows, { queue: { ...TIMED, 'per-run': 1 }, files });
  platform.treat = (key) => (key === 'r6' ? 'drop' : 'refuse');
  await drain(job, '--json');
  const firing = async () =>
    Object.entries((await check(await world.job())).levels).flatMap(([name, level]) => (level === 'ok' ? [] : name));
  expect(await firing()).toEqual(['queue-lag:posts', 'output:scrape', 'output:watch', 'held:posts', 'rejected:posts']);

  reconfigure(world, { enabled: false });
  expect(await firing()).toEqual(['output:scrape', 'held:posts']);

  world.remote.commit(ledger(succeeded('watch', 100, { sent: 1, articles: 2 })));
  expect(await firing()).toContain('output:watch');
});

test('the night is left out of a lag, but a second one is not', async () => {
  const settings = { checks: { lag: { type: 'queue-lag', queue: 'posts', warn: '3h', alert: '20h' } } };
  const scene = { queue: { ...TIMED, hours: hoursAround(-1, 2) }, settings };
  const levelAfter = async (hours: number) =>
    (await check((await freshQueue([{ id: 'a', at: hoursFromNow(-hours) }], scene)).job)).levels.lag;

  expect([await levelAfter(21), await levelAfter(45)]).toEqual(['ok', 'alert']);
});

test.each([
  { order: 'strict', enabled: false },
  { hours: hoursAround(1, 2), 'dedupe-group': 'people' },
  { file: 'drafts/*.md' },
  { file: 'drafts/*/index.md', order: 'strict' },
  { file: 'drafts/*.json', id: 'meta.slug' },
])('every check of a queue with `ready` and %j is proved', async (settings) => {
  const checks = { growth: { type: 'queue-growth', queue: 'posts' } };
  const { world } = await freshQueue([], { queue: { ...READY, ...TIMED, ...settings }, settings: { checks } });

  const { code, stdout } = await (await world.laptop()).cli(['check', '--prove']);

  expect([code, stdout.match(/^proved +\S+/gm)?.length, stdout]).toEqual([0, 3, expect.any(String)]);
});

test.each([
  [1, []],
  [72, ['open']],
])(
  'an old row that was approved %ih ago leaves the issues %j, after a job in a shallow clone',
  async (hours, issues) => {
    const world = await freshWorld();
    const rows = (approved: boolean) => ({ 'posts.jsonl': jsonl([{ id: 'a', approved, at: hoursFromNow(-200) }]) });
    const settings = config({ queues: { posts: { file: 'posts.jsonl', ...READY, ...TIMED } } });
    world.remote.commit({ ...settings, ...rows(false) }, { branch: 'dated', date: hoursFromNow(-300) });
    world.remote.git(
      'update-ref',
      'refs/heads/main',
      world.remote.commit(rows(true), { branch: 'dated', date: hoursFromNow(-hours) }),
    );
    world.remote.commit({ 'later.txt': 'x' });

    await world.run({ run: 'true' });

    expect(world.api.issues.map(({ state }) => state)).toEqual(issues);
  },
);
