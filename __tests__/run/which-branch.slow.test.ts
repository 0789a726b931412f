import { expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { duringNextPush, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { startPlatform } from '../rig/platform.js';

test('a branch that is renamed during the run is not made again, takes no claim, and its work is saved', async () => {
  const world = await freshWorld();
  const platform = await startPlatform(world);
  const rename = `git -C ${world.remote.dir} branch -m main trunk`;

  const { code, errors } = await world.run({
    run: `${append('a')}; ${rename}; holdfast once k -- '${platform.send}' || true`,
  });

  expect([code, platform.posts, world.remote.branches()]).toEqual([1, [], ['holdfast/rescue/watch-1001', 'trunk']]);
  world.api.repository.default_branch = 'trunk';
  const advice = /^ +holdfast (recover .*)/m.exec(errors.join())?.[1] ?? '';
  await (await world.laptop()).cli(advice.split(' '));
  await world.run({ run: 'true' }, { branch: 'trunk' });
  expect([world.remote.read('rows.jsonl', 'trunk'), world.remote.branches()]).toEqual([rows('a'), ['trunk']]);
  expect(issueStates(world)).toEqual(['closed']);
});

test("a detached HEAD stands for the event's branch only if it is in that branch's history", async () => {
  const world = await freshWorld();
  world.remote.git('branch', 'other', 'main');
  world.remote.git('update-ref', 'refs/pull/1/head', world.remote.commit({ unreviewed: '1' }, { branch: 'other' }));
  world.remote.git('branch', '-D', 'other');
  const [behind, elsewhere] = [await world.job(), await world.job({ depth: 0 })];
  await behind.git('checkout', '--detach');
  await elsewhere.sh('git fetch -q origin refs/pull/1/head; git checkout -q FETCH_HEAD');
  world.remote.commit({ 'rows.jsonl': rows('rival') });

  const results = [await behind.step({ run: append('a') }), await elsewhere.step({ run: append('b') })];

  expect(results.map(({ code }) => code)).toEqual([0, 1]);
  expect(results[1]?.errors.join()).toContain('not in the history of main');
  expect(world.remote.read('rows.jsonl')).toBe(rows('rival', 'a'));
});

async function pullRequest() {
  const world = await freshWorld({ 'code.js': 'old\n' });
  world.remote.git('branch', 'feature', 'main');
  const env = { GITHUB_REF: 'refs/pull/1/merge', GITHUB_HEAD_REF: 'feature', GITHUB_BASE_REF: 'main' };
  const job = await world.job({ event: 'pull_request', branch: 'feature', env });
  const traces = () => [ledgerOf(world), world.api.issues, world.remote.rescues(), world.artifacts.all].flat();
  return { world, job, traces };
}

const FORMAT = `echo tidy > code.js; ${append('a')}; holdfast report formatted=1`;

test("on a pull request a formatter's commit holds its changes alone", async () => {
  const { world, job } = await pullRequest();

  const { code } = await job.step({ run: FORMAT });

  expect([code, world.remote.files('feature')]).toEqual([0, ['README.md', 'code.js', 'rows.jsonl']]);
});

test('on a pull request a failure is a red step and nothing else', async () => {
  const { world, job, traces } = await pullRequest();

  const { code } = await job.step({ run: `${FORMAT}; exit 1` });

  expect([code, world.git.pushes, traces()]).toEqual([1, [], []]);
});

test('on a pull request whose author pushes meanwhile there is a notice and nothing else', async () => {
  const { world, job, traces } = await pullRequest();
  duringNextPush(world, () => void world.remote.commit({ 'code.js': 'new\n' }, { branch: 'feature', message: 'Mine' }));

  const { code, log } = await job.step({ run: FORMAT });

  expect([code, world.remote.subjects('feature')[0], traces()]).toEqual([0, 'Mine', []]);
  expect(log).toMatch(/::notice::.*feature has changed/);
});

test.each(['before', 'during'])('a pull request whose branch goes %s the job is skipped', async (when) => {
  const { world, job, traces } = await pullRequest();
  const remove = `git -C ${world.remote.dir} branch -qD feature`;
  if (when === 'before') await job.sh(remove);

  const { code, log } = await job.step({ run: `${FORMAT}; ${remove}`, branch: 'feature' });

  expect([code, world.remote.branches(), traces()]).toEqual([0, ['main'], []]);
  expect(log).toMatch(/::notice::.*feature has gone/);
});
