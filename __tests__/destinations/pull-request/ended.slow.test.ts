import { describe, expect, test } from '@jest/globals';
import { rows } from '../delivery/rows.js';
import { archivedRun } from '../delivery/scenarios.js';
import { duringPushOfHead, FILE, HEAD, proposeRow, proposing, protectedWorld, pullStates } from './scenarios.js';

describe.each(
  (['squash', 'merge', 'rebase'] as const).flatMap((method) =>
    [true, false].map((deleteHead) => ({ method, deleteHead })),
  ),
)('merged by $method, deleting the head: $deleteHead', ({ method, deleteHead }) => {
  test('the next starts from the base, and nothing returns that was consumed since', async () => {
    const world = await protectedWorld();
    await proposeRow(world, 'a');
    world.pulls.merge(1, method, { deleteHead });
    const base = world.remote.commit({ [FILE]: rows('first') });

    const { code, outputs } = await proposeRow(world, 'b');

    expect([code, outputs.outcome, pullStates(world)]).toEqual([0, 'proposed', ['1 merged', '2 open']]);
    expect([world.remote.tip(`${HEAD}^`), world.remote.read(FILE, HEAD)]).toEqual([base, rows('first', 'b')]);
  });

  test('a commit that is on its way as it is merged is proposed next', async () => {
    const world = await protectedWorld();
    await proposeRow(world, 'a');
    duringPushOfHead(world, () => {
      world.pulls.merge(1, method, { deleteHead });
      world.remote.commit({ [FILE]: rows('first') });
    });

    const { code, outputs } = await proposeRow(world, 'b');

    expect([code, outputs['pull-request-number']]).toEqual([0, '2']);
    world.pulls.merge(2, method);
    expect(world.remote.read(FILE)).toBe(rows('first', 'b'));
  });

  test('a commit that had arrived, and that the merge missed, is proposed next', async () => {
    const world = await protectedWorld();
    await proposeRow(world, 'a');
    const merged = world.remote.tip(HEAD);
    await proposeRow(world, 'b');
    const late = world.remote.tip(HEAD);
    world.remote.git('update-ref', `refs/heads/${HEAD}`, merged);
    world.pulls.merge(1, method, { deleteHead });
    if (!deleteHead) world.remote.git('update-ref', `refs/heads/${HEAD}`, late);

    expect((await proposing(world, 'true')).code).toBe(0);

    world.pulls.merge(2, method, { deleteHead });
    expect(world.remote.read(FILE)).toBe(rows('first', 'a', 'b'));
    world.remote.commit({ [FILE]: rows('first') });
    expect((await proposing(world, 'true')).code).toBe(0);
    expect([pullStates(world), world.remote.branches()]).toEqual([['1 merged', '2 merged'], ['main']]);
  });
});

test.each([true, false])(
  'closed unmerged, deleting the head: %s, it is given up and the same is not proposed again',
  async (deleteHead) => {
    const world = await protectedWorld();
    await proposeRow(world, 'a');
    world.pulls.close(1, { deleteHead });
    world.remote.commit({ 'README.md': 'Moved on\n' });

    const same = await proposeRow(world, 'a');
    expect([same.code, same.outputs.outcome, pullStates(world)]).toEqual([0, 'unchanged', ['1 closed']]);
    expect(same.log).toContain('pull request 1 had the same changes');

    await proposeRow(world, 'b');
    expect([pullStates(world), world.remote.read(FILE, HEAD)]).toEqual([['1 closed', '2 open'], rows('first', 'b')]);
  },
);

test.each(['merged', 'closed'])('an artifact whose result was proposed and %s does not return', async (ending) => {
  const world = await protectedWorld();
  await archivedRun(world, { run: `echo a > data/a.txt`, paths: 'data', 'pull-request': 'true' });
  await proposing(world, 'true');
  const [{ number } = { number: 0 }] = world.pulls.open();
  expect(world.remote.read('data/a.txt', HEAD)).toBe('a\n');
  if (ending === 'merged') world.pulls.merge(number, 'squash', { deleteHead: true });
  else world.pulls.close(number, { deleteHead: true });
  world.remote.commit({ 'data/a.txt': null });

  expect((await proposeRow(world, 'b')).code).toBe(0);

  expect(world.remote.files(HEAD).filter((path) => path.startsWith('data/'))).toEqual([FILE]);
});

test('a push whose reply is lost, and that is merged before it is looked for, lands once', async () => {
  const world = await protectedWorld({ 'data/log.txt': 'start\n' });
  await proposeRow(world, 'a');
  const earlier = world.remote.tip(HEAD);
  world.git.onReply = ({ service, method }) => {
    if (service !== 'receive-pack' || method !== 'POST' || world.remote.tip(HEAD) === earlier) return undefined;
    world.git.onReply = undefined;
    world.pulls.merge(1, 'squash', { deleteHead: true });
    world.remote.commit({ 'data/log.txt': 'start\n' });
    return 'drop';
  };

  const { code } = await proposing(world, 'echo once >> data/log.txt');

  expect([code, pullStates(world), world.remote.branches()]).toEqual([0, ['1 merged'], ['main']]);
});

test('one that comes to the very difference that was declined is closed', async () => {
  const world = await protectedWorld();
  const update = (version: string) => proposing(world, `echo ${version} > data/lock.txt`);
  await update('v2');
  world.pulls.close(1);
  await update('v3');

  expect([(await update('v2')).code, pullStates(world)]).toEqual([0, ['1 closed', '2 closed']]);
});

test('an artifact that was discarded stays so when the pull request is closed', async () => {
  const world = await protectedWorld();
  await proposeRow(world, 'a');
  await archivedRun(world, { run: 'echo bad > data/bad.txt', paths: 'data', 'pull-request': 'true' });
  const laptop = await world.laptop();
  const recover = (...flags: string[]) =>
    laptop.cli(['recover', '--branch', HEAD, ...flags], { env: { GH_TOKEN: world.personalToken } });
  await recover('--discard', JSON.parse((await recover('--json')).stdout)[0].id);
  world.pulls.close(1, { deleteHead: true });

  await proposeRow(world, 'b');

  expect(world.remote.files(HEAD).filter((path) => path.startsWith('data/'))).toEqual([FILE]);
});
