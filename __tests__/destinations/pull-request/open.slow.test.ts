import { expect, test } from '@jest/globals';
import { append, rows } from '../delivery/rows.js';
import { branchesPushedTo } from '../delivery/scenarios.js';
import { FILE, HEAD, proposeRow, proposing, protectedWorld, pullStates } from './scenarios.js';

test('a run that changes nothing pushes nothing, so approvals stand, also when the base has moved elsewhere', async () => {
  const world = await protectedWorld();
  expect((await proposing(world, 'true')).outputs).toMatchObject({ outcome: 'unchanged', 'pull-request-number': '' });
  expect(world.git.pushes).toEqual([]);
  await proposeRow(world, 'a');
  world.remote.commit({ 'job.sh': 'echo new code\n' });
  world.git.pushes = [];

  const { code, outputs, log } = await proposing(world, 'sh job.sh');

  expect([code, world.git.pushes]).toEqual([0, []]);
  expect(log).toContain('new code');
  expect(outputs).toMatchObject({ outcome: 'unchanged', 'pull-request-number': '1' });
});

test('when the base moves, the job reads both, and the pull request stays mergeable', async () => {
  const world = await protectedWorld();
  await proposeRow(world, 'a');
  const earlier = world.remote.tip(HEAD);
  world.remote.commit({ [FILE]: rows('first', 'rival') });
  expect(world.pulls.isMergeable(1)).toBe(false);

  const { code, log } = await proposing(world, `tr -d '\\n' < ${FILE}`);

  expect(code).toBe(0);
  expect(log).toContain(rows('first', 'rival', 'a').replaceAll('\n', ''));
  expect(world.remote.contains(HEAD, earlier)).toBe(true);
  world.pulls.merge(1, 'squash');
  expect(world.remote.read(FILE)).toBe(rows('first', 'rival', 'a'));
});

test('a conflict with the base alerts until a person settles it, and the work goes on being saved', async () => {
  const world = await protectedWorld({ 'data/note.txt': 'old\n' });
  await proposing(world, 'echo job > data/note.txt');
  world.remote.commit({ 'data/note.txt': 'person\n' });

  const { code, errors } = await proposeRow(world, 'a');

  expect([code, errors]).toEqual([1, [expect.stringMatching(/Pull request 1 conflicts with main: .*data\/note.txt/)]]);
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('/pull/1') }]);
  expect([world.remote.read('data/note.txt', HEAD), world.remote.read(FILE, HEAD)]).toEqual([
    'job\n',
    rows('first', 'a'),
  ]);

  world.remote.commit({ 'data/note.txt': 'job\n' });
  expect((await proposing(world, 'true')).code).toBe(0);
  expect(world.api.issues).toMatchObject([{ state: 'closed' }]);
});

test("a person's commit and title are kept, and their unreviewed code is not run", async () => {
  const world = await protectedWorld({ 'job.sh': `${append('reviewed', FILE)}\n` });
  await proposeRow(world, 'a');
  const changes = { [FILE]: rows('first', 'a', 'person'), 'job.sh': `${append('unreviewed', FILE)}\n` };
  const theirs = world.remote.commit(changes, { branch: HEAD });
  Object.assign(world.pulls.find(1) ?? {}, { title: 'My own title' });

  const { code } = await proposing(world, 'sh job.sh');

  expect([code, world.remote.tip(`${HEAD}^`)]).toEqual([0, theirs]);
  expect(world.remote.read(FILE, HEAD)).toBe(rows('first', 'a', 'person', 'reviewed'));
  expect(world.remote.read('job.sh', HEAD)).toBe(changes['job.sh']);
  expect(world.pulls.all).toMatchObject([{ title: 'My own title' }]);
});

test.each([
  ['the job undoes its change', () => undefined, `sed -i '$d' ${FILE}`],
  ['the base gets the same change', { [FILE]: rows('first', 'a') }, 'true'],
])('it is closed, and its head deleted, when %s', async (_name, onBase, run) => {
  const world = await protectedWorld();
  await proposeRow(world, 'a');
  if (typeof onBase === 'object') world.remote.commit(onBase);

  const { code, outputs } = await proposing(world, run);

  expect([code, outputs['pull-request-number']]).toEqual([0, '']);
  expect([pullStates(world), world.remote.branches()]).toEqual([['1 closed'], ['main']]);

  world.remote.commit({ [FILE]: rows('first') });
  await proposeRow(world, 'a');
  expect(pullStates(world)).toEqual(['1 closed', '2 open']);
});

test('when GitHub refuses to open it, the work is safe on the head, and the alert says what to do', async () => {
  const world = await protectedWorld();
  world.pulls.actionsMayOpen = false;

  const { code } = await proposeRow(world, 'a');

  expect([code, world.remote.read(FILE, HEAD)]).toEqual([1, rows('first', 'a')]);
  expect(world.api.issues[0]?.body).toContain('Allow GitHub Actions to create and approve pull requests');
  expect(world.api.issues[0]?.body).toContain(`/compare/main...${HEAD}?expand=1`);

  world.pulls.actionsMayOpen = true;
  expect(await proposing(world, 'true')).toMatchObject({ code: 0, outputs: { 'pull-request-number': '2' } });
  expect(world.api.issues).toMatchObject([{ state: 'closed' }]);
});

test('one is opened, and no more, when the reply to opening it is lost', async () => {
  const world = await protectedWorld();
  world.api.onReply = ({ method, path }) => (method === 'POST' && path.endsWith('/pulls') ? 'drop' : undefined);

  expect(await proposeRow(world, 'a')).toMatchObject({ code: 0, outputs: { outcome: 'proposed' } });
  expect(pullStates(world)).toEqual(['1 open']);
});

test("a stranger's pull request from a branch of the same name is left alone", async () => {
  const world = await protectedWorld();
  world.pulls.add({
    title: 'Mine',
    head: HEAD,
    base: 'main',
    user: 'stranger',
    fork: true,
    headSha: world.remote.tip(),
  });

  expect((await proposeRow(world, 'a')).outputs['pull-request-number']).toBe('2');
  expect(world.pulls.find(1)).toMatchObject({ title: 'Mine', state: 'open' });
});

test('a result that the head refused is recovered into the pull request', async () => {
  const world = await protectedWorld();
  world.git.rules.protect = [HEAD];
  const refused = await proposeRow(world, 'a');
  world.git.rules.protect = [];

  const { code } = await proposeRow(world, 'b');

  expect(refused).toMatchObject({ code: 1, outputs: { outcome: 'rescued' } });
  expect(refused.errors.join()).toContain('another `head`');
  expect([code, world.remote.rescues(), pullStates(world)]).toEqual([0, [], ['2 open']]);
  expect(world.remote.read(FILE, HEAD)).toBe(rows('first', 'a', 'b'));
});

test('without the state branch, a failure is alerted and leaves no ledger to propose', async () => {
  const world = await protectedWorld();

  const { code } = await proposing(world, 'exit 3');

  expect([code, branchesPushedTo(world), world.pulls.all]).toEqual([1, [], []]);
  expect(world.api.issues).toMatchObject([{ title: expect.stringContaining('watch') }]);
});

test('a dry run opens nothing', async () => {
  const world = await protectedWorld();

  const { code, outputs } = await proposeRow(world, 'a', { 'dry-run': 'true' });

  expect([code, outputs.outcome, world.git.pushes, world.pulls.all]).toEqual([0, 'previewed', [], []]);
});
