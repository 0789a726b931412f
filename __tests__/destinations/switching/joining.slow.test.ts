import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { adding, FILE, idle, ON_DATA, openIssues, runDeclared, runEarlierRelease } from './scenarios.js';

const FILES = { [FILE]: rows('first'), 'out/old.txt': 'old\n', 'ids.csv': 'id\n1\n' };
const SECOND = { workflow: 'second.yml' };
const ADD_ID = 'echo 2 >> ids.csv';
const DELETING = { ...ON_DATA, run: `rm out/old.txt; ${append('a', FILE)}` };

test('a path that is added to `paths` later is taken over, and a file that the job deleted is not', async () => {
  const world = await freshWorld(FILES);
  await runDeclared(world, DELETING);

  const { code } = await runDeclared(world, { ...ON_DATA, paths: 'out\nids.csv', run: ADD_ID });

  expect(world.remote.read('ids.csv', 'data')).toBe('id\n1\n2\n');
  expect([code, world.remote.read('out/old.txt', 'data'), openIssues(world)]).toEqual([0, undefined, []]);
});

test('a file that a job took over and deleted in one run does not come back', async () => {
  const world = await freshWorld(FILES);
  await runDeclared(world, adding('a', ON_DATA));
  const second = { ...ON_DATA, paths: 'ids.csv' };

  const deleting = await runDeclared(world, { ...second, run: 'rm ids.csv' }, SECOND);
  const next = await runDeclared(world, { ...second, run: 'test ! -e ids.csv' }, SECOND);

  expect([deleting.code, next.code, world.remote.read('ids.csv', 'data')]).toEqual([0, 0, undefined]);
});

test('a file that a person adds on main later is taken over', async () => {
  const world = await freshWorld(FILES);
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ 'out/new.jsonl': rows('x') });

  const { code } = await runDeclared(world, adding('y', ON_DATA, 'out/new.jsonl'));

  expect([code, world.remote.read('out/new.jsonl', 'data')]).toEqual([0, rows('x', 'y')]);
});

test('a second job joins a data branch that the release 78aafd3 began, and what was deleted there stays so', async () => {
  const world = await freshWorld(FILES);
  expect((await runEarlierRelease(world, DELETING)).code).toBe(0);

  const second = await runDeclared(world, { ...ON_DATA, paths: 'ids.csv', run: ADD_ID }, SECOND);
  const first = await runDeclared(world, { ...ON_DATA, run: `test ! -e out/old.txt; ${append('b', FILE)}` });
  await runDeclared(world, idle(ON_DATA));

  expect([second.code, first.code, openIssues(world)]).toEqual([0, 0, []]);
  expect(Object.keys(FILES).map((path) => world.remote.read(path, 'data'))).toEqual([
    rows('first', 'a', 'b'),
    undefined,
    'id\n1\n2\n',
  ]);
});
