import { expect, test } from '@jest/globals';
import { hoursFromNow, jsonl, numbered } from '../effects/scenarios.js';
import { each, freshRows, results } from './scenarios.js';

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

test('writing over the input, or a shard that does not exist, is a wrong call', async () => {
  const { job } = await freshRows(['a']);

  const calls = [await each(job, 'touch ran', '--out', './in.jsonl'), await each(job, 'touch ran', '--shard', '0/2')];

  expect([...calls.map(({ code }) => code), job.read('ran')]).toEqual([2, 2, undefined]);
});
