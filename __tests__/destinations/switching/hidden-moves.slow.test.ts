// Git cannot follow a move that a rewrite has hidden, or one that came with a large edit.
import { expect, test } from '@jest/globals';
import { freshQueue, reconfigure } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import type { World } from '../../rig/world.js';
import { rows } from '../delivery/rows.js';
import {
  adding,
  FILE,
  HEAD,
  idle,
  move,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
  squashMain,
} from './scenarios.js';

const NEW = 'out/new.jsonl';
const underBothNames = ({ remote }: World, branch?: string) => [FILE, NEW].map((path) => remote.read(path, branch));

test('a pull request follows a move that the squash has hidden only once a person has confirmed it', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  move(world, FILE, NEW);
  squashMain(world);

  const { errors } = await runDeclared(world, idle(PROPOSING));
  expect([errors.join(), world.pulls.open()]).toEqual([
    expect.stringContaining('seems to have moved to out/new.jsonl'),
    [],
  ]);
  await paste(world, /--prefer rescue/);
  const { code } = await runDeclared(world, idle(PROPOSING));

  expect(underBothNames(world, HEAD)).toEqual([undefined, rows('first', 'a')]);
  expect([code, world.pulls.open().length, openIssues(world)]).toEqual([0, 1, []]);
});

test('a head that had followed a move before the squash keeps its rows in the moved file', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  move(world, FILE, NEW);
  await runDeclared(world, adding('b', PROPOSING, NEW));
  squashMain(world);

  const { code } = await runDeclared(world, idle(PROPOSING));

  expect([code, world.remote.read(FILE, HEAD), world.remote.read(NEW, HEAD)]).toEqual([
    0,
    undefined,
    rows('first', 'a', 'b'),
  ]);
});

test("a data branch's copy that was moved and emptied before a squash is asked about", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: null, [NEW]: '' });
  squashMain(world);

  await runDeclared(world, adding('b', ON_DATA, NEW));
  await paste(world, /--apply files-of-main/);

  expect(underBothNames(world, 'data')).toEqual([undefined, rows('b', 'a')]);
});

test("a rescue follows a hidden move to a data branch that still has the file's even older name", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, idle(PLAIN));
  move(world, FILE, 'out/second.jsonl');
  await paste(world, /--apply files-of-data/);
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('b', PLAIN, 'out/second.jsonl'));
  move(world, 'out/second.jsonl', 'out/third.jsonl');
  squashMain(world);

  await runDeclared(world, idle(ON_DATA));
  await paste(world, /--apply \d\S+ --prefer rescue/);

  expect(world.remote.read('out/third.jsonl', 'data')).toBe(rows('first', 'a', 'b'));
});

test.each([
  ['a rescue', 'a hidden move', PLAIN, squashMain],
  ['left work', 'a hidden move', ON_DATA, squashMain],
  ['a rescue', 'a move', PLAIN, () => {}],
])('%s follows %s of a file that has lost most of its rows', async (_work, _move, place, rewrite) => {
  const world = await freshWorld({ [FILE]: rows('one', 'two', 'three') });
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', place));
  world.git.rules.protect = [];
  world.remote.commit({ [FILE]: null, [NEW]: rows('three') });
  rewrite(world);

  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply \S+ --prefer rescue/);

  expect(underBothNames(world)).toEqual([undefined, rows('three', 'a')]);
});

test.each([
  ['history shows that the file was only deleted', () => {}],
  ['the other file was there all along', squashMain],
])('a row in common is no sign of a move if %s', async (_why, rewrite) => {
  const world = await freshWorld({ [FILE]: rows('one', 'two', 'three'), 'out/starred.jsonl': rows('two') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: null });
  rewrite(world);
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--apply files-of-data/);

  expect(world.remote.read(FILE)).toBe(rows('one', 'two', 'three', 'a'));
});

test('a header in common is no sign of a move', async () => {
  const world = await freshWorld({ 'out/old.csv': 'id\n1\n2\n' });
  world.git.rules.protect = ['main'];
  await runDeclared(world, { ...PLAIN, run: 'echo 3 >> out/old.csv' });
  world.git.rules.protect = [];
  world.remote.commit({ 'out/old.csv': null, 'out/other.csv': 'id\n9\n' });
  squashMain(world);

  await runDeclared(world, idle(PLAIN));

  expect(openIssues(world)).toEqual([expect.stringContaining('it has been deleted or moved')]);
});

test('a line for a head that has yet to begin lands left work in the file that the alert names', async () => {
  const world = await freshWorld({ [FILE]: rows('one', 'two', 'three') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: null, [NEW]: rows('two', 'three') });
  squashMain(world);
  await runDeclared(world, idle(PROPOSING));

  await paste(world, /--prefer rescue/);

  expect(underBothNames(world, HEAD)).toEqual([undefined, rows('two', 'three', 'a')]);
});

/** The version that the two branches last shared is only in main's history. */
async function worldWithAppliedEdit() {
  const world = await freshWorld({ [FILE]: rows('one', 'two', 'three') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: rows('two', 'three') });
  await runDeclared(world, idle(ON_DATA));
  await paste(world, /--apply files-of-main/);
  move(world, FILE, NEW);
  return world;
}

test('left work follows a hidden move, although the squash has dropped the version that was last shared', async () => {
  const world = await worldWithAppliedEdit();
  world.remote.commit({ [NEW]: rows('two', 'three', 'by-hand') });
  squashMain(world);
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--apply files-of-data/);

  expect(underBothNames(world)).toEqual([undefined, rows('two', 'three', 'by-hand', 'a')]);
});

test("an edit of a moved copy is merged, although a squash has dropped the copy's last version", async () => {
  const world = await worldWithAppliedEdit();
  await runDeclared(world, idle(ON_DATA));
  world.remote.commit({ [NEW]: rows('three') });
  squashMain(world);
  await runDeclared(world, idle(ON_DATA));

  await paste(world, /--apply files-of-main/);

  expect(underBothNames(world, 'data')).toEqual([undefined, rows('three', 'a')]);
});

test('a row that was taken out under the old name is not sent while the new copy has an edit', async () => {
  const { world, platform } = await freshQueue(['a', 'b', 'c']);
  const place = { ...ON_DATA, paths: '*.jsonl' };
  const draining = { ...place, run: 'holdfast queue drain posts' };
  await runDeclared(world, adding('x', place, 'log.jsonl'));
  world.remote.commit({ 'posts.jsonl': rows('b', 'c') }, { branch: 'data' });
  move(world, 'posts.jsonl', 'new.jsonl');
  reconfigure(world, { file: 'new.jsonl' });
  squashMain(world);
  await runDeclared(world, adding('d', place, 'new.jsonl'));
  world.remote.commit({ 'new.jsonl': rows('a', 'b') });

  for (const _question of ['edit', 'move']) {
    await runDeclared(world, draining);
    await paste(world, /--apply files-of-main/);
  }
  const { code } = await runDeclared(world, draining);

  expect([code, platform.attempts]).toEqual([0, ['b', 'd']]);
});

test('a move that only a second data branch has followed loses no row on the way back to the first', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const [second, far] = [{ ...ON_DATA, 'data-branch': 'second' }, 'out/archive/all.jsonl'];
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, idle(second));
  await paste(world, /--apply files-of-data/);
  move(world, FILE, far);
  await runDeclared(world, adding('b', second, far));
  squashMain(world);
  await runDeclared(world, idle(ON_DATA));

  await paste(world, /--apply files-of-second/);

  expect(world.remote.read(far, 'data')).toBe(rows('first', 'a', 'b'));
});
