import { expect, test } from '@jest/globals';
import { branchesPushedTo, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

const BODY = 'touch ../ran';

test('bad inputs fail together before the job, and are recorded', async () => {
  const world = await freshWorld();

  const { code, outputs, errors, job } = await world.run({ run: BODY, timeout: 'soon', 'push-retries': 'many' });

  expect([code, outputs.stage, job.read('../ran')]).toEqual([1, 'setup', undefined]);
  expect(errors.join()).toMatch(/`timeout` is "soon".*`push-retries` is "many"/);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'setup', exitCode: 2 }]);
});

test('a malformed `secret-env` is not shown, and nothing is pushed without knowing the secrets', async () => {
  const world = await freshWorld();
  const job = await world.job();
  job.write({ 'rows.jsonl': '"sesame-4711"\n' });

  const { code, log, summary } = await job.step({ run: BODY, 'secret-env': 'sesame-4711' });

  expect([code, job.read('../ran'), branchesPushedTo(world)]).toEqual([1, undefined, []]);
  expect(summary).toContain('`secret-env` is malformed');
  expect(log + summary).not.toContain('sesame');
});

test.each([
  ['paths', ':(globe)*.json'],
  ['generated', ':(globe)*.json'],
  ['working-directory', 'missing'],
  ['repository-path', 'missing'],
])('%s: %s is found out before the body', async (input, value) => {
  const world = await freshWorld();

  const { code, errors, job } = await world.run({ run: `${BODY}; touch a.json`, [input]: value });

  expect([code, job.read('../ran')]).toEqual([1, undefined]);
  expect(errors.join()).toContain(`\`${input}\``);
});

test.each<[Record<string, string>, RegExp]>([
  [{ 'pull-request': 'true', paths: '' }, /`pull-request` needs `paths`/],
  [{ 'data-branch': 'data', paths: '' }, /`data-branch` needs `paths`/],
  [{ 'pull-request': 'true', 'data-branch': 'data' }, /cannot be used with `data-branch`/],
  [{ 'pull-request': 'true', tag: 'v1' }, /cannot be used with `tag`/],
  [{ 'data-branch': 'main' }, /main, which is the branch that is checked out/],
  [{ 'data-branch': 'holdfast/state' }, /kept for `state-branch`/],
  [{ 'pull-request': 'head: main' }, /main, which is the branch that is checked out/],
  [{ 'pull-request': 'yes' }, /is "yes".*Expected true, false, or lines/s],
  [{ 'pull-request': 'labels: [a' }, /is not YAML/],
  [{ 'pull-request': 'label: a' }, /no key `label`.*Did you mean `labels`/s],
  [{ 'pull-request': 'title: a' }, /come from `message`/],
  [{ 'pull-request': 'auto-merge: true' }, /wrong `auto-merge`.*squash, merge or rebase/s],
  [{ 'pull-request': 'draft: true\nauto-merge: squash' }, /cannot merge a draft/],
])('%j fails before the job, with an alert, and pushes no branch', async (inputs, expected) => {
  const world = await freshWorld();

  const { code, errors, job } = await world.run({ run: BODY, paths: 'data', ...inputs });

  expect([code, job.read('../ran'), branchesPushedTo(world), world.api.issues.length]).toEqual([1, undefined, [], 1]);
  expect(errors.join()).toMatch(expected);
});

test('the checkout of a tag is told to name a branch', async () => {
  const world = await freshWorld();
  const job = await world.job({ event: 'push', env: { GITHUB_REF: 'refs/tags/v1' } });
  await job.git('checkout', '--detach');

  const { code, errors } = await job.step({ run: BODY });

  expect([code, job.read('../ran')]).toEqual([1, undefined]);
  expect(errors.join()).toContain('`branch`');
});
