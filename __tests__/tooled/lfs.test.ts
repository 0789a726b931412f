import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { freshAgent } from '../isolated/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

const TRACKED = { '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' };
const CONTENT = 'weights\n';
const OID = createHash('sha256').update(CONTENT).digest('hex');
const WRITE = 'echo weights > model.bin';

async function jobWithLfs(world: World) {
  const job = await world.job();
  await job.git('lfs', 'install', '--local');
  return job;
}

function expectStored(world: World): void {
  expect(world.remote.read('model.bin')).toContain(`oid sha256:${OID}`);
  expect(world.lfs.objects.get(OID)?.toString()).toBe(CONTENT);
}

test('the object is uploaded although it was the job that installed the filter', async () => {
  const world = await freshWorld(TRACKED);

  await world.run({ run: `git lfs install --local; ${WRITE}` });

  expectStored(world);
});

test('a pointer is committed and the object is uploaded', async () => {
  const world = await freshWorld(TRACKED);
  const job = await jobWithLfs(world);

  const { code } = await job.step({ run: WRITE });

  expect([code, job.read('model.bin')]).toEqual([0, CONTENT]);
  expectStored(world);
});

test.each([
  ['rescued', { protect: ['main'] }],
  ['archived', { readOnly: true }],
])('an object that was %s comes home, and the next body reads its content', async (outcome, rules) => {
  const world = await freshWorld(TRACKED);
  const first = await jobWithLfs(world);
  Object.assign(world.git.rules, rules);
  expect((await first.step({ run: WRITE })).outputs.outcome).toBe(outcome);
  Object.assign(world.git.rules, { protect: [], readOnly: false });

  const { errors } = await (await jobWithLfs(world)).step({ run: 'grep -qx weights model.bin' });

  expect(errors).toEqual([]);
  expectStored(world);
});

test('a secret behind a pointer is not uploaded', async () => {
  const world = await freshWorld(TRACKED);
  const job = await jobWithLfs(world);

  const { code } = await job.step({ run: `${WRITE}; echo "$KEY" > dump.bin`, 'secret-env': 'KEY=sesame-4711' });

  expect([code, [...world.lfs.objects.keys()]]).toEqual([1, [OID]]);
  expectStored(world);
});

test("an untrusted job's object comes through its result, and a pointer to nothing is refused", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 5\n`;
  const agent = await freshAgent({ run: `${WRITE}; printf '${pointer}' > lost.bin`, paths: '*.bin' }, TRACKED);
  const first = await agent.runner({ readOnly: true });
  const second = await agent.runner({ runId: first.runId });
  for (const job of [first, second]) await job.git('lfs', 'install', '--local');

  const { outputs } = await first.step(agent.firstInputs);
  const { errors } = await second.step(agent.secondInputs(outputs['artifact-id']));

  expectStored(agent.world);
  expect([agent.world.remote.read('lost.bin'), errors[0]]).toEqual([
    undefined,
    expect.stringContaining('Git LFS content'),
  ]);
});
