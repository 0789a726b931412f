// A row may be on its way to a branch by two routes. It must arrive once, and stay out if a person then removes it.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import {
  adding,
  FILE,
  HEAD,
  idle,
  move,
  ON_DATA,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
  SECOND_BRANCHES,
} from './scenarios.js';

test.each(SECOND_BRANCHES)('the row of a push to $name that got no answer stays out', async ({ place, branch }) => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', place));
  world.git.onPush = ({ refs }) => {
    if (!refs.includes(`refs/heads/${branch}`)) return undefined;
    world.git.onRequest = () => 'error-500';
    return 'drop-reply';
  };
  await runDeclared(world, { ...adding('b', place), 'push-retries': '0' });
  world.git.onPush = world.git.onRequest = undefined;
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-of-/);
  expect(world.remote.read(FILE)).toBe(rows('first', 'a', 'b'));
  world.remote.commit({ [FILE]: rows('first', 'a') });

  const { code } = await runDeclared(world, idle(PLAIN));

  expect([code, world.remote.read(FILE)]).toEqual([0, rows('first', 'a')]);
});

test('a row that went from a data branch both to a pull request and to main stays out', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', PROPOSING));
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-of-data/);
  world.remote.commit({ [FILE]: rows('first') });

  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-of-holdfast/);

  expect(world.remote.read(FILE)).toBe(rows('first', 'b'));
});

test("a row that a pull request took from a data branch stays out of that branch, though main's copy has changed", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', PROPOSING));
  world.remote.commit({ [FILE]: rows('zero', 'first') });
  world.remote.commit({ [FILE]: rows('first') }, { branch: 'data' });

  await runDeclared(world, idle(ON_DATA));
  await paste(world, /--apply files-of-holdfast/);

  expect(world.remote.read(FILE, 'data')).toBe(rows('zero', 'first', 'b'));
});

test("a pull request keeps what it took from a data branch, if only another job's files have left that branch", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const [other, options] = [{ paths: 'other.jsonl' }, { workflow: 'other.yml' }];
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('x', { ...ON_DATA, ...other }, 'other.jsonl'), options);
  await runDeclared(world, adding('b', PROPOSING));
  await runDeclared(world, idle(other), options);
  await paste(world, /--apply files-of-data/);
  world.remote.git('branch', '-D', 'data');

  await runDeclared(world, idle({ ...PROPOSING, job: 'renamed' }));

  expect(world.remote.read(FILE, 'holdfast/pr/renamed')).toBe(rows('first', 'a', 'b'));
});

test('a pull request still offers a row whose copy on a data branch was discarded', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, idle(PROPOSING));
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--discard files-of-data/);

  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-of-holdfast/);

  expect(world.remote.read(FILE)).toBe(rows('first', 'a'));
});

test('the row of an unanswered push to a head that never had a pull request stays out once it is removed', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.onPush = ({ refs }) => {
    if (!refs.includes(`refs/heads/${HEAD}`)) return undefined;
    world.git.onRequest = () => 'error-500';
    return 'drop-reply';
  };
  await runDeclared(world, { ...adding('a', PROPOSING), 'push-retries': '0' });
  world.git.onPush = world.git.onRequest = undefined;
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-/);
  world.remote.commit({ [FILE]: rows('first') });

  const { code } = await runDeclared(world, idle(PLAIN));

  expect([code, world.remote.read(FILE)]).toEqual([0, rows('first')]);
});

test('a row that was taken out on a second data branch, after its file had moved, stays out of the first', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const second = { ...ON_DATA, 'data-branch': 'second' };
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, idle(second));
  await paste(world, /--apply files-of-data/);
  move(world, FILE, 'out/new.jsonl');
  await runDeclared(world, adding('b', second, 'out/new.jsonl'));
  world.remote.commit({ 'out/new.jsonl': rows('first', 'b') }, { branch: 'second' });
  await runDeclared(world, idle(ON_DATA));

  await paste(world, /--apply files-of-second/);

  expect(world.remote.read('out/new.jsonl', 'data')).toBe(rows('first', 'b'));
});
