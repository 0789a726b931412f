import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { type Gitea, type GiteaClone, type GiteaRepository, startGitea } from '../rig/gitea.js';

const HEAD = 'holdfast/pr/watch';

let gitea: Gitea;

beforeAll(async () => {
  gitea = await startGitea();
});

afterAll(() => gitea?.close());

async function run(clone: GiteaClone, script: string, ...flags: string[]) {
  const { code, stdout, stderr } = await clone.cli(['run', '--json', '--job', 'watch', ...flags, '--', script]);
  if (!stdout) throw new Error(`holdfast exited with ${code}:\n${stderr}`);
  return { code, stderr, ...JSON.parse(stdout) };
}

/** Each in a clone of its own, as on a runner. */
async function propose(repository: GiteaRepository, id: string): Promise<void> {
  const result = await run(await gitea.clone(repository), append(id), '--pull-request', '--paths', 'rows.jsonl');
  expect([result.code, result.outcome, result.code && result.stderr]).toEqual([0, 'proposed', 0]);
}

test('a result that a protected branch refuses is rescued, and the remedy is a pull request', async () => {
  const repository = await gitea.repository({ 'rows.jsonl': rows('seed') });
  await repository.protect();

  const result = await run(await gitea.clone(repository), append('a'));

  expect(result).toMatchObject({ code: 1, outcome: 'rescued' });
  expect(await repository.read('rows.jsonl')).toBe(rows('seed'));
  expect(await repository.read('rows.jsonl', result.rescueBranch)).toBe(rows('seed', 'a'));
  expect(result.stderr).toContain('The branch is protected (Not allowed to push to protected branch main)');
  expect(result.stderr).toContain('Set `pull-request: true`');
});

test('runs add to one pull request, and nothing returns once it is squashed and consumed', async () => {
  const repository = await gitea.repository({ 'rows.jsonl': rows('seed') });
  await repository.protect();

  await propose(repository, 'a');
  await propose(repository, 'b');

  expect(await repository.pulls()).toMatchObject([{ state: 'open', head: { ref: HEAD }, base: { ref: 'main' } }]);
  expect(await repository.read('rows.jsonl', HEAD)).toBe(rows('seed', 'a', 'b'));
  expect(await repository.read('rows.jsonl')).toBe(rows('seed'));

  await repository.squash(1);
  expect(await repository.read('rows.jsonl')).toBe(rows('seed', 'a', 'b'));
  const person = await gitea.clone(repository);
  await person.sh(`sed -i '/"a"/d' rows.jsonl; git commit -qam 'Use a row'; git push -q origin HEAD:refs/heads/use`);
  await repository.call('POST', '/pulls', { title: 'Use a row', head: 'use', base: 'main' });
  await repository.squash(2);

  await propose(repository, 'c');

  expect(await repository.pulls()).toMatchObject([
    { merged: true },
    { merged: true },
    { state: 'open', head: { ref: HEAD }, base: { ref: 'main' } },
  ]);
  expect(await repository.read('rows.jsonl', HEAD)).toBe(rows('seed', 'b', 'c'));
  await repository.squash(3);
  expect(await repository.read('rows.jsonl')).toBe(rows('seed', 'b', 'c'));
}, 240_000);

test('a branch that requires signatures is recognised by its refusal', async () => {
  const repository = await gitea.repository({ 'rows.jsonl': rows('seed') });
  await repository.protect({ enable_push: true, require_signed_commits: true });

  const result = await run(await gitea.clone(repository), append('a'));

  expect(result).toMatchObject({ code: 1, outcome: 'rescued' });
  expect(await repository.read('rows.jsonl')).toBe(rows('seed'));
  expect(result.stderr).toContain('The branch takes only signed commits');
});

test('with commit.gpgsign and an SSH key, the result lands there and is verified', async () => {
  const repository = await gitea.repository({ 'rows.jsonl': rows('seed') });
  await repository.protect({ enable_push: true, require_signed_commits: true });
  const clone = await gitea.clone(repository);
  await clone.git('config', 'gpg.format', 'ssh');
  await clone.git('config', 'user.signingkey', await gitea.signingKey());
  await clone.git('config', 'commit.gpgsign', 'true');

  const result = await run(clone, append('a'));

  expect(result).toMatchObject({ code: 0, outcome: 'pushed' });
  expect(await repository.read('rows.jsonl')).toBe(rows('seed', 'a'));
  expect(await repository.isVerified(result.sha)).toBe(true);
});
