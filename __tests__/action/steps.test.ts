import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { duringNextPush, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

const SLOW = `${append('a')}; echo half > page.html; echo started; sleep 600`;

test('on cancellation the main step only stops the job, and the post step lands its rows', async () => {
  const world = await freshWorld();
  const step = (await world.job()).start({ run: `holdfast stage post; ${SLOW}` });
  await step.waitFor('started');

  await step.cancel();
  expect([(await step.main).code, world.git.pushes]).toEqual([1, []]);
  await step.post();

  expect([world.remote.read('rows.jsonl'), world.remote.read('page.html')]).toEqual([rows('a'), undefined]);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'post', exitCode: 130, reason: 'cancelled' }]);
});

test.each([
  ['before it arrived', 'hang', rows('a')],
  ['after it arrived and was consumed', 'hang-after', ''],
] as const)('a step that is killed during its push, %s, is finished by the post step', async (_name, fault, landed) => {
  const world = await freshWorld();
  const job = await world.job();
  const pushing = new Promise<void>((resolve) =>
    duringNextPush(world, () => {
      resolve();
      return fault;
    }),
  );
  const step = job.start({ run: `${append('a')}; echo whole > page.html` });
  await pushing;
  if (fault === 'hang-after') {
    await job.sh(`until git -C ${world.remote.dir} cat-file -e main:rows.jsonl; do sleep 0.05; done`);
    world.remote.commit({ 'rows.jsonl': '' });
  }

  await step.cancel({ graceMs: 60 });
  const { outputs } = await step.post();

  expect(outputs.outcome).toBe('pushed');
  expect([world.remote.read('rows.jsonl'), world.remote.read('page.html')]).toEqual([landed, 'whole\n']);
});

test('`wrap` syncs first, lends later steps the command, and lands their commits when the job ends', async () => {
  const world = await freshWorld();
  const job = await world.job();
  world.remote.commit({ 'rows.jsonl': rows('rival') });
  const step = job.start({ wrap: 'true' });
  await step.main;
  expect(job.read('rows.jsonl')).toBe(rows('rival'));

  await job.sh(`${append('a')}; git commit -qam 'By the agent'; holdfast report sent=1`);
  const { code } = await step.post();

  expect([code, world.remote.read('rows.jsonl')]).toEqual([0, rows('rival', 'a')]);
  expect(world.remote.subjects()).toContain('By the agent');
  expect(ledgerOf(world)).toMatchObject([{ ok: true, report: { sent: 1 } }]);
});

test('after a failed step the job is skipped and the failure recorded', async () => {
  const world = await freshWorld();
  const job = await world.job();

  const { code } = await job.step({ run: 'touch ../ran' }, { status: 'failure' });

  expect([code, job.read('../ran')]).toEqual([1, undefined]);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'setup', reason: 'step-failed' }]);
});

test("a file's name can neither command the runner nor format the summary", async () => {
  const world = await freshWorld();
  const job = await world.job();
  job.write({ 'a\n::error::forged': '', '##[error]forged': '', '<img src=x>': '' });

  const { code, errors, summary } = await job.step();

  expect([code, errors]).toEqual([0, []]);
  expect(summary).toContain('\\<img src=x\\>');
});
