import { expect, test } from '@jest/globals';
import { freshTerminal } from '../cli/terminal.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { filesInArtifact, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('it judges the rows of a failed job, even one whose own stage has that name', async () => {
  const world = await freshWorld();

  const { log } = await world.run({ run: `${append('a')}; holdfast stage validate; exit 1`, validate: 'echo judged' });

  expect([log.includes('judged'), world.remote.read('rows.jsonl')]).toEqual([true, rows('a')]);
});

test.each([
  ['earlier steps', {}],
  ['later steps', { wrap: 'true' }],
  ['a dry run', { 'dry-run': 'true' }],
])('it judges the work of %s', async (_name, inputs) => {
  const world = await freshWorld();
  const job = await world.job();
  const given = { ...inputs, validate: 'holdfast report seen=1; if grep bad rows.jsonl; then exit 4; fi' };
  const wrapping = 'wrap' in inputs ? job.start(given) : undefined;
  await wrapping?.main;
  job.write({ 'rows.jsonl': rows('bad') });

  const { errors } = await (wrapping ?? job.start(given)).post();

  expect([errors[0], world.remote.read('rows.jsonl')]).toEqual([expect.stringContaining('code 4'), undefined]);
});

test.each([
  ['timeout', '2s'],
  ['killed', '5m'],
  ['cancelled', '5m'],
])('what it never passed (%s) is set aside, and no later run lands it', async (reason, timeout) => {
  const world = await freshWorld();
  const inputs = { run: `${append('a')}; echo 1 > posted.txt`, 'keep-on-failure': 'posted.txt', timeout };
  const step = (await world.job()).start({ ...inputs, validate: 'echo judging; sleep 600' });
  await step.waitFor('judging');
  if (reason !== 'timeout') await (reason === 'killed' ? step.kill() : step.cancel());

  const { outputs } = await step.post();
  await world.run({ run: 'true' });

  expect(ledgerOf(world)[0]).toMatchObject({ stage: 'validate', reason });
  expect([world.remote.read('rows.jsonl'), world.remote.read('posted.txt')]).toEqual([undefined, '1\n']);
  expect(filesInArtifact(world, outputs['artifact-id'])).toContain('tree/rows.jsonl');
});

test('in a terminal, neither its verdict nor its files stop the next run', async () => {
  const { world, laptop } = await freshTerminal();
  const run = (id: string, validate: string) =>
    laptop.cli(['run', '--validate', `touch report.txt; ${validate}`, '--', append(id)]);

  const codes = [(await run('a', 'false')).code, (await run('b', 'true')).code, (await run('c', 'true')).code];

  expect([codes, world.remote.read('rows.jsonl'), laptop.read('report.txt')]).toEqual([
    [1, 0, 0],
    rows('b', 'c'),
    undefined,
  ]);
});

test("for earlier steps it is given the data branch's versions, and their own commits are kept", async () => {
  const world = await freshWorld();
  world.remote.commit({ 'a.json': '[1]', 'rows.jsonl': rows('a') }, { branch: 'data' });
  const job = await world.job();
  await job.sh(
    `echo [2] > a.json; ${append('b')}; git add -A; git -c user.name=Mona -c user.email=m@example.com commit -m Own`,
  );

  const { code } = await job.step({
    paths: '*.json*',
    generated: 'a.json',
    'data-branch': 'data',
    validate: 'cat "$HOLDFAST_BEFORE"/{a.json,rows.jsonl}; touch outside.txt',
  });

  expect([code, world.remote.subjects('data')[0], world.remote.read('rows.jsonl', 'data')]).toEqual([
    0,
    'Own',
    rows('a', 'b'),
  ]);
  expect(await job.git('status', '--short')).toBe('');
});
