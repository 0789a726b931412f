// A row that has reached a branch by two ways, and that a person has then removed, must not come back by the second.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { adding, FILE, idle, ON_DATA, PLAIN, PROPOSING, paste, runDeclared, SECOND_BRANCHES } from './scenarios.js';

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
