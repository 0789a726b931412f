import { expect, test } from '@jest/globals';
import { hoursFromNow, jsonl, numbered } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { Clone } from '../rig/world.js';

async function freshRows(rows: (string | object)[], previous?: string) {
  const world = await freshWorld({ 'in.jsonl': jsonl(rows), ...(previous && { 'out.jsonl': previous }) });
  return { world, job: await world.job() };
}

const each = (clone: Clone, command: string, ...flags: string[]) =>
  clone.cli(['each', 'in.jsonl', '--out', 'out.jsonl', ...flags, '--', command]);

const results = (byId: object) => jsonl(Object.entries(byId).map(([id, result]) => ({ id, result })));

test('results are in input order although the first ends last, and no more run at once than allowed', async () => {
  const { job } = await freshRows(numbered(4));
  const command = `echo "start $HOLDFAST_KEY" >> order
    if [ $HOLDFAST_KEY = r1 ]; then until grep -q 'end r4' order; do sleep 0.05; done; fi
    echo "text for $HOLDFAST_KEY"; echo "end $HOLDFAST_KEY" >> order`;

  await each(job, command, '--concurrency', '2');

  expect(job.read('out.jsonl')).toBe(jsonl(numbered(4).map((id) => ({ id, result: `text for ${id}` }))));
  expect(job.read('order')?.replace('start r1\n', '')).toBe(
    'start r2\nend r2\nstart r3\nend r3\nstart r4\nend r4\nend r1\n',
  );
});

test('a row that hangs, floods or is malformed is named with its reason, and the rest are collected', async () => {
  const { job } = await freshRows(['hangs', 'floods', { name: 'no id' }, 'fine']);
  const command = 'case $HOLDFAST_KEY in hangs) sleep 60;; floods) head -c 2000000 /dev/zero;; *) cat;; esac';

  const { code, stdout } = await each(job, command, '--timeout', '3s', '--json');

  expect(code).toBe(0);
  expect(JSON.parse(stdout).missing).toEqual([
    { id: 'hangs', reason: 'no answer in 3s' },
    { id: 'floods', reason: expect.stringContaining('it printed more than 1') },
    { id: expect.any(String), reason: 'in.jsonl, line 3: it has no `id`' },
  ]);
  expect(job.read('out.jsonl')).toBe(results({ fine: { id: 'fine' } }));
});

test('a row that is not yet due keeps the result that it had', async () => {
  const rows = [{ id: 'later', at: hoursFromNow(1) }, 'now'];
  const { job } = await freshRows(rows, results({ gone: 1, now: 1, later: 1 }));

  await each(job, 'echo 2', '--not-before', 'at');

  expect(job.read('out.jsonl')).toBe(results({ later: 1, now: 2 }));
});

test('when every row fails it fails, names them, and keeps the previous snapshot', async () => {
  const { job } = await freshRows(['a', 'b'], results({ a: 1, b: 1 }));

  const { code, stdout } = await each(job, 'echo half; exit 22');

  expect([code, stdout]).toEqual([1, 'out.jsonl: 0 of 2 collected, 0 not yet due; missing: a, b\n']);
  expect(job.read('out.jsonl')).toBe(results({ a: 1, b: 1 }));
});

test('the shards of a matrix take every row once, and land in one snapshot', async () => {
  const ids = numbered(8);
  const { world, job } = await freshRows(ids, jsonl(ids.map((id) => ({ id, result: 'old' }))));
  const other = await world.job();
  const shard = (share: string) => `holdfast each in.jsonl --out out.jsonl --shard ${share} -- echo ${share}`;

  await other.sh(shard('2/2'));
  const second = other.read('out.jsonl')?.match(/2\/2/g) ?? [];
  const runs = [await job.step({ run: shard('1/2') }), await other.step({})];

  const landed = world.remote.read('out.jsonl') ?? '';
  expect(runs.map(({ outputs }) => outputs.outcome)).toEqual(['pushed', 'pushed']);
  expect(landed.replace(/[12]\/2/g, 'new')).toBe(jsonl(ids.map((id) => ({ id, result: 'new' }))));
  expect(landed.match(/1\/2/g)).toHaveLength(ids.length - second.length);
});

test('a/b.jsonl and a-b.jsonl have a coverage record each', async () => {
  const { world, job } = await freshRows(['a', 'b']);

  await job.step({
    run: `holdfast each in.jsonl --out a/b.jsonl -- 'test $HOLDFAST_KEY = a'
      holdfast each in.jsonl --out a-b.jsonl -- 'test $HOLDFAST_KEY = b'`,
  });

  expect(world.remote.files().filter((path) => path.startsWith('.holdfast/coverage/'))).toHaveLength(2);
});

test('writing over the input, or a shard that does not exist, is a wrong call', async () => {
  const { job } = await freshRows(['a']);

  const calls = [await each(job, 'touch ran', '--out', './in.jsonl'), await each(job, 'touch ran', '--shard', '0/2')];

  expect([...calls.map(({ code }) => code), job.read('ran')]).toEqual([2, 2, undefined]);
});

test('off a terminal, progress is plain lines', async () => {
  const { job } = await freshRows(['a', 'b']);

  expect((await each(job, 'true', '--concurrency', '1')).stderr).toBe('[1/2] a: ok\n[2/2] b: ok\n');
});

test('shards that run at once can share one snapshot', async () => {
  const ids = numbered(8);
  const { world } = await freshRows(ids, results(Object.fromEntries(ids.map((id) => [id, 'old']))));
  const jobs = [await world.job(), await world.job()];

  for (const [index, job] of jobs.entries()) {
    await job.sh(`holdfast each in.jsonl --out out.jsonl --shard ${index + 1}/2 -- echo new`);
    await job.step({});
  }

  expect(world.remote.read('out.jsonl')).toBe(results(Object.fromEntries(ids.map((id) => [id, 'new']))));
});
