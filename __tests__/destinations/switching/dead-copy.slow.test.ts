// Once a file lives on a data branch, main's copy of it is dead. People go on editing it all the same.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { adding, declare, FILE, idle, move, ON_DATA, openIssues, paste, runDeclared } from './scenarios.js';

const NOTE = 'out/note.txt';

/** The data branch has added the row `a` to main's `first`, and has left the note alone. */
async function begun() {
  const world = await freshWorld({ [FILE]: rows('first'), [NOTE]: 'old\n' });
  await runDeclared(world, adding('a', ON_DATA));
  return world;
}

test('each edit on main is taken over while the data branch has not changed that file', async () => {
  const world = await begun();

  for (const text of ['new\n', 'newer\n']) {
    world.remote.commit({ [NOTE]: text });
    const { code } = await runDeclared(world, { ...ON_DATA, run: `cp ${NOTE} out/read.txt` });

    expect([world.remote.read('out/read.txt', 'data'), world.remote.read(NOTE, 'data')]).toEqual([text, text]);
    expect([code, openIssues(world)]).toEqual([0, []]);
  }
});

test('deleting the copies on main is only a clean-up', async () => {
  const world = await begun();
  world.remote.commit({ [FILE]: null, [NOTE]: null });

  const { code, warnings } = await runDeclared(world, adding('b', ON_DATA));

  expect([code, warnings, openIssues(world)]).toEqual([0, [], []]);
  expect([world.remote.read(FILE, 'data'), world.remote.read(NOTE, 'data')]).toEqual([
    rows('first', 'a', 'b'),
    'old\n',
  ]);
});

test('moving the copy on main moves the live file', async () => {
  const world = await begun();
  move(world, FILE, 'out/moved.jsonl');

  const { code } = await runDeclared(world, adding('b', ON_DATA, 'out/moved.jsonl'));

  expect(world.remote.read('out/moved.jsonl', 'data')).toBe(rows('first', 'a', 'b'));
  expect([code, world.remote.read(FILE, 'data'), openIssues(world)]).toEqual([0, undefined, []]);
});

test.each([
  [/recover --apply /, undefined, rows('first', 'a')],
  [/recover --discard /, rows('first', 'a'), rows('first')],
])('a copy that only seems to have moved is asked about, and settled by %s', async (line, old, similar) => {
  const world = await begun();
  world.remote.commit({ [FILE]: null });
  world.remote.commit({ 'out/similar.jsonl': rows('first') });

  for (let runs = 0; runs < 2; runs++) {
    const { code, errors } = await runDeclared(world, idle(ON_DATA));
    expect([code, world.remote.read(FILE, 'data')]).toEqual([1, rows('first', 'a')]);
    expect(errors.join()).toContain(`seems to move ${FILE} to out/similar.jsonl`);
  }
  await paste(world, line);
  const { code } = await runDeclared(world, idle(ON_DATA));

  expect([FILE, 'out/similar.jsonl'].map((path) => world.remote.read(path, 'data'))).toEqual([old, similar]);
  expect([code, openIssues(world)]).toEqual([0, []]);
});

test('deleting a copy is no move to a similar file that was there all along', async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/similar.jsonl': rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: null });

  expect([(await runDeclared(world, idle(ON_DATA))).code, openIssues(world)]).toEqual([0, []]);
});

test.each([
  ['are spelled out', 'out'],
  ['come from an expression', `\${{ env.FOLDER }}`],
])("a line settles the edit that its alert names, and not another job's, where `paths` %s", async (_, paths) => {
  const world = await freshWorld({ [FILE]: rows('first'), 'other.jsonl': rows('first') });
  const other = (id: string) =>
    runDeclared(world, adding(id, { ...ON_DATA, paths: 'other.jsonl' }, 'other.jsonl'), { workflow: 'other.yml' });
  declare(world, idle({ ...ON_DATA, paths }));
  await world.run(adding('a', ON_DATA));
  await other('x');
  world.remote.commit({ [FILE]: rows('first', 'edit'), 'other.jsonl': rows('first', 'edit') });
  await world.run(idle(ON_DATA));

  await paste(world, /--discard/);

  expect([(await world.run(idle(ON_DATA))).code, (await other('y')).errors.join()]).toEqual([
    0,
    expect.stringContaining('main has an edit of other.jsonl'),
  ]);
});

test('a draft that is deleted while the configuration cannot be read is still asked about', async () => {
  const config = "queues:\n  posts:\n    file: out/drafts/*.md\n    send: 'true'\n";
  const world = await freshWorld({
    '.github/holdfast.yml': config,
    'out/drafts/a.md': 'A\n',
    'out/drafts/b.md': 'B\n',
  });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ 'out/drafts/a.md': null, '.github/holdfast.yml': 'queues: [' });
  await runDeclared(world, adding('b', ON_DATA));
  world.remote.commit({ '.github/holdfast.yml': config });

  const { errors } = await runDeclared(world, idle(ON_DATA));

  expect(errors.join()).toContain('main has an edit of out/drafts/a.md');
});

test.each([
  [/recover --apply .*--data-branch data/, ['a', 'b', 'c', 'edit', 'first']],
  [/recover --discard /, ['a', 'b', 'c', 'first']],
])('an edit to a file that both have changed stops no job, and is settled by %s', async (line, ids) => {
  const world = await begun();
  world.remote.commit({ [FILE]: rows('first', 'edit') });

  await runDeclared(world, adding('b', ON_DATA));
  expect(world.remote.read(FILE, 'data')).toBe(rows('first', 'a', 'b'));
  expect(openIssues(world)).toEqual([expect.stringContaining(FILE)]);

  await paste(world, line);
  const { code } = await runDeclared(world, adding('c', ON_DATA));

  const landed = world.remote.read(FILE, 'data')?.split(/(?<=\n)/);
  expect([code, landed?.sort().join(''), openIssues(world)]).toEqual([0, rows(...ids), []]);
});

test.each([
  [/recover --apply .*--prefer rescue/, 'person\n'],
  [/recover (--discard |--apply .*--prefer branch)/, 'job\n'],
])('an edit that conflicts is settled by %s', async (line, text) => {
  const world = await begun();
  await runDeclared(world, { ...ON_DATA, run: `echo job > ${NOTE}` });
  world.remote.commit({ [NOTE]: 'person\n' });
  await runDeclared(world, idle(ON_DATA));
  expect(openIssues(world)).toEqual([expect.stringContaining(NOTE)]);

  await paste(world, line);
  const { code } = await runDeclared(world, idle(ON_DATA));

  expect([code, world.remote.read(NOTE, 'data'), openIssues(world)]).toEqual([0, text, []]);
});
