import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import { frozen, plantNote, plantProtectedRepository } from './frozen.js';

const ONCE = ['once', 'digest', '--', 'echo', 'ran again'];

async function frozenWorld() {
  const world = await freshWorld();
  plantProtectedRepository(world);
  return world;
}

test('a version 1 state branch is read, and its marker shows when it has been deleted', async () => {
  const world = await frozenWorld();
  expect(await (await world.job()).cli(ONCE)).toMatchObject({ code: 0, stdout: 'posted as 42\n' });

  world.remote.git('branch', '-D', 'holdfast/state');

  expect(await (await world.job()).cli(ONCE)).toMatchObject({ code: 1, stdout: '' });
});

test('the `tags` of a version 1 manifest are made when it is recovered', async () => {
  const world = await frozenWorld();

  expect((await world.run({})).code).toBe(0);

  expect(['v1', 'latest'].map((tag) => world.remote.read('rows.jsonl', tag))).toEqual([rows('tagged'), rows('tagged')]);
});

test("a commit that is only in a version 1 backup of a pull request's head is proposed", async () => {
  const world = await frozenWorld();

  await world.run({ run: 'true', paths: 'proposed.jsonl', 'pull-request': 'true' });

  expect(world.remote.read('proposed.jsonl', 'holdfast/pr/watch')).toBe(rows('first', 'merged', 'late'));
});

test('a version 1 data branch is added to', async () => {
  const world = await frozenWorld();

  await world.run({ run: append('second', 'data.jsonl'), paths: 'data.jsonl', 'data-branch': 'data' });

  expect(world.remote.read('data.jsonl', 'data')).toBe(rows('first', 'second'));
});

test('a version 1 marker of a data branch shows when that has been deleted', async () => {
  const world = await frozenWorld();
  plantNote(world, frozen('marker-note.json'), 'refs/holdfast/notes/data/old%2Fdata');

  const { code, stderr } = await (await world.job()).cli(['once', 'another', '--', 'true']);

  expect([code, stderr]).toEqual([1, expect.stringContaining('The branch old/data has been deleted')]);
});
