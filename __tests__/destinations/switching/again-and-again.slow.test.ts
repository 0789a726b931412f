// A job that is switched several times, while a person edits its rows and rewrites main in between.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  lastStep,
  move,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
  squashMain,
} from './scenarios.js';

const ON_TWO = { ...PLAIN, 'data-branch': 'two' };
const begin = () => freshWorld({ [FILE]: rows('p', 'q') });

function takeOut({ remote }, id: string, branch = 'main'): void {
  expect(remote.read(FILE, branch)).toContain(rows(id));
  remote.commit({ [FILE]: remote.read(FILE, branch).replace(rows(id), '') }, { branch });
}

/** Switches the job, and lands whatever it asks about. */
async function switchTo(world, place): Promise<void> {
  for (let lines = 0; (await runDeclared(world, idle(place))).code !== 0; lines++) {
    expect(lines).toBeLessThan(3);
    await paste(world, /--apply/);
  }
}

test('a second pull request takes over what the first had taken over and never merged', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));
  await runDeclared(world, adding('y', PROPOSING));
  await switchTo(world, ON_DATA);

  const { code } = await runDeclared(world, adding('z', PROPOSING));

  expect([code, openIssues(world), world.remote.read(FILE, HEAD)]).toEqual([0, [], rows('p', 'q', 'x', 'y', 'z')]);
});

test("a job that returns to its pull request after a squash proposes none of main's old commits", async () => {
  const world = await begin();
  await runDeclared(world, adding('x', PROPOSING));
  world.pulls.merge(1, 'merge');
  world.remote.commit({ 'private.txt': 'Not for publication\n' });
  await switchTo(world, PLAIN);
  world.remote.commit({ 'private.txt': null });
  squashMain(world);

  const { code } = await runDeclared(world, adding('z', PROPOSING));

  expect([code, world.remote.git('diff', '--name-only', `main...${HEAD}`, '--', ':!.holdfast')]).toEqual([0, FILE]);
});

test('left work under both names of a moved file lands in the new one', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));
  move(world, FILE, 'out/new.jsonl');
  squashMain(world);
  await runDeclared(world, adding('y', ON_DATA, 'out/new.jsonl'));

  await switchTo(world, PLAIN);

  const landed = world.remote.read('out/new.jsonl')?.split(/(?<=\n)/);
  expect([world.remote.read(FILE), landed?.sort().join('')]).toEqual([undefined, rows('p', 'q', 'x', 'y')]);
});

test('a row that was taken out on the second data branch does not come back from the first', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));
  await switchTo(world, ON_TWO);
  await runDeclared(world, adding('y', ON_TWO));
  takeOut(world, 'x', 'two');

  await switchTo(world, PLAIN);

  expect(world.remote.read(FILE)).toBe(rows('p', 'q', 'y'));
});

test('a row that went from one data branch to another and back still comes to main', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));

  for (const place of [ON_TWO, ON_DATA, PLAIN]) await switchTo(world, place);

  expect(world.remote.read(FILE)).toBe(rows('p', 'q', 'x'));
});

test('a row that was taken out on the data branch does not come back from the pull request', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));
  await runDeclared(world, adding('y', PROPOSING));
  takeOut(world, 'x', 'data');

  await switchTo(world, ON_DATA);

  expect(world.remote.read(FILE, 'data')).toBe(rows('p', 'q', 'y'));
});

test('a line that lands the work of a pull request closes it, so that the work is not proposed again', async () => {
  const world = await begin();
  await runDeclared(world, adding('x', PROPOSING));
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply/);
  takeOut(world, 'x');

  const { code } = await runDeclared(world, adding('z', PROPOSING));

  expect([code, world.remote.read(FILE, HEAD)]).toEqual([0, rows('p', 'q', 'z')]);
});

test('the alert names every branch that has left work', async () => {
  const world = await freshWorld({ [FILE]: rows('p'), 'out/posts.jsonl': rows('a') });
  await runDeclared(world, adding('x', ON_DATA));
  await lastStep(world, ON_TWO, append('y', 'out/posts.jsonl'));

  await runDeclared(world, idle(PLAIN));

  expect(openIssues(world).join()).toMatch(
    /data has newer versions of out\/rows.* two has newer versions of out\/posts/,
  );
});

test("an edit of a copy is still merged when a squash has dropped the copy's last version", async () => {
  const world = await begin();
  await runDeclared(world, adding('x', ON_DATA));
  takeOut(world, 'p');
  await switchTo(world, ON_DATA);
  takeOut(world, 'q');
  squashMain(world);

  await switchTo(world, ON_DATA);

  expect(world.remote.read(FILE, 'data')).toBe(rows('x'));
});

test('a push that landed on main without a reply does not land again on the data branch', async () => {
  const world = await begin();
  const { git } = world;
  git.onPush = () => {
    git.onRequest = () => 'error-500';
    return 'drop-reply';
  };
  const { outputs } = await runDeclared(world, { ...adding('x', PLAIN), 'push-retries': '1' });
  Object.assign(git, { onPush: undefined, onRequest: undefined });
  takeOut(world, 'x');

  const { code } = await runDeclared(world, adding('z', ON_DATA));

  expect([outputs.outcome, code, world.remote.read(FILE, 'data')]).toEqual(['archived', 0, rows('p', 'q', 'z')]);
});

test("another job does not take a result for vanished that waits for its own job's new branch", async () => {
  const world = await begin();
  const other = () => runDeclared(world, adding('o', { paths: 'o.jsonl' }, 'o.jsonl'), { workflow: 'other.yml' });
  world.git.rules.protect = ['data'];
  await runDeclared(world, adding('x', ON_DATA));
  world.git.rules.protect = ['two'];
  await runDeclared(world, adding('y', ON_TWO));
  await runDeclared(world, adding('z', ON_TWO));
  world.git.rules.protect = [];
  // With no rescue left for the first branch, any job looks after that branch's alert.
  world.remote.git(
    'branch',
    '-D',
    ...world.remote.rescues().filter((name) => !world.remote.read(FILE, name).includes('"z"')),
  );

  await other();

  expect(openIssues(world)).toEqual([expect.stringMatching(/-\w{10} of watch is in holdfast\/rescue\//)]);
  expect(openIssues(world).join()).not.toContain('--discard');
});

test("a renamed job's work is not taken for that of another job whose file looks alike", async () => {
  const world = await freshWorld({ 'out/status.txt': 'up\n', 'other/status.txt': 'up\n' });
  const other = () => runDeclared(world, idle({ paths: 'other', 'data-branch': 'two' }), { workflow: 'other.yml' });
  await runDeclared(world, { ...ON_DATA, run: 'echo down > out/status.txt' });
  declare(world, idle({ ...PLAIN, job: 'renamed' }));

  expect([(await other()).code, openIssues(world)]).toEqual([0, []]);
});

test("a file whose copy was tidied away comes back under its own name, though another job's looks alike", async () => {
  const world = await freshWorld({ 'out/status.txt': 'up\n', 'other/status.txt': 'up\n' });
  declare(world, idle({ paths: 'other' }), { workflow: 'other.yml' });
  await runDeclared(world, { ...ON_DATA, run: 'echo down > out/status.txt' });
  world.remote.commit({ 'out/status.txt': null });

  await switchTo(world, PLAIN);

  expect(['out', 'other'].map((folder) => world.remote.read(`${folder}/status.txt`))).toEqual(['down\n', 'up\n']);
});

test('a file that is moved twice on its way between two data branches keeps every change', async () => {
  const world = await begin();
  const [second, third] = ['out/second.jsonl', 'out/third.jsonl'];
  await runDeclared(world, { ...ON_DATA, run: `${append('w', FILE)}; ${append('x', FILE)}` });
  move(world, FILE, second);
  await switchTo(world, ON_TWO);
  await runDeclared(world, { ...ON_TWO, run: `sed -i s/w/y/ ${second}` });
  move(world, second, third);

  await switchTo(world, ON_DATA);

  const landed = world.remote.read(third, 'data')?.split(/(?<=\n)/);
  expect(landed?.sort().join('')).toBe(rows('p', 'q', 'x', 'y'));
});

test('a pull request that Holdfast closed when its job left does not count as declined', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  await runDeclared(world, idle(ON_DATA));
  await paste(world, /--apply files-of-/);

  await runDeclared(world, idle(PROPOSING));

  expect([world.pulls.open().length, world.remote.read(FILE, HEAD)]).toEqual([1, rows('first', 'a')]);
});

test('a pull request that its job has left stays open until its backup can say why it is closed', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, idle(PROPOSING));
  world.git.onPush = ({ refs }) => (refs.join().includes('refs/holdfast/heads/') ? 'error-500' : undefined);
  await runDeclared(world, idle(ON_DATA));
  world.git.onPush = undefined;
  await runDeclared(world, idle(ON_DATA));

  await runDeclared(world, adding('b', PROPOSING));

  expect(world.remote.read(FILE, HEAD)).toBe(rows('first', 'a', 'b'));
});
