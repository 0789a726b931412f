import { expect, test } from '@jest/globals';
import { freshWorld } from './fresh.js';
import type { Rules } from './git/rules.js';

const COMMIT = 'git add -A; git -c user.name=Mona -c user.email=mona@example.com commit -qm Change';
const VIOLATION = '(push declined due to repository rule violations)';

const refusals: [Partial<Rules>, ...string[]][] = [
  [
    { protect: ['main'] },
    'GH006: Protected branch update failed for refs/heads/main.',
    '(protected branch hook declined)',
  ],
  [{ ruleset: ['main'] }, 'GH013: Repository rule violations found for refs/heads/main.', VIOLATION],
  [{ signatures: true }, 'Commits must have verified signatures.', VIOLATION],
  [{ readOnly: true }, 'Permission to acme/data.git denied to github-actions[bot].', 'error: 403'],
  [{ archived: true }, 'This repository was archived so it is read-only.'],
  [
    { maxFileBytes: 20_000 },
    "File a b.txt is 0.03 MB; this exceeds GitHub's file size limit",
    '(pre-receive hook declined)',
  ],
  [{ secretPattern: 'key-[0-9]+' }, 'Push cannot contain secrets', 'path: a b.txt:2', VIOLATION],
  [
    { workflows: true },
    '(refusing to allow a GitHub App to create or update workflow `.github/workflows/x.yml` without',
  ],
];

test.each(refusals)('%j refuses a push in the words GitHub uses', async (rules, ...texts) => {
  const world = await freshWorld();
  const job = await world.job();
  const before = world.remote.tip();
  Object.assign(world.git.rules, rules);
  job.write({ 'a b.txt': `${'x'.repeat(30_000)}\nkey-123\n`, '.github/workflows/x.yml': 'on: push\n' });

  // The offending file is gone from the tip, so only a rule that reads every new commit finds it.
  const push = await job.sh(`${COMMIT}; rm 'a b.txt'; ${COMMIT}; git push --porcelain origin HEAD 2>&1`);

  for (const text of texts) expect(push.stdout).toContain(text);
  expect(world.remote.tip()).toBe(before);
  const other = await job.sh('git push origin HEAD:refs/other/x');
  expect(other.code === 0).toBe(!rules.readOnly && !rules.archived);
});

test('a protected branch does not hold back the rest of a push', async () => {
  const world = await freshWorld();
  const job = await world.job();
  world.git.rules.protect = ['main'];

  await job.sh(`echo 1 > a; ${COMMIT}; git push origin HEAD HEAD:refs/heads/holdfast/rescue/1`);

  expect(world.git.pushes).toEqual([{ refs: ['refs/heads/main', 'refs/heads/holdfast/rescue/1'] }]);
  expect(world.remote.rescues()).toEqual(['holdfast/rescue/1']);
  expect(world.remote.read('a')).toBeUndefined();
});

test.each([
  ['drop-reply', '1\n'],
  ['error-500', undefined],
] as const)('%s fails a push once', async (fault, stored) => {
  const world = await freshWorld();
  const job = await world.job();
  world.git.onPush = () => fault;

  const { code } = await job.sh(`echo 1 > a; ${COMMIT}; git push origin HEAD`);

  expect(code).not.toBe(0);
  expect(world.git.pushes).toHaveLength(1);
  expect(world.remote.read('a')).toBe(stored);
});
