import { expect, test } from '@jest/globals';
import { numbered } from '../effects/scenarios.js';
import { each, freshRows, results } from './scenarios.js';

test('when every row fails it fails, names them, and keeps the previous snapshot', async () => {
  const { job } = await freshRows(['a', 'b'], results({ a: 1, b: 1 }));

  const { code, stdout } = await each(job, 'echo half; exit 22');

  expect({ code, stdout }).toEqual({ code: 1, stdout: 'out.jsonl: 0 of 2 collected, 0 not yet due; missing: a, b\n' });
  expect(job.read('out.jsonl')).toBe(results({ a: 1, b: 1 }));
});

test('a/b.jsonl and a-b.jsonl have a coverage record each', async () => {
  const { world, job } = await freshRows(['a', 'b']);

  await job.step({
    run: `holdfast each in.jsonl --out a/b.jsonl -- 'test $HOLDFAST_KEY = a'
      holdfast each in.jsonl --out a-b.jsonl -- 'test $HOLDFAST_KEY = b'`,
  });

  expect(world.remote.files().filter((path) => path.startsWith('.holdfast/coverage/'))).toHaveLength(2);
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
