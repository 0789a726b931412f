import { expect, test } from '@jest/globals';
import { freshQueue } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { adding, declare, FILE, idle, ON_DATA, PLAIN, paste, runDeclared, runEarlierRelease } from './scenarios.js';

const OLD = 'out/2025.jsonl';

test.each([
  ['main', PLAIN],
  ['store', { ...PLAIN, 'data-branch': 'store' }],
])('files whose copies were tidied away all follow to %s, with no conflict', async (branch, place) => {
  const world = await freshWorld({ [FILE]: rows('first'), [OLD]: rows('old') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: null, [OLD]: null });
  await runDeclared(world, idle(place));

  await paste(world, /--apply(?!.*--prefer)/);

  expect([FILE, OLD].map((path) => world.remote.read(path, branch))).toEqual([rows('first', 'a'), rows('old')]);
});

test('a file that `paths` once excluded is offered too', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', { ...ON_DATA, paths: `out\n:!${OLD}` }));
  await runDeclared(world, adding('b', ON_DATA, OLD));

  for (let pasted = 0; pasted < 2 && (await runDeclared(world, idle(PLAIN))).code !== 0; pasted++)
    await paste(world, /--apply/);

  expect([FILE, OLD].map((path) => world.remote.read(path))).toEqual([rows('first', 'a'), rows('b')]);
});

test("a line that discards one job's left work leaves another job's on the same branch", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const other = { workflow: 'other.yml' };
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', { ...ON_DATA, paths: 'b.jsonl' }, 'b.jsonl'), other);
  declare(world, idle({ paths: 'b.jsonl' }), other);
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--discard/);
  const { code, errors } = await runDeclared(world, idle({ paths: 'b.jsonl' }), other);

  expect([code, errors]).toEqual([1, [expect.stringContaining('newer versions of b.jsonl')]]);
});

test('rows that only main has survive the return of a data branch that an earlier release began', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runEarlierRelease(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: rows('first', 'mine') });
  await runDeclared(world, adding('b', ON_DATA));
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--apply/);

  expect(world.remote.read(FILE)).toBe(rows('first', 'mine', 'a', 'b'));
});

test('a new file on main does not replace a folder of the same name on the data branch', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, { ...ON_DATA, run: 'mkdir out/old; echo 1 > out/old/1.txt' });
  world.remote.commit({ 'out/old': 'See the data branch.\n' });

  const { code } = await runDeclared(world, adding('a', ON_DATA));

  expect([code, world.remote.read('out/old/1.txt', 'data')]).toEqual([1, '1\n']);
});

test('a draft that is deleted on main is not sent from the data branch', async () => {
  const { world, platform } = await freshQueue([], { queue: { file: 'drafts/*.md' } });
  const place = { ...ON_DATA, paths: 'drafts\nout' };
  world.remote.commit({ 'drafts/keep.md': 'Keep\n', 'drafts/oops.md': 'Not yet\n' });
  await runDeclared(world, adding('a', place));
  world.remote.commit({ 'drafts/oops.md': null });

  const { code } = await runDeclared(world, { ...place, run: 'holdfast queue drain posts' });

  expect([code, platform.attempts]).toEqual([1, ['keep']]);
});

test('a row in a rescue follows a move that a squash has hidden, once a person has chosen a side', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', PLAIN));
  world.git.rules.protect = [];
  world.remote.commit({ [FILE]: null, 'out/new.jsonl': rows('first', 'b', 'c', 'd') });
  world.remote.git('update-ref', 'refs/heads/main', world.remote.git('commit-tree', '-m', 'Squash', 'main^{tree}'));
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--prefer branch/);

  expect([FILE, 'out/new.jsonl'].map((path) => world.remote.read(path))).toEqual([
    undefined,
    rows('first', 'b', 'c', 'd', 'a'),
  ]);
});
