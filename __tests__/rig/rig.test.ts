import { expect, test } from '@jest/globals';
import { classifyRejection } from '../../src/git/rejection.js';
import { freshWorld } from './fresh.js';
import type { Rules } from './git/rules.js';

const COMMIT = 'git add -A; git -c user.name=Mona -c user.email=mona@example.com commit -qm Change';

// rejection.test.ts holds the classifier to GitHub's real replies, so it is a judge that does not come from the rig.
const refusals: [Partial<Rules>, string, string[]][] = [
  [{ protect: ['main'] }, 'protected', []],
  [{ ruleset: ['main'] }, 'protected', []],
  [{ signatures: true }, 'signature', []],
  [{ readOnly: true }, 'permission', []],
  [{ archived: true }, 'read-only', []],
  [{ maxFileBytes: 20_000 }, 'too-large', ['a b.txt']],
  [{ secretPattern: 'key-[0-9]+' }, 'secret', ['a b.txt']],
  [{ workflows: true }, 'workflow-file', ['.github/workflows/x.yml']],
];

test.each(refusals)("%j refuses a push, in words that read as GitHub's %s", async (rules, kind, files) => {
  const world = await freshWorld();
  const job = await world.job();
  const before = world.remote.tip();
  Object.assign(world.git.rules, rules);
  job.write({ 'a b.txt': `${'x'.repeat(30_000)}\nkey-123\n`, '.github/workflows/x.yml': 'on: push\n' });

  // The offending file is gone from the tip, so only a rule that reads every new commit finds it.
  const push = await job.sh(`${COMMIT}; rm 'a b.txt'; ${COMMIT}; git push --porcelain origin HEAD 2>&1`);

  expect(classifyRejection(push.stdout)).toMatchObject({ kind, files });
  expect(world.remote.tip()).toBe(before);
  const other = await job.sh('git push origin HEAD:refs/other/x');
  expect(other.code === 0).toBe(['protected', 'signature'].includes(kind));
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
