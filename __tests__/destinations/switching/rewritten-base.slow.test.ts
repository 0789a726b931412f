import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { pullStates } from '../pull-request/scenarios.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  lastStep,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
  squashMain,
} from './scenarios.js';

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

const LIST = 'out/list.txt';

/** The pull request has changed the line next to one that a rewrite of main then takes out. */
async function worldWithPurgedLine(left = 'old\n') {
  const world = await freshWorld({ [FILE]: rows('first'), [LIST]: 'old\nprivate\n' });
  await runDeclared(world, { ...PROPOSING, run: `${append('a', FILE)}; sed -i s/old/new/ ${LIST}` });
  world.remote.commit({ [LIST]: left });
  squashMain(world);
  return world;
}

test.each([
  ['a job', (world) => runDeclared(world, adding('b', PROPOSING))],
  ['a last step', (world) => lastStep(world, PROPOSING, append('b', FILE))],
])('%s proposes no line that was purged from a file which it had changed, and saves that change', async (_, run) => {
  const world = await worldWithPurgedLine();

  const { code, errors } = await run(world);

  expect([world.remote.read(LIST, HEAD), world.remote.read(FILE, HEAD)]).toEqual(['old\n', rows('first', 'a', 'b')]);
  expect([code, errors.join()]).toEqual([1, expect.stringContaining(LIST)]);
  expect(world.remote.rescues().map((rescue) => world.remote.read(LIST, rescue))).toEqual(['new\nprivate\n']);
  await paste(world, /--discard/);
  expect([(await runDeclared(world, idle(PROPOSING))).code, world.remote.rescues(), openIssues(world)]).toEqual([
    0,
    [],
    [],
  ]);
});

test.each(['old\n', null])(
  'nothing is proposed of a `generated` file that the rewrite has left as %j',
  async (left) => {
    const world = await worldWithPurgedLine(left);

    const { code, warnings } = await runDeclared(world, idle({ ...PROPOSING, generated: LIST }));

    expect(world.remote.git('log', '--format=%s', `main..${HEAD}`, '--', LIST)).toBe('');
    expect([code, warnings, world.remote.rescues()]).toEqual([0, [expect.stringContaining(LIST)], []]);
  },
);

test('with `recover: false`, the alert for the saved change outlasts a good run', async () => {
  const world = await worldWithPurgedLine();

  for (let runs = 0; runs < 2; runs++) await runDeclared(world, idle({ ...PROPOSING, recover: 'false' }));

  expect(openIssues(world)).toEqual([expect.stringContaining('--discard head-')]);
});

test('a head stays as it is while the change that it would lose cannot be saved', async () => {
  const world = await worldWithPurgedLine();
  world.git.onPush = ({ refs }) => (refs.some((ref) => ref.includes('rescue')) ? 'error-500' : undefined);

  const { code } = await runDeclared(world, { ...idle(PROPOSING), 'push-retries': '0' });

  expect([code, world.remote.read(LIST, HEAD)]).toEqual([1, 'new\nprivate\n']);
});

test('a job that gives up its pull request after a rewrite is offered the change that conflicts too', async () => {
  const world = await worldWithPurgedLine();

  const { errors } = await runDeclared(world, idle(PLAIN));

  expect(errors.join()).toContain(`conflict in ${LIST}`);
});

test('a job that gives up its pull request after a rewrite says which generated file it drops', async () => {
  const world = await freshWorld({ 'out/status.txt': 'up\n' });
  const generated = 'out/status.txt';
  await runDeclared(world, { ...PROPOSING, generated, run: 'echo down > out/status.txt' });
  world.remote.commit({ [generated]: 'purged\n' });
  squashMain(world);

  const { warnings } = await runDeclared(world, idle({ ...PLAIN, generated }));

  expect(warnings).toEqual([expect.stringContaining('The rewritten main has changed out/status.txt')]);
});

test('a head whose rebuilding push got no answer survives a second rewrite', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  squashMain(world);
  world.git.onPush = ({ refs }) => {
    if (!refs.includes(`refs/heads/${HEAD}`)) return undefined;
    world.git.onRequest = () => 'error-500';
    return 'drop-reply';
  };
  await world.run({ ...adding('b', PROPOSING), 'push-retries': '0' });
  world.git.onPush = world.git.onRequest = undefined;
  world.remote.commit({ 'other.txt': 'More\n' });
  squashMain(world);

  const { code } = await runDeclared(world, adding('c', PROPOSING));

  expect([code, world.remote.read(FILE, HEAD)]).toEqual([0, rows('first', 'a', 'b', 'c')]);
});

test('a head that a line has begun does not propose a file that is purged afterwards', async () => {
  const world = await freshWorld({ 'out/status.txt': 'up\n' });
  declare(world, idle(PROPOSING));
  const clean = world.remote.tip();
  world.remote.commit({ 'private.txt': 'Not for publication\n' });
  await runDeclared(world, { ...PROPOSING, run: 'echo down > out/status.txt; exit 1' });
  await paste(world, /--apply \S+-aside/);
  world.remote.git('update-ref', 'refs/heads/main', clean);

  await runDeclared(world, idle(PROPOSING));

  expect(world.remote.git('diff', '--name-only', `main...${HEAD}`, '--', ':!.holdfast')).toBe('out/status.txt');
});

test('a failed last step that cannot read its head leaves the note that keeps a purged file out', async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/status.txt': 'up\n' });
  const place = { ...PROPOSING, 'push-retries': '0' };
  declare(world, place);
  const clean = world.remote.tip();
  world.remote.commit({ 'private.txt': 'Not for publication\n' });
  await world.run(adding('a', place));
  world.remote.git('update-ref', 'refs/heads/main', clean);
  world.api.onCall = ({ path }) => (path.includes('/pulls') ? { status: 500, body: {} } : undefined);
  await lastStep(world, place, 'echo half > out/status.txt', 'failure');
  world.api.onCall = undefined;

  await runDeclared(world, adding('b', place));

  expect(world.remote.git('diff', '--name-only', `main...${HEAD}`, '--', ':!.holdfast')).toBe(FILE);
});
