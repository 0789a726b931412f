import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { everythingPublished, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshTerminal } from './terminal.js';

test("run lands as the user, passes arguments untouched, and keeps the job's output out of --json", async () => {
  const { world, laptop } = await freshTerminal();
  const command = ['sh', '-c', 'echo "$1" | tee out.txt', 'sh', '$HOME --json *'];

  const { code, stdout } = await laptop.cli(['run', '--json', '--job', 'nightly', '--', ...command]);

  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'pushed', paths: ['out.txt'], sha: world.remote.tip() });
  expect(world.remote.read('out.txt')).toBe('$HOME --json *\n');
  expect(world.remote.git('log', '-1', '--format=%an: %s')).toBe('Mona: Update from nightly');
});

test("run refuses to start over the user's uncommitted or unpushed work", async () => {
  const { world, laptop } = await freshTerminal();
  laptop.write({ 'draft.txt': 'mine\n' });
  const uncommitted = await laptop.cli(['run', '--', 'touch ../ran']);
  await laptop.sh('git add -A; git commit -qm Draft');
  const unpushed = await laptop.cli(['run', '--', 'touch ../ran']);

  expect(uncommitted).toMatchObject({ code: 2, stderr: expect.stringContaining('draft.txt') });
  expect(unpushed).toMatchObject({ code: 2, stderr: expect.stringContaining('unpushed') });
  expect([laptop.read('../ran'), world.git.pushes]).toEqual([undefined, []]);
});

test('a failed run exits 1 and leaves the clone fit for the next', async () => {
  const { world, laptop } = await freshTerminal();

  const failed = await laptop.cli(['run', '--', `${append('a')}; touch half; exit 5`]);
  const next = await laptop.cli(['run', '--', append('b')]);

  expect([failed.code, next.code]).toEqual([1, 0]);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});

test('an interrupted run lands its rows, less a file that holds a --secret', async () => {
  const { world, laptop } = await freshTerminal();
  const script = `${append('a')}; echo "$KEY" > keys.csv; kill -INT $PPID; sleep 600`;

  const { code } = await laptop.cli(['run', '--secret', 'KEY', '--', script], { env: { KEY: 'sesame-4711' } });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([1, rows('a')]);
  expect(ledgerOf(world)).toMatchObject([{ reason: 'cancelled' }]);
  expect(everythingPublished(world)).not.toContain('sesame');
});

test('counts add up, and a success is a row only when it reports something new', async () => {
  const { world, laptop } = await freshTerminal();

  for (const script of [
    'holdfast report sent=1 tool=2.1.4; holdfast report sent=2',
    'holdfast report sent=0 tool=2.1.4',
    'holdfast report tool=2.1.5',
  ]) {
    await laptop.cli(['run', '--', script]);
  }

  expect(ledgerOf(world).map(({ report }) => report)).toEqual([{ sent: 3, tool: '2.1.4' }, { tool: '2.1.5' }]);
});

test('a dry run in the middle of a rebase names the rebase', async () => {
  const { laptop } = await freshTerminal();
  await laptop.sh(
    'git checkout -qb x; echo 2 >f; git add f; git commit -qm x; git checkout -q main; echo 3 >f; git add f; git commit -qm y; git rebase x',
  );

  const { code, stderr } = await laptop.cli(['run', '--dry-run', '--', 'true']);

  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('`git rebase`') });
});
