import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { rescuedRun } from '../delivery/scenarios.js';
import { adding, declare, FILE, ON_DATA, openIssues, PLAIN, runDeclared } from './scenarios.js';

test('a second job that joins a data branch brings its files from main', async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'ids.csv': 'id\n1\n' });
  await runDeclared(world, adding('a', ON_DATA));

  const joining = { ...ON_DATA, paths: 'ids.csv', run: 'echo 2 >> ids.csv' };
  const { code, warnings } = await runDeclared(world, joining, { workflow: 'second.yml' });

  expect(world.remote.read('ids.csv', 'data')).toBe('id\n1\n2\n');
  expect([code, warnings, world.remote.read(FILE, 'data')]).toEqual([0, [], rows('first', 'a')]);
});

test('what a protected main refused lands on the data branch that the job is then given', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  declare(world, adding('a', PLAIN));
  await rescuedRun(world, adding('a', PLAIN));
  world.git.rules.protect = ['main'];

  const { code } = await runDeclared(world, adding('b', ON_DATA));

  expect(world.remote.read(FILE, 'data')).toBe(rows('first', 'a', 'b'));
  expect([code, world.remote.rescues(), openIssues(world)]).toEqual([0, [], []]);
});
