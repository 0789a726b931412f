import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';

test('a run that waited reads the tip, with what earlier steps changed', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('drained') });
  const job = await world.job();
  world.remote.commit({ 'rows.jsonl': rows('rival') });
  await job.sh(append('early'));

  await job.step({ run: 'cp rows.jsonl read.txt' });

  expect(world.remote.read('read.txt')).toBe(rows('rival', 'early'));
  expect(world.remote.read('rows.jsonl')).toBe(rows('rival', 'early'));
});

test('`branch` is created if it is missing, then both read and written', async () => {
  const world = await freshWorld();
  const main = world.remote.tip();

  await world.run({ run: append('a'), branch: 'state/data' });
  const { code } = await world.run({ run: `grep -q '"a"' rows.jsonl; ${append('b')}`, branch: 'state/data' });

  expect(code).toBe(0);
  expect(world.remote.read('rows.jsonl', 'state/data')).toBe(rows('a', 'b'));
  expect(world.remote.tip()).toBe(main);
});

test('`repository-path` writes a second checkout of an orphan branch', async () => {
  const world = await freshWorld();
  world.remote.commit({ 'rows.jsonl': rows('a') }, { branch: 'data' });
  const job = await world.job();
  await job.sh(
    `git clone -q -b data ${world.remote.dir} state; git -C state remote set-url origin $(git remote get-url origin)`,
  );

  const { code } = await job.step({
    run: `${append('b', 'state/rows.jsonl')}; touch junk`,
    'repository-path': 'state',
  });

  expect([code, world.remote.read('rows.jsonl', 'data')]).toEqual([0, rows('a', 'b')]);
  expect(world.remote.files()).toEqual(['README.md']);
});
