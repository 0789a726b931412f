import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { filesInArtifact, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('the job sees its variables and folder but nothing of the action, and a quiet success commits nothing', async () => {
  const world = await freshWorld({ 'sub/a': '' });
  const job = await world.job();

  const { code, outputs, log } = await job.step({
    run: 'env -0 > "$RUNNER_TEMP/env"; echo "in $(basename "$PWD") with $KEY"',
    env: 'PLAIN=a=b $HOME\nBLOCK<<END\none\ntwo\nEND',
    'secret-env': 'KEY=sesame-4711',
    'working-directory': 'sub',
  });

  const seen = job.read(`${job.env.RUNNER_TEMP}/env`)?.split('\0') ?? [];
  expect(seen).toEqual(expect.arrayContaining(['PLAIN=a=b $HOME', 'BLOCK=one\ntwo', 'KEY=sesame-4711']));
  expect(seen.filter((line) => /^(INPUT_|STATE_|GITHUB_STATE|ACTIONS_R|HOLDFAST_DRY)/.test(line))).toEqual([]);
  expect(seen.join()).not.toContain(world.token);
  expect(log).toContain('in sub with ***');
  expect([code, outputs.outcome, outputs.changed]).toEqual([0, 'unchanged', 'false']);
  expect(world.git.pushes).toEqual([]);
});

test('a failed job lands its added rows and `keep-on-failure`, and the rest waits for a person', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('old'), 'page.html': 'old\n', 'cut.json': '[]' });
  const run = `
    : > rows.jsonl; ${append('a')}; printf '{"id":"b' >> rows.jsonl
    echo '[1]' > state.json; printf '[1,' > cut.json; echo half > page.html
    holdfast stage post; (exit 7) | cat; echo unreachable > state.json`;

  const { code, outputs, summary } = await world.run({ run, 'keep-on-failure': '*.json' });

  expect(code).toBe(1);
  expect(outputs).toMatchObject({ outcome: 'pushed', 'exit-code': '7', stage: 'post' });
  expect(summary).toMatch(/failed at post \(exit 7\).*Set aside in artifact \d+: cut.json, page.html, rows.jsonl/s);
  expect(filesInArtifact(world, outputs['artifact-id'])).toContain('tree/page.html');

  await world.run({ run: 'true' });
  expect(['rows.jsonl', 'state.json', 'cut.json', 'page.html'].map((path) => world.remote.read(path))).toEqual([
    rows('old', 'a'),
    '[1]\n',
    '[]',
    'old\n',
  ]);
  expect(ledgerOf(world)).toMatchObject([
    { v: 1, job: 'watch', stage: 'post', exitCode: 7, ok: false, run: '1001', repository: 'acme/data' },
    { ok: true, run: '1002' },
  ]);
});

test('a job past its timeout is stopped with its children, and its rows land', async () => {
  const world = await freshWorld();

  const { code, outputs, job } = await world.run({
    run: `${append('a')}; sleep 600 & echo $! > "$RUNNER_TEMP/pid"; wait`,
    timeout: '1s',
  });

  expect([code, outputs['exit-code']]).toEqual([1, '124']);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(ledgerOf(world)).toMatchObject([{ reason: 'timeout', exitCode: 124 }]);
  const pid = job.read(`${job.env.RUNNER_TEMP}/pid`)?.trim();
  // An orphan that nobody has reaped yet is listed, but has no command line.
  expect([pid, job.read(`/proc/${pid}/cmdline`) ?? '']).toEqual([expect.stringMatching(/^\d+$/), '']);
});

test('a dry run shows what would land and writes nothing anywhere, even when it fails', async () => {
  const world = await freshWorld();
  const run = 'echo "$HOLDFAST_DRY_RUN" > flag.txt';

  const passed = await world.run({ run, 'dry-run': 'true' });
  const failed = await world.run({ run: `${run}; exit 3`, 'dry-run': 'true' });

  expect([passed.code, passed.outputs.outcome, passed.outputs.changed]).toEqual([0, 'previewed', 'true']);
  expect(passed.summary).toContain('flag.txt');
  expect(passed.job.read('flag.txt')).toBe('1\n');
  expect([failed.code, failed.outputs.outcome]).toEqual([1, 'previewed']);
  expect([world.git.pushes, world.artifacts.all, world.api.issues]).toEqual([[], [], []]);
});
