import { expect, test } from '@jest/globals';
import { freshTerminal } from '../cli/terminal.js';
import { append, rows } from '../delivery/rows.js';
import { commit, filesInArtifact, ledgerOf } from '../delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test("it runs as the job does, with each changed file's previous version, and what it writes does not land", async () => {
  const world = await freshWorld({ 'in/a b.txt': 'old\n', 'in/gone.txt': 'gone\n', 'in/same.txt': '' });

  const { code, log, warnings } = await world.run({
    run: `echo new > 'a b.txt'; ${commit('Own')}; rm gone.txt; touch new.txt`,
    validate: `echo "$WORD: $(cd "$HOLDFAST_BEFORE"; grep -r . | sort | xargs)"; echo mine | tee 'a b.txt' report.txt`,
    'working-directory': 'in',
    env: 'WORD=Before',
  });

  expect([code, warnings]).toEqual([0, [expect.stringContaining('not committed: in/a b.txt, in/report.txt')]]);
  expect(log).toContain('Before: in/a b.txt:old in/gone.txt:gone\n');
  expect([world.remote.read('in/a b.txt'), world.remote.read('in/report.txt')]).toEqual(['new\n', undefined]);
});

test('when it fails, only `keep-on-failure` and the records land, and the rest can be applied', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });
  const run = `${append('b')}; ${commit('Own')}; echo 1 > posted.txt; echo 1 > other.txt; holdfast once key -- true`;

  const { code, outputs, errors } = await world.run({ run, validate: 'exit 3', 'keep-on-failure': 'posted.txt' });

  expect([code, outputs.stage, outputs['exit-code']]).toEqual([1, 'validate', '3']);
  expect(['rows.jsonl', 'posted.txt', 'other.txt'].map((path) => world.remote.read(path))).toEqual([
    rows('a'),
    '1\n',
    undefined,
  ]);
  expect(world.remote.rows('.holdfast/effects').at(-1)).toMatchObject({ event: 'sent' });
  expect(ledgerOf(world)).toMatchObject([{ stage: 'validate', exitCode: 3, ok: false }]);
  expect(world.api.issues).toMatchObject([{ body: expect.stringContaining('`validate` exited with code 3') }]);

  const id = /--apply (\S+)$/.exec(errors.join())?.[1] ?? '';
  await (await world.laptop()).cli(['recover', '--apply', id], { env: { GH_TOKEN: world.token } });
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});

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
