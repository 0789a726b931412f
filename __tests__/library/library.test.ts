import { expect, test } from '@jest/globals';
import { freshQueue, jsonl, story } from '../effects/scenarios.js';
import { runJob } from './scenarios.js';

test("once gives a later run the first one's value, without calling its function", async () => {
  const { world, platform, job } = await freshQueue([]);
  const post = `once('digest', async ({ key }) => ({
    status: (await fetch('${platform.url}/send?key=' + key, { method: 'POST' })).status,
    id: 1860000000000000001n,
  }))`;
  const value = { status: 200, id: '1860000000000000001' };

  expect(await runJob(job, post)).toEqual({ status: 'sent', ran: true, value });
  expect(await runJob(await world.job(), post)).toEqual({ status: 'sent', ran: false, value });
  expect(platform.attempts).toEqual(['digest']);
});

test('only Rejected and TryLater say that nothing happened', async () => {
  const { job } = await freshQueue([]);

  const results = await runJob(
    job,
    `[
      await once('a', () => fail(new Rejected('banned'))),
      await once('b', () => fail(new TryLater('busy'))),
      await once('c', () => fail(new Error('socket hang up'))),
      await once('d', () => new Promise(() => {}), { timeout: '0.1s' }),
      await once('e', () => {}, { verify: () => false }),
    ]`,
  );

  expect(results).toMatchObject([
    { status: 'rejected', reason: expect.stringContaining('banned') },
    { status: 'pending' },
    { status: 'in-doubt', reason: expect.stringContaining('socket hang up') },
    { status: 'in-doubt', reason: expect.stringContaining('no answer in 0.1s') },
    { status: 'in-doubt' },
  ]);
});

test('drain takes functions for commands, and a gate that forgets to return rejects nobody', async () => {
  const rows = [{ id: 'yes', ok: true }, { id: 'no', ok: false }, 'unsaid'];
  const { platform, job } = await freshQueue(rows);

  const result = await runJob(job, `drain('posts', { gate: (row) => row.ok, send: async () => {} })`);

  expect(result).toMatchObject({ sent: ['yes'], rejected: ['no'], failed: ['unsaid'], inDoubt: [] });
  expect(platform.attempts).toEqual([]);
});

test('each writes what its function returns, and names a row for which it throws', async () => {
  const { job } = await freshQueue([], { files: { 'in.jsonl': `{"id":1860000000000000001,"n":2}\n${jsonl(['b'])}` } });

  const coverage = await runJob(
    job,
    `each('in.jsonl', ({ id, n }) => (n ? [id, n + 1] : fail(new Error('gone'))), { out: 'out.json' })`,
  );

  expect(coverage).toMatchObject({ ok: true, collected: 1, missing: [{ id: 'b', reason: 'gone' }] });
  expect(JSON.parse(job.read('out.json') ?? '')).toEqual([
    { id: '1860000000000000001', result: ['1860000000000000001', 3] },
  ]);
});

test('on a laptop guard, once and drain all reject', async () => {
  const { world, platform } = await freshQueue(['a']);

  const errors = await runJob(
    await world.laptop(),
    `Promise.all([guard(), once('a', () => {}), drain('posts')].map((call) => call.catch(String)))`,
  );

  expect(errors).toEqual(Array(3).fill(expect.stringContaining('gh workflow run')));
  expect([platform.attempts, world.git.requests]).toEqual([[], []]);
});

test.each(["'3600'", '3600', "'1h'", 'new Date(Date.now() + 3_600_000)'])(
  'TryLater with `after: %s` rests the queue, and costs the row nothing',
  async (after) => {
    const { world, job } = await freshQueue(['a', 'b']);
    const busy = `await drain('posts', { send: () => fail(new TryLater('busy', { after: ${after} })) })`;

    const results = await runJob(job, `[${busy}, ${busy}]`);

    const resting = { failed: [], standstill: { cause: 'resting', reason: expect.stringMatching(/T13:/) } };
    expect([results, story(world)]).toMatchObject([
      [resting, resting],
      ['claimed a', 'withdrawn a'],
    ]);
  },
);
