// A conflict that has followed its job is also seen by other jobs and by the admin form.

import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { adding, declare, FILE, idle, ON_DATA, openIssues, PLAIN, paste, runDeclared } from './scenarios.js';

const RENAMED = { ...idle(ON_DATA), job: 'renamed' };
const OTHER = { workflow: 'other.yml' };
const otherJob = (place = {}) => adding('x', { ...place, paths: 'other.jsonl' }, 'other.jsonl');

/** For each file, a run on main has lost a conflict with a person's edit. */
async function worldWithConflicts(...files: string[]) {
  const world = await freshWorld(Object.fromEntries(files.map((file) => [file, 'up\n'])));
  declare(world, PLAIN);
  for (const file of files) {
    const job = await world.job();
    await job.sh(`echo slow > ${file}`);
    world.remote.commit({ [file]: 'down\n' });
    await job.step(PLAIN);
  }
  return world;
}

test.each([
  ['its job', 'the new branch', idle(ON_DATA), ON_DATA],
  ['a renamed job', 'the new branch', RENAMED, ON_DATA],
  ['a renamed job', 'the old branch', RENAMED, PLAIN],
])(
  'a conflict that has followed %s keeps its lines when another job runs on %s',
  async (_job, _branch, inputs, place) => {
    const world = await worldWithConflicts('out/a.txt');
    declare(world, otherJob(place), OTHER);
    await runDeclared(world, inputs);

    await runDeclared(world, otherJob(place), OTHER);
    await paste(world, /--prefer rescue/);

    expect([world.remote.read('out/a.txt', 'data'), openIssues(world)]).toEqual(['slow\n', []]);
  },
);

test("a line that settles one of a renamed job's conflicts leaves the lines for the other", async () => {
  const world = await worldWithConflicts('out/a.txt', 'out/b.txt');
  await runDeclared(world, RENAMED);

  await paste(world, /--prefer rescue/);
  await paste(world, /--prefer rescue/);

  expect(['out/a.txt', 'out/b.txt'].map((file) => world.remote.read(file, 'data'))).toEqual(['slow\n', 'slow\n']);
  expect(openIssues(world)).toEqual([]);
});

test("a renamed job's rescue is not left to a job that writes the same files on a branch of its own", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.remote.git('branch', 'pages', 'main');
  declare(world, idle({ ...PLAIN, branch: 'pages' }), OTHER);
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', {}));
  world.git.rules.protect = [];

  await runDeclared(world, idle({ job: 'renamed' }));

  expect(world.remote.read(FILE)).toBe(rows('first', 'a'));
});

test('an `unchanged` check does not read the copy that was left on a branch which another job still writes', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, otherJob(ON_DATA), OTHER);
  declare(world, idle(PLAIN));
  const config = `checks:\n  rows:\n    type: unchanged\n    file: ${FILE}\n    alert: 3d\n`;
  world.remote.commit(
    { '.github/holdfast.yml': config, [FILE]: rows('first', 'b') },
    { date: Date.now() - 10 * 86_400_000 },
  );

  const { stdout } = await (await world.laptop()).cli(['check']);

  expect(stdout).toContain(`${FILE} has not changed for`);
});

test('a job without `paths` leaves alone the rescue of a job that has been renamed and switched', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', PLAIN));
  world.git.rules.protect = [];
  declare(world, RENAMED);

  await runDeclared(world, idle({}), OTHER);

  expect(world.remote.read(FILE)).toBe(rows('first'));
});
