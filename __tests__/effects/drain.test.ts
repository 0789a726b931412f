import { expect, test } from '@jest/globals';
import { drain, events, freshQueue, numbered, passHours, statuses, story } from './scenarios.js';

test('three rows take four pushes, arrive as they were written, and leave the queue file alone', async () => {
  const rows = numbered(3, '').map((last) => `{"id":186000000000000000${last},"price":1.10,"text":"こんにちは"}\n`);
  const { world, platform, job } = await freshQueue([], { files: { 'posts.jsonl': rows.join('') } });

  const { code, stdout } = await drain(job);

  expect(code).toBe(0);
  expect(stdout).toBe('posts: 0 sendable; sent today 3; this batch 3 sent, 0 rejected, 0 failed; 0 held\n');
  expect(platform.bodies).toEqual(rows);
  expect(platform.posts).toEqual(numbered(3, '186000000000000000'));
  expect(world.git.pushes).toHaveLength(4);
  expect(world.remote.read('posts.jsonl')).toBe(rows.join(''));
});

test("a batch is the smallest of the run's, the day's and the budget's allowance", async () => {
  const { platform, job } = await freshQueue(numbered(9), {
    others: { replies: numbered(2, 'reply') },
    queue: { 'per-run': 2, 'per-day': 3, budget: 'account' },
    settings: { budgets: { account: { 'per-day': 4 } } },
  });

  await drain(job);
  expect(platform.posts.splice(0)).toEqual(['r1', 'r2']);
  const { stdout } = await drain(job);
  expect(platform.posts.splice(0)).toEqual(['r3']);
  await job.cli(['queue', 'drain', 'replies']);

  expect(platform.posts).toEqual(['reply1']);
  expect(stdout).toContain('posts: 6 sendable; sent today 3/3, account 3/4; this batch 1 sent');
});

test('rows that go wrong one by one neither stop the drain nor fail it, and a doubt uses up a place', async () => {
  const rows = ['defer', 'accept', 'drop', 'refuse', 'accept-too', 'left'];
  const { platform, job } = await freshQueue(rows, { queue: { 'stop-after': 2, 'per-run': 3 } });
  platform.treat = (key) => (key === 'defer' || key === 'drop' || key === 'refuse' ? key : 'accept');

  const { code, stdout } = await drain(job, '--json');

  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    sent: ['accept', 'accept-too'],
    rejected: ['refuse'],
    failed: ['defer'],
    inDoubt: ['drop'],
    status: { sendable: 2, today: { sent: 3 } },
  });
});

test('a row that keeps failing while others go out is exhausted', async () => {
  const { platform, job } = await freshQueue(['bad', 'a'], { queue: { 'max-attempts': 2 } });
  platform.treat = (key) => (key === 'bad' ? 'defer' : 'accept');

  await drain(job);
  const { stdout } = await drain(job);

  expect(platform.attempts).toEqual(['bad', 'a', 'bad']);
  expect(stdout).toContain('1 held (0 in doubt, 1 exhausted)');
});

test('the next drain settles doubts by asking the platform, and sends only what had not gone out', async () => {
  const { world, platform, job } = await freshQueue(['arrived', 'lost'], { verified: true });
  platform.treat = (key) => (key === 'arrived' ? 'accept-and-drop' : 'drop');
  await drain(job);
  platform.treat = () => 'accept';
  passHours(world, 1);

  const { stdout } = await drain(job);

  expect(platform.attempts).toEqual(['arrived', 'lost', 'lost']);
  expect(stdout).toContain('this batch 2 sent, 0 rejected, 0 failed; 0 held');
});

test('a dry run gates the batch, anywhere, and neither sends nor records', async () => {
  const gate = 'test $HOLDFAST_KEY != r1 || exit 65';
  const { world, platform } = await freshQueue(numbered(5), { queue: { gate, 'per-run': 2 } });
  const laptop = await world.laptop();

  const { stdout, stderr } = await laptop.cli(['queue', 'drain', 'posts'], { env: { HOLDFAST_DRY_RUN: '1' } });

  expect(stderr).toContain('r2: would be sent\nr3: would be sent\n');
  expect(stdout).toContain('this batch 2 would be sent, 1 rejected');
  expect([platform.attempts, world.git.pushes]).toEqual([[], []]);
  expect((await statuses(laptop)).r1).toBe('pending');
});

test('in a run, a row that the job appended goes out, and the count reaches the ledger', async () => {
  const { world, platform, job } = await freshQueue([]);

  const { code } = await job.step({ run: `echo '{"id":"new"}' >> posts.jsonl; holdfast queue drain posts` });

  expect([code, platform.posts]).toEqual([0, ['new']]);
  expect(world.remote.rows('.holdfast/ledger')).toMatchObject([{ ok: true, report: { sent: 1 } }]);
});

test('no part of a secret is logged or recorded, even where a long complaint is cut inside it', async () => {
  const gate = 'printf "$TOKEN%16370s" "denied" >&2; exit 65';
  const { world, job } = await freshQueue(['a'], { queue: { gate } });

  await job.step({
    run: 'holdfast queue drain posts 2> log.txt',
    'secret-env': 'TOKEN=correct-horse-battery-staple',
  });

  expect(job.read('log.txt')).toContain('a: rejected');
  expect(job.read('log.txt') + JSON.stringify(events(world))).not.toContain('staple');
});

test('a pause comes between one outcome and the next claim, so that no row waits while it is claimed', async () => {
  const { world, job } = await freshQueue(['a', 'b'], { queue: { pause: '2s' } });

  await drain(job);

  expect(story(world)).toEqual(['claimed a', 'sent a', 'claimed b', 'sent b']);
  const [, outcome, nextClaim] = events(world).map(({ timestamp }) => Date.parse(timestamp));
  expect(nextClaim - outcome).toBeGreaterThanOrEqual(2000);
});
