import { describe, expect, test } from '@jest/globals';
import { submit } from '../../cli/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import type { Inputs } from '../../rig/runner/manifest.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  lastStep,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
} from './scenarios.js';

const ON_OTHER = { ...PLAIN, 'data-branch': 'other' };

/** The job has added the row `a` to main's `first`, in that place. */
async function workedAt(place: Inputs) {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', place));
  return world;
}

describe.each([
  { name: '`data-branch` is turned off', from: ON_DATA, to: PLAIN, branch: 'main' },
  { name: '`pull-request` is turned off', from: PROPOSING, to: PLAIN, branch: 'main' },
  { name: 'another data branch is named', from: ON_DATA, to: ON_OTHER, branch: 'other' },
  { name: 'a data branch replaces a pull request', from: PROPOSING, to: ON_DATA, branch: 'data' },
])('when $name', ({ from, to, branch }) => {
  test.each([
    ['--apply', rows('first', 'a', 'b')],
    ['--discard', rows('first', 'b')],
  ])('the job does not start until the offered %s line has been run', async (flag, expected) => {
    const world = await workedAt(from);

    const stopped = await runDeclared(world, { ...to, run: 'touch ../started' });
    expect({ code: stopped.code, started: stopped.job.read('../started') }).toEqual({ code: 1, started: undefined });

    await paste(world, RegExp(`recover ${flag} `));
    const { code } = await runDeclared(world, adding('b', to));

    expect([code, world.remote.read(FILE, branch), openIssues(world)]).toEqual([0, expected, []]);
  });
});

describe.each([
  { name: '`data-branch`', from: ON_DATA },
  { name: '`pull-request`', from: PROPOSING },
])('once $name is off', ({ from }) => {
  test('a step with `wrap` fails before the steps that it wraps', async () => {
    const world = await workedAt(from);
    const inputs = { ...PLAIN, wrap: 'true' };
    declare(world, inputs);

    const { mainCode } = await (await world.job()).step(inputs);

    expect(mainCode).toBe(1);
    expect(openIssues(world).join()).toContain('recover --apply');
  });

  test('a last step lands its own result, and is red until the old work is applied', async () => {
    const world = await workedAt(from);

    const red = await lastStep(world, PLAIN, append('b', FILE));
    expect([red.code, world.remote.read(FILE)]).toEqual([1, rows('first', 'b')]);

    await paste(world, /recover --apply /);
    const { code } = await lastStep(world, PLAIN, append('c', FILE));

    const landed = world.remote.read(FILE)?.split(/(?<=\n)/);
    expect([code, landed?.sort().join(''), openIssues(world)]).toEqual([0, rows('a', 'b', 'c', 'first'), []]);
  });

  test('a job that was renamed in the same commit is stopped too', async () => {
    const world = await workedAt(from);
    world.remote.commit({ '.github/workflows/watch.yml': null });
    const renamed = { workflow: 'renamed.yml' };

    expect((await runDeclared(world, adding('b', PLAIN), renamed)).code).toBe(1);
    await paste(world, /recover --apply /);
    const { code } = await runDeclared(world, adding('b', PLAIN), renamed);

    expect([code, world.remote.read(FILE), openIssues(world)]).toEqual([0, rows('first', 'a', 'b'), []]);
  });

  test('nothing stops a job whose work is on main already', async () => {
    const world = await workedAt(from);
    world.remote.commit({ [FILE]: rows('first', 'a') });

    const { code } = await runDeclared(world, adding('b', PLAIN));

    expect([code, world.remote.read(FILE), openIssues(world)]).toEqual([0, rows('first', 'a', 'b'), []]);
  });
});

test.each([ON_DATA, PROPOSING])('a job on main is not stopped by the work of another that keeps %j', async (place) => {
  const world = await workedAt(place);

  const { code } = await runDeclared(world, adding('x', PLAIN, 'out/other.jsonl'), { workflow: 'other.yml' });

  expect([code, world.remote.read(FILE), openIssues(world)]).toEqual([0, rows('first'), []]);
});

test.each([
  ['merging', rows('first', 'a', 'b')],
  ['closing', rows('first', 'b')],
])('%s the old pull request settles it too', async (ending, expected) => {
  const world = await workedAt(PROPOSING);
  expect((await runDeclared(world, adding('b', PLAIN))).code).toBe(1);

  if (ending === 'merging') world.pulls.merge(1, 'squash');
  else world.pulls.close(1);
  const { code } = await runDeclared(world, adding('b', PLAIN));

  expect([code, world.remote.read(FILE), openIssues(world)]).toEqual([0, expected, []]);
});

test("a data branch's work follows by itself into a pull request", async () => {
  const world = await workedAt(ON_DATA);

  const { code } = await runDeclared(world, adding('b', PROPOSING));

  expect([code, world.remote.read(FILE, HEAD), openIssues(world)]).toEqual([0, rows('first', 'a', 'b'), []]);
  expect(world.remote.read(FILE)).toBe(rows('first'));
});

test("a renamed job's unmerged work follows by itself into its new pull request, once", async () => {
  const world = await workedAt(PROPOSING);
  world.remote.commit({ '.github/workflows/watch.yml': null });
  const run = (id: string) => runDeclared(world, adding(id, PROPOSING), { workflow: 'renamed.yml' });

  const { code, outputs } = await run('b');
  expect([code, world.remote.read(FILE, outputs.sha), openIssues(world)]).toEqual([0, rows('first', 'a', 'b'), []]);

  world.pulls.merge(Number(outputs['pull-request-number']), 'squash', { deleteHead: true });
  world.remote.commit({ [FILE]: rows('first') });
  expect(world.remote.read(FILE, (await run('c')).outputs.sha)).toBe(rows('first', 'c'));
});

test.each([
  [/--prefer rescue/, 'job\n'],
  [/--prefer branch/, 'person\n'],
  [/--discard/, 'person\n'],
])('left work that conflicts on its way into a new pull request is settled by %s', async (line, text) => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/note.txt': 'old\n' });
  await runDeclared(world, { ...ON_DATA, run: 'echo job > out/note.txt' });
  world.remote.commit({ 'out/note.txt': 'person\n' });
  await runDeclared(world, idle(PROPOSING));

  await paste(world, line);
  const { code, outputs } = await runDeclared(world, adding('a', PROPOSING));
  expect([code, world.remote.read('out/note.txt', HEAD), openIssues(world)]).toEqual([0, text, []]);

  world.pulls.merge(Number(outputs['pull-request-number']), 'squash');
  expect((await runDeclared(world, idle(PROPOSING))).code).toBe(0);
});

test('an offered line still works once the old branch has moved', async () => {
  const world = await workedAt(ON_DATA);
  await runDeclared(world, idle(PLAIN));
  world.remote.commit({ [FILE]: rows('first', 'a', 'late') }, { branch: 'data' });

  await paste(world, /--apply/);

  expect(world.remote.read(FILE)).toBe(rows('first', 'a', 'late'));
});

test("a person's command takes no file over to a branch that has been given up", async () => {
  const world = await workedAt(ON_DATA);
  await runDeclared(world, idle(PLAIN));
  world.remote.commit({ 'out/new.txt': 'For main\n' });

  const { code } = await submit(world, 'holdfast recover --discard 1-1-0123456789 --data-branch data');

  expect([code, world.remote.subjects('data').join(), world.remote.read('out/new.txt', 'data')]).toEqual([
    0,
    expect.stringContaining('Discard'),
    undefined,
  ]);
});
