import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import type { World } from '../../rig/world.js';
import { rows } from '../delivery/rows.js';
import { pullStates } from '../pull-request/scenarios.js';
import { adding, declare, FILE, HEAD, openIssues, PROPOSING, runDeclared } from './scenarios.js';

/** Replaces main's history with one commit of the same files. */
function squashMain({ remote }: World): void {
  remote.git('update-ref', 'refs/heads/main', remote.git('commit-tree', '-m', 'Start again', 'main^{tree}'));
}

test.each(['private.txt', 'out/private.txt'])(
  '%s, which a force-push purged from main, is not proposed',
  async (path) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    const { remote } = world;
    const place = { ...PROPOSING, 'pull-request': 'auto-merge: squash' };
    declare(world, adding('a', place));
    const clean = remote.tip();
    const purged = remote.commit({ [path]: 'Not for publication\n' });
    await runDeclared(world, adding('a', place));
    remote.git('update-ref', 'refs/heads/main', clean);
    remote.commit({ 'README.md': 'Moved on\n' });

    const { code, outputs } = await runDeclared(world, adding('b', place));

    expect(remote.git('diff', '--name-only', `main...${HEAD}`, '--', ':!.holdfast')).toBe(FILE);
    expect([code, remote.contains(HEAD, purged), openIssues(world)]).toEqual([0, false, []]);
    world.pulls.merge(Number(outputs['pull-request-number']), 'squash');
    expect([remote.read(FILE), remote.read(path)]).toEqual([rows('first', 'a', 'b'), undefined]);
  },
);

test("after main's history is squashed, an open pull request keeps its work and can be merged", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  world.remote.commit({ 'out/review.txt': 'Checked\n' }, { branch: HEAD });
  squashMain(world);

  const { code, errors, outputs } = await runDeclared(world, adding('b', PROPOSING));

  expect([code, errors, world.pulls.open().length, openIssues(world)]).toEqual([0, [], 1, []]);
  world.pulls.merge(Number(outputs['pull-request-number']), 'merge');
  expect([world.remote.read(FILE), world.remote.read('out/review.txt')]).toEqual([
    rows('first', 'a', 'b'),
    'Checked\n',
  ]);
});

test.each([true, false])(
  "after main's history is squashed, a declined result is not proposed again; its head was deleted: %s",
  async (deleteHead) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await runDeclared(world, adding('a', PROPOSING));
    world.pulls.close(1, { deleteHead });
    squashMain(world);

    const { code, errors, outputs } = await runDeclared(world, adding('a', PROPOSING));
    expect([code, errors, outputs.outcome, pullStates(world)]).toEqual([0, [], 'unchanged', ['1 closed']]);

    await runDeclared(world, adding('b', PROPOSING));
    expect([pullStates(world), world.remote.read(FILE, HEAD)]).toEqual([['1 closed', '2 open'], rows('first', 'b')]);
  },
);
