import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../delivery/rows.js';
import { duringNextPush, ledgerOf } from '../delivery/scenarios.js';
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

test('the post step stops a job that outlived the main step', async () => {
  const world = await freshWorld();
  const run = `exec > /dev/null 2>&1; finish() { ${append('b')}; }; trap finish TERM; ${append('a')}
    until grep -q '"pid"' "$HOLDFAST_RUN/journal.json"; do sleep 0.05; done
    kill -KILL $PPID; sleep 600 & wait`;

  const { postCode } = await world.run({ run });

  expect(postCode).toBe(1);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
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

test('a step that is killed as it syncs does not take the rows that it fetched for its own', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });
  const job = await world.job();
  job.write({ 'earlier.jsonl': rows('earlier') });
  world.remote.commit({ 'rows.jsonl': rows('first', 'consumed') });
  const killOnce = `[[ $* == 'read-tree --reset'* ]] && mkdir "$RUNNER_TEMP/killed" && kill -KILL $PPID`;
  const git = `#!/usr/bin/env bash\nPATH=\${PATH#*:} git "$@" || exit\n${killOnce}\nexit 0\n`;
  writeFileSync(join(world.dir, 'bin', 'git'), git, { mode: 0o755 });

  const step = job.start({ run: append('never') });
  expect((await step.main).code).toBe(137);
  world.remote.commit({ 'rows.jsonl': rows('first') });
  await step.post('cancelled');

  expect([world.remote.read('rows.jsonl'), world.remote.read('earlier.jsonl')]).toEqual([
    rows('first'),
    rows('earlier'),
  ]);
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

test('under `wrap`, a later step that sets HOLDFAST_DRY_RUN does not stop the push', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const step = job.start({ wrap: 'true' });
  await step.main;

  await job.sh(`${append('a')}; echo HOLDFAST_DRY_RUN=1 >> "$GITHUB_ENV"`);
  const { code } = await step.post();

  expect([code, world.remote.read('rows.jsonl')]).toEqual([0, rows('a')]);
});

test('under `wrap`, a later step that fails lands only its rows', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const step = job.start({ wrap: 'true' });
  await step.main;
  job.write({ 'rows.jsonl': rows('a'), 'page.html': 'half' });

  const { postCode } = await step.post('failure');

  expect([postCode, world.remote.read('rows.jsonl'), world.remote.read('page.html')]).toEqual([
    1,
    rows('a'),
    undefined,
  ]);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'run', reason: 'step-failed' }]);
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

test('a job that deletes the action itself still lands its rows and alerts', async () => {
  const world = await freshWorld({ '.github/holdfast.yml': 'timezone: Asia/Tokyo\n' });
  const actionDir = join(world.dir, 'action');
  for (const name of ['action.yml', 'package.json', 'dist']) cpSync(name, join(actionDir, name), { recursive: true });

  await (await world.job()).step({ run: `${append('a')}; rm -r ${actionDir}/dist; exit 3` }, { actionDir });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(world.api.issues.map(({ title }) => title)).toEqual([expect.stringContaining('(exit 3)')]);
});
